/*
 * The wave of wave.c, tuned for large rooms, where the time goes to waiting for memory. It makes a
 * whole ring at once, and forgets old rings unless they are wanted. A test holds the two equal.
 */
#ifndef SEARCH_WAVE_FAST_H
#define SEARCH_WAVE_FAST_H

#include "search/keep.h"
#include "search/wave.h"

/* As wave_init and wave_spread. Both fail when memory runs out, or the work is stopped. */
bool fast_wave_init(struct wave *wave, const struct space *space);
/* It may be called again, for a goal that has not been reached. */
bool fast_wave_spread(struct wave *wave, int goal, int start, enum keep keep);

#endif
