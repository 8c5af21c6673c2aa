/*
 * Marks a numbered grid. The grid is compared (see tally.h) with the wave that was asked for, and
 * then with the wave of each common variant of the task, such as other moves or a transposed grid.
 * We assume that the student solved the variant that explains the grid best.
 */
#include "teach/marker.h"

#include <string.h>

#include "base/text.h"
#include "search/wave/history.h"
#include "search/wave/reasons.h"
#include "teach/path_marker.h"
#include "teach/tally.h"

enum orientation {
    UPRIGHT,
    TRANSPOSED,
    UPSIDE_DOWN,
    ORIENTATIONS,
};

/* The task as the student may have understood it, and how well that explains the grid. */
struct variant {
    struct rules rules;
    bool ignores_walls, from_start;
    enum goal_value goal;
    enum orientation orientation;

    struct deviations deviations;
    struct tally tally;
};

struct marking {
    const struct room *room;
    struct search key;
    int *grids[ORIENTATIONS]; /* the answer, turned upright; NULL if it does not fit that way */
    int grid_line;            /* line of the grid in the file */
    struct error misfit;      /* describes a row of the wrong length; empty if there is none */
    struct variant task, best;

    /* Working space, with an item for each cell. */
    int *entries;
    struct cell_result *results;
    struct grid without_walls;
};

static bool flood(const struct marking *marking, const struct variant *variant,
                  struct search *search)
{
    struct room room = room_without_agents(marking->room);
    room.rules = variant->rules;
    room.rules.full = true;
    if (variant->ignores_walls)
        room.grid = marking->without_walls;
    if (variant->from_start) {
        room.start = marking->room->goal;
        room.goal = marking->room->start;
    }
    return search_run(search, &room, KEEP_PATH);
}

static void name_deviations(struct variant *variant, const struct room *room)
{
    struct deviations *deviations = &variant->deviations;
    *deviations = (struct deviations){0};
    if (variant->ignores_walls)
        deviations_add(deviations, MISUNDERSTANDING, "counted through walls");
    deviations_add_moves(deviations, variant->rules, room->rules);
    if (variant->goal != room->notation.goal)
        deviations_add(deviations, CONVENTION, "goal numbered %d", WAVE_GOAL - (int)variant->goal);
    if (variant->from_start)
        deviations_add(deviations, CONVENTION, "wave grown from A");
    if (variant->orientation != UPRIGHT)
        deviations_add(deviations, CONVENTION, "grid %s",
                       variant->orientation == TRANSPOSED ? "transposed" : "upside down");
}

/*
 * A variant must fit closely to earn more marks than the task as set. Otherwise guesses would pay:
 * 2 3 4 5 in every row comes close to some wave, especially to one grown from A.
 */
static bool fits_closely(const struct variant *variant)
{
    return variant->tally.wrong <= 1 + (variant->from_start ? 0 : variant->tally.required / 20);
}

static bool explains_better(const struct variant *variant, const struct variant *best)
{
    const struct tally *tally = &variant->tally;
    int faults = tally->wrong + deviations_count(&variant->deviations);
    int best_faults = best->tally.wrong + deviations_count(&best->deviations);
    bool is_misunderstood = variant->deviations.misunderstandings > 0;
    if (is_misunderstood ? 4 * tally->wrong > tally->filled : !fits_closely(variant))
        return false;
    if (faults != best_faults)
        return faults < best_faults;
    /* If the errors could just be off-by-one slips, do not assume a misunderstanding. */
    if (variant->deviations.misunderstandings > best->deviations.misunderstandings &&
        best->tally.largest_slip < 2)
        return false;
    return tally->followed + tally->missing < best->tally.followed + best->tally.missing;
}

/* A student who counts through walls may still write them as walls, so supply their numbers. */
static void fill_in_walls(struct marking *marking, const struct search *search)
{
    const struct grid *grid = &search->grid;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            int *entry = &marking->entries[grid_index(grid, at)];
            if (!space_can_stand(&marking->key.space, at) && space_can_stand(&search->space, at) &&
                tally_may_be_wall(*entry))
                *entry = judge_value(search, at);
        }
    }
}

