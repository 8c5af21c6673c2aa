/* A plan as it stood in a file: with what the file states beside it, and where each part was. */
#ifndef FORMATS_PLANS_PLAN_H
#define FORMATS_PLANS_PLAN_H

#include "agents/solution.h"

enum {
    PLAN_MOST_PLACES = 1 << 25 /* agents times ticks */
};

enum plan_kind {
    PLAN_BY_TICK,
    PLAN_BY_AGENT,
    PLAN_SCHEDULE, /* its agents have names, and stand in any order */
    PLAN_PATHS,    /* in a list */
    PLAN_PATH,     /* of one robot */
};

/* The first cell of a line of the file. */
struct plan_line {
    int agent, tick, number;
};

struct plan {
    enum plan_kind kind;
    bool says_order;         /* the file says that the row comes first, and has been read so */
    bool has_no_coordinates; /* it is written as moves, or drawn */
    struct solution solution;
    path_t starts, goals; /* by agent, if the file states them */
    ARRAY(struct plan_line) lines;
    int longest; /* of the paths */
};

/* Adds the agent's next tick, within the limits. The agent is one that it has, or the next. */
bool plan_add(struct plan *plan, int agent, struct point at, int line, struct error *error);

void plan_free(struct plan *plan);

/* The line of the file that says where the agent is at the tick. */
int plan_line_of(const struct plan *plan, int agent, int tick);

/* Takes each cell for row and column, if it was read as X and Y, and the other way round. */
void plan_transpose(struct plan *plan);

#endif
