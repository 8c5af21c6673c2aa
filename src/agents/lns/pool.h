/* The plans that the solver's threads share: the current working plan and the best so far. */
#ifndef AGENTS_LNS_POOL_H
#define AGENTS_LNS_POOL_H

#include <stdatomic.h>

#include "agents/vertex_paths.h"
#include "host/threads.h"

enum {
    NO_COST = -1
};

/* Call threads_lock before you touch the plans. */
struct pool {
    struct vertex_paths best;
    struct vertex_paths current; /* may cost a little more than `best` */
    atomic_long best_cost;       /* NO_COST until there is a plan */
    long first_cost;
};

/* A failure is recorded in the budget. The pool must be freed even then. */
void pool_init(struct pool *pool, int agents, struct budget *budget);
void pool_free(struct pool *pool);

/* The functions below return false when memory runs out. */

/* With the lock held: makes `plan` the current plan. Its version must be the next one. */
bool pool_publish(struct pool *pool, const struct vertex_paths *plan);

/* These two take the lock themselves. pool_offer keeps a plan only if it is the best so far. */
bool pool_offer(struct pool *pool, struct vertex_paths *plan);
bool pool_copy_best(struct pool *pool, struct vertex_paths *copy);

#endif
