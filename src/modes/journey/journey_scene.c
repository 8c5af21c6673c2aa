/* The scene and the narration for one frame of a journey. */
#include "modes/journey/journey_player.h"

static int leg_at(const struct player *player, int frame)
{
    int leg = 0;
    while (leg + 1 < player->journey.count && frame > player->first_frames[leg + 1])
        leg++;
    return leg;
}

/* Returns the step of the drive, counted from 1. It is 0 or less before the drive begins. */
static int drive_step(const struct player *player, int frame)
{
    return frame - player->first_frames[player->journey.count];
}

static struct search_frame leg_frame(const struct mode *mode)
{
    const struct player *player = player_of(mode);
    int frame = mode_status(mode).frame;
    const struct timeline *timeline = &player->timelines[leg_at(player, frame)];
    struct moment moment =
        timeline_moment(timeline, frame - player->first_frames[leg_at(player, frame)]);
    return (struct search_frame){mode->context, timeline, moment, timeline_state(timeline, moment),
                                 .leaves_ends = true};
}

static struct tile ground_at(const void *context, struct point at)
{
    const struct search *search = context;
    enum ground ground = search->space.ground[space_index(&search->space, at)];
    enum cell cell = grid_get(&search->grid, at);
    return ground == GROUND_FREE ? tile_of_ground(at, cell) : tile_of_obstacle(at, cell, ground);
}

static void add_drive(const struct player *player, struct scene *scene, int step)
{
    const struct search *whole = &player->journey.whole;
    const struct point *cells = whole->path.items;
    struct tile robot = tile_of_text(ROLE_ROBOT, "◆", NO_NUMBER);
    scene->tiles(scene, ground_at, whole, 2);
    if (whole->rules.smooth) {
        scene->track(scene, player->track.items, player->track.count, INK(ROLE_PATH),
                     (struct tile){0});
        scene_add_ends(scene, &player->base.room);
        if (step > 1 && step < player->track.count)
            scene->track(scene, player->track.items, step, INK(ROLE_TRAIL), robot);
        return;
    }
    bool has_arrived = step == path_steps(&whole->path);
    scene->path(scene, cells, whole->path.count, INK(ROLE_PATH));
    if (!has_arrived)
        scene->path(scene, cells, step + (scene->glide >= 1), INK(ROLE_TRAIL));
    scene_add_ends(scene, &player->base.room);
    if (!has_arrived || scene->glide < 1)
        scene->token(scene, cells[step - 1], cells[step], scene->glide, robot);
}

void journey_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct player *player = player_of(mode);
    int frame = mode_status(mode).frame;
    if (drive_step(player, frame) > 0) {
        add_drive(player, scene, drive_step(player, frame));
        return;
    }
    search_frame_give_scene(leg_frame(mode), scene);
    for (int i = 0; i < leg_at(player, frame); i++) {
        const path_t *path = &player->journey.legs[i].path;
        scene->path(scene, path->items, path->count, INK(ROLE_TRAIL));
    }
    scene_add_ends(scene, mode->context->room);
}

void journey_give_foreground(const struct mode *mode, int pane, const struct scene *scene)
{
    scene_add_ends(scene, mode->context->room);
}

static void tell_drive(const struct player *player, struct narration *narration, int frame)
{
    const struct search *whole = &player->journey.whole;
    int step = drive_step(player, frame);
    narration->sentence[0] = narration->list_heading[0] = narration->cell[0] = '\0';
    narration->row_count = 0;
    narration->lit_lines = 0;
    TEXT_FORMAT(narration->progress, "drive %d of %d", step,
                drive_step(player, player->base.last_frame));
    if (step > 1 && frame < player->base.last_frame) {
        NARRATE(narration, "The robot drives the whole route.");
        return;
    }
    NARRATE(narration, "%s %d turn%s, and is ",
            whole->rules.smooth ? "The smoothed route has" : "The whole route has",
            whole->measures.turns, text_plural(whole->measures.turns));
    if (world_is_known(&whole->world))
        NARRATE(narration, "%.2f m long.", whole->measures.length * whole->world.resolution);
    else
        NARRATE(narration, "%.2f cells long.", whole->measures.length);
}

void journey_narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    static const struct legend_entry legend[] = {{{ROLE_TRAIL, 0, 0}, "earlier"}, {{0}, NULL}};
    const struct player *player = player_of(mode);
    const struct room *room = mode->context->room;
    struct search_frame search_frame = leg_frame(mode);
    int frame = mode_status(mode).frame;
    int leg = leg_at(player, frame);
    search_frame_narrate(&search_frame, narration, cursor);
    if (drive_step(player, frame) > 0) {
        tell_drive(player, narration, frame);
    } else if (room->stop_count > 0) {
        char names[2][END_NAME_SIZE];
        journey_name_end(room, leg, names[0]);
        journey_name_end(room, leg + 1, names[1]);
        narration->legend = narration->legend ? narration->legend : legend;
        narration->row_count = 0;
        TEXT_FORMAT(narration->list_heading, "Leg %d of %d", leg + 1, room->stop_count + 1);
        TEXT_FORMAT(narration->list, "From %s to %s, which are its A and B.", names[0], names[1]);
    }
}

struct frame_style journey_frame_style(const struct mode *mode, int frame)
{
    const struct player *player = player_of(mode);
    int leg = leg_at(player, frame);
    if (drive_step(player, frame) > 0)
        return (struct frame_style){ROLE_TRAIL, !mode->context->room->rules.smooth};
    enum phase phase =
        timeline_moment(&player->timelines[leg], frame - player->first_frames[leg]).phase;
    return (struct frame_style){phase == PHASE_TRACE ? ROLE_PATH : ROLE_ACCENT, false};
}