/* Tries the variant's wave in every orientation and with every starting number for the goal. */
static bool try_notations(struct marking *marking, struct variant variant)
{
    enum {
        GOAL_VALUES = 3
    };
    struct search search;
    if (!flood(marking, &variant, &search))
        return false;
    bool is_counted = true;
    for (int i = 0; is_counted && i < ORIENTATIONS * GOAL_VALUES; i++) {
        variant.orientation = (enum orientation)(i / GOAL_VALUES);
        variant.goal = search.notation.goal = (enum goal_value)(i % GOAL_VALUES);
        if (!marking->grids[variant.orientation])
            continue;
        memcpy(marking->entries, marking->grids[variant.orientation],
               grid_size(&search.grid) * sizeof *marking->entries);
        if (variant.ignores_walls)
            fill_in_walls(marking, &search);
        name_deviations(&variant, marking->room);
        is_counted = tally_grid(&variant.tally, &search, marking->entries, marking->results);
        if (is_counted && explains_better(&variant, &marking->best))
            marking->best = variant;
    }
    search_free(&search);
    return is_counted;
}

/* One miscounted ring puts all later rings off by one. This counts as a single mistake. */
static bool try_miscounted_ring(struct marking *marking)
{
    const struct search *key = &marking->key;
    struct variant variant = marking->task;
    const int *entries = marking->grids[variant.orientation];
    struct point slip = variant.tally.first_slip;
    if (variant.tally.wrong < 2 || !entry_is_number(tally_given(key, entries, slip)))
        return true;
    int ring = wave_number(search_wave(key), space_index(&key->space, slip));
    int excess = tally_given(key, entries, slip) - notation_value(key->notation, ring);
    if (abs(excess) != 1 || ring <= WAVE_GOAL)
        return true;

    for (int i = 0; i < key->grid.width * key->grid.height; i++) {
        struct point at = {i % key->grid.width, i / key->grid.width};
        bool is_shifted =
            entries[i] > 0 && wave_number(search_wave(key), space_index(&key->space, at)) >= ring;
        marking->entries[i] = entries[i] - (is_shifted ? excess : 0);
    }
    if (!tally_grid(&variant.tally, key, marking->entries, marking->results))
        return false;
    deviations_add(&variant.deviations, CONVENTION, "the number %d %s",
                   notation_value(key->notation, ring) - (excess < 0),
                   excess > 0 ? "skipped" : "given to two rings");
    if (explains_better(&variant, &marking->best))
        marking->best = variant;
    return true;
}

/* Conventions are tried before misunderstandings, so a tie goes in the student's favour. */
static bool find_best_variant(struct marking *marking)
{
    struct rules rules = marking->room->rules;
    marking->best = marking->task;
    if (marking->task.tally.wrong == 0)
        return true;
    if (!try_notations(marking, (struct variant){.rules = rules}) ||
        !try_notations(marking, (struct variant){rules, .from_start = true}) ||
        !try_miscounted_ring(marking))
        return false;
    for (int i = 0; i < 2 * MOVE_RULES; i++) {
        struct variant variant = {move_rule(rules, i % MOVE_RULES),
                                  .ignores_walls = i >= MOVE_RULES};
        if (!try_notations(marking, variant))
            return false;
    }
    return true;
}

/* A variant may need fewer cells than the task, so its missing cells are scaled up to match. */
static int marks_of(const struct variant *variant, const struct verdict *verdict)
{
    int out_of = verdict->out_of;
    const struct tally *tally = &variant->tally;
    int missing = max(tally->missing, tally->missing * out_of / max(1, tally->required));
    int marks = max(0, out_of - tally->wrong - missing - variant->deviations.conventions);
    if (tally->is_mostly_wrong)
        marks =
            clamp(tally->right + 1, 0,
                  min(marks, tally->is_guesswork ? out_of * GUESSWORK_PERCENT / 100 : out_of / 2));
    return variant->deviations.misunderstandings > 0 ? verdict_misunderstood(verdict->scheme, marks)
                                                     : marks;
}

