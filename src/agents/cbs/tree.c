/* Reading a node of the constraint tree. A node stores only what differs from its parent. */
#include "agents/cbs/cbs.h"

/* Waypoints are only appended, so an agent's newest path is the one with the highest `first`. */
void cbs_paths_of(const struct cbs *cbs, int node, struct cbs_path *paths)
{
    for (int agent = 0; agent < cbs->problem->agents; agent++)
        paths[agent] = cbs->root_paths[agent];
    for (; node > 0; node = cbs->nodes.items[node].parent) {
        const struct cbs_node *each = &cbs->nodes.items[node];
        if (each->path.cost != NO_PATH && each->path.first > paths[each->constraint.agent].first)
            paths[each->constraint.agent] = each->path;
    }
}

bool cbs_constraints_of(struct cbs *cbs, int node, int agent, struct constraints *constraints)
{
    for (int i = 0; i < constraints->list.count; i++)
        constraints->is_named[constraints->list.items[i].vertex] = false;
    constraints->list.count = constraints->last_tick = constraints->earliest = 0;
    constraints->agent = agent;
    constraints->last_node = 0;
    for (; node > 0; node = cbs->nodes.items[node].parent) {
        struct constraint each = cbs->nodes.items[node].constraint;
        if (each.agent != agent || each.kind == CONSTRAINT_NONE)
            continue;
        constraints->last_node = max(constraints->last_node, node);
        constraints->last_tick = max(constraints->last_tick, each.tick);
        if (each.vertex == cbs->problem->goals[agent] && each.kind != CONSTRAINT_EDGE)
            constraints->earliest = max(constraints->earliest, each.tick + 1);
        if (each.kind == CONSTRAINT_NOT_HOME_BY)
            continue;
        if (!budget_got_memory(cbs->budget, ARRAY_PUSH(&constraints->list, each)))
            return false;
        constraints->is_named[each.vertex] = true;
    }
    return true;
}

bool constraints_forbid(const struct constraints *constraints, int from, int to, int tick)
{
    for (int i = 0; constraints->is_named[to] && i < constraints->list.count; i++) {
        const struct constraint *each = &constraints->list.items[i];
        bool is_time =
            each->kind == CONSTRAINT_FROM_THEN_ON ? tick >= each->tick : tick == each->tick;
        if (each->vertex == to && is_time && (each->kind != CONSTRAINT_EDGE || each->from == from))
            return true;
    }
    return false;
}

bool cbs_write_solution(const struct cbs *cbs, int node, struct solution *solution)
{
    const struct problem *problem = cbs->problem;
    cbs_paths_of(cbs, node, cbs->paths);
    for (int agent = 0; agent < problem->agents; agent++) {
        for (int tick = 0; tick <= cbs->paths[agent].cost; tick++) {
            int cell = problem->cells[cbs_waypoint(cbs, cbs->paths[agent], tick).vertex];
            if (!solution_add(solution, agent, space_point(&problem->space, cell)))
                return false;
        }
    }
    return true;
}
