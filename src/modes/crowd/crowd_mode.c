/* The room's agents, running live. */
#include "modes/crowd/crowd_player.h"

static void hear(struct mode *mode, enum mode_event event)
{
    struct crowd_player *player = crowd_player_of(mode);
    if (event == MODE_GIVE_UP)
        player->wanted_tick = player->crowd.state.tick;
    if (event == MODE_NEW_ROOM || event == MODE_NEW_LAYOUT || event == MODE_CLOSED ||
        mode->context->room->agents.count == 0)
        crowd_player_free(mode);
}

static struct mode_status status(const struct mode *mode)
{
    const struct crowd_player *player = crowd_player_of(mode);
    struct mode_status status = {.is_endless = mode->context->room->crowd.roam};
    if (!player->has_crowd) {
        status.failure = &player->failure;
        return status;
    }
    status.is_ready = true;
    status.work = crowd_player_is_busy(player) ? WORK_IN_PIECES : WORK_NONE;
    status.frame = player->crowd.state.tick;
    status.last_frame = crowd_player_horizon(player);
    status.wanted_frame = player->wanted_tick;
    status.has_ended = crowd_player_has_ended(player);
    return status;
}

static struct mode_outline outline(const struct mode *mode)
{
    return (struct mode_outline){"the agents", .counts_ticks = true,
                                 .has_chart = mode->context->preferences.table};
}

static void notice(const struct mode *mode, struct notice *notice)
{
    const struct crowd_player *player = crowd_player_of(mode);
    const struct crowd *crowd = &player->crowd;
    int ahead = mode->context->preferences.ahead;
    if (!player->has_crowd) {
        NOTICE(notice, ROLE_WARNING, "The agents cannot run: %s.", player->failure.text);
        return;
    }
    notice->follows_messages = ahead > 0;
    if (ahead > 0)
        NOTICE(notice, ROLE_ACCENT, "The room shows what is reserved for tick %d: ■ hard, □ soft.",
               crowd->state.tick + ahead);
    for (int i = crowd_is_guided(crowd) ? crowd_size(crowd) - 1 : -1; i >= 0; i--)
        if (!distance_map_reaches(&crowd->distance_maps[i],
                                  pose_cell(&crowd_agent(crowd, i)->pose)))
            NOTICE(notice, ROLE_WARNING, "Agent %d cannot reach its goal.", i + 1);
    if (crowd_is_guided(crowd) && crowd_status(crowd) == CROWD_DEADLOCK)
        NOTICE(notice, ROLE_WARNING, "The agents block each other%s.",
               fleet_check_room(mode->context->room, &(struct error){0})
                   ? ". Try Agents, Whole plans, in the menu"
                   : ", and have stopped");
}

static const struct hints usual_hints = {{
    {"play", "play", .rank = 1},
    {"step", "step", .rank = 1},
    {"back", "back", .rank = 5},
    {"agent", "add", .rank = 1},
    {"pick next", "select", .rank = 1},
    {"cycle table", "reservations", .rank = 4},
    {"cycle crowd", "A and B", .rank = 0},
    {"wall", "wall", .rank = 6},
    {"new", "new room", .rank = 6},
    {"draw", "pen", .rank = 7},
    {"save", "save", .rank = 1},
    {"quit", "quit", .rank = 7},
}};

static const struct hints selected_hints = {{
    {"play", "play", .rank = 1},
    {"step", "step", .rank = 1},
    {"pick next", "next", .rank = 2},
    {"start, goal", "move it, or its goal", .rank = 4},
    {"cut", "remove", .rank = 5},
    {"cycle table", "reservations", .rank = 3},
    {"cancel", "deselect", .rank = 1},
    {"cycle crowd", "A and B", .rank = 0},
}};

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    const struct room *room = mode->context->room;
    TEXT_FORMAT(summary->rules, "%d agent%s · ", room->agents.count,
                text_plural(room->agents.count));
    mode_summary_add_moves(summary, room_agent_rules(room));
    if (room->crowd.cooperate)
        TEXT_APPEND(summary->rules, " · %d ticks ahead%s", room->crowd.depth,
                    room->crowd.mode == MODE_REDUCE_WAITS ? " · soft waits" : "");
    if (room->crowd.roam)
        TEXT_APPEND(summary->rules, " · roaming");
    else if (room->crowd.leave)
        TEXT_APPEND(summary->rules, " · leaving");
    if (!text_equal(room->crowd.order, "random"))
        TEXT_APPEND(summary->rules, " · order %s", room->crowd.order);
    notice(mode, &summary->notice);
    summary->badge = "AGENTS";
    summary->hints =
        crowd_player_selected(crowd_player_of(mode)) == NOBODY ? usual_hints : selected_hints;
}

/* A roaming crowd never ends, so a seek to the end goes to the furthest tick reached so far. */
static void seek(struct mode *mode, int frame)
{
    struct crowd_player *player = crowd_player_of(mode);
    if (frame == INT_MAX && player->crowd.rules.roam)
        frame = player->last_tick;
    crowd_player_seek(player, frame, player->fine && frame == 0 ? 0 : ALL_PLANS);
}

static struct point agent_place(const struct mode *mode, int index, bool of_goal)
{
    const struct crowd *crowd = &crowd_player_of(mode)->crowd;
    if (index >= crowd_size(crowd))
        return NOWHERE;
    const struct agent *agent = crowd_agent(crowd, index);
    return space_point(&crowd->space, of_goal ? agent->goal : pose_cell(&agent->pose));
}

const struct mode_kind crowd_mode = {
    .size = sizeof(struct crowd_player),
    .shows_agents = true,
    .follow = crowd_player_follow,
    .work = crowd_player_work,
    .status = status,
    .outline = outline,
    .seek = seek,
    .step = crowd_player_step,
    .give_scene = crowd_give_scene,
    .narrate = crowd_narrate,
    .hear = hear,
    .give_chart = crowd_give_chart,
    .agent_place = agent_place,
    .summarise = summarise,
    .accepts = "compare crowd fine table ahead",
};
