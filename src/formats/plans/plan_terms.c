#include "formats/plans/plan_terms.h"

bool plan_is_for_robot(const struct plan *plan, const struct room *room)
{
    bool has_ends = point_is_placed(room->start) && point_is_placed(room->goal);
    if (plan->solution.paths.count != 1)
        return false;
    if (plan->kind == PLAN_PATH)
        return has_ends || room->agents.count == 0;
    return has_ends && room->agents.count == 0;
}

/* Puts the room's agents in the plan's order. They have no names, so match them by start cell. */
static void match_by_start(const struct solution *solution, struct room *room)
{
    struct agent_task *agents = room->agents.items;
    for (int i = 0; i < min(solution->paths.count, room->agents.count); i++) {
        for (int other = 0; other < room->agents.count; other++) {
            if (point_equal(agents[other].start, solution_at(solution, i, 0))) {
                struct agent_task displaced = agents[i];
                agents[i] = agents[other];
                agents[other] = displaced;
                break;
            }
        }
    }
}

static struct point end_of(const path_t *stated, int agent, struct point own)
{
    return point_is_placed(own) || stated->count == 0 ? own : stated->items[agent];
}

bool plan_set_terms(const struct plan *plan, struct room *room, struct error *error)
{
    bool is_robot = plan_is_for_robot(plan, room);
    if (is_robot) {
        room->agents.count = 0;
        room->crowd.moves = room->rules.moves;
        struct point start = solution_at(&plan->solution, 0, 0);
        room->rules.on_water =
            grid_contains(&room->grid, start) && grid_get(&room->grid, start) == CELL_WATER;
    }
    for (int i = 0; plan->kind == PLAN_PATHS && i < room->agents.count; i++)
        if (room->agents.items[i].speed != SPEED_1)
            return FAIL(error, "agent %d has a speed of %s, and only plans of speed 1 are checked",
                        i + 1, speed_words[room->agents.items[i].speed]);
    if (plan->kind == PLAN_SCHEDULE)
        match_by_start(&plan->solution, room);
    if (room->agents.count > 0)
        return true;
    for (int i = 0; i < plan->solution.paths.count; i++) {
        struct agent_task task = {.start =
                                      end_of(&plan->starts, i, is_robot ? room->start : NOWHERE),
                                  .goal = end_of(&plan->goals, i, is_robot ? room->goal : NOWHERE)};
        if (!room_add_agent(room, task, error))
            return false;
    }
    return true;
}
