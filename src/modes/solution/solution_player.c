#include "modes/solution/solution_player.h"

#include "formats/plans/plan_terms.h"
#include "host/clock.h"

enum {
    MOST_FINDINGS = 10000
};

void solution_player_free(struct mode *mode)
{
    struct solution_player *player = solution_player_of(mode);
    job_stop(&player->job);
    solution_free(&player->result.solution);
    ARRAY_FREE(&player->findings);
    space_free(&player->space);
    room_free(&player->room);
    *player = (struct solution_player){.mode = *mode};
}

static bool lack_memory(struct solution_player *player, struct error *error)
{
    solution_player_free(&player->mode);
    return FAIL_NO_MEMORY(error);
}

/* `terms` has the agents and the rules. False when memory runs out. */
static bool begin(struct solution_player *player, const struct room *terms)
{
    const struct mode_context *context = player->mode.context;
    struct rules rules = room_agent_rules(terms);
    solution_player_free(&player->mode);
    player->is_on = true;
    player->revision = context->changes->revision;
    player->plot.cost = player->plot.lower_bound = -1;
    player->selected = NOBODY;
    if (!room_copy_details(&player->room, terms))
        return false;
    return space_init(&player->space, &context->room->grid, &rules);
}

static void solve(void *context)
{
    struct solution_player *player = context;
    player->result = fleet_solve(&(struct fleet_request){&player->room, player->limits,
                                                         player->began, .plot = &player->plot});
}

bool solution_player_solve(struct solution_player *player, struct error *error)
{
    const struct mode_context *context = player->mode.context;
    const struct grid *grid = &context->room->grid;
    if (!fleet_check_room(context->room, error))
        return false;
    if (!begin(player, context->room) ||
        !grid_init_from(&player->room.grid, grid, grid->width, grid->height, error))
        return lack_memory(player, error);
    player->limits = context->fleet_limits;
    player->plot.seconds = player->limits.work > 0 ? 0 : player->limits.seconds;
    player->began = clock_seconds();
    job_start(&player->job, solve, player);
    return true;
}

static bool adopt_plan(struct solution_player *player, struct error *error)
{
    const struct solution *solution = &player->result.solution;
    player->has_plan = true;
    player->plot.cost = player->result.cost = solution_totals(solution).cost;
    struct room terms = player->room;
    terms.grid = player->mode.context->room->grid;
    if (!audit_solution(solution, &terms, MOST_FINDINGS, &player->findings))
        return lack_memory(player, error);
    return true;
}

/* `terms` becomes the room's details, as the plan is held to them. Both are the caller's to free.
 */
static bool load_plan(struct plan *plan, const char *path, const struct room *room,
                      struct room *terms, struct error *error)
{
    if (!plan_load(plan, path, room, error))
        return false;
    if (room->agents.count > 0 && room->agents.count < plan->solution.paths.count)
        return FAIL(error, "the plan has %d agents, but the room has only %d",
                    plan->solution.paths.count, room->agents.count);
    if (!room_copy_details(terms, room))
        return FAIL_NO_MEMORY(error);
    terms->grid = room->grid;
    bool is_set = plan_set_terms(plan, terms, error);
    terms->grid = (struct grid){0};
    return is_set;
}

bool solution_player_replay(struct solution_player *player, const char *path, struct error *error)
{
    struct plan plan = {0};
    struct room terms = room_blank();
    bool replays = load_plan(&plan, path, player->mode.context->room, &terms, error);
    if (replays) {
        bool begun = begin(player, &terms);
        player->is_replay = true;
        player->result.solution = plan.solution;
        plan.solution = (struct solution){0};
        replays = begun ? adopt_plan(player, error) : lack_memory(player, error);
    }
    plan_free(&plan);
    room_free(&terms);
    return replays;
}

bool solution_player_copy(struct mode *copy, const struct mode *mode, struct error *error)
{
    const struct solution_player *source = solution_player_of(mode);
    struct solution_player *player = solution_player_of(copy);
    if (solution_player_is_solving(source))
        return FAIL(error, "the solver has no plan to play yet; Space stops it");
    if (!source->is_on)
        return true;
    if (!begin(player, &source->room) ||
        !solution_copy(&player->result.solution, &source->result.solution))
        return lack_memory(player, error);
    player->is_replay = source->is_replay;
    player->plot = source->plot;
    player->selected = source->selected;
    return adopt_plan(player, error);
}

void solution_player_follow(struct mode *mode)
{
    struct solution_player *player = solution_player_of(mode);
    struct mode_news *news = &mode->context->news;
    if (player->revision != mode->context->changes->revision) {
        solution_player_free(mode);
        news->pauses = true;
        error_set(&news->message, "the room has changed, so the whole plan is dropped");
    }
    if (!solution_player_is_solving(player) || !job_wait(&player->job, 0))
        return;

    error_set(&news->message, "%s", player->result.message.text);
    player->plot.lower_bound = player->result.lower_bound;
    if (player->result.status == FLEET_SOLVED)
        adopt_plan(player, &news->message);
    else
        solution_player_free(mode);
    news->plays = player->has_plan;
    news->pauses = news->is_complaint = !player->has_plan;
}

struct mode_agents solution_player_agents(const struct mode *mode)
{
    const struct solution_player *player = solution_player_of(mode);
    int count = player->has_plan ? player->result.solution.paths.count : player->room.agents.count;
    return (struct mode_agents){count, player->selected};
}

/* Until there is a plan, all stand on their starts. */
struct point solution_player_agent_place(const struct mode *mode, int agent, bool of_goal)
{
    const struct solution_player *player = solution_player_of(mode);
    if (of_goal && agent < player->room.agents.count &&
        point_is_placed(player->room.agents.items[agent].goal))
        return player->room.agents.items[agent].goal;
    if (!player->has_plan)
        return player->room.agents.items[agent].start;
    return solution_at(&player->result.solution, agent, of_goal ? INT_MAX : player->tick);
}
