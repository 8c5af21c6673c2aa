/* Checks on a room's list of agents, and agents at random. */
#ifndef AGENTS_ROSTER_H
#define AGENTS_ROSTER_H

#include "base/rng.h"
#include "map/room.h"
#include "map/space.h"

/*
 * Fails, naming the cause, unless the task could be the room's agent `index`: both ends on the
 * floor, and neither shared with another of the first `others` agents.
 */
bool roster_check_task(const struct room *room, struct agent_task task, int index, int others,
                       struct error *error);

bool roster_check_all(const struct room *room, struct error *error);

/* Fails, naming the cause, if the margin covers an end or the goal's wave has not `reached` the
 * start. */
bool roster_check_reach(const struct space *space, struct agent_task task, int index, bool reached,
                        struct error *error);

/* Adds agents of speed 1 that can reach their goals. If not all fit, it adds none.
 * Where agents leave, B is the exit for them all, if it is placed. */
bool roster_scatter_in(struct room *room, struct rect area, int count, struct rng *rng,
                       struct error *error);

static inline bool roster_scatter(struct room *room, int count, struct rng *rng,
                                  struct error *error)
{
    return roster_scatter_in(room, grid_bounds(&room->grid), count, rng, error);
}

#endif
