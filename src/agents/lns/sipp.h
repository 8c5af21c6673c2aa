/*
 * Safe-interval path planning (Phillips and Likhachev, 2011): A* for one agent around the stays of
 * all others. A state is a vertex and one of the safe intervals between its stays, not a vertex and
 * a tick, since within an interval it is never worse to arrive earlier.
 */
#ifndef AGENTS_LNS_SIPP_H
#define AGENTS_LNS_SIPP_H

#include "agents/lns/interval_table.h"
#include "agents/open_list.h"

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

#endif
