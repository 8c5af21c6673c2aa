#include "modes/precomputed.h"

#include "host/clock.h"

void precomputed_discard(struct mode *mode)
{
    struct precomputed *base = precomputed_of(mode);
    job_stop(&base->job);
    mode->kind->precomputation->discard(base);
    room_free(&base->room);
    *base = (struct precomputed){*mode, .frame = base->frame};
}

static void compute(void *context)
{
    struct precomputed *base = context;
    base->room.notation.has_brackets = true;
    base->is_ready = base->mode.kind->precomputation->compute(base, &base->failure);
}

void precomputed_start(struct mode *mode)
{
    struct precomputed *base = precomputed_of(mode);
    const struct mode_context *context = mode->context;
    const struct grid *grid = &context->room->grid;
    base->revision = context->changes->revision;
    base->limits = context->fleet_limits;
    if (!room_copy_details(&base->room, context->room) ||
        !grid_init_from(&base->room.grid, grid, grid->width, grid->height, &base->failure))
        error_no_memory(&base->failure);
    else if (grid_size(grid) <= mode->kind->precomputation->quick_cells)
        job_run(&base->job, compute, base);
    else
        job_start(&base->job, compute, base);
}

void precomputed_follow(struct mode *mode)
{
    struct precomputed *base = precomputed_of(mode);
    if (base->revision != mode->context->changes->revision) {
        precomputed_discard(mode);
        precomputed_start(mode);
    }
    job_wait(&base->job, 0);
}

bool precomputed_work(struct mode *mode)
{
    return !job_wait(&precomputed_of(mode)->job, 1);
}

struct mode_status precomputed_status(const struct mode *mode)
{
    const struct precomputed *base = precomputed_of(mode);
    if (job_is_running(&base->job))
        return (struct mode_status){.work = WORK_IN_JOB, .percent = base->job.percent};
    if (!base->is_ready)
        return (struct mode_status){.failure = &base->failure};
    int frame = min(base->frame, base->last_frame);
    return (struct mode_status){.is_ready = true,
                                .frame = frame,
                                .last_frame = base->last_frame,
                                .wanted_frame = frame,
                                .has_ended = frame == base->last_frame};
}

void precomputed_seek(struct mode *mode, int frame)
{
    struct precomputed *base = precomputed_of(mode);
    int last = mode_status(mode).last_frame;
    bool stays_at_end = mode->kind->precomputation->stays_at_end && frame > 0 && frame >= last;
    base->frame = stays_at_end ? INT_MAX : clamp(frame, 0, last);
}

void precomputed_hear(struct mode *mode, enum mode_event event)
{
    if (event == MODE_GIVE_UP)
        job_stop(&precomputed_of(mode)->job);
    if (event == MODE_NEW_ROOM || event == MODE_LEFT || event == MODE_CLOSED) {
        precomputed_discard(mode);
        precomputed_of(mode)->frame = 0;
    }
}

void precomputed_notice(const struct mode *mode, struct notice *notice)
{
    if (mode_status(mode).work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "The route is being planned. Press %s to cancel.",
               mode_key(mode, ":cancel"));
    else if (mode_status(mode).failure->kind == ERROR_STOPPED)
        NOTICE(notice, ROLE_ACCENT, "Planning was cancelled. Press %s to start it again.",
               mode_key(mode, ":play"));
    else
        NOTICE(notice, ROLE_WARNING,
               "There is not enough memory to plan this room, but you can still save it.");
}

struct fleet_request precomputed_request(const struct precomputed *base)
{
    return (struct fleet_request){&base->room, base->limits, .began = clock_seconds()};
}
