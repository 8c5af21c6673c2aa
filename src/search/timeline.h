/*
 * A search, cut into frames. No frame is stored: a frame is a phase and a step within it, and the
 * mode shows what the search had done by then.
 */
#ifndef SEARCH_TIMELINE_H
#define SEARCH_TIMELINE_H

#include "search/algorithm.h"

struct moment {
    enum phase phase;
    int step; /* from 1 */
};

struct timeline {
    const struct search *search;
    bool fine;
    int lengths[PHASE_COUNT]; /* in steps; a phase that does not happen has none */
};

/* It has fine steps only if they are asked for, and the algorithm has them. */
struct timeline timeline_of(const struct search *search, bool fine);

/* Frames are counted from 0. */
int timeline_last_frame(const struct timeline *timeline);
struct moment timeline_moment(const struct timeline *timeline, int frame);

/* The frame of the moment; for one that this timeline does not have, the last frame before it. */
int timeline_frame(const struct timeline *timeline, struct moment moment);

/*
 * A frame as a place to come back to in the timeline of a changed room. It is the same ring or
 * step, except that a finished path stays finished and the end stays the end.
 */
struct moment timeline_bookmark(const struct timeline *timeline, int frame);

/* How many steps of a phase lie behind, at that moment. */
int timeline_steps_done(const struct timeline *timeline, struct moment moment, enum phase phase);

/* What to ask the algorithm about. After a rescue has begun, that is the wave. */
struct search_state timeline_state(const struct timeline *timeline, struct moment moment);

#endif
