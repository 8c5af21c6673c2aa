/* Conflict-based search, step by step, and then its plan. An edit solves the room again. */
#include "modes/cbs/cbs_player.h"

static void hear(struct mode *mode, enum mode_event event)
{
    precomputed_hear(mode, event);
    if (event == MODE_NEW_ROOM || event == MODE_NEW_LAYOUT)
        modes_leave(mode);
}

static int outcome_frame(const struct cbs_player *player)
{
    const struct cbs *tree = &player->history.tree;
    return tree->nodes.count == 0
               ? 1
               : 1 + tree->problem->agents + FRAMES_IN_A_SPLIT * tree->expanded.count;
}

static bool solve(struct precomputed *base, struct error *error)
{
    struct cbs_player *player = cbs_player_of(&base->mode);
    struct fleet_request request = precomputed_request(base);
    if (!fleet_check_room(&base->room, error))
        return false;
    player->result = cbs_solve(&request, &player->history);
    base->last_frame = outcome_frame(player) + player->result.solution.makespan;
    return true;
}

static void discard(struct precomputed *base)
{
    cbs_history_free(&cbs_player_of(&base->mode)->history);
    solution_free(&cbs_player_of(&base->mode)->result.solution);
}

struct cbs_moment cbs_moment_of(const struct mode *mode)
{
    const struct cbs_player *player = cbs_player_of(mode);
    const struct cbs *tree = &player->history.tree;
    int frame = mode_status(mode).frame;
    int tick = frame - outcome_frame(player);
    if (frame == 0)
        return (struct cbs_moment){CBS_STARTS, .node = NO_NODE};
    if (tick >= 0)
        return (struct cbs_moment){tick > 0 ? CBS_DRIVE : CBS_OUTCOME, NO_NODE,
                                   min(tree->nodes.count, 1 + 2 * tree->expanded.count),
                                   tree->expanded.count, tick};
    if (frame <= tree->problem->agents)
        return (struct cbs_moment){CBS_OWN_PATH, 0, frame == tree->problem->agents, 0, frame - 1};

    /* Plain CBS gives each split exactly two children, so their node indices can be computed. */
    int split = (frame - 1 - tree->problem->agents) / FRAMES_IN_A_SPLIT;
    int children = (frame - 1 - tree->problem->agents) % FRAMES_IN_A_SPLIT;
    return (struct cbs_moment){children == 0 ? CBS_CONFLICT : CBS_CHILD,
                               children == 0 ? tree->expanded.items[split] : 2 * split + children,
                               1 + 2 * split + children, split + 1, children};
}

static struct mode_outline outline(const struct mode *mode)
{
    const struct cbs_player *player = cbs_player_of(mode);
    bool has_plan = mode_status(mode).is_ready && player->result.status == FLEET_SOLVED;
    return (struct mode_outline){"conflict-based search", .has_chart = true,
                                 .solution = has_plan ? &player->result.solution : NULL};
}

static void notice(const struct mode *mode, struct notice *notice)
{
    struct mode_status now = mode_status(mode);
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "The solver has used %d%% of its limit. Press %s to stop it.",
               now.percent, mode_key(mode, ":cancel"));
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "CBS cannot run: %s.", now.failure->text);
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    TEXT_FORMAT(summary->rules, "cbs · ");
    mode_summary_add_moves(summary, room_agent_rules(mode->context->room));
    notice(mode, &summary->notice);
    summary->badge = "CBS";
    summary->hints = (struct hints){{{"play", "play", .rank = 1},
                                     {"step", "step", .rank = 1},
                                     {"back", "back", .rank = 5},
                                     {"agent", "add an agent", .rank = 4},
                                     {"cancel", "leave CBS", .rank = 0}}};
}

static struct frame_style frame_style(const struct mode *mode, int frame)
{
    bool is_drive = frame > outcome_frame(cbs_player_of(mode));
    return (struct frame_style){is_drive ? ROLE_TRAIL : ROLE_ACCENT, is_drive};
}

static bool can_run(const struct mode *mode, const struct mode_call *call)
{
    return *call->arguments || mode_is_on(mode) ||
           fleet_check_room(mode->context->room, call->error);
}

static bool toggle(struct mode *mode, const struct mode_call *call)
{
    if (*call->arguments && !text_equal(call->arguments, "off"))
        return FAIL(call->error, "expected off or nothing, not '%s'", call->arguments);
    modes_leave(modes_find(mode->context, &solution_mode));
    if (*call->arguments || mode_is_on(mode))
        modes_leave(mode);
    else
        modes_choose(mode);
    mode->context->requests.drops_tool = mode->context->requests.pauses = true;
    return true;
}

const struct mode_kind cbs_mode = {
    .size = sizeof(struct cbs_player),
    .precomputation = &(const struct precomputation){solve, .discard = discard},
    .shows_agents = true,
    .commands = (const struct mode_command[]){{"cbs", toggle, can_run}, {0}},
    .outline = outline,
    .give_scene = cbs_give_scene,
    .narrate = cbs_narrate,
    .hear = hear,
    .give_chart = cbs_give_chart,
    .summarise = summarise,
    .frame_style = frame_style,
    PRECOMPUTED_OPERATIONS,
};
