#include "modes/solution/solution_player.h"

#include "base/progress.h"

enum {
    MOST_FINDINGS = 10000
};

static bool solve(struct precomputed *base, struct error *error)
{
    struct solution_player *player = solution_player_of(&base->mode);
    struct fleet_request request = precomputed_request(base);
    request.plot = &player->plot;
    request.is_prioritised = player->is_prioritised;
    player->result = fleet_solve(&request);
    return player->result.status == FLEET_SOLVED || FAIL(error, "%s", player->result.message.text);
}

static void discard(struct precomputed *base)
{
    struct solution_player *player = solution_player_of(&base->mode);
    solution_free(&player->result.solution);
    ARRAY_FREE(&player->findings);
    space_free(&player->space);
    *player = (struct solution_player){.base = *base};
}

const struct precomputation solution_precomputation = {solve, .discard = discard};

static bool give_up(struct mode *mode, struct error *error)
{
    modes_leave(mode);
    return FAIL_UNFINISHED(error);
}

/* Starts the mode with the movement rules of `terms`. Returns false when memory runs out. */
static bool begin(struct mode *mode, const struct room *terms)
{
    struct solution_player *player = solution_player_of(mode);
    struct mode_context *context = mode->context;
    struct rules rules = room_agent_rules(terms);
    modes_choose(mode);
    context->requests.drops_tool = context->requests.pauses = true;
    context->selected_id = NO_SELECTION;
    player->plot.cost = player->plot.lower_bound = -1;
    return space_init(&player->space, &context->room->grid, &rules);
}

bool solution_player_solve(struct mode *mode, bool is_prioritised, struct error *error)
{
    struct solution_player *player = solution_player_of(mode);
    struct fleet_limits limits = mode->context->fleet_limits;
    if (!begin(mode, mode->context->room))
        return give_up(mode, error);
    player->plot.seconds = limits.work > 0 ? 0 : limits.seconds;
    player->is_prioritised = is_prioritised;
    precomputed_start(mode);
    return true;
}

static bool check_plan(struct solution_player *player, struct error *error)
{
    const struct solution *solution = &player->result.solution;
    struct room terms = player->base.room;
    terms.grid = player->base.mode.context->room->grid;
    player->has_plan = player->base.is_ready = true;
    player->base.last_frame = solution->makespan;
    player->plot.cost = player->result.cost = solution_totals(solution).cost;
    return audit_solution(solution, &terms, MOST_FINDINGS, &player->findings) ||
           give_up(&player->base.mode, error);
}

bool solution_player_replay(struct mode_context *modes, const struct solution *solution,
                            const struct room *terms, struct error *error)
{
    struct mode *mode = modes_find(modes, &solution_mode);
    struct solution_player *player = solution_player_of(mode);
    if (!begin(mode, terms) || !room_copy_details(&player->base.room, terms) ||
        !solution_copy(&player->result.solution, solution))
        return give_up(mode, error);
    player->base.revision = modes->changes->revision;
    player->is_replay = true;
    return check_plan(player, error);
}

bool solution_player_copy(struct mode *copy, const struct mode *mode, struct error *error)
{
    const struct solution_player *source = solution_player_of(mode);
    if (!mode_is_on(mode))
        return true;
    if (!source->has_plan)
        return FAIL(error, "the solver has no plan to play yet; press Enter to stop it");
    if (!solution_player_replay(copy->context, &source->result.solution, &source->base.room, error))
        return false;
    solution_player_of(copy)->is_replay = source->is_replay;
    solution_player_of(copy)->is_prioritised = source->is_prioritised;
    solution_player_of(copy)->plot = source->plot;
    copy->context->selected_id = mode->context->selected_id;
    return true;
}

void solution_player_follow(struct mode *mode)
{
    struct solution_player *player = solution_player_of(mode);
    struct mode_requests *requests = &mode->context->requests;
    if (player->base.revision != mode->context->changes->revision) {
        modes_leave(mode);
        requests->pauses = true;
        message_set(&requests->message, "The room has changed, so the whole plan is dropped.");
        return;
    }
    if (player->has_plan || !job_wait(&player->base.job, 0))
        return;

    struct error error = player->base.failure;
    requests->message = player->result.message;
    player->plot.lower_bound = player->result.lower_bound;
    requests->plays = player->base.is_ready && check_plan(player, &error);
    requests->pauses = !requests->plays;
    if (!requests->plays) {
        modes_leave(mode);
        mode_complain(mode, &error);
    }
}

/* Until there is a plan, every agent is at its start. */
struct point solution_player_agent_place(const struct mode *mode, int agent, bool of_goal)
{
    const struct solution_player *player = solution_player_of(mode);
    const struct agent_task *task = &player->base.room.agents.items[agent];
    if (of_goal && point_is_placed(task->goal))
        return task->goal;
    if (!player->has_plan)
        return task->start;
    return solution_at(&player->result.solution, agent, of_goal ? INT_MAX : player->base.frame);
}
