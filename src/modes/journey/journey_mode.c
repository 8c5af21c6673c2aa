#include "modes/journey/journey_player.h"

#include <math.h>

#include "base/progress.h"

static void discard(struct precomputed *base)
{
    journey_free(&player_of(&base->mode)->journey);
    ARRAY_FREE(&player_of(&base->mode)->track);
}

/* Lists the robot's positions along a smoothed route: about one cell apart, and on each corner. */
static bool lay_track(struct player *player)
{
    const corners_t *corners = &player->journey.whole.corners;
    for (int i = 0; i < corners->count; i++) {
        struct point from = corners->items[max(0, i - 1)].at;
        struct point span = point_subtract(corners->items[i].at, from);
        int frames = max(1, (int)lround(hypot(span.x, span.y)));
        for (int frame = 1; frame <= frames; frame++)
            if (!ARRAY_PUSH(&player->track,
                            (struct position){from.x + (double)span.x * frame / frames,
                                              from.y + (double)span.y * frame / frames}))
                return false;
    }
    return true;
}

static bool plan(struct precomputed *base, struct error *error)
{
    struct player *player = player_of(&base->mode);
    const struct journey *journey = &player->journey;
    const struct room *room = &base->room;
    if (!journey_run(&player->journey, room, KEEP_STEPS) ||
        (room->rules.smooth && !lay_track(player)))
        return FAIL_UNFINISHED(error);
    /* Only the first leg shows the empty room, and one drive follows the last leg's search. */
    for (int i = 0; i < journey->count; i++) {
        player->timelines[i] = timeline_of(&journey->legs[i], false);
        player->timelines[i].lengths[PHASE_WALK] = 0;
        player->first_frames[i + 1] =
            player->first_frames[i] + timeline_last_frame(&player->timelines[i]);
    }
    base->last_frame =
        player->first_frames[journey->count] +
        (room->rules.smooth ? player->track.count : path_steps(&journey->whole.path));
    return true;
}

static const struct precomputation precomputation = {plan, discard, .stays_at_end = true,
                                                     .quick_cells = 1 << 16};

static void hear(struct mode *mode, enum mode_event event)
{
    precomputed_hear(mode, event);
    if (event == MODE_HIDDEN || (event == MODE_RESUME && mode_status(mode).failure))
        precomputed_discard(mode);
}

static struct mode_outline outline(const struct mode *mode)
{
    const struct search *whole =
        mode_status(mode).is_ready ? &player_of(mode)->journey.whole : NULL;
    const struct algorithm *algorithm = algorithm_at(mode->context->room->rules.algorithm);
    return (struct mode_outline){"a route with stops or smoothing", .algorithm = algorithm,
                                 .largest_number = whole ? whole->largest_number : 0,
                                 .search = whole};
}

static void notice(const struct mode *mode, struct notice *notice)
{
    const struct room *room = mode->context->room;
    const struct search *whole = outline(mode).search;
    struct error error;
    if (!whole)
        precomputed_notice(mode, notice);
    else if (!grid_check_ends(&room->grid, room->rules.unknown, room->notation,
                              (struct named_cell){room->start, "A"},
                              (struct named_cell){room->goal, "B"}, &error))
        search_notice_ends(mode, error.text, notice);
    else if (whole->outcome != OUTCOME_FOUND)
        NOTICE(notice, ROLE_WARNING, "No path: %s.", whole->reason.text);
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    search_summarise_rules(mode, summary);
    if (mode->context->room->rules.smooth)
        TEXT_APPEND(summary->rules, " · smooth");
    notice(mode, &summary->notice);
    summary->hints = (struct hints){{{"play", "play", .rank = 1},
                                     {"step", "step", .rank = 1},
                                     {"back", "back", .rank = 5},
                                     {"new", "new room", .rank = 2},
                                     {"draw", "pen", .rank = 2},
                                     {"wall", "wall", .rank = 4},
                                     {"start, goal", "place", .rank = 4},
                                     {"save", "save", .rank = 3},
                                     {"quit", "quit", .rank = 6}}};
}

const struct mode_kind journey_mode = {
    .size = sizeof(struct player),
    .base = &search_mode,
    .outline = outline,
    .give_scene = journey_give_scene,
    .narrate = journey_narrate,
    .hear = hear,
    .give_foreground = journey_give_foreground,
    .precomputation = &precomputation,
    .accepts = "compare crowd arrows values",
    .summarise = summarise,
    .frame_style = journey_frame_style,
    PRECOMPUTED_OPERATIONS,
};
