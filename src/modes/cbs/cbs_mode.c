/* Conflict-based search, step by step, and then its plan. An edit solves the room again. */
#include "modes/cbs/cbs_player.h"

#include "modes/modes.h"

static bool is_wanted(const struct mode *mode)
{
    return cbs_player_of(mode)->is_on && mode->context->room->agents.count > 0;
}

static void drop_story(struct mode *mode)
{
    struct cbs_player *player = cbs_player_of(mode);
    solving_free(&player->solving);
    cbs_story_free(&player->story);
    solution_free(&player->result.solution);
    player->trouble = (struct error){0};
}

static void hear(struct mode *mode, enum mode_event event)
{
    if (event == MODE_GIVE_UP)
        job_stop(&cbs_player_of(mode)->solving.job);
    if (event == MODE_NEW_ROOM || event == MODE_NEW_LAYOUT) {
        drop_story(mode);
        cbs_player_of(mode)->is_on = false;
    }
}

static void solve(void *context)
{
    struct cbs_player *player = context;
    struct fleet_request request = solving_request(&player->solving);
    player->result = cbs_solve(&request, &player->story);
}

static void follow(struct mode *mode)
{
    struct cbs_player *player = cbs_player_of(mode);
    if (player->solving.revision != mode->context->changes->revision) {
        drop_story(mode);
        if (fleet_check_room(mode->context->room, &player->trouble))
            solving_start(&player->solving, mode->context, solve, player);
    }
    job_wait(&player->solving.job, 0);
}

static bool work(struct mode *mode)
{
    return !job_wait(&cbs_player_of(mode)->solving.job, 1);
}

static int outcome_frame(const struct cbs_player *player)
{
    const struct cbs *tree = &player->story.tree;
    return tree->nodes.count == 0
               ? 1
               : 1 + tree->problem->agents + FRAMES_IN_A_SPLIT * tree->expanded.count;
}

static struct mode_status status(const struct mode *mode)
{
    const struct cbs_player *player = cbs_player_of(mode);
    if (job_is_running(&player->solving.job))
        return (struct mode_status){.work = WORK_IN_JOB};
    if (!player->solving.was_started)
        return (struct mode_status){.trouble =
                                        player->trouble.text[0] ? player->trouble.text : NULL};
    int last = outcome_frame(player) + player->result.solution.makespan;
    int frame = min(player->frame, last);
    return (struct mode_status){
        true, NULL, WORK_NONE, frame, last, frame, .has_ended = frame == last};
}

struct cbs_moment cbs_moment_of(const struct mode *mode)
{
    const struct cbs_player *player = cbs_player_of(mode);
    const struct cbs *tree = &player->story.tree;
    int frame = status(mode).frame;
    int tick = frame - outcome_frame(player);
    if (frame == 0)
        return (struct cbs_moment){CBS_STARTS, .node = NO_NODE};
    if (tick >= 0)
        return (struct cbs_moment){tick > 0 ? CBS_DRIVE : CBS_OUTCOME, NO_NODE,
                                   min(tree->nodes.count, 1 + 2 * tree->expanded.count),
                                   tree->expanded.count, tick};
    if (frame <= tree->problem->agents)
        return (struct cbs_moment){CBS_OWN_PATH, 0, frame == tree->problem->agents, 0, frame - 1};

    /* Plain CBS gives each split exactly two children, so their places in the tree are known. */
    int split = (frame - 1 - tree->problem->agents) / FRAMES_IN_A_SPLIT;
    int children = (frame - 1 - tree->problem->agents) % FRAMES_IN_A_SPLIT;
    return (struct cbs_moment){children == 0 ? CBS_CONFLICT : CBS_CHILD,
                               children == 0 ? tree->expanded.items[split] : 2 * split + children,
                               1 + 2 * split + children, split + 1, children};
}

