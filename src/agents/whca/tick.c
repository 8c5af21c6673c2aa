/* Carries out one tick: decides which agents start to push, and updates their state and plans. */
#include "agents/whca/moves.h"

#include <string.h>

#include "agents/whca/plans.h"
#include "agents/whca/tidy.h"

enum {
    DELAY_WORTH_A_PUSH = 4, /* ticks; a parked agent is not disturbed for less */
    LEAST_PATIENCE = 4,
    ROAMING_TRIES = 64,
    AGENTS_FETCHED_AHEAD = 8,
};

static bool is_parked_in_way(const struct crowd *crowd, int index)
{
    struct obstruction obstruction = plan_obstruction(crowd, index);
    return obstruction.agent != NOBODY && crowd_agent(crowd, obstruction.agent)->distance == 0 &&
           obstruction.cell == crowd_cell(crowd, obstruction.agent);
}

/*
 * Returns true if the agent should start to push. Pushing spoils other plans, so it does so only if
 * it has come no closer for half a window (or LEAST_PATIENCE moves, if longer), if the whole crowd
 * has repeated a configuration, or if a parked agent would delay it a lot.
 */
static bool is_blocked(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    const struct pose *next = plan_next(crowd, index);
    if (agent->distance == 0 || agent->pose.progress)
        return false;
    int patience = max(LEAST_PATIENCE * agent_slowness(agent), crowd->rules.depth / 2);
    if (agent->stalled >= patience || crowd->state.progress.returns > 0)
        return true;
    if (next && crowd_slope(crowd, index, pose_cell(&agent->pose), next->cells[0]) < 0)
        return false;
    return plan_delay(crowd, index) >= DELAY_WORTH_A_PUSH && is_parked_in_way(crowd, index);
}

/* Prepares an agent to move. A planned wait is checked again, since its cause may be gone. */
static void prepare(struct crowd *crowd, int index)
{
    struct agent *agent = crowd_agent(crowd, index);
    const struct pose *next = plan_next(crowd, index);
    struct traffic traffic = crowd_traffic(crowd, index);
    if (next && agent->distance > 0 && pose_is_wait(&agent->pose, next)) {
        plan_release(crowd, index);
        tidy_poses(&traffic, crowd_plan(crowd, index), agent->planned, crowd->state.tick,
                   agent->goal);
        plan_reserve(crowd, index);
    }
    agent->pushing |= is_blocked(crowd, index);
    for (int i = 0; next && i < next->count; i++)
        crowd->state.counts.conflicts +=
            traffic_holder(&traffic, next->cells[i], crowd->state.tick + 1, CLAIM_SOFT) != NOBODY;
}

static void take_pose(struct crowd *crowd, int index, struct pose pose, int pushed_by)
{
    struct agent *agent = crowd_agent(crowd, index);
    struct crowd_counts *counts = &crowd->state.counts;
    bool waits = pose_is_wait(&agent->pose, &pose);
    counts->waits += waits && agent->distance > 0;
    counts->moves += waits || pose.progress ? 0 : pose.count;
    counts->pushes += pushed_by != NOBODY;

    bool was_home = agent->distance == 0;
    agent->distance += distance_map_climb(&crowd->distance_maps[index], &agent->pose, &pose);
    if (pose_cell(&agent->pose) != agent->goal || pose_cell(&pose) != agent->goal)
        agent->settled_tick = crowd->state.tick + 1;
    agent->moved = !waits;
    agent->previous = agent->pose;
    agent->pose = pose;
    agent->pushed_by = pushed_by;
    agent->away = agent->distance == 0 ? 0 : agent->away + 1;
    agent->stalled++;
    if (was_home || agent->distance < agent->closest) {
        agent->closest = agent->distance;
        agent->stalled = 0;
        agent->pushing = false;
    }
}

static bool is_a_goal(const struct crowd *crowd, int cell)
{
    for (int i = 0; i < crowd_size(crowd); i++)
        if (crowd_agent(crowd, i)->goal == cell)
            return true;
    return false;
}

