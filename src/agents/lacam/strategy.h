/*
 * How one thread spends its budget. It looks only at how the work is going, never at the map.
 *
 *   1. LaCAM finds some plan, at once.
 *   2. LaCAM with local guidance finds a far better one where agents are dense.
 *   3. Large neighbourhood search improves it, a few agents at a time.
 *   4. Whenever that is stuck, as in a tight puzzle, LaCAM tries other endings.
 */
#ifndef AGENTS_LACAM_STRATEGY_H
#define AGENTS_LACAM_STRATEGY_H

#include "agents/lacam/guidance.h"
#include "agents/lacam/pibt.h"
#include "agents/lns/pool.h"
#include "agents/vertex_paths.h"

/* The complete search for a plan for all agents. lacam.c tells how it works. */

enum lacam_end {
    LACAM_FOUND,
    LACAM_EXHAUSTED, /* without an incumbent, this proves that there is no plan */
    LACAM_GAVE_UP,
};

/* A zeroed attempt is a plain, complete search from the starts. */
struct attempt {
    struct guidance *guidance;
    const struct vertex_paths *incumbent; /* no costlier plan is wanted */
    int shared_ticks;                     /* the plan begins as that one does, for so many ticks */
    int most_steps;                       /* 0 for no limit */
    int random_percent;                   /* how often an agent prefers a move at random */
    double most_share; /* of the budget; it gives up as soon as it looks like needing more */
};

/* On success, replaces the paths of `found`. */
enum lacam_end lacam_search(struct pibt *pibt, struct attempt attempt, struct vertex_paths *found);

/* Step 1. A plan goes to the pool. */
enum lacam_end strategy_find(const struct problem *problem, struct budget *budget,
                             struct pool *pool);

/* The rest, until the budget is over. */
void strategy_improve(const struct problem *problem, struct budget *budget, struct pool *pool);

#endif
