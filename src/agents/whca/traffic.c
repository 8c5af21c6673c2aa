#include "agents/whca/traffic.h"

static bool holds(const struct traffic *traffic, int agent, int cell, int tick)
{
    return reservations_holder(traffic->table, cell, tick, CLAIM_HARD) == agent ||
           reservations_holder(traffic->table, cell, tick, CLAIM_SOFT) == agent;
}

/* Returns the agent that is on `to` at `tick` and held `from` then or a tick earlier, or NOBODY. */
static int passes(const struct traffic *traffic, int from, int to, int tick)
{
    int other = traffic_holder(traffic, to, tick, CLAIM_HARD);
    bool came_from_there = other != NOBODY && (holds(traffic, other, from, tick - 1) ||
                                               holds(traffic, other, from, tick));
    return came_from_there ? other : NOBODY;
}

int traffic_blocks_step(const struct traffic *traffic, int origin, int from, enum direction way,
                        int tick)
{
    int to = space_neighbour(traffic->space, from, way);
    int other = traffic_holder(traffic, to, tick, CLAIM_HARD);
    if (other == NOBODY)
        other = passes(traffic, to, origin, tick);
    if (other != NOBODY || !direction_is_diagonal(way))
        return other;

    int beside = from + direction_step(way).x;
    int opposite = to - direction_step(way).x;
    other = passes(traffic, beside, opposite, tick);
    return other != NOBODY ? other : passes(traffic, opposite, beside, tick);
}

int traffic_blocks_pose(const struct traffic *traffic, const struct pose *before,
                        const struct pose *pose, int tick)
{
    int origin = pose_cell(before);
    int from = origin;
    int other = NOBODY;
    for (int i = 0; other == NOBODY && i < pose->count; i++) {
        int to = pose->cells[i];
        other = traffic_blocks_wait(traffic, to, tick);
        if (other == NOBODY && to != origin)
            other = traffic_blocks_step(traffic, origin, from,
                                        space_direction(traffic->space, from, to), tick);
        from = to;
    }
    return other;
}
