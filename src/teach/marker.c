#include "teach/marker.h"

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
        if (!ARRAY_PUSH(&answer->steps, (struct answer_step){cell, parent, row.g, row.h, row.f}))
            return false;
    }
    return true;
}

/*
 * `solve` prints a grid of costs rather than a table. Such a grid does not show the working, so it
 * cannot earn partial marks. If it is entirely right, it is marked as if it were the key's table.
 */
static bool mark_cost_grid(const struct room *room, const struct answer *answer,
                           struct verdict *verdict, struct review *review, struct error *error)
{
    struct search key;
    struct answer with_table = *answer;
    memset(&with_table.steps, 0, sizeof with_table.steps);
    if (!search_run(&key, room, KEEP_STEPS))
        return FAIL_NO_MEMORY(error);
    bool is_marked =
        has_grid_of(answer, &key)
            ? (add_table_of(&with_table, &key) && mark_table(room, &with_table, verdict, review)) ||
                  FAIL_NO_MEMORY(error)
            : FAIL(error, "it has no table of the cells that %s closes", key.algorithm->title);
    ARRAY_FREE(&with_table.steps);
    search_free(&key);
    return is_marked;
}

static bool mark_by_kind(const struct room *room, const struct answer *answer,
                         struct verdict *verdict, struct review *review, struct error *error)
{
    const struct algorithm *algorithm = algorithm_at(room->rules.algorithm);
    if (algorithm->examination && !answer->has_table)
        return mark_cost_grid(room, answer, verdict, review, error);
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
                       (entries[i] == 1 && room->notation.goal == GOAL_IS_2);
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