static struct mode_outline outline(const struct mode *mode)
{
    const struct cbs_player *player = cbs_player_of(mode);
    bool has_plan = status(mode).is_ready && player->result.status == FLEET_SOLVED;
    return (struct mode_outline){"conflict-based search", "Q leaves it", .has_chart = true,
                                 .solution = has_plan ? &player->result.solution : NULL};
}

static void describe_rules(const struct mode *mode, char *text, size_t size)
{
    text_append(text, size, "cbs · ");
    mode_describe_moves(room_agent_rules(mode->context->room), text, size);
}

static void notice(const struct mode *mode, struct notice *notice)
{
    struct mode_status now = status(mode);
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "Solving, %d%% of the limit used. Esc stops here.",
               cbs_player_of(mode)->solving.job.percent);
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "CBS cannot run: %s. Q leaves it.",
               now.trouble ? now.trouble : "there is not enough memory");
}

static struct hints hints(const struct mode *mode)
{
    return (struct hints){{{"Space", "play", 1},
                           {".", "step", 1},
                           {",", "back", 3},
                           {"x", "wall", 4},
                           {"A", "add", 5},
                           {"Q", "leave CBS", 2},
                           {"q", "quit", 5},
                           {"?", "help", 0}}};
}

static void seek(struct mode *mode, int frame)
{
    cbs_player_of(mode)->frame = clamp(frame, 0, status(mode).last_frame);
}

static bool glides(const struct mode *mode, int frame)
{
    return frame > outcome_frame(cbs_player_of(mode));
}

static enum role frame_role(const struct mode *mode, int frame)
{
    return glides(mode, frame) ? ROLE_TRAIL : ROLE_ACCENT;
}

static bool can_run(const struct mode *mode, const struct mode_call *call)
{
    return *call->arguments || is_wanted(mode) ||
           fleet_check_room(mode->context->room, call->error);
}

/* A whole plan would hide it. */
static bool toggle(struct mode *mode, const struct mode_call *call)
{
    struct cbs_player *player = cbs_player_of(mode);
    if (*call->arguments && !text_equal(call->arguments, "off"))
        return FAIL(call->error, "expected off or nothing, not '%s'", call->arguments);
    player->is_on = !*call->arguments && !is_wanted(mode);
    player->frame = 0;
    drop_story(mode);
    return modes_command(mode->context, "best",
                         &(struct mode_call){"off", call->cursor, call->error});
}

static bool copy(struct mode *to, const struct mode *from, struct error *error)
{
    cbs_player_of(to)->is_on = cbs_player_of(from)->is_on;
    return true;
}

static const struct primer primer = {"Conflict-based search",
                                     {{"Space", "play or pause", 0},
                                      {". ,", "step forward or back", 0},
                                      {"Home End", "jump to the start or the end", 0},
                                      {"+ -", "play faster or slower", 0},
                                      {"A *", "add an agent, or many", 0},
                                      {"D", "remove the agent here", 0},
                                      {"Esc", "stop a long search", 0},
                                      {":plan", "write the plan to a file", 0},
                                      {":movie", "write the search as a GIF", 0},
                                      {"Q", "go back to the live crowd", 0}}};

const struct mode_kind cbs_mode = {
    .size = sizeof(struct cbs_player),
    .shows_agents = true,
    .primer = &primer,
    .commands = (const struct mode_command[]){{"cbs", toggle, can_run}, {0}},
    .is_wanted = is_wanted,
    .follow = follow,
    .work = work,
    .status = status,
    .outline = outline,
    .describe_rules = describe_rules,
    .notice = notice,
    .hints = hints,
    .seek = seek,
    .give_scene = cbs_give_scene,
    .narrate = cbs_narrate,
    .hear = hear,
    .copy = copy,
    .free = drop_story,
    .give_chart = cbs_give_chart,
    .glides = glides,
    .frame_role = frame_role,
    .agents = mode_room_agents,
    .agent_place = mode_errand_place,
};
