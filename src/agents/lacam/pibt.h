/* LaCAM's configuration generator: moves all agents by one tick. pibt.c tells how it works. */
#ifndef AGENTS_LACAM_PIBT_H
#define AGENTS_LACAM_PIBT_H

#include "agents/corridor.h"
#include "agents/problem.h"

/* This struct points to itself, so it must not be moved after pibt_init. */
struct pibt {
    const struct problem *problem;
    struct budget *budget;
    const int *now;         /* each agent's vertex */
    int *next;              /* each agent's next vertex; NO_VERTEX until it is decided */
    int *standing, *coming; /* by vertex: who is there now, and next; or NOBODY */
    const int *preferred;   /* each agent's first candidate; NULL to go by distance alone */
    struct pibt_call *stack;
    struct corridor_view corridors;
};

/* A failure is recorded in the budget. The struct must be freed even then. */
void pibt_init(struct pibt *pibt, const struct problem *problem, struct budget *budget);
void pibt_free(struct pibt *pibt);

/*
 * For each tick, call pibt_begin, pibt_constrain (optional), pibt_step and pibt_end. Read `next`.
 */
void pibt_begin(struct pibt *pibt, const int *now, const int *preferred);
void pibt_end(struct pibt *pibt);

/* Fixes the agent's next vertex. Returns false if that conflicts with a move already fixed. */
bool pibt_constrain(struct pibt *pibt, int agent, int vertex);

/* Moves the other agents in priority `order`. Returns false if one can neither move nor stay. */
bool pibt_step(struct pibt *pibt, const int *order);

#endif
