/* Decides which agent moves first, and whether each follows its plan, pushes or backs out. */
#include "agents/whca/moves.h"

#include "agents/whca/plans.h"

/* Lists the legal directions, downhill first (last if `sign` is -1). Ties are broken at random. */
static int ways_by_slope(struct move_set *moves, int agent, int sign, int ways[NO_DIRECTION])
{
    struct crowd *crowd = moves->crowd;
    int from = crowd_cell(moves->crowd, agent);
    int shuffled[NO_DIRECTION];
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        shuffled[way] = way;
    rng_shuffle(&crowd->state.rng, shuffled, crowd->space.directions);

    int count = 0;
    for (int slope = -1; slope <= 1; slope++) {
        for (int i = 0; i < (int)crowd->space.directions; i++) {
            int to = space_neighbour(&crowd->space, from, shuffled[i]);
            if (space_allows(&crowd->space, from, shuffled[i]) &&
                crowd_slope(crowd, agent, from, to) == sign * slope)
                ways[count++] = shuffled[i];
        }
    }
    return count;
}

/* Backs one step out of a corridor; `other` follows if it can. False if there is no such step. */
static bool back_out(struct move_set *moves, int agent, int other)
{
    const struct space *space = &moves->crowd->space;
    int from = crowd_cell(moves->crowd, agent);
    enum direction following = space_direction(space, crowd_cell(moves->crowd, other), from);
    int ways[NO_DIRECTION];
    for (int i = 0, count = ways_by_slope(moves, agent, -1, ways); i < count; i++) {
        if (space_neighbour(space, from, ways[i]) == crowd_cell(moves->crowd, other))
            continue;
        if (!moves_push(moves, agent, ways[i]))
            continue;
        if (!moves->movers[other].decided &&
            moves_can_step(moves, other, crowd_cell(moves->crowd, other), following)) {
            moves_commit(moves, other, from);
            moves->movers[other].pushed_by = agent;
        }
        return true;
    }
    return false;
}

/* Steps towards the goal, pushing any agent that is in the way. */
static void push_ahead(struct move_set *moves, int agent)
{
    const struct crowd *crowd = moves->crowd;
    int from = crowd_cell(moves->crowd, agent);
    int ways[NO_DIRECTION];
    for (int i = 0, count = ways_by_slope(moves, agent, 1, ways); i < count; i++) {
        int to = space_neighbour(&crowd->space, from, ways[i]);
        if (crowd_slope(crowd, agent, from, to) >= 0)
            break;
        int other = moves_occupant(moves, to);
        bool in_the_way = other != NOBODY && !moves->movers[other].decided;
        if (in_the_way && moves_must_swap(moves, agent, other, from, to))
            if (back_out(moves, agent, other))
                return;
        if (moves_push(moves, agent, ways[i]))
            return;
    }
    moves_commit(moves, agent, from);
}

/* An agent that means to wait stays undecided, so that it can still be asked to make way. */
static void follow_plan(struct move_set *moves, int agent)
{
    const struct pose *next = plan_next(moves->crowd, agent);
    int from = crowd_cell(moves->crowd, agent);
    if (next && next->cells[0] != from)
        moves_push(moves, agent, space_direction(&moves->crowd->space, from, next->cells[0]));
}

/* Once every agent has its next cell, a fast agent continues along its plan while that is clear. */
static void hurry_on(struct move_set *moves, int agent)
{
    const struct pose *planned = plan_next(moves->crowd, agent);
    struct pose pose = moves->movers[agent].next;
    if (!planned || planned->progress || pose.progress || planned->cells[0] != pose.cells[0])
        return;
    while (pose.count < planned->count) {
        int from = pose_cell(&pose);
        int to = planned->cells[pose.count];
        if (!moves_can_step(moves, agent, from, space_direction(&moves->crowd->space, from, to)))
            return;
        pose.cells[pose.count++] = to;
        moves_take_pose(moves, agent, pose);
    }
}

static void begin(struct move_set *moves)
{
    reservations_reset(&moves->table, 0);
    for (int i = 0; i < crowd_size(moves->crowd); i++) {
        const struct agent *agent = crowd_agent(moves->crowd, i);
        moves->movers[i] = (struct mover){.pushed_by = NOBODY};
        if (agent->has_left) {
            moves->movers[i] = (struct mover){true, pose_at(agent->goal), .pushed_by = NOBODY};
            continue;
        }
        reservations_claim(&moves->table, pose_cell(&agent->pose), 0,
                           (struct claim){i, CLAIM_HARD});
        if (agent->pose.progress)
            moves_take_pose(moves, i, pose_carried_on(&agent->pose, agent_slowness(agent)));
        uint64_t rank = (uint64_t)!agent->pushing << 31 | (uint64_t)(INT_MAX - agent->away);
        heap_push(&moves->order, rank << 16 | (uint64_t)i, i);
    }
    moves->visit = 0;
}

void moves_decide(struct move_set *moves)
{
    int count = crowd_size(moves->crowd);
    begin(moves);
    while (moves->order.count > 0) {
        int agent = heap_pop(&moves->order).value;
        if (!moves->movers[agent].decided)
            (crowd_agent(moves->crowd, agent)->pushing ? push_ahead : follow_plan)(moves, agent);
    }
    for (int agent = 0; agent < count; agent++)
        if (!moves->movers[agent].decided)
            moves_commit(moves, agent, crowd_cell(moves->crowd, agent));
    for (int agent = 0; agent < count; agent++)
        hurry_on(moves, agent);
}
