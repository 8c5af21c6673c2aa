/* Runs a crowd from its start without edits, checking every tick and adding up the costs. */
#ifndef AGENTS_WHCA_RUN_H
#define AGENTS_WHCA_RUN_H

#include "agents/checker.h"
#include "agents/solution.h"
#include "agents/whca/crowd.h"

struct agent_record {
    int shortest;   /* the ticks that it would need alone */
    int first_home; /* the tick at which it first stood on its goal; -1 if it has not */
};

/* A run contains a crowd, so it must not be moved after run_init. */
struct run {
    struct crowd crowd;
    struct agent_record *records;
    struct error unreachable; /* why an agent can never arrive; if it is set, no agent moves */
    struct error fault;       /* the first fault that the checker found; empty if none */

    bool keeps_paths;
    struct solution solution;

    struct checker checker;
};

/* The run must be freed even after a failure. */
bool run_init(struct run *run, const struct room *room, bool keep_paths, struct error *error);
void run_free(struct run *run);

/* Runs until the crowd stops or reaches `last_tick`. Returns false when memory runs out. */
bool run_until(struct run *run, int last_tick, struct error *error);

/* "solved", "deadlock", "timeout", "roaming", "collision" or "unreachable". */
const char *run_status(const struct run *run);

long run_lower_bound(const struct run *run);

/* What the agent did in the last tick, as the checker wants it. */
struct stride run_stride(const struct crowd *crowd, int index);

#endif
