/* Runs conflict-based search on a room, within limits on time, work and memory. */
#ifndef AGENTS_CBS_OPTIMAL_H
#define AGENTS_CBS_OPTIMAL_H

#include "agents/cbs/cbs.h"
#include "agents/lacam/fleet.h"

enum {
    MOST_SPLITS_SHOWN = 200
};

/* The tree of plain CBS, for display, up to MOST_SPLITS_SHOWN splits. Do not move this struct. */
struct cbs_history {
    struct problem problem;
    struct cbs tree; /* empty if a limit was reached before the root was made */
};

/*
 * Like fleet_solve, but any plan that it returns is optimal. Without a plan, it returns the highest
 * lower bound that it proved. `history` may be NULL; otherwise zero it first and free it later.
 */
struct fleet_result cbs_solve(const struct fleet_request *request, struct cbs_history *history);
void cbs_history_free(struct cbs_history *history);

#endif
