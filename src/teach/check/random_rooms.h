/* Small random rooms that are chosen to expose bugs in a planner. */
#ifndef TEACH_CHECK_RANDOM_ROOMS_H
#define TEACH_CHECK_RANDOM_ROOMS_H

#include "base/rng.h"
#include "teach/check/assignment.h"

enum {
    RANDOM_KINDS = 6
};

/* Returns a name such as "dense". `kind` is from 0 to RANDOM_KINDS - 1. */
const char *random_room_kind_name(enum task task, int kind);

/* Adds a grid, starts and goals to a room that has only rules. Free it even after a failure. */
bool random_room_make(enum task task, int kind, struct rng *rng, struct room *room,
                      struct error *error);

#endif
