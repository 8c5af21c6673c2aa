#include "modes/journey/journey_player.h"

#include <math.h>
#include <string.h>

static bool is_wanted(const struct mode *mode)
{
    return room_has_journey(mode->context->room);
}

static void drop_plan(struct mode *mode)
{
    struct player *player = player_of(mode);
    job_stop(&player->solving.job);
    journey_free(&player->journey);
    solving_free(&player->solving);
    ARRAY_FREE(&player->track);
    player->is_ready = false;
}

/* The robot covers about a cell in a frame, and stands on each corner. */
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

static void plan(void *context)
{
    struct player *player = context;
    const struct journey *journey = &player->journey;
    const struct room *room = &player->solving.room;
    if (!journey_run(&player->journey, room, KEEP_STEPS) ||
        (room->rules.smooth && !lay_track(player)))
        return;
    /* Only the first leg shows the bare room, and the drive comes after all. */
    for (int i = 0; i < journey->count; i++) {
        player->timelines[i] = timeline_of(&journey->legs[i], false);
        player->timelines[i].lengths[ACT_WALK] = 0;
        player->first_frames[i + 1] =
            player->first_frames[i] + timeline_last_frame(&player->timelines[i]);
    }
    player->last_frame =
        player->first_frames[journey->count] +
        (room->rules.smooth ? player->track.count : path_steps(&journey->whole.path));
    player->is_ready = true;
}

static void follow(struct mode *mode)
{
    struct player *player = player_of(mode);
    bool is_small = grid_size(&mode->context->room->grid) <= 1 << 16;
    if (player->solving.revision != mode->context->changes->revision) {
        drop_plan(mode);
        solving_start(&player->solving, mode->context, plan, player);
    }
    while (!job_wait(&player->solving.job, is_small) && is_small)
        continue;
}

static bool work(struct mode *mode)
{
    return !job_wait(&player_of(mode)->solving.job, 1);
}

static void hear(struct mode *mode, enum mode_event event)
{
    struct player *player = player_of(mode);
    if (event == MODE_NEW_ROOM)
        player->frame = 0;
    if (event == MODE_GIVE_UP)
        job_stop(&player->solving.job);
    if (event == MODE_HIDDEN ||
        (event == MODE_RESUME && !job_is_running(&player->solving.job) && !player->is_ready))
        drop_plan(mode);
}

static struct mode_status status(const struct mode *mode)
{
    const struct player *player = player_of(mode);
    if (job_is_running(&player->solving.job))
        return (struct mode_status){.work = WORK_IN_JOB};
    int frame = min(player->frame, player->last_frame);
    return (struct mode_status){player->is_ready,
                                NULL,
                                WORK_NONE,
                                frame,
                                player->last_frame,
                                frame,
                                .has_ended = frame == player->last_frame};
}

static struct mode_outline outline(const struct mode *mode)
{
    const struct search *whole = status(mode).is_ready ? &player_of(mode)->journey.whole : NULL;
    const struct algorithm *algorithm = algorithm_at(mode->context->room->rules.algorithm);
    return (struct mode_outline){
        "a route with stops or smoothing", ":via none and :set smooth off end those",
        TAKES_COMPARE | TAKES_CROWD | (algorithm->number ? TAKES_ARROWS : 0) |
            (algorithm->has_values ? TAKES_VALUES : 0),
        .largest_number = whole ? whole->largest_number : 0, .search = whole};
}

static void describe_rules(const struct mode *mode, char *text, size_t size)
{
    search_describe_rules(mode, text, size);
    if (mode->context->room->rules.smooth)
        text_append(text, size, " · smooth");
}

static void notice(const struct mode *mode, struct notice *notice)
{
    const struct search *whole = outline(mode).search;
    if (status(mode).work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "Planning. Esc cancels.");
    else if (!whole)
        NOTICE(notice, ROLE_WARNING,
               "Planning was cancelled, or lacked memory. Space tries again.");
    else if (whole->outcome == OUTCOME_BAD_ENDS && !strstr(whole->reason.text, "stop "))
        NOTICE(notice, ROLE_ACCENT, "%s: a places A, and b places B.", whole->reason.text);
    else if (whole->outcome != OUTCOME_FOUND)
        NOTICE(notice, ROLE_WARNING, "No path: %s.", whole->reason.text);
}

static struct hints hints(const struct mode *mode)
{
    return (struct hints){{{"Space", "play", 1},
                           {".", "step", 2},
                           {",", "back", 6},
                           {"x", "wall", 3},
                           {"a b", "put", 3},
                           {"Ctrl-V", "stop", 2},
                           {":route", "write it", 4},
                           {"s", "save", 4},
                           {"q", "quit", 5},
                           {"?", "help", 0}}};
}

static void seek(struct mode *mode, int frame)
{
    struct player *player = player_of(mode);
    player->frame = frame > 0 && frame >= player->last_frame ? INT_MAX : max(0, frame);
}

static const struct primer primer = {"Plan a route",
                                     {{"Space", "play or pause", 0},
                                      {". ,", "step forward or back", 0},
                                      {"Home End", "jump to the start or the end", 0},
                                      {"a b", "put A or B at the cursor", 0},
                                      {"Ctrl-V", "add a stop, or remove it", 0},
                                      {":via", "move the stops, or clear them", 0},
                                      {":radius", "give the robot's size", 0},
                                      {"m", "switch diagonals on or off", 0},
                                      {"N Ctrl-G", "try the next algorithm, or any", 0},
                                      {":route", "write it for the robot", 0}}};

const struct mode_kind journey_mode = {
    .size = sizeof(struct player),
    .base = &search_mode,
    .primer = &primer,
    .is_wanted = is_wanted,
    .follow = follow,
    .work = work,
    .status = status,
    .outline = outline,
    .describe_rules = describe_rules,
    .notice = notice,
    .hints = hints,
    .seek = seek,
    .give_scene = journey_give_scene,
    .narrate = journey_narrate,
    .hear = hear,
    .free = drop_plan,
    .give_foreground = journey_give_foreground,
    .glides = journey_glides,
    .frame_role = journey_frame_role,
};
