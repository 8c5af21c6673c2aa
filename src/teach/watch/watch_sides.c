/*
 * Splits both answers into frames: one visit per frame if the program prints visits, else one ring.
 */
#include "teach/watch/watch.h"

#include <math.h>

static bool begin_side(struct side *side, const struct grid *grid, const struct solution *paths)
{
    *side = (struct side){calloc(grid_size(grid), sizeof *side->frames),
                          malloc(grid_size(grid) * sizeof *side->values), .paths = paths};
    for (size_t i = 0; side->values && i < grid_size(grid); i++)
        side->values[i] = NAN;
    return side->frames && side->values;
}

static void reach(struct side *side, int cell, int frame, double value)
{
    if (side->frames[cell] == 0)
        side->frames[cell] = frame;
    if (!isnan(value))
        side->values[cell] = value;
    side->last_frame = max(side->last_frame, frame);
}

static void lay_out_theirs(struct side *side, const struct test_case *test_case)
{
    const struct grid *grid = &test_case->room.grid;
    const struct visit *visits = test_case->reply.visits.items;
    int count = test_case->reply.visits.count;
    for (int i = 0; i < count; i++)
        if (grid_contains(grid, visits[i].at))
            reach(side, grid_index(grid, visits[i].at), i + 1, visits[i].value);
    int goal = test_case->entries ? test_case_right_number(test_case, test_case->room.goal) : 0;
    for (int i = 0; test_case->entries && i < grid->width * grid->height; i++) {
        int number =
            test_case_given_number(test_case, (struct point){i % grid->width, i / grid->width});
        if (number != ENTRY_BLANK && (grid->cells[i] != CELL_WALL || number > 1))
            reach(side, i,
                  count > 0 ? count : clamp(number - goal + 1, 1, grid->width * grid->height),
                  number);
    }
}

/* Our search starts from the same end as the student's, and counts from the same number. */
static bool lay_out_ours(struct side *side, const struct test_case *test_case, double *first_value)
{
    const struct room *room = &test_case->room;
    const struct visit *first =
        test_case->reply.visits.count > 0 ? test_case->reply.visits.items : NULL;
    enum task task = test_case->assignment->task;
    bool from_goal =
        task == TASK_WAVE || (task == TASK_PATH && first && point_equal(first->at, room->goal));
    struct point end = from_goal ? room->start : room->goal;
    struct distance_field costs;
    *first_value = task == TASK_WAVE ? test_case_right_number(test_case, room->goal)
                   : task == TASK_PATH && first && first->value <= 2 ? first->value
                                                                     : 0;
    bool done = distance_field_compute(&costs, &room->grid, room->rules, test_case->costs.bugs,
                                       from_goal ? room->goal : room->start);
    for (int i = 0; done && i < costs.order.count; i++) {
        double cost = distance_field_at(&costs, costs.order.items[i]);
        if (task == TASK_WAVE || !cost_exceeds(cost, distance_field_at(&costs, end)))
            reach(side, grid_index(&room->grid, costs.order.items[i]),
                  first ? i + 1 : (int)cost + 1, *first_value + cost);
    }
    distance_field_free(&costs);
    return done;
}

/*
 * Finds where to show the first difference. A wrong value in a visit reveals a bug sooner than the
 * path does. The values might be f rather than costs, so we use them only if the first one matches.
 */
static void find_difference(struct watch *watch, double first_value)
{
    const struct test_case *test_case = &watch->test_case;
    const struct grid *grid = &test_case->room.grid;
    const struct visit *visits = test_case->reply.visits.items;
    bool gives_costs = test_case->reply.visits.count > 0 && visits[0].value == first_value;
    for (int i = 0;
         gives_costs && test_case->status == TEST_CASE_FAILED && i < test_case->reply.visits.count;
         i++) {
        int cell = grid_index(grid, rect_nearest(grid_bounds(grid), visits[i].at));
        if (!grid_contains(grid, visits[i].at) ||
            fabs(watch->sides[THEIRS].values[cell] - watch->sides[OURS].values[cell]) > 0.05) {
            watch->difference = rect_nearest(grid_bounds(grid), visits[i].at);
            watch->difference_frame = i + 1;
            return;
        }
    }
    if (test_case->flaw == FLAW_NUMBER && point_is_placed(watch->difference)) {
        int cell = grid_index(grid, watch->difference);
        watch->difference_frame = watch->sides[THEIRS].frames[cell] > 0
                                      ? watch->sides[THEIRS].frames[cell]
                                      : watch->sides[OURS].frames[cell];
    }
}

bool watch_lay_out(struct watch *watch)
{
    const struct test_case *test_case = &watch->test_case;
    const struct grid *grid = &test_case->room.grid;
    struct side *sides = watch->sides;
    double first_value;
    if (!begin_side(&sides[THEIRS], grid, &test_case->reply.paths) ||
        !begin_side(&sides[OURS], grid, &test_case->right))
        return false;
    watch->difference = point_is_placed(test_case->place)
                            ? rect_nearest(grid_bounds(grid), test_case->place)
                            : NOWHERE;
    if (test_case->assignment->task == TASK_AGENTS) {
        watch->base.last_frame = max(test_case->reply.paths.makespan, test_case->right.makespan);
        watch->difference_frame = test_case->step;
        return true;
    }
    lay_out_theirs(&sides[THEIRS], test_case);
    if (!lay_out_ours(&sides[OURS], test_case, &first_value))
        return false;
    /* The paths appear in an extra frame at the end. */
    watch->base.last_frame = max(sides[THEIRS].last_frame, sides[OURS].last_frame) + 1;
    watch->difference_frame = watch->base.last_frame;
    find_difference(watch, first_value);
    return true;
}
