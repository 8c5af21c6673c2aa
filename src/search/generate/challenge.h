/*
 * A challenge room has A on the left edge, B on the right edge, no obstacle within two straight
 * steps of A, and at least one path.
 */
#ifndef SEARCH_GENERATE_CHALLENGE_H
#define SEARCH_GENERATE_CHALLENGE_H

#include "base/rng.h"
#include "map/room.h"

/* Places A, B and the obstacles in an empty room. False if memory runs out or work is stopped. */
bool challenge_make(struct room *room, struct rng *rng);

/* Returns true for a challenge room. Otherwise the error lists each condition that is broken. */
bool challenge_check(const struct room *room, struct error *error);

#endif