/* Picks a new random goal. If it finds none, as in a nearly full room, it retries next tick. */
static void roam_on(struct crowd *crowd, int index)
{
    struct agent *agent = crowd_agent(crowd, index);
    for (int try = 0; try < ROAMING_TRIES; try++) {
        int cell = rng_below(&crowd->state.rng, crowd->space.size);
        if (distance_map_reaches(&crowd->distance_maps[index], cell) && !is_a_goal(crowd, cell)) {
            agent->goal = cell;
            agent->distance = -1;
            agent->replan_tick = crowd->state.tick;
            crowd->state.counts.arrivals++;
            crowd->state.progress = (struct stall_watch){.least_distance = LONG_MAX};
            return;
        }
    }
}

static bool is_still_in_way(const struct crowd *crowd, int pusher, int other)
{
    int from = crowd_cell(crowd, pusher);
    int to = crowd_agent(crowd, other)->pose.cells[0];
    return space_allows(&crowd->space, from, space_direction(&crowd->space, from, to)) &&
           crowd_slope(crowd, pusher, from, to) < 0;
}

/* Moves all agents. Those that followed their plans keep them; the others lose their plans. */
static void advance(struct crowd *crowd)
{
    for (int i = 0; i < crowd_size(crowd); i++) {
        struct agent *agent = crowd_agent(crowd, i);
        const struct pose *planned = plan_next(crowd, i);
        /* Each agent has its own distance map, so in a large crowd these reads miss the cache. */
        int later = min(i + AGENTS_FETCHED_AHEAD, crowd_size(crowd) - 1);
        PREFETCH(&crowd->distance_maps[later].marks[crowd_cell(crowd, later)]);
        struct mover mover = {.next = planned ? *planned : agent->pose, .pushed_by = NOBODY};
        if (crowd->rules.cooperate)
            mover = crowd->moves->movers[i];

        if (planned && pose_equal(planned, &mover.next)) {
            memmove(crowd_plan(crowd, i), planned, (size_t)--agent->planned * sizeof *planned);
        } else {
            plan_release(crowd, i);
            agent->planned = 0;
        }
        take_pose(crowd, i, mover.next, mover.pushed_by);
    }
    crowd->state.tick++;
    /* A pusher keeps its right of way until it is past, or the other would only push back. */
    for (int i = 0; i < crowd_size(crowd); i++) {
        int pusher = crowd_agent(crowd, i)->pushed_by;
        if (pusher != NOBODY && crowd_agent(crowd, pusher)->distance > 0 &&
            is_still_in_way(crowd, pusher, i))
            crowd_agent(crowd, pusher)->pushing = true;
    }
    reservations_advance(&crowd->table);
    for (int i = 0; i < crowd_size(crowd); i++)
        if (crowd_agent(crowd, i)->planned == 0)
            plan_restart(crowd, i);
}

/*
 * With cooperation off, agents pass through each other. To find the collisions, this enters the
 * moves one by one in the otherwise unused reservation table, and tests each against earlier ones.
 */
static void mark_collisions(struct crowd *crowd)
{
    struct reservations *table = &crowd->table;
    int tick = crowd->state.tick;
    reservations_reset(table, tick - 1);
    for (int i = 0; i < crowd_size(crowd); i++) {
        struct agent *agent = crowd_agent(crowd, i);
        struct traffic traffic = crowd_traffic(crowd, i);
        agent->collided = false;
        if (agent->has_left)
            continue;
        int other = traffic_blocks_pose(&traffic, &agent->previous, &agent->pose, tick);
        agent->collided = other != NOBODY;
        if (other != NOBODY) {
            crowd_agent(crowd, other)->collided = true;
            crowd->state.counts.collisions++;
        }

        struct claim claim = {i, CLAIM_HARD};
        reservations_claim(table, pose_cell(&agent->previous), tick - 1, claim);
        pose_claim(&agent->pose, table, tick, claim);
    }
    reservations_reset(table, tick);
}

void moves_make(struct crowd *crowd)
{
    if (crowd->rules.cooperate) {
        for (int i = 0; i < crowd_size(crowd); i++)
            prepare(crowd, i);
        moves_decide(crowd->moves);
    }
    advance(crowd);
    if (!crowd->rules.cooperate)
        mark_collisions(crowd);

    crowd_state_watch(&crowd->state);
    for (int i = 0; crowd->rules.roam && i < crowd_size(crowd); i++)
        if (agent_is_home(crowd_agent(crowd, i)))
            roam_on(crowd, i);
    for (int i = 0; i < crowd_size(crowd); i++)
        plan_leave_if_home(crowd, i);
}
