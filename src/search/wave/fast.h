/*
 * The algorithm of wave.c, tuned for large rooms, where most of the time is spent waiting for
 * memory. It computes a whole ring at a time, and drops old rings from the queue unless they are
 * needed. A test checks that both versions give the same numbers.
 */
#ifndef SEARCH_WAVE_FAST_H
#define SEARCH_WAVE_FAST_H

#include "search/keep.h"
#include "search/wave.h"

/* Like wave_init and wave_spread. Both return false if memory runs out or the work is stopped. */
bool fast_wave_init(struct wave *wave, const struct space *space);
/* This may be called again on the same wave, with a goal that has not been reached yet. */
bool fast_wave_spread(struct wave *wave, int goal, int start, enum keep keep);

#endif
