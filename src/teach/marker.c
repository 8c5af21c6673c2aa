#include "teach/marker.h"

#include <math.h>
#include <string.h>

#include "search/algorithm.h"
#include "search/search.h"

/* Whether the answer's grid has the key's number in every closed cell, and no other number. */
static bool has_grid_of(const struct answer *answer, const struct search *key)
{
    const struct grid *grid = &key->grid;
    int *entries = calloc(grid_size(grid), sizeof *entries);
    struct fitted_grid fitted = {{grid->width, grid->height}, .entries = entries};
    bool matches = entries && key->has_spread && grid_text_find_numbers(&answer->rows, &fitted);
    for (int step = 1; matches && step <= key->steps; step++) {
        int cell = key->algorithm->examination->expansion(key, step).cell;
        int *entry = &entries[grid_index(grid, space_point(&key->space, cell))];
        matches = *entry == key->algorithm->number(key, cell) || *entry == ENTRY_LETTER;
        *entry = ENTRY_BLANK;
    }
    for (size_t i = 0; matches && i < grid_size(grid); i++)
        matches = !entry_is_number(entries[i]);
    free(entries);
    return matches;
}

static bool add_table_of(struct answer *answer, const struct search *key)
{
    for (int step = 1; step <= key->steps; step++) {
        struct expansion row = key->algorithm->examination->expansion(key, step);
        struct point cell = search_name(key, space_point(&key->space, row.cell));
        struct point parent = row.parent == NO_CELL
                                  ? NOWHERE
                                  : search_name(key, space_point(&key->space, row.parent));
        if (!ARRAY_PUSH(&answer->steps,
                        (struct answer_step){cell, parent, row.g, row.h, .f = row.f}))
            return false;
    }
    return true;
}

struct numbered_cell {
    int number, index;
};

static int by_number(const void *a, const void *b)
{
    const struct numbered_cell *one = a;
    const struct numbered_cell *other = b;
    return one->number != other->number
               ? (one->number > other->number) - (one->number < other->number)
               : one->index - other->index;
}

/* Returns a cell's number in a grid that gives the order, or ENTRY_BLANK. A and B may have none. */
static int order_in(const struct search *key, struct point at, int entry)
{
    if (!entry_is_number(entry) || (entry <= 1 && !space_can_stand(&key->space, at)) ||
        (entry <= 0 && !point_equal(at, key->start)))
        return point_equal(at, key->start)                                   ? -1
               : point_equal(at, key->goal) && key->outcome == OUTCOME_FOUND ? INT_MAX
                                                                             : ENTRY_BLANK;
    return entry;
}

/* Turns a grid that is numbered in the order of closing into a table. False if memory runs out. */
static bool add_order_of(struct answer *table, const struct search *key, const int *entries)
{
    int width = key->grid.width;
    ARRAY(struct numbered_cell) cells = {0};
    bool is_blank = true;
    bool is_added = true;
    for (int i = 0; is_added && i < width * key->grid.height; i++) {
        int number = order_in(key, (struct point){i % width, i / width}, entries[i]);
        is_blank &= number != entries[i] || number == ENTRY_BLANK;
        is_added = number == ENTRY_BLANK || ARRAY_PUSH(&cells, (struct numbered_cell){number, i});
    }
    if (is_added && cells.count > 1)
        qsort(cells.items, (size_t)cells.count, sizeof *cells.items, by_number);
    for (int i = 0; is_added && !is_blank && i < cells.count; i++) {
        struct point at = {cells.items[i].index % width, cells.items[i].index / width};
        is_added = ARRAY_PUSH(
            &table->steps,
            (struct answer_step){search_name(key, at), NOWHERE, NAN, NAN, NAN,
                                 i > 0 && cells.items[i].number == cells.items[i - 1].number});
    }
    table->is_order_only = true;
    ARRAY_FREE(&cells);
    return is_added;
}

/* Many equal numbers mean that a grid holds costs, and not an order. */
static bool has_costs(const struct answer *table)
{
    int shared = 0;
    for (int i = 0; i < table->steps.count; i++)
        shared += table->steps.items[i].shares_number;
    return 4 * shared > table->steps.count;
}

/* A remark on a row of the table becomes one on that row's cell in the grid. */
static void place_remarks(const struct room *room, const struct answer *table,
                          struct review *review)
{
    for (int i = 0; i < review->remarks.count; i++) {
        struct remark *remark = &review->remarks.items[i];
        remark->at = remark->order < table->steps.count
                         ? answer_cell(room, CELLS_AS_ASKED, table->steps.items[remark->order].cell)
                         : NOWHERE;
    }
}

/*
 * A grid may give the order in which the cells are closed. Or it may give their costs, as `solve`
 * does. That does not show the working, so it counts only if it is entirely right.
 */
