/* Splits a student program's output into its answer, its `visit` lines and its log. */
#include "teach/check/test_case.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "formats/plans/path_drawing.h"

#define PUNCTUATION " \t,;:()[]{}"

/* While the output is parsed, the log holds every line but the visits. Lines count from 1. */
struct reader {
    struct reply *reply;
    const struct room *room;
    bool has_agents;
    struct path_finder finder;
    bool *is_answer; /* by line */
};

static bool scan_coordinate(const char **at, int *number)
{
    *at += strspn(*at, PUNCTUATION);
    return scan_number(at, number);
}

/* Parses a `visit` line. The word may follow a prompt, since a prompt ends without a newline. */
static bool read_visit(const char *line, const struct room *room, struct visit *visit)
{
    const char *at = line + strspn(line, " \t");
    if (text_ncasecmp(at, "visit", strlen("visit")) != 0)
        at = strstr(line, " visit ");
    if (!at)
        return false;
    at += strspn(at, " ") + strlen("visit");
    *visit = (struct visit){.value = NAN};
    if (!scan_coordinate(&at, &visit->at.x) || !scan_coordinate(&at, &visit->at.y))
        return false;
    at += strspn(at, PUNCTUATION);
    scan_real(&at, &visit->value);
    visit->at = cell_by_convention(room, CELLS_AS_ASKED, visit->at);
    return true;
}

static void note_unreadable(struct reply *reply, int line, const char *cause)
{
    char start[50];
    bool is_whole = TEXT_FORMAT(start, "%s", reply->log.items[line - 1]);
    TEXT_FORMAT(reply->unreadable, "the path in the line '");
    text_append_inert(reply->unreadable, sizeof reply->unreadable, start);
    TEXT_APPEND(reply->unreadable, "%s' is unreadable: %s", is_whole ? "" : "...", cause);
}

/* Reads a path that is drawn on a grid just below its label. */
static bool read_drawing(const struct reader *reader, int label_line, struct plan *plan,
                         struct error *error)
{
    enum {
        RULERS_AND_FRAME = 3
    };
    const struct reply *reply = reader->reply;
    int end = min(reply->log.count, label_line + reader->room->grid.height + RULERS_AND_FRAME);
    grid_text_t rows = {0};
    bool is_read = true;
    for (int i = label_line; is_read && i < end; i++)
        is_read = grid_text_add(&rows, reply->log.items[i], i + 1) || FAIL_NO_MEMORY(error);
    is_read =
        is_read && path_drawing_read(&(struct drawing_request){&rows, reader->room, label_line, 0},
                                     plan, error);
    grid_text_free(&rows);
    return is_read;
}

static bool resolve(const struct reader *reader, const struct path_text *text, struct plan *plan,
                    struct error *error)
{
    const struct room *room = reader->room;
    int agent = reader->reply->paths.paths.count;
    struct path_setting setting = {room, room->start, room->goal, room->rules.moves,
                                   CELLS_AS_ASKED};
    if (agent < room->agents.count) {
        setting.start = room->agents.items[agent].start;
        setting.goal = room->agents.items[agent].goal;
        setting.moves = room->crowd.moves;
    }
    if (path_text_may_be_drawing(text) && !reader->has_agents) {
        if (!read_drawing(reader, text->line, plan, error))
            return false;
        if (plan->solution.paths.count > 0)
            return true;
    }
    return path_text_resolve(text, &setting, plan, error) &&
           (!text->scan.has_remarks ||
            FAIL(error, "it has words that are neither cells nor moves"));
}

/* False when memory runs out. */
static bool take_path(struct reader *reader, const struct path_text *text)
{
    struct reply *reply = reader->reply;
    struct plan plan = {0};
    struct error error = {0};
    bool is_read = resolve(reader, text, &plan, &error);
    bool has_memory = error.kind != ERROR_NO_MEMORY;
    if (!is_read && (!reply->unreadable[0] || text->items.count > 0))
        note_unreadable(reply, text->line, error.text);
    reply->says_no_path |= text->scan.says_none;
    for (int i = 0; is_read && i < plan.solution.paths.count; i++) {
        const path_t *path = &plan.solution.paths.items[i];
        int index = reply->paths.paths.count;
        for (int step = 0; has_memory && step < path->count; step++)
            has_memory = solution_add(&reply->paths, index, path->items[step]);
    }
    int last_line = text->items.count > 0 ? ARRAY_LAST(&text->items).line : text->line;
    for (int line = text->line; is_read && line <= last_line; line++)
        reader->is_answer[line] = true;
    plan_free(&plan);
    return has_memory;
}

/*
 * The lines that begin with "path" are the answer. If there are too few, other lines that contain
 * the word count too, since it may follow a prompt.
 */
static bool find_paths(struct reader *reader)
{
    struct reply *reply = reader->reply;
    struct path_finder *finder = &reader->finder;
    for (int i = 0; i < reply->log.count; i++)
        path_finder_take(finder, reply->log.items[i], i + 1);
    bool has_memory = !finder->lacks_memory;
    for (enum path_label least = LABEL_ALONE; has_memory && least > LABEL_NONE; least--) {
        if (reply->says_no_path || reply->paths.paths.count >= max(1, reader->room->agents.count))
            break;
        solution_free(&reply->paths);
        for (int i = 0; has_memory && i < finder->paths.count; i++)
            if (finder->paths.items[i].label >= least)
                has_memory = take_path(reader, &finder->paths.items[i]);
    }
    return has_memory;
}

