/* Judges an answer again, against the task as the program may have misunderstood it. */
#include "teach/check/known_bugs.h"

#include <math.h>

static struct point swapped(struct point at, bool swaps)
{
    return swaps ? (struct point){at.y, at.x} : at;
}

/* `entries` is the grid as printed. Cells at least as far away as `end` may be left empty. */
static bool numbers_fit(const struct misconception *misconception,
                        const struct test_case *test_case, const int *entries,
                        const struct distance_field *costs, struct point end)
{
    const struct grid *grid = &test_case->room.grid;
    struct grid printed = {.width = misconception->swaps_output ? grid->height : grid->width};
    int goal = test_case_right_number(test_case, test_case->room.goal);
    int at_origin =
        entries[grid_index(&printed, swapped(costs->origin, misconception->swaps_output))];
    if (misconception->any_goal_value && entry_is_number(at_origin))
        goal = at_origin;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            int entry = entries[grid_index(&printed, swapped(at, misconception->swaps_output))];
            double cost = distance_field_at(costs, at);
            bool is_empty = !entry_is_number(entry) || entry == 0;
            if (space_can_stand(&costs->space, at) && entry != goal + cost &&
                !(is_empty && cost >= distance_field_at(costs, end)))
                return false;
        }
    }
    return true;
}

static bool wave_fits(const struct misconception *misconception, const struct test_case *test_case,
                      const struct distance_field *costs, struct point end)
{
    const struct grid *grid = &test_case->room.grid;
    int *entries = calloc(grid_size(grid), sizeof *entries);
    struct fitted_grid printed = {
        swapped((struct point){grid->width, grid->height}, misconception->swaps_output),
        .entries = entries};
    bool fits = entries && grid_text_find_numbers(&test_case->reply.answer.rows, &printed) &&
                numbers_fit(misconception, test_case, entries, costs, end);
    free(entries);
    return fits;
}

static bool path_fits(const struct misconception *misconception, const struct test_case *test_case,
                      const struct distance_field *costs, struct point end)
{
    const struct reply *reply = &test_case->reply;
    if (reply->paths.paths.count != 1)
        return reply->says_no_path && isinf(distance_field_at(costs, end));

    const path_t *path = &reply->paths.paths.items[0];
    struct point at = costs->origin;
    double cost = 0;
    for (int i = 0; i < path->count; i++) {
        struct point next =
            swapped(path->items[misconception->from_other_end ? path->count - 1 - i : i],
                    misconception->swaps_output);
        if (i == 0 && !point_equal(next, at))
            return false;
        cost += i == 0 ? 0 : distance_field_move(costs, at, next);
        at = next;
    }
    return point_equal(at, end) && !isinf(cost) &&
           !cost_exceeds(cost, distance_field_at(costs, end));
}

/* If memory runs out, the misconception is reported as not fitting. */
bool misconception_fits(const struct misconception *misconception,
                        const struct test_case *test_case)
{
    const struct room *room = &test_case->room;
    enum task task = test_case->assignment->task;
    bool from_goal = (task == TASK_WAVE) != misconception->from_other_end;
    struct point origin = swapped(from_goal ? room->goal : room->start, misconception->swaps_ends);
    struct point end = swapped(from_goal ? room->start : room->goal, misconception->swaps_ends);
    struct rules rules = room->rules;
    struct search_bugs bugs = misconception->bugs;
    struct distance_field costs;
    if (test_case->status > TEST_CASE_FAILED || !grid_contains(&room->grid, origin) ||
        (misconception->only_for_4_way && rules.moves != MOVES_4))
        return false;
    if (misconception->changes_moves) {
        rules.moves = misconception->moves;
        rules.corners = misconception->corners;
    }
    bugs.flat_diagonals |= task != TASK_CHEAPEST;
    bool fits = distance_field_compute(&costs, &room->grid, rules, bugs, origin) &&
                (task == TASK_WAVE ? wave_fits : path_fits)(misconception, test_case, &costs, end);
    distance_field_free(&costs);
    return fits;
}