static void give_marks(const struct marking *marking, struct verdict *verdict)
{
    const struct variant *task = &marking->task;
    const struct variant *best = &marking->best;
    bool is_misunderstood = best->deviations.misunderstandings > 0;
    const struct tally *walls =
        is_misunderstood && !fits_closely(best) ? &task->tally : &best->tally;
    *verdict = (struct verdict){
        .is_blank = task->tally.filled == 0 && task->tally.missing + task->tally.wrong > 0,
        .is_for_other_room = walls->numbered_walls > max(2, walls->walls / 2),
        .is_misunderstood = is_misunderstood,
        .scheme = marking->room->scheme,
        .out_of = task->tally.required,
        .first_cell = task->tally.first_slip,
    };
    verdict->marks = verdict->is_blank ? 0 : marks_of(best, verdict);
    if (!fits_closely(best))
        verdict->marks = min(verdict->marks, marks_of(task, verdict));
    if (!is_misunderstood && !best->tally.is_mostly_wrong)
        verdict->followed = best->tally.followed;
    TEXT_FORMAT(verdict->mistakes, "%s", best->deviations.names);
    if (best->tally.is_guesswork && !is_misunderstood)
        TEXT_FORMAT(verdict->mistakes, "numbers that do not spread outward from B");
    if (verdict->is_for_other_room)
        verdict_set_other_room(verdict, " (most walls have numbers)");
}

/* Explains a wrong number by the student's own numbers if possible, and otherwise by the key. */
static void explain_number(const struct marking *marking, struct point at, struct error *reason)
{
    const struct search *key = &marking->key;
    const int *entries = marking->grids[marking->task.orientation];
    struct point source = marking->results[grid_index(&key->grid, at)].source;
    int given = tally_given(key, entries, at);
    int right = judge_value(key, at);
    struct point name = search_name(key, at);
    if (!space_can_stand(&key->space, at) || point_equal(at, key->goal)) {
        judge_number(key, at, given, reason);
        return;
    }
    if (right == NO_VALUE) {
        error_set(reason, "the wave does not reach %d,%d", name.x, name.y);
        judge_add_forbidden_diagonal(key, at, given, entries, reason);
        return;
    }
    if (!point_is_placed(source)) {
        error_set(reason, "in the key, %d,%d is %d, not %d", name.x, name.y, right, given);
        return;
    }
    int due = tally_given(key, entries, source) + 1;
    struct point lowest = judge_lowest_neighbour(key, at);
    struct point neighbour =
        search_name(key, tally_given(key, entries, lowest) == due - 1 ? lowest : source);
    error_set(reason, "%s%d,%d is %d, not %d: its lowest neighbour is the %d at %d,%d",
              due == right ? "" : "by the numbers around it, ", name.x, name.y, due, given, due - 1,
              neighbour.x, neighbour.y);
    judge_add_forbidden_diagonal(key, at, given, entries, reason);
}

static void explain_slip(const struct marking *marking, struct point at, struct error *reason)
{
    const struct search *key = &marking->key;
    const int *entries = marking->grids[marking->task.orientation];
    struct point source = marking->results[grid_index(&key->grid, at)].source;
    int given = tally_given(key, entries, at);
    struct point name = search_name(key, at);
    if (given == ENTRY_UNPLACED) {
        error_set(reason, "row %d does not have %d cells, so none of them can be placed", name.y,
                  key->grid.width);
        return;
    }
    if (entry_is_number(given)) {
        explain_number(marking, at, reason);
        return;
    }
    error_set(reason, "%d,%d %s", name.x, name.y,
              given == ENTRY_BLANK  ? "is left empty"
              : given == ENTRY_WALL ? "is marked as a wall"
                                    : "holds no number");
    if (point_is_placed(source))
        TEXT_APPEND(reason->text, ", but should be %d", tally_given(key, entries, source) + 1);
    else if (judge_value(key, at) != NO_VALUE)
        TEXT_APPEND(reason->text, ", but the key has %d", judge_value(key, at));
}

