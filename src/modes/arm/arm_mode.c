/* The mode of a room that holds an arm. */
#include "modes/arm/arm_player.h"

#include "base/progress.h"

static void discard(struct precomputed *base)
{
    struct arm_player *player = arm_player_of(&base->mode);
    configurations_free(&player->space);
    free(player->wall_shades);
    free(player->shadow_shades);
    player->wall_shades = player->shadow_shades = NULL;
}

static bool plan(struct precomputed *base, struct error *error)
{
    struct arm_player *player = arm_player_of(&base->mode);
    if (!configurations_map(&player->space, &base->room) ||
        !configurations_search(&player->space, KEEP_STEPS) || !arm_shade_walls(player))
        return FAIL_UNFINISHED(error);
    player->timeline = timeline_of(&player->space.search, false);
    base->last_frame = timeline_last_frame(&player->timeline);
    return true;
}

static const struct precomputation precomputation = {plan, discard, .stays_at_end = true,
                                                     .quick_cells = 1 << 12};

static void hear(struct mode *mode, enum mode_event event)
{
    precomputed_hear(mode, event);
    if (event == MODE_HIDDEN || event == MODE_NEW_ROOM)
        mode->context->side = (struct side_cursor){0};
    if (event == MODE_HIDDEN || (event == MODE_RESUME && mode_status(mode).failure))
        precomputed_discard(mode);
}

/* While it plays, the arm follows the path and not the cursor. */
static void seek(struct mode *mode, int frame)
{
    mode->context->side.has_focus = false;
    precomputed_seek(mode, frame);
}

static struct mode_outline outline(const struct mode *mode)
{
    const struct room *room = mode->context->room;
    const struct configurations *space =
        mode_status(mode).is_ready ? &arm_player_of(mode)->space : NULL;
    struct arm_shape shape = arm_shape_of(&room->arm);
    struct point size = arm_grid_size(&shape);
    struct point corner = arm_pose_at(&shape, (struct point){0, 0});
    return (struct mode_outline){
        "an arm",
        .side = {{size.x, corner.x, shape.step, LABEL_DEGREES},
                 {size.y, corner.y, -shape.step, LABEL_DEGREES}},
        .algorithm = algorithm_at(room->rules.algorithm),
        .largest_number = space ? space->search.largest_number : 0,
        .search = space ? &space->search : NULL,
        .arm = space,
    };
}

static void notice(const struct mode *mode, struct notice *notice)
{
    const struct arm *arm = &mode->context->room->arm;
    const struct configurations *space = &arm_player_of(mode)->space;
    if (!mode_status(mode).is_ready)
        precomputed_notice(mode, notice);
    else if (space->problem.text[0])
        NOTICE(notice, ROLE_WARNING, "No path: %s.", space->problem.text);
    else if (!point_is_placed(arm->start) || !point_is_placed(arm->goal))
        NOTICE(notice, ROLE_ACCENT, "Drag the hand, or press %s where it should %s.",
               mode_key(mode, point_is_placed(arm->start) ? ":goal" : ":start"),
               point_is_placed(arm->start) ? "end" : "start");
    else if (space->search.outcome != OUTCOME_FOUND)
        NOTICE(notice, ROLE_WARNING, "No path: %s.", space->search.reason.text);
    else if (space->search.warning[0])
        NOTICE(notice, ROLE_ACCENT, "%s", space->search.warning);
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    const struct room *room = mode->context->room;
    bool is_posing = mode->context->side.has_focus;
    TEXT_FORMAT(summary->rules, "%s · steps of %d°%s", algorithm_label(room->rules.algorithm),
                room->arm.step, room->rules.moves == MOVES_4 ? " · one joint at a time" : "");
    if (room->rules.inflate > 0)
        TEXT_APPEND(summary->rules, " · margin %d", room->rules.inflate);
    notice(mode, &summary->notice);
    summary->hints = (struct hints){{
        {"play", "play", .rank = 1},
        {"step", "step", .rank = 3},
        {"pick next", is_posing ? "back to the room" : "pose the arm", .rank = 0},
        is_posing ? (struct hint){ARROW_COMMANDS, "turn", 1, "←↑↓→"}
                  : (struct hint){"wall", "wall", .rank = 1},
        {"start, goal", "place", .rank = 2},
        {"choose algo", "algorithm", .rank = 4},
        {"undo", "undo", .rank = 6},
        {"save", "save", .rank = 5},
        {"quit", "quit", .rank = 7},
    }};
}

