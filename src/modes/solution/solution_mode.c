/* The mode for a whole plan for all agents. It shows the solver's progress, and then the plan. */
#include "modes/solution/solution_player.h"

static void hear(struct mode *mode, enum mode_event event)
{
    precomputed_hear(mode, event);
    if (event == MODE_NEW_ROOM)
        modes_leave(mode);
}

/* While the solver works, there is one frame to show, with all agents on their starts. */
static struct mode_status status(const struct mode *mode)
{
    if (solution_player_of(mode)->has_plan)
        return precomputed_status(mode);
    return (struct mode_status){true, .work = WORK_IN_LONG_JOB,
                                .percent = precomputed_of(mode)->job.percent, .has_ended = true};
}

static struct mode_outline outline(const struct mode *mode)
{
    const struct solution_player *player = solution_player_of(mode);
    return (struct mode_outline){
        "a whole plan",
        .counts_ticks = true,
        .plot = player->is_replay || player->is_prioritised ? NULL : &player->plot,
        .solution = player->has_plan ? &player->result.solution : NULL,
        .faults = &player->findings,
        .agents = player->base.room.agents.items,
        .agent_count = player->has_plan ? player->result.solution.paths.count
                                        : player->base.room.agents.count};
}

static void notice(const struct mode *mode, struct notice *notice)
{
    const struct solution_player *player = solution_player_of(mode);
    if (!player->has_plan)
        NOTICE(notice, ROLE_ACCENT,
               "The solver has used %d%% of its limit. Press Enter to play its best plan.",
               status(mode).percent);
}

static const struct hints solving_hints = {{
    {NULL, "stop and play", 0, "Enter"},
    {"zoom in, zoom out", "zoom", .rank = 2},
}};

static const struct hints playing_hints = {{
    {"play", "play", .rank = 1},
    {"step", "step", .rank = 2},
    {"back", "back", .rank = 5},
    {"conflict next", "next fault", .rank = 3},
    {"pick next", "select", .rank = 4},
    {"faster, slower", "speed", .rank = 6},
    {"cancel", "leave the plan", .rank = 0},
    {"quit", "quit", .rank = 5},
}};

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    mode_summary_add_moves(summary, room_agent_rules(mode->context->room));
    notice(mode, &summary->notice);
    summary->badge = "PLAN";
    summary->hints = solution_player_of(mode)->has_plan ? playing_hints : solving_hints;
}

static void take_over(struct mode *mode)
{
    mode->context->requests.drops_tool = mode->context->requests.pauses = true;
}

/* This one command starts the solver, stops it if it is running, and otherwise leaves the mode. */
static bool best(struct mode *mode, const struct mode_call *call)
{
    if (*call->arguments && !text_equal(call->arguments, "off"))
        return FAIL(call->error, "expected off or nothing, not '%s'", call->arguments);
    take_over(mode);
    if (!*call->arguments && !mode_is_on(mode))
        return solution_player_solve(mode, false, call->error);
    if (!*call->arguments && !solution_player_of(mode)->has_plan)
        job_stop(&precomputed_of(mode)->job);
    else
        modes_leave(mode);
    return true;
}

static bool prioritised(struct mode *mode, const struct mode_call *call)
{
    modes_leave(mode);
    return solution_player_solve(mode, true, call->error);
}

static bool can_plan_in_order(const struct mode *mode, const struct mode_call *call)
{
    return fleet_check_room(mode->context->room, call->error);
}

/* Space, Enter or a cancel key stops the solver. Its best plan so far is then played. */
static bool take_key(struct mode *mode, const struct event *event, struct point cursor)
{
    bool stops =
        !solution_player_of(mode)->has_plan &&
        (event_is_key(event, "Space") || event_is_key(event, "Enter") || event_cancels(event));
    if (stops)
        job_stop(&precomputed_of(mode)->job);
    return stops;
}

static bool conflict(struct mode *mode, const struct mode_call *call)
{
    struct solution_player *player = solution_player_of(mode);
    struct mode_requests *requests = &mode->context->requests;
    bool back = text_equal(call->arguments, "previous");
    int count = player->findings.count;
    if (*call->arguments && !back && !text_equal(call->arguments, "next"))
        return FAIL(call->error, "expected next or previous, not '%s'", call->arguments);
    if (count == 0) {
        message_set(&requests->message, "The plan has no conflict or other fault.");
        return true;
    }

    /* Choose the next or previous fault, wrapping around at either end. */
    const struct finding *chosen = &player->findings.items[back ? count - 1 : 0];
    for (int i = 0; i < count; i++) {
        const struct finding *each = &player->findings.items[back ? i : count - 1 - i];
        chosen = (back ? each->tick < player->base.frame : each->tick > player->base.frame)
                     ? each
                     : chosen;
    }
    take_over(mode);
    precomputed_seek(mode, chosen->tick);
    mode_select_agent(mode, chosen->blame.agents[0]);
    requests->moves_cursor = true;
    requests->cursor = chosen->blame.at;
    return true;
}

static bool can_solve(const struct mode *mode, const struct mode_call *call)
{
    return *call->arguments || mode_is_on(mode) ||
           fleet_check_room(mode->context->room, call->error);
}

static bool has_plan(const struct mode *mode, const struct mode_call *call)
{
    return solution_player_of(mode)->has_plan || FAIL(call->error, NO_WHOLE_PLAN);
}

static const struct mode_command commands[] = {{"best", best, can_solve},
                                               {"prioritised", prioritised, can_plan_in_order},
                                               {"conflict", conflict, has_plan},
                                               {0}};

const struct mode_kind solution_mode = {
    .size = sizeof(struct solution_player),
    .shows_agents = true,
    .click = CLICK_SELECTS,
    .commands = commands,
    .follow = solution_player_follow,
    .work = precomputed_work,
    .status = status,
    .outline = outline,
    .seek = precomputed_seek,
    .give_scene = solution_player_scene,
    .narrate = solution_player_narrate,
    .hear = hear,
    .copy = solution_player_copy,
    .take_key = take_key,
    .agent_place = solution_player_agent_place,
    .precomputation = &solution_precomputation,
    .suits_any_room = true,
    .summarise = summarise,
};
