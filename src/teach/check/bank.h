/* The rooms that a program is checked in, unless the user brings some. */
#ifndef TEACH_CHECK_BANK_H
#define TEACH_CHECK_BANK_H

#include "teach/check/assignment.h"

/* How many tests the task has: one for each usual bug, then random ones, then a large one. */
int bank_count(enum task task);

/*
 * Makes the rooms of one test, with the rules and the seed of `model`. Their title is the test's
 * name, and their note says what it is for. They must be freed even after a failure.
 */
bool bank_make(enum task task, int index, const struct room *model, rooms_t *rooms,
               struct error *error);

#endif
