/*
 * All that changes as a crowd runs. The rest of a crowd can be worked out from this and the room,
 * so a copy of it is a snapshot: rewinding restores one, and an edit carries one into a new room.
 */
#ifndef AGENTS_WHCA_CROWD_STATE_H
#define AGENTS_WHCA_CROWD_STATE_H

#include "agents/whca/pose.h"
#include "base/rng.h"
#include "map/room.h"

struct agent {
    struct agent_task task; /* as the room gave it */
    int goal;               /* the task's, until roaming hands out another */
    struct pose pose;
    struct pose previous; /* at the tick before */
    int distance;         /* to the goal; 0 if that is out of reach, and -1 until it is known */

    int planned;     /* how many poses its plan has; the first is `pose` */
    int replan_tick; /* when it plans again, at the latest */

    int settled_tick; /* its cost: the tick from which it has stayed on its goal, or else now */
    int away;         /* ticks since it was on its goal; the longest away has the right of way */
    int closest;      /* the least distance in that time */
    int stalled;      /* ticks since then */
    int pushed_by;    /* who moved it at the last tick, or NOBODY */
    bool pushing;     /* it has given up on its plan, until it comes closer than ever */
    bool moved;       /* in the last tick */
    bool has_left;    /* it has arrived, at `settled_tick`, and takes up no cell after that */
    bool collided;    /* at this tick; only without cooperation */
};

struct crowd_counts {
    long plans, moves, waits;
    long pushes;     /* times that an agent was moved by another */
    long conflicts;  /* times that one came for a cell on which another had a soft claim */
    long collisions; /* only without cooperation */
    long arrivals;   /* only when roaming */
};

/*
 * Notices a crowd that is getting nowhere. Its measure is the sum of all distances to go. While
 * that sets no new low, the crowd is idle; it is deadlocked once it keeps returning to the very
 * same configuration, or has been idle for very long.
 */
struct stall_watch {
    long least_distance; /* LONG_MAX starts the watch again */
    int idle_ticks;
    uint64_t landmark;
    int returns;
};

struct crowd_state {
    int tick;
    int stride; /* of the space that the cells are indexes of */
    struct rng rng;
    ARRAY(struct agent) agents;
    ARRAY(struct pose) plans; /* a block of equal size for each agent */
    struct crowd_counts counts;
    struct stall_watch progress;
};

/* `copy` is zeroed or in use. False, leaving it fit only to be freed, when memory runs out. */
bool crowd_state_copy(struct crowd_state *copy, const struct crowd_state *state);
void crowd_state_free(struct crowd_state *state);

size_t crowd_state_bytes(const struct crowd_state *state);

/* Call it after each move. */
void crowd_state_watch(struct crowd_state *state);
bool crowd_state_is_deadlocked(const struct crowd_state *state);

#endif