static void name_pane(const struct mode *mode, struct narration *narration)
{
    const struct arm_player *player = arm_player_of(mode);
    struct point cell = arm_shown_cell(mode);
    struct point pose = arm_pose_at(&player->space.shape, cell);
    struct message hit = configurations_name_hit(&player->space, &player->base.room, cell);
    if (narration->pane == SIDE_PANE) {
        TEXT_FORMAT(narration->heading, "Angles");
        TEXT_FORMAT(narration->progress, "joint 1 across, joint 2 up");
    } else {
        TEXT_FORMAT(narration->heading, "Arm %d°,%d°", pose.x, pose.y);
        TEXT_FORMAT(narration->progress, "%s%s", hit.text[0] ? "hits " : "", hit.text);
    }
}

/* Replaces the words about a robot that drives. */
static void tell_move(const struct mode *mode, struct narration *narration, int step)
{
    const struct configurations *space = &arm_player_of(mode)->space;
    const struct search *search = &space->search;
    int left = path_steps(&search->path) - step;
    TEXT_FORMAT(narration->progress, "move %d of %d", step, step + left);
    if (left > 0)
        TEXT_FORMAT(narration->sentence, "The arm turns to " CELL_FORMAT ", with %d step%s to go.",
                    CELL_NAME(narration, search->path.items[step]), left, text_plural(left));
    else
        TEXT_FORMAT(narration->sentence, "The arm reaches B in %d step%s. %s.", step,
                    text_plural(step), search->promise);
}

static void narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    const struct arm_player *player = arm_player_of(mode);
    const struct room *room = narration->room;
    struct search_frame frame = arm_frame(mode);
    struct point cell = mode_side_cursor(mode);
    struct message hit = configurations_name_hit(&player->space, room, cell);
    if (narration->is_for_pane) {
        name_pane(mode, narration);
        return;
    }
    /* The algorithm narrates as usual, and its cells are named by their angles. */
    narration->room = &player->space.angles;
    search_frame_narrate(&frame, narration, cell);
    if (frame.moment.phase == PHASE_WALK)
        tell_move(mode, narration, frame.moment.step);
    if (hit.text[0])
        TEXT_FORMAT(narration->cell, CELL_FORMAT " is blocked, because the arm hits %s.",
                    CELL_NAME(narration, cell), hit.text);
    else if (player->space.barred[grid_index(&player->space.angles.grid, cell)])
        TEXT_APPEND(narration->cell, " Some moves from here would brush a wall.");
    if (!mode->context->side.has_focus)
        narration->cell[0] = '\0';
    narration->room = room;
}

static struct frame_style frame_style(const struct mode *mode, int frame)
{
    return search_style_of(&arm_player_of(mode)->timeline, frame);
}

static struct point agent_place(const struct mode *mode, int agent, bool of_goal)
{
    return of_goal ? arm_player_of(mode)->space.angles.goal : arm_shown_cell(mode);
}

const struct mode_kind arm_mode = {
    .size = sizeof(struct arm_player),
    .precomputation = &precomputation,
    .accepts = "arrows values",
    .refuses = "agent scatter pace remove prioritised best cbs plan replay conflict compare "
               "practice via smooth route waypoints resample challenge corners",
    .follow = precomputed_follow,
    .work = precomputed_work,
    .status = precomputed_status,
    .seek = seek,
    .hear = hear,
    .outline = outline,
    .summarise = summarise,
    .give_scene = arm_give_scene,
    .narrate = narrate,
    .frame_style = frame_style,
    .agent_place = agent_place,
};
