/*
 * How one solver thread spends its budget. The choices depend on its progress, not on the map.
 *
 *   1. LaCAM quickly finds a first plan, which may be poor.
 *   2. LaCAM with local guidance finds a far better one where agents are dense.
 *   3. Large neighbourhood search improves it, a few agents at a time.
 *   4. Whenever step 3 stalls, as in a tight puzzle, LaCAM replans from a random tick onwards.
 */
#ifndef AGENTS_LACAM_STRATEGY_H
#define AGENTS_LACAM_STRATEGY_H

#include "agents/lacam/guidance.h"
#include "agents/lacam/pibt.h"
#include "agents/lns/pool.h"
#include "agents/vertex_paths.h"

/* LaCAM, the complete search for a plan for all agents. lacam.c explains it. */

enum lacam_end {
    LACAM_FOUND,
    LACAM_EXHAUSTED, /* without an incumbent, this proves that there is no plan */
    LACAM_GAVE_UP,
};

/* A zeroed attempt is a plain, complete search from the starts. */
struct attempt {
    struct guidance *guidance;
    const struct vertex_paths *incumbent; /* a known plan; costlier branches are pruned */
    int shared_ticks;                     /* how many initial ticks are copied from the incumbent */
    int most_steps;                       /* 0 for no limit */
    int random_percent;                   /* how often an agent prefers a move at random */
    double most_share; /* give up if likely to need more than this fraction of the budget */
};

/* On success, replaces the paths of `found`. */
enum lacam_end lacam_search(struct pibt *pibt, struct attempt attempt, struct vertex_paths *found);

/* Step 1. If a plan is found, it is offered to the pool. */
enum lacam_end strategy_find(const struct problem *problem, struct budget *budget,
                             struct pool *pool);

/* Steps 2 to 4, which run until the budget is exhausted. */
void strategy_improve(const struct problem *problem, struct budget *budget, struct pool *pool);

#endif
