/* The built-in test rooms, which are used unless the user supplies their own. */
#ifndef TEACH_CHECK_BANK_H
#define TEACH_CHECK_BANK_H

#include "base/rng.h"
#include "teach/check/assignment.h"

/* Counts the task's tests: hand-drawn ones, random ones and, except for agents, a large one. */
int bank_count(enum task task);

/*
 * Makes the rooms of one test, with the rules and the seed of `model`. Each room's title is the
 * test's name, and its note is the test's purpose. The rooms must be freed even after a failure.
 */
bool bank_make(enum task task, int index, const struct room *model, rooms_t *rooms,
               struct error *error);

/* Small random rooms that are chosen to expose bugs in a planner. */

enum {
    RANDOM_KINDS = 6
};

/* Returns a name such as "dense". `kind` is from 0 to RANDOM_KINDS - 1. */
const char *random_room_kind_name(enum task task, int kind);

/* Adds a grid, starts and goals to a room that has only rules. Free it even after a failure. */
bool random_room_make(enum task task, int kind, struct rng *rng, struct room *room,
                      struct error *error);

#endif
