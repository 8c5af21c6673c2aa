/* A plan for all agents of a problem, with each path stored as a list of vertices. */
#ifndef AGENTS_VERTEX_PATHS_H
#define AGENTS_VERTEX_PATHS_H

#include "agents/problem.h"

/* A vertex for each tick, up to the one from which the agent stays on its goal. */
typedef ARRAY(int) vertex_path_t;

struct vertex_paths {
    vertex_path_t *paths; /* by agent */
    int agents;
    long cost; /* the sum of all agents' costs */

    /* made_by[agent] is the version that last changed that path, so copying can skip the rest. */
    unsigned version, *made_by;
};

/* The paths begin empty. A failure is recorded in the budget; free the plan even then. */
void vertex_paths_init(struct vertex_paths *plan, int agents, struct budget *budget);
void vertex_paths_free(struct vertex_paths *plan);

/* Copies the paths that differ. Returns false, with `copy` unchanged, when memory runs out. */
bool vertex_paths_catch_up(struct vertex_paths *copy, const struct vertex_paths *plan);

int vertex_paths_makespan(const struct vertex_paths *plan);

static inline int vertex_path_cost(const vertex_path_t *path)
{
    return path->count - 1;
}

static inline int vertex_paths_at(const struct vertex_paths *plan, int agent, int tick)
{
    return plan->paths[agent].items[min(tick, vertex_path_cost(&plan->paths[agent]))];
}

/* How many ticks longer the agent's path is than its shortest path. */
static inline int vertex_paths_delay(const struct vertex_paths *plan, const struct problem *problem,
                                     int agent)
{
    return vertex_path_cost(&plan->paths[agent]) - problem_shortest(problem, agent);
}

#endif
