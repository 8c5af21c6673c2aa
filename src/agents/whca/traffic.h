/* Collision tests: whether a move would conflict with other agents' reservations. */
#ifndef AGENTS_WHCA_TRAFFIC_H
#define AGENTS_WHCA_TRAFFIC_H

#include "agents/whca/pose.h"
#include "map/space.h"

/* The table as one agent sees it: its own claims are not in its way. */
struct traffic {
    const struct space *space;
    const struct reservations *table;
    int agent;
};

/* Each of these returns the agent that is in the way, or NOBODY. */

static inline int traffic_holder(const struct traffic *traffic, int cell, int tick,
                                 enum claim_strength strength)
{
    int holder = reservations_holder(traffic->table, cell, tick, strength);
    return holder == traffic->agent ? NOBODY : holder;
}

/* An agent may pass through another's soft claim, but may not wait on it. */
static inline int traffic_blocks_wait(const struct traffic *traffic, int cell, int tick)
{
    int hard = traffic_holder(traffic, cell, tick, CLAIM_HARD);
    return hard != NOBODY ? hard : traffic_holder(traffic, cell, tick, CLAIM_SOFT);
}

/*
 * Tests one step of a move that ends at `tick`, by an agent that was on `origin` the tick before.
 * The agent must not share the cell, swap places, or cross another agent's diagonal move.
 */
int traffic_blocks_step(const struct traffic *traffic, int origin, int from, enum direction way,
                        int tick);

/* Tests every step between two consecutive poses. Here soft claims block too. */
int traffic_blocks_pose(const struct traffic *traffic, const struct pose *before,
                        const struct pose *pose, int tick);

#endif
