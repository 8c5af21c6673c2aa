/*
 * Playing, pausing and seeking, in whatever mode is on. Nothing else starts or stops the clock, or
 * sets its speed. The caller supplies the time, so tests need no clock.
 */
#ifndef EDITOR_PLAYBACK_H
#define EDITOR_PLAYBACK_H

#include "modes/modes.h"

/* Where the keys asked to go, while the mode was not ready. */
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
    double step_fraction; /* how much of the next step's time has passed */
    struct pending_seek pending_seek;
};

/* These take the mode that is on, up to date. */

/* These two pause, and go to the nearest frame that exists. */
void playback_seek(struct playback *playback, struct mode *mode, int frame);
void playback_step(struct playback *playback, struct mode *mode, int steps);
/* Plays at most so many steps. From the last frame, starts again at the first. */
void playback_play(struct playback *playback, struct mode *mode, int steps);
/* Also gives up on a frame that is still being worked towards. */
void playback_pause(struct playback *playback, const struct mode *mode);
void playback_pass_time(struct playback *playback, struct mode *mode, double seconds);

/* Goes where the keys asked, once the mode is ready. */
void playback_catch_up(struct playback *playback, struct mode *mode);
void playback_take_requests(struct playback *playback, struct mode_context *modes,
                            const struct mode_requests *requests);

/* Goes one notch faster (1) or slower (-1). */
void playback_change_speed(const struct mode *mode, int notches);

/* The clock's fraction: how far agents have come from the tick before (0) to this one (1). */
double playback_glide(const struct playback *playback, const struct mode *mode);
/*
 * How long the picture will stay as it is: 0 while there is work, and infinity when paused. A glide
 * can be seen in so many places between two cells.
 */
double playback_seconds_to_change(const struct playback *playback, const struct mode *mode,
                                  int places);

#endif
