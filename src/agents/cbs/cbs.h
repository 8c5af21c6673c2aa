/*
 * Conflict-based search (Sharon, Stern, Felner and Sturtevant, "Conflict-Based Search for Optimal
 * Multi-Agent Pathfinding", 2015). It finds a plan with the least sum of costs.
 *
 * Searching the joint moves of all agents is too expensive, so each agent is planned alone. Where
 * two paths conflict, one of the two agents must give way. The search tries both choices: it splits
 * a node of the constraint tree into two children, each of which forbids the conflicting move to
 * one agent and replans that agent. Nodes are expanded cheapest first, so the first one without
 * conflicts is optimal. cbs.c is this high level, and low_level.c plans one agent. `is_improved`
 * turns on speed-ups, most of which are in conflicts.c and estimate.c.
 */
#ifndef AGENTS_CBS_CBS_H
#define AGENTS_CBS_CBS_H

#include "agents/problem.h"
#include "base/heap.h"

enum constraint_kind {
    CONSTRAINT_NONE,
    CONSTRAINT_VERTEX,       /* the agent may not be on `vertex` at `tick` */
    CONSTRAINT_EDGE,         /* it may not move from `from` to `vertex` at `tick` */
    CONSTRAINT_FROM_THEN_ON, /* it may not be on `vertex` at `tick` or later */
    CONSTRAINT_NOT_HOME_BY,  /* its final arrival at its goal must come after `tick` */
};

struct constraint {
    enum constraint_kind kind;
    int agent, vertex, from, tick;
};

/* A collision of two agents, stored as two constraints, either of which would prevent it. */
struct conflict {
    struct constraint sides[2];
};

/* One tick of a path. */
struct waypoint {
    int vertex;
    bool is_forced; /* every path of the same cost is on this vertex at this tick */
};

/* A slice of cbs.waypoints, from tick 0 to the agent's final arrival at its goal. */
struct cbs_path {
    int first, cost;
};

enum {
    NO_NODE = -1,
    NO_PATH = -1, /* used in place of a cost */
};

/* A node of the constraint tree. It adds one constraint to its parent's, and replaces one path. */
struct cbs_node {
    int parent;
    struct constraint constraint;
    struct cbs_path path; /* the new path of the constrained agent */
    long cost;            /* the sum of all agents' costs */
    long bound;           /* no plan below this node costs less */
    int conflicts;
    bool is_estimated;        /* estimate_rise has been applied to the bound */
    struct conflict conflict; /* the conflict that the node was split on */
};

/* The constraints on one agent. */
struct constraints {
    int agent;
    int last_node; /* the node that added the latest constraint; it identifies the set */
    int last_tick; /* the latest tick in any constraint */
    int earliest;  /* the earliest tick allowed for the final arrival at the goal */
    ARRAY(struct constraint) list;
    bool *is_named; /* for each vertex: whether a constraint in `list` mentions it */
};

struct cbs {
    const struct problem *problem;
    struct budget *budget;
    bool is_improved;

    ARRAY(struct cbs_node) nodes; /* the root is the first */
    ARRAY(struct waypoint) waypoints;
    struct cbs_path *root_paths;
    heap_t open;
    ARRAY(int) expanded; /* the nodes that were split, in order */
    int goal;            /* the node that has no conflict; NO_NODE until then */
    long lower_bound;    /* no plan costs less than this */

    /* Scratch space. */
    struct cbs_path *paths; /* the paths of the current node */
    struct constraints constraints[2];
    struct low_level *low_level;
    struct estimator *estimator;
};

/* Returns false if the budget runs out. The search must be freed even then. */
bool cbs_init(struct cbs *cbs, const struct problem *problem, struct budget *budget,
              bool is_improved);
void cbs_free(struct cbs *cbs);

/* Stops at a solution, after `most_splits` splits, or when the nodes or the budget run out. */
void cbs_search(struct cbs *cbs, int most_splits);

/* In tree.c. */

void cbs_paths_of(const struct cbs *cbs, int node, struct cbs_path *paths);
bool cbs_constraints_of(struct cbs *cbs, int node, int agent, struct constraints *constraints);
bool constraints_forbid(const struct constraints *constraints, int from, int to, int tick);

/* False when memory runs out. */
bool cbs_write_solution(const struct cbs *cbs, int node, struct solution *solution);

static inline struct waypoint cbs_waypoint(const struct cbs *cbs, struct cbs_path path, int tick)
{
    return cbs->waypoints.items[path.first + min(tick, path.cost)];
}

/* In conflicts.c. These functions examine cbs->paths. */

/* Finds the first conflict of two agents at or after `tick`. Returns false if there is none. */
bool cbs_find_conflict(const struct cbs *cbs, int one, int other, int tick,
                       struct conflict *conflict);

/* Counts the conflicts and chooses one: the earliest or, in improved CBS, the best to split on. */
int cbs_choose_conflict(struct cbs *cbs, struct conflict *chosen);

/* In low_level.c. */

struct low_level *low_level_new(const struct problem *problem, struct budget *budget);
void low_level_free(struct low_level *search);

/*
 * Finds a lowest-cost path under the constraints; `at_least` is a known lower bound on its cost.
 * Ties go to the path with the fewest conflicts with the first `others` paths in cbs->paths. The
 * result's cost is NO_PATH if there is no path or the budget runs out.
 */
struct cbs_path low_level_plan(struct cbs *cbs, const struct constraints *constraints, int at_least,
                               int others);

/* In estimate.c. */

struct estimator *estimator_new(struct budget *budget);
void estimator_free(struct estimator *estimator);

/* A lower bound on how much the current node's cost must rise; NO_PATH if it has no solution. */
int estimate_rise(struct cbs *cbs, int node);

#endif
