/* Solves a room with the algorithm that its rules name. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "map/changes.h"
#include "search/algorithm.h"

/*
 * Plans as far as the room allows: without a usable A, the wave still spreads from B. Returns
 * false only when memory runs out or the work is stopped, and then there is nothing to free.
 */
bool search_run(struct search *search, const struct room *room, enum keep keep);

/*
 * The same with more options. This search must be freed even after a failure, because freeing a
 * large one at once would delay whoever has stopped it.
 */
bool search_run_with(struct search *search, const struct room *room, enum keep keep,
                     struct search_options options);

/* Whether search_repair would pay, for a room that differs only in those areas, in A and in B. */
bool search_can_repair(const struct search *search, const struct room *room,
                       const struct areas *areas);

/*
 * Makes the search what search_run would with KEEP_STEPS, by mending what the changes affect. It
 * must be freed even after a failure.
 */
bool search_repair(struct search *search, const struct room *room, const struct areas *areas);

/* If the robot is stuck, sends the wave to it. The search must be freed even after a failure. */
bool search_rescue(struct search *search, enum keep keep);

void search_free(struct search *search);

#endif
