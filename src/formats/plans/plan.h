/* A plan read from a file: the paths, any starts and goals that it states, and line numbers. */
#ifndef FORMATS_PLANS_PLAN_H
#define FORMATS_PLANS_PLAN_H

#include "agents/solution.h"

enum {
    PLAN_MOST_PLACES = 1 << 25 /* agents times ticks */
};

enum plan_kind {
    PLAN_BY_TICK,
    PLAN_BY_AGENT,
    PLAN_SCHEDULE, /* agents are named, and may be listed in any order */
    PLAN_PATHS,    /* a list of paths */
    PLAN_PATH,     /* a single robot's path */
};

/* The agent and tick of the first cell on a line of the file, and that line's number. */
struct plan_line {
    int agent, tick, number;
};

struct plan {
    enum plan_kind kind;
    bool says_order;         /* the file puts the row first, and was read that way */
    bool has_no_coordinates; /* it is written as moves, or drawn */
    struct solution solution;
    path_t starts, goals; /* by agent, if the file states them */
    ARRAY(struct plan_line) lines;
    int longest; /* the number of cells in the longest path */
};

/* Appends a cell to the agent's path; fails at the size limits. Add new agents in index order. */
bool plan_add(struct plan *plan, int agent, struct point at, int line, struct error *error);

void plan_free(struct plan *plan);

/* The line of the file that says where the agent is at the tick. */
int plan_line_of(const struct plan *plan, int agent, int tick);

/* Swaps the two coordinates of every cell, including the stated starts and goals. */
void plan_transpose(struct plan *plan);

#endif
