/*
 * Local guidance (Arita and Okumura, "Local Guidance for Configuration-Based Multi-Agent
 * Pathfinding", 2025). At every tick, each agent finds a short guide path through space and time
 * that avoids the other agents' guide paths where that is cheap. PIBT then prefers the first step
 * of that path.
 *
 * This resembles the windowed search in whca/, except that a reservation (a claim) only adds cost
 * and never blocks. Several agents may claim one place, so the table stores counts, not owners.
 */
#ifndef AGENTS_LACAM_GUIDANCE_H
#define AGENTS_LACAM_GUIDANCE_H

#include "agents/open_list.h"
#include "agents/problem.h"

enum {
    LONGEST_GUIDE = 31, /* ticks */
    GUIDE_STEP_COST = 4,
};

struct guidance_style {
    int window;         /* ticks, up to LONGEST_GUIDE */
    int collision_cost; /* on the same scale as GUIDE_STEP_COST */
    int passes;         /* how often all agents are replanned at each tick */
};

struct guidance {
    const struct problem *problem;
    struct budget *budget;
    struct guidance_style style;
    int *preferred; /* each agent's next vertex */

    struct guide_path *paths;
    struct place *places; /* by vertex and tick */
    int *order;
    unsigned search;
    struct open_list open; /* a node's value is its cost */
};

/* A failure is recorded in the budget. The guidance must be freed even then. */
void guidance_init(struct guidance *guidance, const struct problem *problem, struct budget *budget);
void guidance_free(struct guidance *guidance);

/* Forgets all guide paths. */
void guidance_restart(struct guidance *guidance, struct guidance_style style);

/* The vertex that each agent should prefer next; NULL once the budget is over. */
const int *guidance_advise(struct guidance *guidance, const int *now);

#endif
