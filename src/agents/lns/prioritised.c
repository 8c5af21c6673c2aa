/*
 * Prioritised planning (Erdmann and Lozano-Pérez, "On Multiple Moving Objects", 1987). The agents
 * plan one after another. Each takes its quickest whole path around those that came before it, and
 * then stays on its goal. Nobody gives way to a later agent, so one order can fail where another
 * works, and all orders can fail although there is a plan.
 */
#include "agents/lns/lns.h"

int prioritised_plan(const struct problem *problem, const int *order, struct budget *budget,
                     struct vertex_paths *plan)
{
    struct interval_table table;
    struct sipp sipp = {problem, &table, .budget = budget};
    int planned = 0;
    interval_table_init(&table, problem, budget);
    for (int makespan = 0; planned < problem->agents && !budget_is_over(budget); planned++) {
        vertex_path_t *path = &plan->paths[order[planned]];
        /* Once the others have stopped, a path need not visit any cell twice. */
        if (!sipp_find(&sipp, order[planned], makespan + problem->vertex_count, path) ||
            !budget_got_memory(budget, interval_table_reserve(&table, order[planned], path)))
            break;
        makespan = max(makespan, vertex_path_cost(path));
        plan->cost += vertex_path_cost(path);
    }
    ARRAY_FREE(&sipp.open.nodes);
    ARRAY_FREE(&sipp.open.tops);
    interval_table_free(&table);
    return planned;
}
