/* Judges an answer again, by what the program may have taken the task to be. */
#include "teach/check/suspects.h"

#include <math.h>

static struct point swapped(struct point at, bool swaps)
{
    return swaps ? (struct point){at.y, at.x} : at;
}

/* `entries` are as printed. As in marking, cells no nearer than `end` may be left empty. */
static bool numbers_fit(const struct idea *idea, const struct trial *trial, const int *entries,
                        const struct reckoning *costs, struct point end)
{
    const struct grid *grid = &trial->room.grid;
    struct grid printed = {.width = idea->swaps_output ? grid->height : grid->width};
    int goal = trial_right_number(trial, trial->room.goal);
    int at_origin = entries[grid_index(&printed, swapped(costs->origin, idea->swaps_output))];
    if (idea->any_goal_value && entry_is_number(at_origin))
        goal = at_origin;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            int entry = entries[grid_index(&printed, swapped(at, idea->swaps_output))];
            double cost = reckoning_at(costs, at);
            bool is_empty = !entry_is_number(entry) || entry == 0;
            if (space_can_stand(&costs->space, at) && entry != goal + cost &&
                !(is_empty && cost >= reckoning_at(costs, end)))
                return false;
        }
    }
    return true;
}

static bool wave_fits(const struct idea *idea, const struct trial *trial,
                      const struct reckoning *costs, struct point end)
{
    const struct grid *grid = &trial->room.grid;
    int *entries = calloc(grid_size(grid), sizeof *entries);
    struct fitted_grid printed = {
        swapped((struct point){grid->width, grid->height}, idea->swaps_output), .entries = entries};
    bool fits = entries && grid_text_find_numbers(&trial->reply.answer.rows, &printed) &&
                numbers_fit(idea, trial, entries, costs, end);
    free(entries);
    return fits;
}

static bool path_fits(const struct idea *idea, const struct trial *trial,
                      const struct reckoning *costs, struct point end)
{
    const struct reply *reply = &trial->reply;
    if (reply->paths.paths.count != 1)
        return reply->says_no_path && isinf(reckoning_at(costs, end));

    const path_t *path = &reply->paths.paths.items[0];
    struct point at = costs->origin;
    double cost = 0;
    for (int i = 0; i < path->count; i++) {
        struct point next = swapped(path->items[idea->from_other_end ? path->count - 1 - i : i],
                                    idea->swaps_output);
        if (i == 0 && !point_equal(next, at))
            return false;
        cost += i == 0 ? 0 : reckoning_move(costs, at, next);
        at = next;
    }
    return point_equal(at, end) && !isinf(cost) && !cost_exceeds(cost, reckoning_at(costs, end));
}

/* Without memory, it merely does not fit. */
bool idea_fits(const struct idea *idea, const struct trial *trial)
{
    const struct room *room = &trial->room;
    enum task task = trial->assignment->task;
    bool from_goal = (task == TASK_WAVE) != idea->from_other_end;
    struct point origin = swapped(from_goal ? room->goal : room->start, idea->swaps_ends);
    struct point end = swapped(from_goal ? room->start : room->goal, idea->swaps_ends);
    struct rules rules = room->rules;
    struct quirks quirks = idea->quirks;
    struct reckoning costs;
    if (trial->status > TRIAL_FAILED || !grid_contains(&room->grid, origin) ||
        (idea->only_for_4_way && rules.moves != MOVES_4))
        return false;
    if (idea->changes_moves) {
        rules.moves = idea->moves;
        rules.corners = idea->corners;
    }
    quirks.flat_diagonals |= task != TASK_CHEAPEST;
    bool fits = reckon(&costs, &room->grid, rules, quirks, origin) &&
                (task == TASK_WAVE ? wave_fits : path_fits)(idea, trial, &costs, end);
    reckoning_free(&costs);
    return fits;
}
