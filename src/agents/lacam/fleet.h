/*
 * The fleet solver plans all agents to the end. It finds a plan whenever there is one, given time
 * and memory, and then lowers the sum of costs until it is stopped. strategy.h tells how.
 */
#ifndef AGENTS_LACAM_FLEET_H
#define AGENTS_LACAM_FLEET_H

#include <stdatomic.h>

#include "agents/solution.h"
#include "base/text.h"

struct fleet_limits {
    double seconds; /* 0 stops at the first plan */
    int work;       /* in millions of steps; unless 0, it takes the place of the time */
    int threads;
    int megabytes;
};

extern const struct fleet_limits default_fleet_limits;

/* Their owner is a struct fleet_limits. */
extern const struct setting fleet_settings[];

enum {
    PLOT_COLUMNS = 96
};

/* How the cost falls as the solver works. The solver writes this while the screen reads it. */
struct plot {
    atomic_long costs[PLOT_COLUMNS]; /* at the start of each share of the limit; 0 before a plan */
    double seconds;                  /* that limit, unless it is one of work */
    atomic_int columns;              /* how many have begun */
    atomic_long cost, lower_bound;   /* -1 until they are known */
};

struct fleet_request {
    const struct room *room;
    struct fleet_limits limits;
    double began;          /* when the time limit began to run, by clock_seconds */
    bool wants_first_plan; /* it is not to improve its plan, whatever the limits allow */
    struct plot *plot;     /* may be NULL */
};

/*
 * For a solver that has done so much work: reports its progress, and returns the share of its limit
 * that is spent. That is 1 if it has been stopped. A cost or a bound is -1 until it is known.
 */
double fleet_report(const struct fleet_request *request, long long work, long cost,
                    long lower_bound);

enum fleet_status {
    FLEET_SOLVED,
    FLEET_UNSOLVABLE, /* proved */
    FLEET_TIMEOUT,    /* or stopped, before there was a plan */
    FLEET_NO_MEMORY,
};

/* "solved", "unsolvable", "timeout" or "memory". */
const char *fleet_status_name(enum fleet_status status);

struct fleet_result {
    enum fleet_status status;
    struct solution solution; /* empty unless solved; the caller frees it */
    long cost, first_cost;    /* likewise -1 */
    long lower_bound;         /* -1 if it is not known */
    struct message message;   /* the outcome in a sentence */
};

/* Fails, saying why, unless the room has agents that the solver covers. */
bool fleet_check_room(const struct room *room, struct error *error);

/* The room must have passed that check. */
struct fleet_result fleet_solve(const struct fleet_request *request);

#endif
