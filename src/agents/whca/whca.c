/*
 * WHCA*, windowed hierarchical cooperative A* (David Silver, "Cooperative Pathfinding", 2005).
 *
 * Cooperative: the agents plan one after another, by A* through space and time (space_time.c). Each
 * writes its path into a reservation table, and later agents plan around it.
 * Hierarchical: the heuristic is the abstract, or true, distance, which ignores time and the other
 * agents. The paper finds it by a resumable search from the goal; here a full wave computes it.
 * Windowed: a search looks a fixed number of ticks ahead, and is repeated after half of them.
 *
 * In the paper's algorithm, plans can fail. So here every tick has a second half (moves.h), which
 * lets agents push each other, and guarantees that no two ever collide.
 */
#include "agents/whca/crowd.h"

#include "agents/whca/moves.h"
#include "agents/whca/plans.h"
#include "agents/whca/tidy.h"

static void skip_guided(struct crowd *crowd)
{
    while (!crowd_is_guided(crowd) && crowd_agent(crowd, crowd->guided)->distance >= 0 &&
           crowd->distance_maps[crowd->guided].goal == crowd_agent(crowd, crowd->guided)->goal)
        crowd->guided++;
}

static void queue_those_due(struct crowd *crowd, bool pushed, struct rng *order)
{
    int first = crowd->queue.count;
    for (int turn = 0; turn < crowd_size(crowd); turn++) {
        int i = crowd->order.count > 0 ? crowd->order.items[turn] : turn;
        const struct agent *agent = crowd_agent(crowd, i);
        bool due = agent->replan_tick <= crowd->state.tick || !plan_next(crowd, i);
        if (due && !agent->has_left && (agent->pushed_by != NOBODY) == pushed)
            crowd->queue.items[crowd->queue.count++] = i;
    }
    if (crowd->order.count == 0)
        rng_shuffle(order, &crowd->queue.items[first], crowd->queue.count - first);
}

/*
 * The first agent to plan has the most choice, so the order is random unless the rules fix it.
 * Agents that were just pushed plan last, or they would reserve a path straight back.
 */
static void begin_tick(struct crowd *crowd)
{
    struct rng order = {crowd->state.rng.state + (uint64_t)crowd->state.tick};
    crowd->queue.count = 0;
    crowd->queue_done = 0;
    queue_those_due(crowd, false, &order);
    queue_those_due(crowd, true, &order);
    crowd->guided = 0;
    skip_guided(crowd);
}

bool crowd_restore(struct crowd *crowd, const struct crowd_state *snapshot)
{
    if (snapshot != &crowd->state)
        if (!crowd_state_copy(&crowd->state, snapshot))
            return false;
    reservations_reset(&crowd->table, snapshot->tick);
    for (int i = 0; i < crowd_size(crowd); i++)
        plan_reserve(crowd, i);
    begin_tick(crowd);
    return true;
}

static bool find_true_distances(struct crowd *crowd, int index)
{
    struct agent *agent = crowd_agent(crowd, index);
    struct distance_map *map = &crowd->distance_maps[index];
    for (int i = 0; crowd->rules.leave && i < index && map->goal != agent->goal; i++)
        if (crowd->distance_maps[i].goal == agent->goal)
            *map = (struct distance_map){agent->goal, crowd->distance_maps[i].marks, true};
    if (map->goal != agent->goal)
        if (!distance_map_spread(map, &crowd->space, agent->goal))
            return false;
    if (agent->distance < 0)
        agent->distance = agent->closest =
            distance_map_distance(map, &crowd->space, crowd_cell(crowd, index));
    skip_guided(crowd);
    return true;
}

/*
 * Returns the agent's next scheduled planning tick. Agents replan every half window, each at its
 * own offset, even after an unscheduled plan. That spreads the work evenly over the ticks.
 */
static int next_turn(const struct crowd *crowd, int index)
{
    int period = max(1, crowd->rules.depth / 2);
    return crowd->state.tick + period - (crowd->state.tick + index) % period;
}

/* Replans one agent: releases its reservations, searches its window, and reserves the new path. */
static void plan_window(struct crowd *crowd, int index)
{
    struct agent *agent = crowd_agent(crowd, index);
    struct pose *plan = crowd_plan(crowd, index);
    int now = crowd->state.tick;
    plan_drop(crowd, index);

    int under_way = agent->planned - 1; /* ticks: a slow agent must first finish its move */
    int start = pose_cell(&plan[under_way]);
    struct space_time_request request = {
        .traffic = crowd_traffic(crowd, index),
        .rules = &crowd->rules,
        .distance_map = &crowd->distance_maps[index],
        .speed = agent->task.speed,
        .cell = start,
        .distance = agent->distance + crowd_slope(crowd, index, crowd_cell(crowd, index), start),
        .tick = now + under_way,
        .window = max(crowd->rules.depth, agent_slowness(agent)) - under_way,
    };
    int found = space_time_astar(&crowd->search, &request, &plan[agent->planned]);
    agent->planned += found;
    tidy_poses(&request.traffic, plan, agent->planned, now, agent->goal);
    plan_reserve(crowd, index);

    /* An agent that is boxed in replans at every tick. */
    bool leaves = crowd->rules.leave && pose_cell(&plan[agent->planned - 1]) == agent->goal;
    agent->replan_tick = found < request.window && !leaves ? now + 1 : next_turn(crowd, index);
    crowd->state.counts.plans++;
}

bool crowd_plan_one(struct crowd *crowd)
{
    if (!crowd_is_guided(crowd))
        return find_true_distances(crowd, crowd->guided);
    plan_window(crowd, crowd->queue.items[crowd->queue_done++]);
    return true;
}

bool crowd_tick(struct crowd *crowd)
{
    while (!crowd_is_planned(crowd))
        if (!crowd_plan_one(crowd))
            return false;
    moves_make(crowd);
    begin_tick(crowd);
    return true;
}
