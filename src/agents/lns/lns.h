/*
 * Large neighbourhood search (Li, Chen, Harabor, Stuckey and Koenig, MAPF-LNS, 2021, and MAPF-LNS2,
 * 2022): remove the paths of a few agents (the neighbourhood), replan them one by one around all
 * the other paths, and keep the result if it is better. Each such step is cheap, even with many
 * agents.
 *
 * This version adds two things. Each path search has a cost limit, so a repair that cannot be
 * accepted ends early. And as in simulated annealing, a slightly costlier plan is accepted too, by
 * a margin that shrinks over time.
 */
#ifndef AGENTS_LNS_LNS_H
#define AGENTS_LNS_LNS_H

#include "agents/lns/interval_table.h"
#include "agents/lns/pool.h"
#include "agents/open_list.h"

/* sipp.c replans one agent around the paths of the others. */

/* Set the first three members and zero the rest. Free `open` when done. */
struct sipp {
    const struct problem *problem;
    struct interval_table *table;
    struct budget *budget;

    unsigned search;
    const uint16_t *distances;
    int least, most; /* bounds on the path's cost */
    struct open_list open;
};

/* Finds the agent's cheapest path. False if that costs more than `most`, or memory runs out. */
bool sipp_find(struct sipp *sipp, int agent, int most, vertex_path_t *path);

/*
 * In prioritised.c: plans the agents in the given order, into an empty plan. Returns how many have
 * a path. If that is not all, the budget is over, or else the next agent has none.
 */
int prioritised_plan(const struct problem *problem, const int *order, struct budget *budget,
                     struct vertex_paths *plan);

/* Each destroy heuristic starts with a delayed agent and adds agents that are in its way. */
enum destroy {
    BY_SHORT_CUT, /* agents that block a shortest path from a point on its path to its goal */
    BY_GOAL,      /* agents that cross its goal after it could have arrived */
    BY_SPOT,      /* agents near one place and tick of its path */
    DESTROY_KINDS,
};

enum {
    LARGEST_NEIGHBOURHOOD = 16,
    HEURISTICS = 4 * DESTROY_KINDS, /* each kind, for 2, 4, 8 and 16 agents */
};

/* This struct points to itself, so it must not be moved after lns_init. */
struct lns {
    const struct problem *problem;
    struct budget *budget;
    struct pool *pool;
    struct vertex_paths plan; /* this thread's copy of the pool's current plan */
    struct interval_table table;
    struct sipp sipp;
    int size, count;                   /* the neighbourhood's requested and actual size */
    int chosen[LARGEST_NEIGHBOURHOOD]; /* its agents, in the order in which to plan them */
    vertex_path_t repaired[LARGEST_NEIGHBOURHOOD]; /* their new paths */
    struct {
        double gain, work; /* sums that decay, so that recent tries count most */
    } heuristics[HEURISTICS];
};

/* A failure is recorded in the budget. The search must be freed even then. */
void lns_init(struct lns *lns, const struct problem *problem, struct budget *budget,
              struct pool *pool);
void lns_free(struct lns *lns);

/* Tries one neighbourhood. The pool must have a plan. */
void lns_iterate(struct lns *lns);

/* In neighbourhood.c: fills `chosen` with at most `size` agents that are in each other's way. */
void lns_choose(struct lns *lns, enum destroy kind, int size);

#endif
