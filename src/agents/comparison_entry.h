/*
 * One way to get a room's agents home, as an entry of a comparison: "depth=8", "solver=cbs",
 * "order=2,1,mode=reduce-waits". What it leaves unsaid is the room's.
 */
#ifndef AGENTS_COMPARISON_ENTRY_H
#define AGENTS_COMPARISON_ENTRY_H

#include "agents/lacam/fleet.h"

enum solver {
    SOLVER_LIVE,
    SOLVER_BEST,
    SOLVER_CBS,
};

/* Its owner is an enum solver. */
extern const struct setting solver_settings[];

/* With either of the two that make whole plans. */
struct fleet_result solver_run(enum solver solver, const struct fleet_request *request);

/* Whether it names anything that only agents have. */
bool comparison_entry_is_for_agents(const char *text);

/* Fails, naming the cause, unless it can run in the room. */
bool crowd_entry_check(const char *text, const struct room *room, struct error *error);

struct crowd_outcome {
    const char *status; /* as in JSON: "solved", "deadlock", "timeout" */
    bool is_solved, is_optimal;
    bool leave;               /* an agent is gone once its path has ended */
    long cost, lower_bound;   /* -1 if not known */
    long waits;               /* likewise */
    struct solution solution; /* as far as they got; the caller frees it */
};

/* Runs one that has passed that check. Fails only for lack of memory. */
bool crowd_entry_run(const char *text, const struct room *room, struct fleet_limits limits,
                     struct crowd_outcome *outcome, struct error *error);

#endif
