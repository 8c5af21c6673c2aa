/* The high level: a best-first search of the constraint tree. */
#include "agents/cbs/cbs.h"

enum {
    CONFLICT_BITS = 24
};

bool cbs_init(struct cbs *cbs, const struct problem *problem, struct budget *budget,
              bool is_improved)
{
    *cbs = (struct cbs){problem, budget, is_improved, .goal = NO_NODE,
                        .lower_bound = problem->lower_bound};
    cbs->root_paths = budget_allocate(budget, problem->agents, sizeof *cbs->root_paths);
    cbs->paths = budget_allocate(budget, problem->agents, sizeof *cbs->paths);
    for (int i = 0; i < COUNT_OF(cbs->constraints); i++)
        cbs->constraints[i].is_named = budget_allocate(budget, problem->vertex_count, sizeof(bool));
    cbs->low_level = low_level_new(problem, budget);
    cbs->estimator = is_improved ? estimator_new(budget) : NULL;
    return !budget_is_over(budget);
}

void cbs_free(struct cbs *cbs)
{
    ARRAY_FREE(&cbs->nodes);
    ARRAY_FREE(&cbs->waypoints);
    ARRAY_FREE(&cbs->open);
    ARRAY_FREE(&cbs->expanded);
    free(cbs->root_paths);
    free(cbs->paths);
    for (int i = 0; i < COUNT_OF(cbs->constraints); i++) {
        ARRAY_FREE(&cbs->constraints[i].list);
        free(cbs->constraints[i].is_named);
    }
    low_level_free(cbs->low_level);
    estimator_free(cbs->estimator);
    *cbs = (struct cbs){.goal = NO_NODE};
}

/* Orders by lowest bound, then fewest conflicts, then oldest node (newest in improved CBS). */
static bool add_to_open(struct cbs *cbs, int index)
{
    const struct cbs_node *node = &cbs->nodes.items[index];
    uint64_t conflicts = (uint64_t)min(node->conflicts, (1 << CONFLICT_BITS) - 1);
    uint32_t age = cbs->is_improved ? ~(uint32_t)index : (uint32_t)index;
    struct heap_entry entry = {(uint64_t)node->bound << CONFLICT_BITS | conflicts, index, age};
    return budget_got_memory(cbs->budget, heap_add(&cbs->open, entry));
}

static bool add_node(struct cbs *cbs, struct cbs_node node)
{
    return budget_charge(cbs->budget, 2 * (sizeof node + sizeof(struct heap_entry))) &&
           budget_got_memory(cbs->budget, ARRAY_PUSH(&cbs->nodes, node));
}

/* Every agent takes its own shortest path. */
static bool make_root(struct cbs *cbs)
{
    struct cbs_node root = {NO_NODE, .cost = 0};
    for (int agent = 0; agent < cbs->problem->agents; agent++) {
        if (!cbs_constraints_of(cbs, NO_NODE, agent, &cbs->constraints[0]))
            return false;
        struct cbs_path path =
            low_level_plan(cbs, &cbs->constraints[0], problem_shortest(cbs->problem, agent),
                           cbs->is_improved ? agent : 0);
        if (path.cost == NO_PATH)
            return false;
        cbs->paths[agent] = cbs->root_paths[agent] = path;
        root.cost += path.cost;
    }
    root.bound = root.cost;
    return add_node(cbs, root) && add_to_open(cbs, 0);
}

/* Adds a child with one more constraint, and replans that agent. Its cost may be NO_PATH. */
static bool make_child(struct cbs *cbs, int parent, struct constraint constraint)
{
    int index = cbs->nodes.count;
    int agent = constraint.agent;
    struct cbs_path old = cbs->paths[agent];
    if (!add_node(cbs, (struct cbs_node){parent, constraint, .cost = NO_PATH}) ||
        !cbs_constraints_of(cbs, index, agent, &cbs->constraints[0]))
        return false;

    struct cbs_node *child = &cbs->nodes.items[index];
    child->path = low_level_plan(cbs, &cbs->constraints[0], old.cost, cbs->problem->agents);
    if (child->path.cost != NO_PATH) {
        child->cost = cbs->nodes.items[parent].cost - old.cost + child->path.cost;
        child->bound = cbs->nodes.items[parent].bound;
        child->bound = child->cost > child->bound ? child->cost : child->bound;
        cbs->paths[agent] = child->path;
        child->conflicts = cbs_choose_conflict(cbs, &child->conflict);
        cbs->paths[agent] = old;
    }
    return !budget_is_over(cbs->budget);
}

/*
 * A bypass (Boyarski and others, "ICBS", 2015): if a child is as cheap as its parent and has fewer
 * conflicts, its path is simply taken, with no constraint and no second child.
 */
static bool take_bypass(struct cbs *cbs, int parent, int index)
{
    struct cbs_node *child = &cbs->nodes.items[index];
    struct cbs_path old = cbs->paths[child->constraint.agent];
    if (!cbs->is_improved || child->cost != cbs->nodes.items[parent].cost ||
        child->conflicts >= cbs->nodes.items[parent].conflicts)
        return false;
    child->constraint.kind = CONSTRAINT_NONE;
    for (int tick = 0; tick <= old.cost; tick++)
        cbs->waypoints.items[child->path.first + tick].is_forced =
            cbs_waypoint(cbs, old, tick).is_forced;
    return true;
}

static bool split(struct cbs *cbs, int node, struct conflict conflict)
{
    int first = cbs->nodes.count;
    cbs->nodes.items[node].conflict = conflict;
    for (int side = 0; side < 2; side++) {
        if (!make_child(cbs, node, conflict.sides[side]))
            return false;
        if (take_bypass(cbs, node, first + side))
            return add_to_open(cbs, first + side);
    }
    for (int child = first; child < first + 2; child++)
        if (cbs->nodes.items[child].cost != NO_PATH && !add_to_open(cbs, child))
            return false;
    return budget_got_memory(cbs->budget, ARRAY_PUSH(&cbs->expanded, node));
}

/* Applies the heuristic once per node. Returns false if the node was requeued or discarded. */
static bool keeps_its_turn(struct cbs *cbs, int index)
{
    struct cbs_node *node = &cbs->nodes.items[index];
    if (!cbs->is_improved || node->is_estimated)
        return true;
    node->is_estimated = true;
    int rise = estimate_rise(cbs, index);
    if (rise != NO_PATH && node->cost + rise <= node->bound)
        return true;
    node->bound = node->cost + rise;
    if (rise != NO_PATH)
        add_to_open(cbs, index);
    return false;
}

/* The main loop: take the best node, and split it on a conflict unless it has none. */
void cbs_search(struct cbs *cbs, int most_splits)
{
    bool goes_on = make_root(cbs);
    while (goes_on && cbs->open.count > 0 && !budget_is_over(cbs->budget)) {
        int node = heap_pop(&cbs->open).value; /* the node with the lowest bound */
        cbs->lower_bound = cbs->nodes.items[node].bound;
        cbs_paths_of(cbs, node, cbs->paths);
        if (!keeps_its_turn(cbs, node))
            continue;

        struct conflict conflict;
        cbs->nodes.items[node].conflicts = cbs_choose_conflict(cbs, &conflict);
        if (cbs->nodes.items[node].conflicts == 0 && !budget_is_over(cbs->budget))
            cbs->goal = node;
        if (cbs->nodes.items[node].conflicts == 0 || cbs->expanded.count == most_splits)
            return;
        goes_on = split(cbs, node, conflict);
    }
}