static bool is_plain_row(const struct text_row *row, int width)
{
    bool is_plain = row->filled.count == width;
    for (int i = 0; is_plain && i < width; i++)
        is_plain = row->filled.items[i].value != ENTRY_ILLEGIBLE;
    return is_plain;
}

/* Returns where the last `count` numbers of the line begin, ignoring any text before them. */
static const char *last_numbers(const char *line, int count)
{
    const char *at = line + strlen(line);
    for (; count > 0 && at > line; count--) {
        while (at > line && strchr(PUNCTUATION, at[-1]))
            at--;
        while (at > line && (isdigit((unsigned char)at[-1]) || strchr(".-#X", at[-1])))
            at--;
    }
    return at;
}

/*
 * Collects up to `most` grid rows from the end of the log. They must have `width` cells, unless
 * that is 0. With `has_prompts`, text before the numbers of the first row is ignored.
 */
static bool take_rows(struct reply *reply, int width, int most, bool has_prompts)
{
    grid_text_t *rows = &reply->answer.rows;
    grid_text_free(rows);
    for (int i = reply->log.count - 1; i >= 0 && rows->count < most; i--) {
        const char *line = reply->log.items[i];
        int kept = rows->count;
        if (!grid_text_add(rows, has_prompts && kept == most - 1 ? last_numbers(line, width) : line,
                           i + 1))
            return false;
        if (rows->count > kept && width > 0 && !is_plain_row(&ARRAY_LAST(rows), width))
            grid_text_drop(rows);
    }
    for (int i = 0, j = rows->count - 1; i < j; i++, j--) {
        struct text_row row = rows->items[i];
        rows->items[i] = rows->items[j];
        rows->items[j] = row;
    }
    return true;
}

/* A log may have numbers too. If the rows form no grid, try only those of the room's width. */
static bool find_grid(struct reader *reader)
{
    struct reply *reply = reader->reply;
    grid_text_t *rows = &reply->answer.rows;
    struct point size = {reader->room->grid.width, reader->room->grid.height};
    int most = 2 * (size.x + size.y) + 100;
    struct fitted_grid grid = {size,
                               .entries = calloc(grid_size(&reader->room->grid), sizeof(int))};
    bool has_memory = grid.entries && take_rows(reply, 0, most, false);
    if (has_memory &&
        !(grid_text_find_previous(rows, &grid) && rows->count <= size.y + 3 && grid.first_row == 0))
        has_memory = take_rows(reply, size.x, size.y, true) &&
                     (rows->count == size.y || take_rows(reply, 0, most, false));
    free(grid.entries);
    for (int i = 0; i < rows->count; i++) {
        reader->is_answer[rows->items[i].line] = true;
        rows->items[i].line = i + 1;
        rows->items[i].next_line = i + 2;
    }
    return has_memory;
}

static char *next_line(char **rest)
{
    char *line;
    do
        line = strsep(rest, "\r\n");
    while (line && scan_end(line));
    return line;
}

static void take_excerpt(struct reply *reply)
{
    enum {
        MOST_LINES = 6
    };
    for (int i = 0; i < min(reply->log.count, MOST_LINES); i++) {
        char line[69] = "";
        text_append_inert(line, sizeof line, reply->log.items[i]);
        TEXT_APPEND(reply->excerpt, "%s%s\n", line,
                    strlen(line) < strlen(reply->log.items[i]) ? "..." : "");
    }
    int more = reply->log.count - MOST_LINES;
    if (more > 0)
        TEXT_APPEND(reply->excerpt, "(and %d more line%s)\n", more, text_plural(more));
}

static bool sort_output(struct reader *reader, enum task task)
{
    struct reply *reply = reader->reply;
    for (char *line, *rest = reply->output.items; (line = next_line(&rest)) != NULL;) {
        struct visit visit;
        if (read_visit(line, reader->room, &visit) ? !ARRAY_PUSH(&reply->visits, visit)
                                                   : !ARRAY_PUSH(&reply->log, line))
            return false;
    }
    take_excerpt(reply);
    reader->is_answer = calloc((size_t)reply->log.count + 1, sizeof *reader->is_answer);
    if (!reader->is_answer || !find_paths(reader) || (task == TASK_WAVE && !find_grid(reader)))
        return false;
    int kept = 0;
    for (int i = 0; i < reply->log.count; i++)
        if (!reader->is_answer[i + 1])
            reply->log.items[kept++] = reply->log.items[i];
    reply->log.count = kept;
    return true;
}

bool reply_read(struct reply *reply, struct child *child, enum task task, const struct room *room)
{
    struct reader reader = {reply, room, task == TASK_AGENTS, .finder.context = IN_OUTPUT};
    *reply = (struct reply){.output = child->output, .errors = child->errors};
    child->output = child->errors = (chars_t){0};
    bool has_memory = sort_output(&reader, task);
    path_finder_free(&reader.finder);
    free(reader.is_answer);
    for (char *line, *rest = reply->errors.items; has_memory && (line = next_line(&rest)) != NULL;)
        has_memory = ARRAY_PUSH(&reply->log, line);
    return has_memory;
}

void reply_free(struct reply *reply)
{
    answer_free(&reply->answer);
    solution_free(&reply->paths);
    ARRAY_FREE(&reply->visits);
    ARRAY_FREE(&reply->log);
    ARRAY_FREE(&reply->output);
    ARRAY_FREE(&reply->errors);
}
