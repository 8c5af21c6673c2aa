/*
 * Playing, pausing and seeking in the current mode. Nothing else starts or stops the clock, or sets
 * its speed. The caller supplies the time, so tests need no real clock. A mode may still be
 * computing when a key is pressed; the request is then kept as a pending seek until it is ready.
 */
#ifndef EDITOR_PLAYBACK_H
#define EDITOR_PLAYBACK_H

#include "modes/modes.h"

/* A seek or step that the user requested while the mode was not ready. */
struct pending_seek {
    const struct mode *mode; /* NULL if there is no pending seek */
    bool seeks;
    int frame, steps;
    int played_steps; /* to play from there; 0 for no limit */
};

/* A zeroed playback is paused. */
struct playback {
    bool is_playing;
    int stop_frame;       /* where it pauses by itself */
    bool is_gliding;      /* the step being played is a move of the agents */
    double step_fraction; /* the fraction of the time until the next step that has passed */
    struct pending_seek pending_seek;
};

/* The functions below need the current mode, brought up to date by editor_mode. */

/* These two pause, and go to the nearest frame that exists. */
void playback_seek(struct playback *playback, struct mode *mode, int frame);
void playback_step(struct playback *playback, struct mode *mode, int steps);
/* Plays at most `steps` steps. At the last frame, it starts again from the first. */
void playback_play(struct playback *playback, struct mode *mode, int steps);
/* Pauses, and cancels any work towards a frame that has not been reached yet. */
void playback_pause(struct playback *playback, const struct mode *mode);
void playback_pass_time(struct playback *playback, struct mode *mode, double seconds);

/* Carries out the pending seek, once the mode is ready. */
void playback_catch_up(struct playback *playback, struct mode *mode);
void playback_take_requests(struct playback *playback, struct mode_context *modes,
                            const struct mode_requests *requests);

/* Goes one notch faster (1) or slower (-1). */
void playback_change_speed(const struct mode *mode, int notches);

/* How far the agents have moved between the previous tick (0) and the current tick (1). */
double playback_glide(const struct playback *playback, const struct mode *mode);
/*
 * Seconds until the picture next changes: 0 while work is pending, and infinity when paused.
 * `places` is the number of positions at which a moving agent can be drawn between two cells.
 */
double playback_seconds_to_change(const struct playback *playback, const struct mode *mode,
                                  int places);

#endif
