/*
 * The fleet solver plans complete paths for all agents. Given enough time and memory, it finds a
 * plan if one exists, and then lowers the sum of costs until it is stopped. See strategy.h.
 */
#ifndef AGENTS_LACAM_FLEET_H
#define AGENTS_LACAM_FLEET_H

#include <stdatomic.h>

#include "agents/solution.h"
#include "base/text.h"

struct fleet_limits {
    double seconds; /* 0 stops at the first plan */
    int work;       /* in millions of steps; if nonzero, it replaces the time limit */
    int threads;
    int megabytes;
};

extern const struct fleet_limits default_fleet_limits;

/* The settings in this table are stored in a struct fleet_limits. */
extern const struct setting fleet_settings[];

enum {
    PLOT_COLUMNS = 96
};

/* How the cost falls as the solver works. The solver writes this while the screen reads it. */
struct plot {
    atomic_long costs[PLOT_COLUMNS]; /* the cost in each slice of the limit; 0 before any plan */
    double seconds;                  /* the time limit, unless the limit is on work */
    atomic_int columns;              /* how many columns are filled in */
    atomic_long cost, lower_bound;   /* -1 until they are known */
};

struct fleet_request {
    const struct room *room;
    struct fleet_limits limits;
    double began;          /* when the time limit began to run, by clock_seconds */
    bool wants_first_plan; /* stop at the first plan, whatever the limits allow */
    struct plot *plot;     /* may be NULL */
    bool is_prioritised; /* try plain prioritised planning in the room's order, and nothing else */
};

/*
 * Reports a solver's progress after `work` steps. Returns the fraction of its limit that is used,
 * or 1 if it has been stopped. Pass -1 for a cost or bound that is not yet known.
 */
double fleet_report(const struct fleet_request *request, long long work, long cost,
                    long lower_bound);

enum fleet_status {
    FLEET_SOLVED,
    FLEET_UNSOLVABLE, /* it is proved that no plan exists */
    FLEET_TIMEOUT,    /* timed out or was stopped before finding a plan */
    FLEET_NO_MEMORY,
    FLEET_FAILED, /* prioritised planning left an agent without a path */
};

/* "solved", "unsolvable", "timeout", "memory" or "failed". */
const char *fleet_status_name(enum fleet_status status);

struct fleet_result {
    enum fleet_status status;
    struct solution solution; /* empty unless solved; the caller frees it */
    long cost, first_cost;    /* -1 unless solved */
    long lower_bound;         /* -1 if it is not known */
    struct message message;   /* the outcome in a sentence */
};

/* Returns false, with the reason, unless the room has agents and the solver supports them. */
bool fleet_check_room(const struct room *room, struct error *error);

/* The room must have passed fleet_check_room. */
struct fleet_result fleet_solve(const struct fleet_request *request);

#endif
