/*
 * The input of the solvers that make complete plans. The room's free cells are the vertices of a
 * graph, and each agent has a table of the distance from every vertex to its goal, computed by a
 * wave. All threads share the problem and only read it.
 */
#ifndef AGENTS_PROBLEM_H
#define AGENTS_PROBLEM_H

#include "agents/budget.h"
#include "agents/solution.h"
#include "map/space.h"

enum {
    NO_VERTEX = -1,
    MOST_NEIGHBOURS = 4,
    FAR = UINT16_MAX, /* the distance of a vertex that is unreachable or at least this far */
};

struct vertex {
    int degree;
    int near[MOST_NEIGHBOURS + 1]; /* the neighbours, then the vertex itself (a wait) */
};

struct problem {
    struct space space;
    int agents, vertex_count;
    struct vertex *vertices;
    int *cells; /* each vertex's cell index in the space */
    int *starts, *goals;
    uint16_t *distances;
    long lower_bound;         /* the sum of costs if each agent had the room to itself */
    struct error unreachable; /* why some agent cannot reach its goal; empty if all can */
};

/* Returns false if the budget runs out or a goal is unreachable. Free the problem even then. */
bool problem_init(struct problem *problem, const struct room *room, struct budget *budget);
void problem_free(struct problem *problem);

/* The agent's distance to its goal, by vertex. */
static inline const uint16_t *problem_distances(const struct problem *problem, int agent)
{
    return &problem->distances[(size_t)agent * (size_t)problem->vertex_count];
}

static inline int problem_shortest(const struct problem *problem, int agent)
{
    return problem_distances(problem, agent)[problem->starts[agent]];
}

#endif
