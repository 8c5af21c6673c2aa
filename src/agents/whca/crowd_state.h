/*
 * Everything that changes as a crowd runs. The rest of a crowd can be derived from this and the
 * room, so a copy is a snapshot. Snapshots are used to rewind, and to continue after an edit.
 */
#ifndef AGENTS_WHCA_CROWD_STATE_H
#define AGENTS_WHCA_CROWD_STATE_H

#include "agents/whca/pose.h"
#include "base/rng.h"
#include "map/room.h"

struct agent {
    struct agent_task task; /* as the room gave it */
    int goal;               /* the task's goal, until roaming assigns another */
    struct pose pose;
    struct pose previous; /* at the tick before */
    int distance;         /* to the goal; 0 if that is out of reach, and -1 until it is known */

    int planned;     /* how many poses its plan has; the first is `pose` */
    int replan_tick; /* when it plans again, at the latest */

    int settled_tick; /* its cost: the tick of its final arrival, or the current tick if en route */
    int away;         /* ticks since it was on its goal; the longest away has the right of way */
    int closest;      /* the smallest distance since it was last on its goal */
    int stalled;      /* ticks since `closest` last improved */
    int pushed_by;    /* who moved it at the last tick, or NOBODY */
    bool pushing;     /* it ignores its plan and pushes, until `closest` improves */
    bool moved;       /* in the last tick */
    bool has_left;    /* it arrived at `settled_tick`, and occupies no cell after that */
    bool collided;    /* at this tick; only without cooperation */
};

struct crowd_counts {
    long plans, moves, waits;
    long pushes;     /* times that an agent was moved by another */
    long conflicts;  /* times that an agent planned to enter another's soft claim */
    long collisions; /* only without cooperation */
    long arrivals;   /* only when roaming */
};

/*
 * Detects deadlock by watching the sum of all agents' distances to their goals. While that sum
 * reaches no new minimum, the crowd is idle. It is deadlocked once it keeps returning to the same
 * configuration (`landmark` is a hash of it), or has been idle for a long time.
 */
struct stall_watch {
    long least_distance; /* set to LONG_MAX to restart the detection */
    int idle_ticks;
    uint64_t landmark;
    int returns;
};

struct crowd_state {
    int tick;
    int stride; /* row stride of the space that the cell indexes refer to */
    struct rng rng;
    ARRAY(struct agent) agents;
    ARRAY(struct pose) plans; /* a block of equal size for each agent */
    struct crowd_counts counts;
    struct stall_watch progress;
};

/* `copy` must be zeroed or valid. Returns false if out of memory; `copy` can then only be freed. */
bool crowd_state_copy(struct crowd_state *copy, const struct crowd_state *state);
void crowd_state_free(struct crowd_state *state);

size_t crowd_state_bytes(const struct crowd_state *state);

/* Updates the deadlock detection. Call it after each tick's moves. */
void crowd_state_watch(struct crowd_state *state);
bool crowd_state_is_deadlocked(const struct crowd_state *state);

#endif
