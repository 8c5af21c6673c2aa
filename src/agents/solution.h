/* A plan from any solver: each agent's cell at each tick. Agents stay in their last cells. */
#ifndef AGENTS_SOLUTION_H
#define AGENTS_SOLUTION_H

#include "map/path.h"
#include "map/room.h"

enum {
    NOBODY = -1 /* an agent index that means no agent */
};

/* A zeroed solution has no agents. */
struct solution {
    ARRAY(path_t) paths; /* by agent; none is empty */
    int makespan;        /* the last tick at which any agent moves */
};

/* Appends a cell to the path of an existing agent or the next new one. False if out of memory. */
bool solution_add(struct solution *solution, int agent, struct point at);

/* `copy` must be zeroed beforehand, and must be freed even after a failure. */
bool solution_copy(struct solution *copy, const struct solution *solution);
void solution_free(struct solution *solution);

static inline struct point solution_at(const struct solution *solution, int agent, int tick)
{
    const path_t *path = &solution->paths.items[agent];
    return path->items[clamp(tick, 0, path->count - 1)];
}

/* The tick from which the agent stays on its last cell. */
int solution_cost(const struct solution *solution, int agent);

struct solution_totals {
    long cost, moves; /* cost minus moves is the number of waits */
};

struct solution_totals solution_totals(const struct solution *solution);

#endif
