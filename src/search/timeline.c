#include "search/timeline.h"

struct timeline timeline_of(const struct search *search, bool fine)
{
    const struct search *final = search_final(search);
    struct timeline timeline = {search, fine && final->algorithm->convert_step, {[PHASE_ROOM] = 1}};
    timeline.lengths[PHASE_WANDER] = path_steps(&search->trail.cells) + search_trail_fails(search);
    if (!final->has_spread)
        return timeline;

    timeline.lengths[PHASE_MARK] = 1;
    timeline.lengths[PHASE_SPREAD] =
        timeline.fine ? final->algorithm->convert_step(final, final->steps, true) : final->steps;
    timeline.lengths[PHASE_TRACE] = path_steps(&final->path);
    timeline.lengths[PHASE_WALK] = path_steps(&final->path);
    return timeline;
}

int timeline_frame(const struct timeline *timeline, struct moment moment)
{
    int frame = min(moment.step, timeline->lengths[moment.phase]) - 1;
    for (enum phase phase = PHASE_ROOM; phase < moment.phase; phase++)
        frame += timeline->lengths[phase];
    return max(0, frame);
}

int timeline_last_frame(const struct timeline *timeline)
{
    return timeline_frame(timeline, (struct moment){PHASE_WALK, INT_MAX});
}

struct moment timeline_moment(const struct timeline *timeline, int frame)
{
    struct moment moment = {PHASE_ROOM, clamp(frame, 0, timeline_last_frame(timeline)) + 1};
    while (moment.phase < PHASE_WALK && moment.step > timeline->lengths[moment.phase])
        moment.step -= timeline->lengths[moment.phase++];
    return moment;
}

struct moment timeline_bookmark(const struct timeline *timeline, int frame)
{
    struct moment moment = timeline_moment(timeline, frame);
    if (moment.phase != PHASE_ROOM && frame >= timeline_last_frame(timeline))
        return (struct moment){PHASE_WALK, INT_MAX};
    if (moment.phase == PHASE_TRACE && moment.step == timeline->lengths[PHASE_TRACE])
        moment.step = INT_MAX;
    return moment;
}

int timeline_steps_done(const struct timeline *timeline, struct moment moment, enum phase phase)
{
    return moment.phase < phase    ? 0
           : moment.phase == phase ? moment.step
                                   : timeline->lengths[phase];
}

struct search_state timeline_state(const struct timeline *timeline, struct moment moment)
{
    return (struct search_state){
        .search = moment.phase <= PHASE_WANDER ? timeline->search : search_final(timeline->search),
        .phase = moment.phase,
        .step = moment.step,
        .spread = timeline_steps_done(timeline, moment, PHASE_SPREAD),
        .fine = timeline->fine,
        .stride = 1,
    };
}
