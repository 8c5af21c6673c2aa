/* A whole run of conflict-based search on a room, within limits. */
#ifndef AGENTS_CBS_OPTIMAL_H
#define AGENTS_CBS_OPTIMAL_H

#include "agents/cbs/cbs.h"
#include "agents/lacam/fleet.h"

enum {
    MOST_SPLITS_SHOWN = 200
};

/* Plain CBS on the same room, as far as it gets in so many splits. It must stay where it was made.
 */
struct cbs_history {
    struct problem problem;
    struct cbs tree; /* it has no nodes if the limits did not even allow for the root */
};

/*
 * As fleet_solve, but a plan is one of the cheapest, and without one, the lower bound is as high as
 * has been proved. `history` is NULL, or zeroed, and must then be freed.
 */
struct fleet_result cbs_solve(const struct fleet_request *request, struct cbs_history *history);
void cbs_history_free(struct cbs_history *history);

#endif
