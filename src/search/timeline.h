/*
 * Divides a finished search into animation frames. No frame is stored: a frame number maps to a
 * phase and a step within that phase, and the mode draws what the search had done by then.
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

/* Steps are single cells only if `fine` is true and the algorithm supports that. */
struct timeline timeline_of(const struct search *search, bool fine);

/* Frames are counted from 0. */
int timeline_last_frame(const struct timeline *timeline);
struct moment timeline_moment(const struct timeline *timeline, int frame);

/* Returns the moment's frame or, if the timeline has no such moment, the last frame before it. */
int timeline_frame(const struct timeline *timeline, struct moment moment);

/*
 * Converts a frame to a moment that can be restored after the room changes. The ring or step stays
 * the same, except that a fully traced path stays fully traced and the last frame stays the last.
 */
struct moment timeline_bookmark(const struct timeline *timeline, int frame);

/* Returns how many steps of the phase are complete at that moment. */
int timeline_steps_done(const struct timeline *timeline, struct moment moment, enum phase phase);

/* Builds the state to pass to the algorithm. Once a rescue has begun, it refers to the wave. */
struct search_state timeline_state(const struct timeline *timeline, struct moment moment);

#endif
