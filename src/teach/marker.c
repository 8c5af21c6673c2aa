#include "teach/marker.h"

#include "search/algorithm.h"
#include "teach/table_marker.h"
#include "teach/wave_marker.h"

bool marker_mark(const struct room *room, const struct answer *answer, struct verdict *verdict,
                 struct review *review, struct error *error)
{
    const struct algorithm *algorithm = algorithm_at(room->rules.algorithm);
    if (algorithm->examination && !answer->has_table)
        return FAIL(error, "it has no table of the cells that %s closes", algorithm->title);
    if (algorithm->examination)
        return mark_table(room, answer, verdict, review) || FAIL_NO_MEMORY(error);
    if (answer->letters[0])
        return FAIL(error, "it is a table of expansions, and this is the wave; give --algo");
    return mark_wave(room, answer, verdict, review, error);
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
                       (entries[i] == 1 && room->numbering.goal == GOAL_IS_2);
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
