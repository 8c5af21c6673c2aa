/*
 * Large neighbourhood search (Li, Chen, Harabor, Stuckey and Koenig, MAPF-LNS, 2021, and MAPF-LNS2,
 * 2022): destroy the paths of a few agents, repair them one by one, and keep what is better.
 *
 * Two things are added. Each search is bounded by what the neighbourhood can still afford, so a
 * hopeless one ends at once. And as in annealing, a slightly costlier plan is kept too, less and
 * less as time goes on.
 */
#ifndef AGENTS_LNS_LNS_H
#define AGENTS_LNS_LNS_H

#include "agents/lns/pool.h"
#include "agents/lns/sipp.h"

/* Each destroy heuristic begins with an agent that is delayed, and adds those that it meets. */
enum destroy {
    BY_SHORT_CUT, /* on a straight way to its goal, from somewhere on its path */
    BY_GOAL,      /* crossing its goal when it could be home */
    BY_SPOT,      /* around one place and tick of its path */
    DESTROY_KINDS,
};

enum {
    LARGEST_NEIGHBOURHOOD = 16,
    HEURISTICS = 4 * DESTROY_KINDS, /* each kind, for 2, 4, 8 and 16 agents */
};

/* It must stay where it was made. */
struct lns {
    const struct problem *problem;
    struct budget *budget;
    struct pool *pool;
    struct vertex_paths plan; /* this thread's copy of the pool's current one */
    struct interval_table table;
    struct sipp sipp;
    int size, count;                   /* of the neighbourhood: as wanted, and as it came out */
    int chosen[LARGEST_NEIGHBOURHOOD]; /* its agents, in the order in which to plan them */
    vertex_path_t repaired[LARGEST_NEIGHBOURHOOD]; /* their new paths */
    struct {
        double gain, work; /* of late */
    } heuristics[HEURISTICS];
};

/* The budget learns of a failure, and the search must be freed even then. */
void lns_init(struct lns *lns, const struct problem *problem, struct budget *budget,
              struct pool *pool);
void lns_free(struct lns *lns);

/* Tries one neighbourhood. The pool must have a plan. */
void lns_iterate(struct lns *lns);

/* In neighbourhood.c: fills `chosen` with at most `size` agents that are in each other's way. */
void lns_choose(struct lns *lns, enum destroy kind, int size);

#endif
