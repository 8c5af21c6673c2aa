/*
 * Safe-interval path planning (Phillips and Likhachev, 2011): A* for one agent around the stays of
 * all others. A state is a vertex and one of the safe intervals between its stays, not a vertex and
 * a tick, since within an interval it is never worse to arrive earlier.
 */
#include "agents/lns/lns.h"

/* A node's `tick` is its arrival time; `value` indexes the stay that ends its safe interval. */
static struct stay *end_of(const struct sipp *sipp, struct open_node node)
{
    return &sipp->table->stays[node.vertex].items[node.value];
}

/*
 * Adds a node to the open list. No path can end before the last other agent has crossed the goal.
 * All nodes that could reach the goal by then are equally good, so the nearest to it comes first.
 */
static inline bool reach(struct sipp *sipp, struct stay *end, struct open_node node)
{
    if (end->search == sipp->search && end->arrival <= node.tick)
        return true;
    end->search = sipp->search;
    end->arrival = node.tick;
    int h = sipp->distances[node.vertex];
    return open_list_push(&sipp->open, node.tick + h <= sipp->least ? h : node.tick + h, node);
}

/* Adds a node for each safe interval of `to` that can be entered before the current one ends. */
static bool step_to(struct sipp *sipp, int index, const struct stay *own_end, int to)
{
    int tick = sipp->open.nodes.items[index].tick + 1;
    int latest = min(own_end->first, sipp->most - sipp->distances[to]);
    if (tick > latest)
        return true;
    struct stay *first = sipp->table->stays[to].items;
    for (struct stay *end = interval_table_from(sipp->table, to, tick); tick <= latest; end++) {
        bool swaps = tick == own_end->first && end > first && end[-1].agent == own_end->agent &&
                     end[-1].last == tick - 1;
        if (tick < end->first && !swaps)
            if (!reach(sipp, end, (struct open_node){to, tick, index, .value = (int)(end - first)}))
                return false;
        tick = end->last + 1;
    }
    return true;
}

static bool backtrack(const struct open_node *nodes, int index, vertex_path_t *path)
{
    int tick = nodes[index].tick;
    if (!ARRAY_RESERVE(path, tick + 1))
        return false;
    path->count = tick + 1;
    for (; index != NO_NODE; index = nodes[index].parent)
        for (; tick >= nodes[index].tick; tick--)
            path->items[tick] = nodes[index].vertex;
    return true;
}

bool sipp_find(struct sipp *sipp, int agent, int most, vertex_path_t *path)
{
    const struct problem *problem = sipp->problem;
    struct budget *budget = sipp->budget;
    const stays_t *at_goal = &sipp->table->stays[problem->goals[agent]];
    const struct stay *home = &at_goal->items[at_goal->count];
    sipp->search++;
    sipp->distances = problem_distances(problem, agent);
    sipp->least = max(problem_shortest(problem, agent), at_goal->count > 0 ? home[-1].last + 1 : 0);
    sipp->most = most;
    if (sipp->least > most)
        return false;
    struct open_node root = {problem->starts[agent], .parent = NO_NODE};
    if (!budget_got_memory(budget, open_list_reset(&sipp->open, most + 1)))
        return false;
    if (!budget_got_memory(budget, reach(sipp, end_of(sipp, root), root)))
        return false;

    int index = open_list_pop(&sipp->open);
    for (; index != NO_NODE; index = open_list_pop(&sipp->open)) {
        struct open_node node = sipp->open.nodes.items[index];
        const struct stay *end = end_of(sipp, node);
        if (end == home)
            break;
        if (end->arrival < node.tick)
            continue; /* an earlier arrival has been found since */
        const struct vertex *vertex = &problem->vertices[node.vertex];
        int way = rng_below(&budget->rng, vertex->degree);
        for (int i = 0; i < vertex->degree; i++, way = way + 1 == vertex->degree ? 0 : way + 1)
            if (!budget_got_memory(budget, step_to(sipp, index, end, vertex->near[way])))
                return false;
    }
    budget_spend(budget, sipp->open.nodes.count + sipp->least);
    if (index == NO_NODE)
        return false;
    return budget_got_memory(budget, backtrack(sipp->open.nodes.items, index, path));
}
