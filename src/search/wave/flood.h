/* A whole wave in one call, for a room of any size, and what its history tells. */
#ifndef SEARCH_WAVE_FLOOD_H
#define SEARCH_WAVE_FLOOD_H

#include "search/keep.h"
#include "search/wave.h"

/* Up to this size, the plain wave takes well under a millisecond. */
enum {
    CLASSROOM_CELLS = 64 * 64
};

/*
 * Marks the obstacles and, if the goal is free, spreads until the ring of `start` is complete, or
 * with NO_CELL, as far as it can. False when memory runs out, or the work is stopped. The
 * wave must be freed either way.
 */
bool wave_flood(struct wave *wave, const struct space *space, int goal, int start, enum keep keep);

/* The same, but never the plain wave: for the many that agents need, and nobody watches. */
bool wave_flood_fast(struct wave *wave, const struct space *space, int goal, int start,
                     enum keep keep);

/* How many cells have that number, and how many have one from 2 up to it. Both need KEEP_STEPS. */
int wave_ring_size(const struct wave *wave, int number);
int wave_count_up_to(const struct wave *wave, int number);
/* The place in the queue of the cell that gave this one its number. Needs KEEP_FINE_STEPS. */
int wave_source_place(const struct wave *wave, int cell);

#endif
