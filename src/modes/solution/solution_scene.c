/* The scene and the narration for one tick of a whole plan. */
#include "modes/solution/solution_player.h"

#include "scene/agents.h"

/* Returns the first fault at the current tick, or NULL. */
static const struct finding *find_fault(const struct solution_player *player)
{
    for (int i = 0; i < player->findings.count; i++)
        if (player->findings.items[i].tick == player->base.frame)
            return &player->findings.items[i];
    return NULL;
}

static struct tile ground_at(const void *context, struct point at)
{
    const struct solution_player *player = context;
    enum ground ground = player->space.ground[space_index(&player->space, at)];
    enum cell cell = grid_get(&player->base.mode.context->room->grid, at);
    /* The fleet solver ignores terrain, but another planner may not have. */
    if (ground == GROUND_FREE)
        return tile_of_ground(at, player->is_replay ? cell : CELL_FLOOR);
    return tile_of_obstacle(at, cell, ground);
}

static void add_agent(const struct solution_player *player, const struct scene *scene, int agent,
                      bool at_fault)
{
    /* Clamp positions to near the room, since a distant one could overflow in a painter. */
    struct rect near = rect_inset(grid_bounds(&player->base.mode.context->room->grid), -2, -2);
    struct point to = solution_player_agent_place(&player->base.mode, agent, false);
    struct point from = player->has_plan
                            ? solution_at(&player->result.solution, agent, player->base.frame - 1)
                            : to;
    scene_add_agent(scene, rect_nearest(near, from), rect_nearest(near, to), scene->glide, agent,
                    at_fault);
}

void solution_player_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct solution_player *player = solution_player_of(mode);
    const struct finding *fault = find_fault(player);
    int count = mode_agents(mode).count;
    int selected = mode_agents(mode).selected;
    scene->tiles(scene, ground_at, player, text_digit_count(count));
    for (int agent = 0; player->has_plan && agent < count; agent++)
        if (selected == NOBODY ? count <= MOST_PLANS_SHOWN : agent == selected)
            scene_add_any_way(scene, &mode->context->room->grid,
                              &player->result.solution.paths.items[agent], player->base.frame,
                              agent_ink(ROLE_PLAN, agent));
    for (int agent = 0; agent < count; agent++)
        if (scene->detail >= DETAIL_NUMBERS || count <= MOST_PLANS_SHOWN || agent == selected)
            scene_add_goal(scene, solution_player_agent_place(mode, agent, true), agent);
    for (int agent = 0; agent < count; agent++)
        add_agent(player, scene, agent, false);
    for (int i = 0; fault && scene->glide >= 0.5 && i < COUNT_OF(fault->blame.agents); i++)
        add_agent(player, scene, fault->blame.agents[i], true);
}

static void tell_solving(struct narration *narration, const struct plot *plot)
{
    long cost = plot->cost;
    long bound = plot->lower_bound;
    TEXT_FORMAT(narration->progress, "solving");
    if (bound < 0)
        NARRATE(narration, "Finding each agent's way to its goal.");
    else if (cost < 0)
        NARRATE(narration, "Looking for a first plan.");
    else
        NARRATE(narration, "The plan costs %ld, at most %.1f%% more than the best. Improving it.",
                cost, 100.0 * (double)(cost - bound) / (double)(bound + (bound == 0)));
}

static void tell_tick(struct narration *narration, const struct solution_player *player)
{
    const struct finding *fault = find_fault(player);
    int count = player->result.solution.paths.count;
    int home = 0;
    for (int agent = 0; agent < count; agent++)
        home += point_equal(solution_player_agent_place(&player->base.mode, agent, false),
                            solution_player_agent_place(&player->base.mode, agent, true));
    TEXT_FORMAT(narration->progress, "tick %d of %d", player->base.frame,
                player->result.solution.makespan);
    if (fault)
        NARRATE(narration, "Fault: %s.", fault->words);
    else
        NARRATE(narration, "%d of %d agents have arrived. The total cost is %ld.", home, count,
                player->result.cost);

    int faults = player->findings.count;
    if (faults > 0)
        TEXT_FORMAT(narration->cell, "Faults were found at %d tick%s.", faults,
                    text_plural(faults));
    else if (player->is_replay)
        TEXT_FORMAT(narration->cell, "The plan has no fault.");
}

static void tell_agent(struct narration *narration, const struct solution_player *player, int agent)
{
    struct point at = solution_at(&player->result.solution, agent, player->base.frame);
    struct point end = solution_at(&player->result.solution, agent, INT_MAX);
    TEXT_FORMAT(narration->list_heading, "Agent %d", agent + 1);
    TEXT_FORMAT(narration->list,
                "It is at " CELL_FORMAT ", and stays at " CELL_FORMAT " from tick %d.",
                CELL_NAME(narration, at), CELL_NAME(narration, end),
                solution_cost(&player->result.solution, agent));
}

void solution_player_narrate(const struct mode *mode, struct narration *narration,
                             struct point cursor)
{
    const struct solution_player *player = solution_player_of(mode);
    int selected = mode_agents(mode).selected;
    TEXT_FORMAT(narration->heading, "%s",
                player->is_replay        ? "A plan from a file"
                : player->is_prioritised ? "Prioritised planning"
                                         : "The solver");
    if (player->has_plan)
        tell_tick(narration, player);
    else
        tell_solving(narration, &player->plot);
    if (player->has_plan && selected != NOBODY)
        tell_agent(narration, player, selected);
}
