/*
 * A comparison entry for agents: a list of settings such as "depth=8", "solver=cbs" or
 * "order=2,1,mode=reduce-waits". Settings that the entry omits are taken from the room.
 */
#ifndef AGENTS_COMPARISON_ENTRY_H
#define AGENTS_COMPARISON_ENTRY_H

#include "agents/lacam/fleet.h"

enum solver {
    SOLVER_LIVE,
    SOLVER_BEST,
    SOLVER_CBS,
    SOLVER_PRIORITISED,
};

/* The setting in this table is stored in an enum solver. */
extern const struct setting solver_settings[];

/* Runs a solver that makes complete plans, which is any but SOLVER_LIVE. */
struct fleet_result solver_run(enum solver solver, const struct fleet_request *request);

/* Returns true if the entry names a setting that applies only to agents. */
bool comparison_entry_is_for_agents(const char *text);

/* Returns false, with the reason, if the entry cannot run in the room. */
bool crowd_entry_check(const char *text, const struct room *room, struct error *error);

struct crowd_outcome {
    const char *status; /* as in JSON: "solved", "deadlock", "timeout" */
    bool is_solved, is_optimal;
    bool leave;               /* an agent is gone once its path has ended */
    long cost, lower_bound;   /* -1 if not known */
    long waits;               /* -1 if not known */
    struct solution solution; /* the paths, possibly unfinished; the caller frees them */
};

/* Runs an entry that has passed crowd_entry_check. Fails only for lack of memory. */
bool crowd_entry_run(const char *text, const struct room *room, struct fleet_limits limits,
                     struct crowd_outcome *outcome, struct error *error);

#endif
