/*
 * The base of every mode that first solves the room and then plays the result.
 *
 * Such a mode begins its state with a struct precomputed, gives two functions in a struct
 * precomputation, and lists PRECOMPUTED_OPERATIONS in its kind. After each edit, this base discards
 * the old result, copies the room, and computes a new result from the copy in a background job. It
 * also tracks the current frame. The mode itself only has to draw and narrate a frame.
 */
#ifndef MODES_PRECOMPUTED_H
#define MODES_PRECOMPUTED_H

#include "modes/modes.h"

struct precomputed {
    struct mode mode;
    int frame;              /* may exceed `last_frame`; mode_status gives the clamped value */
    unsigned long revision; /* revision of the room that was copied; 0 if none was */
    struct job job;

    /* While the job runs, only the job may write these members and the rest of the result. */
    struct room room;
    struct fleet_limits limits;
    int last_frame;
    bool is_ready;
    struct error failure; /* why it is not ready */
};

struct precomputation {
    /* Solves `room`, and sets `last_frame`. It runs in the job. */
    bool (*compute)(struct precomputed *base, struct error *error);
    /* Frees and zeroes the result, even if it is only half made. */
    void (*discard)(struct precomputed *base);
    bool stays_at_end;  /* if it was on the last frame, it is on the new last one after an edit */
    size_t quick_cells; /* a room up to this many cells is solved without a background job */
};

static inline struct precomputed *precomputed_of(const struct mode *mode)
{
    return (struct precomputed *)mode;
}

void precomputed_follow(struct mode *mode);
bool precomputed_work(struct mode *mode);
struct mode_status precomputed_status(const struct mode *mode);
void precomputed_seek(struct mode *mode, int frame);

/* A mode with a `follow` of its own lists only these three. */
#define PRECOMPUTED_PLAYBACK                                                                       \
    .work = precomputed_work, .status = precomputed_status, .seek = precomputed_seek
#define PRECOMPUTED_OPERATIONS .follow = precomputed_follow, PRECOMPUTED_PLAYBACK

/* Every such mode must use this as its `hear`, or call it from its own. */
void precomputed_hear(struct mode *mode, enum mode_event event);

/* For a mode that is not ready: says that it is planning, was cancelled, or lacks memory. */
void precomputed_notice(const struct mode *mode, struct notice *notice);

/* Stops the job and frees the result. The next `follow` starts again. */
void precomputed_discard(struct mode *mode);

/* For a mode with a `follow` of its own: copies the room, and starts the job. */
void precomputed_start(struct mode *mode);

/* For `compute`: builds a request for a multi-agent solver. Its time limit starts now. */
struct fleet_request precomputed_request(const struct precomputed *base);

#endif
