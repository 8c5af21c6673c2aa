/* The plans that the solver's threads share: the one that they are working on, and the best yet. */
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
    struct vertex_paths current; /* it may be a little costlier, on its way to a better one */
    atomic_long best_cost;       /* NO_COST until there is a plan */
    long first_cost;
};

/* The budget learns of a failure, and the pool must be freed even then. */
void pool_init(struct pool *pool, int agents, struct budget *budget);
void pool_free(struct pool *pool);

/* The rest fail when memory runs out. */

/* With the lock held: makes the plan, which is the next version, the current one. */
bool pool_publish(struct pool *pool, const struct vertex_paths *plan);

/* These two take the lock themselves. A plan is kept, as a new version, only if it is the best. */
bool pool_offer(struct pool *pool, struct vertex_paths *plan);
bool pool_copy_best(struct pool *pool, struct vertex_paths *copy);

#endif
