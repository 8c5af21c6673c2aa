/* Validates a room's list of agents, and adds agents at random positions. */
#ifndef AGENTS_ROSTER_H
#define AGENTS_ROSTER_H

#include "base/rng.h"
#include "map/room.h"
#include "map/space.h"

/*
 * Returns false, with the reason, unless the task is valid for agent `index`. Its start and goal
 * must be on the floor. None of the first `others` agents may have the same start or, unless agents
 * leave on arrival, the same goal.
 */
bool roster_check_task(const struct room *room, struct agent_task task, int index, int others,
                       struct error *error);

bool roster_check_all(const struct room *room, struct error *error);

/* Returns false, with the reason, if the start or goal is blocked, or `reached` is false. */
bool roster_check_reach(const struct space *space, struct notation notation, struct agent_task task,
                        int index, bool reached, struct error *error);

/*
 * Adds `count` agents of speed 1 that can reach their goals, or none if they do not all fit. If
 * agents leave on arrival and B is placed, B is the goal of them all.
 */
bool roster_scatter_in(struct room *room, struct rect area, int count, struct rng *rng,
                       struct error *error);

static inline bool roster_scatter(struct room *room, int count, struct rng *rng,
                                  struct error *error)
{
    return roster_scatter_in(room, grid_bounds(&room->grid), count, rng, error);
}

/* Lists the agents that the rules name as planning first, and then the rest by number. */
void roster_list_order(const struct crowd_rules *rules, int agents, int *order);

#endif
