/*
 * Checks that agents move legally, keep to their speeds, and never share a cell, swap places or
 * cross diagonally. It shares only the definition of a legal move with the planners, so it can
 * catch their bugs. It checks one tick at a time, so its memory does not grow during a run.
 */
#ifndef AGENTS_CHECKER_H
#define AGENTS_CHECKER_H

#include "map/room.h"
#include "map/space.h"

/* What one agent did in one tick. */
struct stride {
    struct point route[4]; /* its starting cell, then each cell that it entered */
    int count;             /* 1 if it stayed */
    bool unfinished;       /* a slow agent has yet to arrive, and still counts as on route[0] */
    bool has_left;         /* it has left the room and cannot collide */
};

/* The agents at fault, and where. If only one agent is at fault, it is listed twice. */
struct blame {
    int agents[2];
    struct point at;
};

struct checker {
    const struct space *space;
    struct notation notation; /* for its messages; the caller may set it after checker_init */
    int agents, tick;
    struct stride *strides; /* by agent: the caller fills them in before each tick */
    struct blame blame;     /* for the last fault */
    struct checked_agent *states;
    struct checked_cell *cells;
};

/* Returns false when memory runs out. The checker must be freed even then. */
bool checker_init(struct checker *checker, const struct space *space, int agents);
void checker_free(struct checker *checker);

/* Says where an agent stands before the first tick, and how fast it is. */
void checker_place(struct checker *checker, int agent, struct point at, enum speed speed);

/* Checks one tick. Returns false, and describes the first fault, if the strides break a rule. */
bool checker_tick(struct checker *checker, struct error *fault);

#endif
