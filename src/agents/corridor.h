/*
 * The swap rule (Okumura, "Improving LaCAM for Scalable Eventually Optimal Multi-Agent
 * Pathfinding", 2023). In a corridor one cell wide, pushing may only drive the other agent into a
 * dead end, or past the pusher's own goal. Then the two must swap: the pusher backs out to a
 * junction, where they can pass each other, and the other agent follows it.
 */
#ifndef AGENTS_CORRIDOR_H
#define AGENTS_CORRIDOR_H

#include "agents/solution.h"

/* Callbacks through which the rule queries a planner. The planner chooses the place numbers. */
struct corridor_view {
    const void *planner;
    int (*neighbours)(const void *planner, int place, int list[NO_DIRECTION]); /* returns count */
    int (*occupant)(const void *planner, int place);                           /* or NOBODY */
    int (*goal)(const void *planner, int agent);
    bool (*is_downhill)(const void *planner, int agent, int from, int to); /* nearer its goal? */
};

/* Returns true if `pusher`, on `from`, gains nothing by pushing `other`, on the adjacent `to`. */
bool corridor_swap_required(const struct corridor_view *view, int pusher, int other, int from,
                            int to);

/* Returns true if an agent on `from` that backs away from `to` reaches a junction. */
bool corridor_swap_possible(const struct corridor_view *view, int from, int to);

#endif