static bool make_table(const struct search *key, struct answer *table, int *entries,
                       struct error *error)
{
    struct fitted_grid fitted = {{key->grid.width, key->grid.height}, .entries = entries};
    bool asks_values = *key->algorithm->examination->letters(key);
    bool has_grid =
        grid_text_find_numbers(&table->rows, &fitted) || grid_text_fit_most(&table->rows, &fitted);
    if (!has_grid && !asks_values) {
        grid_text_explain_misfit(&table->rows, fitted.size, error);
        return false;
    }
    if (has_grid && asks_values && has_grid_of(table, key))
        return add_table_of(table, key) || FAIL_NO_MEMORY(error);
    if (has_grid && !add_order_of(table, key, entries))
        return FAIL_NO_MEMORY(error);
    return (has_grid && !(asks_values && has_costs(table))) ||
           FAIL(error, "it has no table of the cells that %s closes", key->algorithm->title);
}

static bool mark_grid(const struct room *room, const struct answer *answer, struct verdict *verdict,
                      struct review *review, struct error *error)
{
    struct search key;
    struct answer table = *answer;
    memset(&table.steps, 0, sizeof table.steps);
    if (!search_run(&key, room, KEEP_STEPS))
        return FAIL_NO_MEMORY(error);
    int *entries = calloc(grid_size(&room->grid), sizeof *entries);
    bool is_marked = (entries || FAIL_NO_MEMORY(error)) &&
                     make_table(&key, &table, entries, error) &&
                     (mark_table(room, &table, verdict, review) || FAIL_NO_MEMORY(error));
    if (is_marked && review && table.is_order_only) {
        place_remarks(room, &table, review);
        review->entries = entries;
    } else {
        free(entries);
    }
    ARRAY_FREE(&table.steps);
    search_free(&key);
    return is_marked;
}

static bool mark_by_kind(const struct room *room, const struct answer *answer,
                         struct verdict *verdict, struct review *review, struct error *error)
{
    const struct algorithm *algorithm = algorithm_at(room->rules.algorithm);
    if (algorithm->examination && !answer->has_table)
        return mark_grid(room, answer, verdict, review, error);
    if (algorithm->examination && 2 * answer->illegible_values > max(2, answer->steps.count))
        return FAIL(error, "%d values in its table are not plain numbers",
                    answer->illegible_values);
    if (algorithm->examination)
        return mark_table(room, answer, verdict, review) || FAIL_NO_MEMORY(error);
    if (answer->letters[0])
        return FAIL(error, "it is a table of expansions, and this is the wave; give --algo");
    return mark_wave(room, answer, verdict, review, error);
}

bool marker_mark(const struct room *room, const struct answer *answer, struct verdict *verdict,
                 struct review *review, struct error *error)
{
    if (!mark_by_kind(room, answer, verdict, review, error))
        return false;
    notation_rename_ends(room->notation, verdict->first.text);
    notation_rename_ends(room->notation, verdict->mistakes);
    for (int i = 0; review && i < review->remarks.count; i++)
        notation_rename_ends(room->notation, review->remarks.items[i].reason);
    if (review)
        notation_rename_ends(room->notation, review->path_fault.text);
    return true;
}

static int table_misfit(const struct room *room, const struct answer *answer,
                        const struct space *space)
{
    const struct answer_step *steps = answer->steps.items;
    if (answer->steps.count == 0)
        return INT_MAX;
    int misfit = !point_equal(answer_cell(room, CELLS_AS_ASKED, steps[0].cell), room->start) +
                 !point_equal(answer_cell(room, CELLS_AS_ASKED, ARRAY_LAST(&answer->steps).cell),
                              room->goal);
    for (int i = 0; i < answer->steps.count; i++)
        misfit += !space_can_stand(space, answer_cell(room, CELLS_AS_ASKED, steps[i].cell));
    return misfit;
}

static int grid_misfit(const struct room *room, const struct answer *answer,
                       const struct space *space)
{
    const struct grid *grid = &room->grid;
    int *entries = calloc(grid_size(grid), sizeof *entries);
    struct fitted_grid fitted = {{grid->width, grid->height}, .entries = entries};
    bool fits = entries && (grid_text_find_numbers(&answer->rows, &fitted) ||
                            grid_text_fit_most(&answer->rows, &fitted));
    int misfit = fits ? 0 : INT_MAX;
    for (int i = 0; fits && i < grid->width * grid->height; i++) {
        bool is_wall = entries[i] == ENTRY_WALL || entries[i] == -1 ||
                       (entries[i] == 1 && room->notation.goal == GOAL_IS_2 &&
                        room->rules.algorithm == ALGORITHM_WAVE);
        misfit += space_can_stand(space, (struct point){i % grid->width, i / grid->width})
                      ? is_wall
                      : entries[i] > 1;
    }
    free(entries);
    return misfit;
}

int marker_misfit(const struct room *room, const struct answer *answer)
{
    struct space space;
    struct rules rules = room_rules(room);
    if (!space_init(&space, &room->grid, &rules))
        return INT_MAX;
    bool has_table = algorithm_at(room->rules.algorithm)->examination && answer->has_table;
    int misfit = (has_table ? table_misfit : grid_misfit)(room, answer, &space);
    space_free(&space);
    return misfit;
}
