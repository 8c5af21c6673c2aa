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
 * Like search_run, with options. This search must be freed even after a failure. Freeing a large
 * search is slow, and doing it here would delay a caller that has just cancelled the work.
 */
bool search_run_with(struct search *search, const struct room *room, enum keep keep,
                     struct search_options options);

/*
 * Returns true if search_repair is possible and worthwhile. The room may differ from the one that
 * was searched only in the given areas and in the positions of A and B.
 */
bool search_can_repair(const struct search *search, const struct room *room,
                       const struct areas *areas);

/*
 * Gives the same result as search_run with KEEP_STEPS, but recomputes only what the changes affect.
 * The search must be freed even after a failure.
 */
bool search_repair(struct search *search, const struct room *room, const struct areas *areas);

/* If the robot is stuck, plans a wave from B to it. The search must be freed even on failure. */
bool search_rescue(struct search *search, enum keep keep);

void search_free(struct search *search);

#endif