/* Without follow-through credit, a cell that follows from a slip is as wrong as the slip. */
static bool review_grid(const struct marking *marking, const struct verdict *verdict,
                        struct review *review)
{
    const struct grid *grid = &marking->key.grid;
    const int *entries = marking->grids[marking->task.orientation];
    bool has_credit = !verdict->is_misunderstood && !marking->best.tally.is_mostly_wrong;
    review->entries = calloc(grid_size(grid), sizeof *entries);
    if (!review->entries)
        return false;
    memcpy(review->entries, entries, grid_size(grid) * sizeof *entries);
    for (int i = 0, told_row = -1; i < grid->width * grid->height; i++) {
        struct point at = {i % grid->width, i / grid->width};
        enum cell_finding finding = marking->results[i].finding;
        struct remark remark = {at, judge_value(&marking->key, at),
                                finding == FINDING_FOLLOWS && has_credit, ""};
        struct error reason = {0};
        bool is_told = entries[i] == ENTRY_UNPLACED && told_row == at.y;
        if (finding == FINDING_SLIP && !is_told)
            explain_slip(marking, at, &reason);
        if (finding == FINDING_SLIP)
            told_row = at.y;
        if (finding != FINDING_RIGHT && !review_add(review, remark, reason.text))
            return false;
    }
    return true;
}

static bool falls_by_own_numbers(const struct marking *marking, struct point from, struct point to)
{
    const int *entries = marking->grids[marking->task.orientation];
    int before = tally_given(&marking->key, entries, from);
    int after = tally_given(&marking->key, entries, to);
    return entry_is_number(after) &&
           (entry_is_number(before) ? after == before - 1 : point_equal(from, marking->key.start));
}

static bool is_shortest_or_follows(const void *context, const path_t *path, struct error *reason)
{
    const struct marking *marking = context;
    const struct search *key = &marking->key;
    bool is_shortest = true;
    bool follows = !marking->best.tally.is_mostly_wrong;
    for (int i = path->count - 1; i > 0; i--) {
        struct point from = path->items[i - 1];
        struct point to = path->items[i];
        follows &= falls_by_own_numbers(marking, from, to);
        if (judge_value(key, to) >= judge_value(key, from))
            is_shortest = FAIL(reason, "%s is no nearer to B than %s is", search_cell(key, to).text,
                               search_cell(key, from).text);
    }
    return is_shortest || follows;
}

/*
 * A course may write walls as a number, such as 99. If every wall has the same number and no free
 * cell has it, this replaces it with ENTRY_WALL.
 */
static void read_wall_number(const struct search *key, int *entries)
{
    int cells = key->grid.width * key->grid.height;
    int sign = ENTRY_BLANK;
    for (int i = 0; i < cells; i++)
        sign = key->grid.cells[i] == CELL_WALL ? entries[i] : sign;
    for (int i = 0; i < cells; i++) {
        bool is_free =
            space_can_stand(&key->space, (struct point){i % key->grid.width, i / key->grid.width});
        if (entries[i] == sign ? is_free : key->grid.cells[i] == CELL_WALL)
            return;
    }
    for (int i = 0; !tally_may_be_wall(sign) && entry_is_number(sign) && i < cells; i++)
        entries[i] = entries[i] == sign ? ENTRY_WALL : entries[i];
}

