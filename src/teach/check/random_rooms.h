/* Small random rooms that are chosen to show up a wrong planner. */
#ifndef TEACH_CHECK_RANDOM_ROOMS_H
#define TEACH_CHECK_RANDOM_ROOMS_H

#include "base/rng.h"
#include "teach/check/assignment.h"

enum {
    RANDOM_KINDS = 6
};

/* Such as "dense", for a kind from 0. */
const char *random_room_kind_name(enum task task, int kind);

/* Gives cells and ends to a room that has only its rules. It must be freed even after a failure. */
bool random_room_make(enum task task, int kind, struct rng *rng, struct room *room,
                      struct error *error);

#endif
