/* Runs a complete wave in a room of any size, and answers questions about its rings and queue. */
#ifndef SEARCH_WAVE_FLOOD_H
#define SEARCH_WAVE_FLOOD_H

#include "search/keep.h"
#include "search/wave.h"

/* Up to this size, the simple version in wave.c takes well under a millisecond. */
enum {
    CLASSROOM_CELLS = 64 * 64
};

/*
 * Marks the obstacles and, if the goal is free, spreads until the ring of `start` is complete. If
 * `start` is NO_CELL, it spreads as far as it can. Returns false if memory runs out or the work is
 * stopped. The wave must be freed either way.
 */
bool wave_flood(struct wave *wave, const struct space *space, int goal, int start, enum keep keep);

/* Like wave_flood, but always uses fast.c. Agents need many waves, which are never animated. */
bool wave_flood_fast(struct wave *wave, const struct space *space, int goal, int start,
                     enum keep keep);

/* How many cells have that number, and how many have one from 2 up to it. Both need KEEP_STEPS. */
int wave_ring_size(const struct wave *wave, int number);
int wave_count_up_to(const struct wave *wave, int number);
/* Returns the queue index of the cell that gave `cell` its number. Needs KEEP_FINE_STEPS. */
int wave_source_place(const struct wave *wave, int cell);

#endif
