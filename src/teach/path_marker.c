#include "teach/path_marker.h"

#include "formats/plans/path_drawing.h"
#include "search/wave/reasons.h"

struct judgement {
    enum path_verdict verdict;
    struct error fault;
    bool has_right_ends;
    enum cell_convention convention;
};

/* The path may leave out A, repeat a cell, or run from B to A. */
static bool is_good(const struct path_marking *marking, const path_t *written, struct error *reason)
{
    const struct search *key = marking->key;
    bool is_backwards = point_equal(written->items[0], key->goal);
    path_t path = {0};
    bool is_legal = ARRAY_PUSH(&path, key->start) || FAIL_NO_MEMORY(reason);
    for (int i = 0; is_legal && i < written->count; i++) {
        struct point to = written->items[is_backwards ? written->count - 1 - i : i];
        if (!point_equal(to, ARRAY_LAST(&path)))
            is_legal = judge_move(key, ARRAY_LAST(&path), to, reason) &&
                       (ARRAY_PUSH(&path, to) || FAIL_NO_MEMORY(reason));
    }
    bool is_right =
        is_legal &&
        (point_equal(ARRAY_LAST(&path), key->goal) || FAIL(reason, "it does not end at B")) &&
        marking->test(marking->context, &path, reason);
    ARRAY_FREE(&path);
    return is_right;
}

static void judge_plan(const struct path_marking *marking, const struct plan *plan,
                       struct judgement *judgement)
{
    const struct search *key = marking->key;
    const path_t *path = plan->solution.paths.items;
    bool is_right;
    if (plan->solution.paths.count > 1) {
        error_set(&judgement->fault, "it is a list of several paths");
        return;
    }
    if (plan->solution.paths.count == 0) {
        is_right = key->outcome != OUTCOME_FOUND ||
                   FAIL(&judgement->fault, "it says that there is none, but the key has one");
    } else {
        is_right = is_good(marking, path, &judgement->fault);
        judgement->has_right_ends =
            point_equal(path->items[0], key->start) && point_equal(ARRAY_LAST(path), key->goal);
    }
    judgement->verdict = is_right ? PATH_RIGHT : PATH_WRONG;
}

static struct judgement judge_text_by(const struct path_marking *marking,
                                      const struct path_text *text, enum cell_convention convention)
{
    const struct room *room = marking->room;
    struct path_setting setting = {room, room->start, room->goal, room->rules.moves, convention};
    struct judgement judgement = {PATH_UNREADABLE, .convention = convention};
    struct plan plan = {0};
    if (path_text_resolve(text, &setting, &plan, &judgement.fault))
        judge_plan(marking, &plan, &judgement);
    plan_free(&plan);
    return judgement;
}

/*
 * Judges a written path, and retries a wrong one under other coordinate conventions. If the path
 * already runs from A to B as written, only the convention of the rest of the answer is tried.
 */
static struct judgement judge_text(const struct path_marking *marking, const struct path_text *text)
{
    struct judgement plain = judge_text_by(marking, text, CELLS_AS_ASKED);
    if (plain.verdict != PATH_WRONG || plain.fault.kind == ERROR_NO_MEMORY)
        return plain;
    for (enum cell_convention other = CELLS_SWAPPED; other < CELL_CONVENTIONS; other++) {
        if (plain.has_right_ends && other != marking->convention)
            continue;
        struct judgement judgement = judge_text_by(marking, text, other);
        if (judgement.verdict == PATH_RIGHT || judgement.fault.kind == ERROR_NO_MEMORY)
            return judgement;
    }
    /* The path may be right because of words that we cannot parse, as in "east twice". */
    if (text->scan.has_remarks && (!plain.has_right_ends || text->items.count <= 2)) {
        plain.verdict = PATH_UNREADABLE;
        error_set(&plain.fault, "it has words that are neither cells nor moves");
    }
    return plain;
}

static struct judgement judge_drawing(const struct path_marking *marking, int label_line)
{
    struct drawing_request request = {&marking->answer->rows, marking->room, label_line,
                                      marking->numbers_line};
    struct judgement judgement = {.verdict = PATH_UNREADABLE};
    struct plan plan = {0};
    if (path_drawing_read(&request, &plan, &judgement.fault))
        judgement.verdict = PATH_NONE;
    if (judgement.verdict == PATH_NONE && plan.solution.paths.count > 0)
        judge_plan(marking, &plan, &judgement);
    plan_free(&plan);
    return judgement;
}

/* Judges the last of the most clearly labelled paths, or falls back on a drawn path. */
static struct judgement judge_answer(const struct path_marking *marking)
{
    const struct path_finder *finder = &marking->answer->paths;
    const struct path_text *chosen = NULL;
    int label_line = 0;
    for (int i = 0; i < finder->paths.count; i++) {
        const struct path_text *text = &finder->paths.items[i];
        if (path_text_is_empty(text))
            label_line = text->line;
        else if (!chosen || text->label >= chosen->label)
            chosen = text;
    }
    struct judgement written = chosen ? judge_text(marking, chosen) : (struct judgement){0};
    if (written.verdict == PATH_WRONG && !written.has_right_ends &&
        !path_text_may_be_drawing(chosen) && chosen != &ARRAY_LAST(&finder->paths) &&
        !path_text_is_empty(&ARRAY_LAST(&finder->paths))) {
        written.verdict = PATH_UNREADABLE;
        error_set(&written.fault, "it may go on in line %d, after a gap", chosen[1].line);
    }
    if (!chosen && label_line > marking->numbers_line &&
        marking->answer->last_line_with_digits > label_line) {
        written.verdict = PATH_UNREADABLE;
        error_set(&written.fault, "what follows its label is not a list of cells or moves");
    }
    if (written.verdict == PATH_RIGHT || written.fault.kind == ERROR_NO_MEMORY ||
        (written.verdict == PATH_WRONG && !path_text_may_be_drawing(chosen)))
        return written;
    struct judgement drawn = judge_drawing(marking, label_line);
    return drawn.verdict == PATH_NONE ? written : drawn;
}

bool mark_path(const struct path_marking *marking, struct verdict *verdict, struct review *review)
{
    struct judgement judgement = judge_answer(marking);
    bool has_other_fault = verdict->first.text[0];
    verdict->path = judgement.verdict;
    if (judgement.convention != CELLS_AS_ASKED && judgement.convention != marking->convention) {
        const char *name = notation_name_mistake(marking->room->notation, judgement.convention);
        verdict->marks = max(0, verdict->marks - 1);
        verdict->first_names_mistakes =
            !has_other_fault && !verdict->mistakes[0] && verdict->path <= PATH_RIGHT;
        TEXT_APPEND(verdict->mistakes, "%sthe path has %s", verdict->mistakes[0] ? "; " : "", name);
        if (!has_other_fault)
            error_set(&verdict->first, "the path has %s", name);
    }
    if (verdict->path > PATH_RIGHT && !has_other_fault) {
        error_set(&verdict->first, "the path: %s", judgement.fault.text);
        verdict->is_unreadable = verdict->path == PATH_UNREADABLE;
    }
    if (verdict->path > PATH_RIGHT && review)
        review->path_fault = judgement.fault;
    return judgement.fault.kind != ERROR_NO_MEMORY;
}
