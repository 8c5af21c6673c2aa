#include "formats/plans/plan.h"

bool plan_add(struct plan *plan, int agent, struct point at, int line, struct error *error)
{
    struct solution *solution = &plan->solution;
    int tick = agent < solution->paths.count ? solution->paths.items[agent].count : 0;
    plan->longest = max(plan->longest, tick + 1);
    if (agent == ROOM_MOST_AGENTS)
        return FAIL(error, "a plan has at most %d agents", ROOM_MOST_AGENTS);
    if ((long long)plan->longest * max(agent + 1, solution->paths.count) > PLAN_MOST_PLACES)
        return FAIL(error, "a plan's agents times its ticks are at most %d", PLAN_MOST_PLACES);
    bool is_new_line = plan->lines.count == 0 || ARRAY_LAST(&plan->lines).number != line;
    if (is_new_line && !ARRAY_PUSH(&plan->lines, (struct plan_line){agent, tick, line}))
        return FAIL_NO_MEMORY(error);
    return solution_add(solution, agent, at) || FAIL_NO_MEMORY(error);
}

int plan_line_of(const struct plan *plan, int agent, int tick)
{
    int number = 0;
    for (int i = 0; i < plan->lines.count; i++) {
        struct plan_line line = plan->lines.items[i];
        if (plan->kind == PLAN_BY_TICK || line.agent == agent ? line.tick <= tick
                                                              : line.agent < agent)
            number = line.number;
    }
    return number;
}

static void transpose(path_t *cells)
{
    for (int i = 0; i < cells->count; i++)
        cells->items[i] = (struct point){cells->items[i].y, cells->items[i].x};
}

void plan_transpose(struct plan *plan)
{
    for (int agent = 0; agent < plan->solution.paths.count; agent++)
        transpose(&plan->solution.paths.items[agent]);
    transpose(&plan->starts);
    transpose(&plan->goals);
}

void plan_free(struct plan *plan)
{
    solution_free(&plan->solution);
    ARRAY_FREE(&plan->starts);
    ARRAY_FREE(&plan->goals);
    ARRAY_FREE(&plan->lines);
    plan->longest = 0;
}
