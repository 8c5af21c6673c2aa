#include "editor/playback.h"

#include <math.h>

/* The shortest time between redraws: about 60 a second, allowing for the timer's lag. */
static const double shortest_picture_seconds = 0.015;

enum {
    MOST_STEPS_AT_ONCE = 1 << 24
};

/* Resumes any cancelled work. Returns true if the mode is ready to play. */
static bool prepare(struct mode *mode)
{
    modes_tell(mode->context, MODE_RESUME);
    return mode_status(mode).is_ready;
}

static void take_steps(struct mode *mode, int steps)
{
    if (mode->kind->step)
        mode->kind->step(mode, steps);
    else
        mode->kind->seek(mode, mode_status(mode).frame + steps);
}

/* Starts a pending seek for a mode that is not ready. Returns false if it never will be. */
static bool begin_pending_seek(struct playback *playback, const struct mode *mode)
{
    if (playback->pending_seek.mode != mode)
        playback->pending_seek = (struct pending_seek){.mode = mode};
    if (mode_status(mode).work == WORK_NONE)
        playback->pending_seek.mode = NULL;
    return playback->pending_seek.mode != NULL;
}

void playback_catch_up(struct playback *playback, struct mode *mode)
{
    struct pending_seek pending_seek = playback->pending_seek;
    if (pending_seek.mode != mode || !mode_status(mode).is_ready)
        return;
    struct mode_status status = mode_status(mode);
    if (pending_seek.seeks || pending_seek.steps != 0)
        mode->kind->seek(
            mode, (pending_seek.seeks ? min(pending_seek.frame, status.last_frame) : status.frame) +
                      pending_seek.steps);
    if (pending_seek.played_steps > 0)
        playback->stop_frame = mode_status(mode).frame + pending_seek.played_steps;
    playback->pending_seek.mode = NULL;
}

void playback_seek(struct playback *playback, struct mode *mode, int frame)
{
    playback->is_playing = false;
    if (prepare(mode))
        mode->kind->seek(mode, frame);
    else if (begin_pending_seek(playback, mode))
        playback->pending_seek =
            (struct pending_seek){mode, true, frame, 0, playback->pending_seek.played_steps};
}

void playback_step(struct playback *playback, struct mode *mode, int steps)
{
    playback->is_playing = false;
    if (prepare(mode))
        take_steps(mode, steps);
    else if (begin_pending_seek(playback, mode))
        playback->pending_seek.steps =
            clamp(playback->pending_seek.steps + steps, -MOST_STEPS_AT_ONCE, MOST_STEPS_AT_ONCE);
}

/* Takes steps during playback, and notes whether there is a move to animate. */
static void play_steps(struct playback *playback, struct mode *mode, int steps)
{
    int before = mode_status(mode).wanted_frame;
    take_steps(mode, steps);
    int wanted = mode_status(mode).wanted_frame;
    bool moves = mode->kind->shows_agents || (steps == 1 && mode_status(mode).is_ready &&
                                              mode_frame_style(mode, wanted).glides);
    playback->is_gliding = moves && wanted != before;
}

static void start_clock(struct playback *playback)
{
    *playback = (struct playback){true, INT_MAX, .pending_seek = playback->pending_seek};
}

void playback_play(struct playback *playback, struct mode *mode, int steps)
{
    start_clock(playback);
    if (!prepare(mode)) {
        playback->is_playing = begin_pending_seek(playback, mode);
        playback->pending_seek.played_steps = steps == INT_MAX ? 0 : steps;
        return;
    }
    /* Take the first step at once, so that the key has a visible effect at any speed. */
    struct mode_status status = mode_status(mode);
    if (steps < INT_MAX)
        playback->stop_frame = steps + (status.has_ended ? 0 : status.frame);
    if (status.has_ended)
        mode->kind->seek(mode, 0);
    else
        play_steps(playback, mode, 1);
}

void playback_pause(struct playback *playback, const struct mode *mode)
{
    playback->is_playing = false;
    if (mode_status(mode).work == WORK_IN_PIECES)
        modes_tell(mode->context, MODE_GIVE_UP);
}

void playback_take_requests(struct playback *playback, struct mode_context *modes,
                            const struct mode_requests *requests)
{
    if (requests->pauses)
        playback->is_playing = false;
    if (requests->plays)
        start_clock(playback);
    if (requests->plays_from > 0) {
        struct mode *mode = modes_follow(modes);
        playback_seek(playback, mode, requests->plays_from);
        playback_play(playback, mode, INT_MAX);
    }
}

void playback_pass_time(struct playback *playback, struct mode *mode, double seconds)
{
    if (!playback->is_playing)
        return;
    if (!prepare(mode)) {
        playback->is_playing = mode_status(mode).work != WORK_NONE;
        return;
    }
    struct mode_status status = mode_status(mode);
    double due = playback->step_fraction + seconds / mode_step_seconds(mode);
    /* If the planner cannot keep up, slow the clock instead of building a backlog of ticks. */
    if (due < 1 || status.work == WORK_IN_PIECES) {
        playback->step_fraction = fmin(due, 1);
    } else if (status.has_ended || status.frame >= playback->stop_frame) {
        playback->is_playing = false;
    } else {
        play_steps(playback, mode,
                   (int)fmin(due, min(playback->stop_frame - status.frame, MOST_STEPS_AT_ONCE)));
        playback->step_fraction = due - floor(due);
        playback->is_playing = playback->is_gliding || !mode_status(mode).has_ended;
    }
}

/* The next value above (1) or below (-1) `value` in an ascending list; `value` if there is none. */
static int next_notch(const int *values, int count, int value, int direction)
{
    for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction)
        if ((values[i] - value) * direction > 0)
            return values[i];
    return value;
}

void playback_change_speed(const struct mode *mode, int notches)
{
    static const int speeds[] = {1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 3000, FASTEST_SPEED};
    static const int lengths[] = {1, 4, 15, 30, 60, 125, 250, 500, 1000, 2000, 4000};
    struct preferences *own = &mode->context->preferences;
    if (mode->kind->shows_agents)
        own->tick_length = next_notch(lengths, COUNT_OF(lengths), own->tick_length, -notches);
    else
        own->speed = next_notch(speeds, COUNT_OF(speeds), own->speed, notches);
}

double playback_glide(const struct playback *playback, const struct mode *mode)
{
    struct mode_status status = mode_status(mode);
    bool glides =
        playback->is_playing && playback->is_gliding && status.frame == status.wanted_frame;
    return glides ? playback->step_fraction : 1;
}

double playback_seconds_to_change(const struct playback *playback, const struct mode *mode,
                                  int places)
{
    if (mode_status(mode).work != WORK_NONE)
        return 0;
    if (!playback->is_playing)
        return INFINITY;
    double fraction = 1 - playback->step_fraction;
    if (playback_glide(playback, mode) < 1)
        fraction = fmin(fraction, 1.0 / places);
    return fmax(shortest_picture_seconds, fraction * mode_step_seconds(mode));
}