static bool mark(struct marking *marking, const struct answer *answer, struct verdict *verdict,
                 struct review *review)
{
    static const enum cell_convention conventions[] = {CELLS_AS_ASKED, CELLS_SWAPPED,
                                                       CELLS_ROWS_REVERSED};
    struct variant *task = &marking->task;
    const int *entries = marking->grids[task->orientation];
    for (enum orientation each = UPRIGHT; each < ORIENTATIONS; each++)
        if (marking->grids[each])
            read_wall_number(&marking->key, marking->grids[each]);
    name_deviations(task, marking->room);
    /* Trying the variants overwrites `results`, so the task is tallied again afterwards. */
    if (!tally_grid(&task->tally, &marking->key, entries, marking->results) ||
        !find_best_variant(marking) ||
        (task->tally.wrong > 0 &&
         !tally_grid(&task->tally, &marking->key, entries, marking->results)))
        return false;
    give_marks(marking, verdict);
    if (marking->misfit.text[0])
        verdict->first = marking->misfit;
    else if (point_is_placed(task->tally.first_slip))
        explain_slip(marking, task->tally.first_slip, &verdict->first);
    else if (task->orientation == TRANSPOSED)
        error_set(&verdict->first, "the rows are written as columns");

    struct path_marking path = {marking->room,     answer,
                                &marking->key,     is_shortest_or_follows,
                                marking,           conventions[marking->best.orientation],
                                marking->grid_line};
    return mark_path(&path, verdict, review) && (!review || review_grid(marking, verdict, review));
}

static void turn_over(const int *source, struct point size, int *target)
{
    for (int i = 0; i < size.x * size.y; i++)
        target[i] = source[(size.y - 1 - i / size.x) * size.x + i % size.x];
}

static void transpose(const int *source, struct point size, int *target)
{
    for (int i = 0; i < size.x * size.y; i++)
        target[i] = source[i % size.x * size.y + i / size.x];
}

/* `memory` has room for a grid in each orientation. */
static bool find_grids(struct marking *marking, const grid_text_t *rows, int *memory,
                       struct error *error)
{
    struct point size = {marking->room->grid.width, marking->room->grid.height};
    size_t cells = grid_size(&marking->room->grid);
    struct fitted_grid upright = {size, .entries = memory};
    struct fitted_grid turned = {{size.y, size.x}, .entries = marking->entries};
    bool fits = grid_text_find_numbers(rows, &upright);
    if (grid_text_find_numbers(rows, &turned)) {
        marking->grids[TRANSPOSED] = memory + TRANSPOSED * cells;
        marking->grid_line = turned.line;
        transpose(turned.entries, size, marking->grids[TRANSPOSED]);
    }
    marking->task.orientation = fits || !marking->grids[TRANSPOSED] ? UPRIGHT : TRANSPOSED;
    if (marking->task.orientation == TRANSPOSED)
        return true;
    if (!fits) {
        grid_text_explain_misfit(rows, size, &marking->misfit);
        if (!grid_text_fit_most(rows, &upright))
            return FAIL(error, "%s", marking->misfit.text);
    }
    marking->grid_line = upright.line;
    marking->grids[UPRIGHT] = memory;
    marking->grids[UPSIDE_DOWN] = memory + UPSIDE_DOWN * cells;
    turn_over(memory, size, marking->grids[UPSIDE_DOWN]);
    return true;
}

bool mark_wave(const struct room *room, const struct answer *answer, struct verdict *verdict,
               struct review *review, struct error *error)
{
    size_t cells = grid_size(&room->grid);
    int *memory = calloc((ORIENTATIONS + 1) * cells, sizeof *memory);
    struct marking marking = {room, .task = {room->rules, .goal = room->notation.goal},
                              .results = calloc(cells, sizeof *marking.results)};
    bool is_marked =
        memory && marking.results &&
                grid_init(&marking.without_walls, room->grid.width, room->grid.height, error)
            ? true
            : FAIL_NO_MEMORY(error);
    if (is_marked) {
        marking.entries = memory + ORIENTATIONS * cells;
        is_marked = find_grids(&marking, &answer->rows, memory, error) &&
                    ((flood(&marking, &marking.task, &marking.key) &&
                      mark(&marking, answer, verdict, review)) ||
                     FAIL_NO_MEMORY(error));
    }
    search_free(&marking.key);
    grid_free(&marking.without_walls);
    free(marking.results);
    free(memory);
    return is_marked;
}
