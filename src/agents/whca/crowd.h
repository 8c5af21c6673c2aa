/*
 * A live crowd: agents that share a room and plan around each other as they move. whca.c explains
 * and runs the algorithm, crowd_setup.c builds a crowd, and crowd.c has the queries.
 */
#ifndef AGENTS_WHCA_CROWD_H
#define AGENTS_WHCA_CROWD_H

#include "agents/whca/crowd_state.h"
#include "agents/whca/space_time.h"

enum crowd_status {
    CROWD_RUNNING,
    CROWD_SOLVED,   /* all agents are on their goals */
    CROWD_DEADLOCK, /* the agents that have not arrived are making no progress */
    CROWD_STRANDED, /* all have arrived, except those whose goals are unreachable */
};

/* The members point to each other, so a crowd must not be moved after crowd_init. */
struct crowd {
    struct crowd_rules rules;
    int seed;
    struct space space;
    int window; /* ticks planned ahead: the depth, but at least the slowest speed's one move */
    struct crowd_state state;
    struct reservations table;
    struct distance_map *distance_maps; /* for each agent */

    int guided;       /* how many agents have an up-to-date distance map */
    ARRAY(int) queue; /* the agents that plan at this tick, in order */
    int queue_done;
    ARRAY(int) order; /* all agents in the planning order of the rules; empty if it is random */

    struct space_time search;
    struct move_set *moves;
};

/*
 * Puts the room's agents on their starts or, if `earlier` is given, continues from that state of a
 * crowd in an earlier version of the room (see crowd_setup.c). A failure leaves nothing to free.
 */
bool crowd_init(struct crowd *crowd, const struct room *room, const struct crowd_state *earlier,
                struct error *error);
void crowd_free(struct crowd *crowd);

/* crowd_restore, crowd_plan_one and crowd_tick return false when memory runs out. */

/* Restores a snapshot of this crowd's state, taken before any planning at the snapshot's tick. */
bool crowd_restore(struct crowd *crowd, const struct crowd_state *snapshot);

/*
 * Computes one agent's distance map or, once all maps are ready, one agent's plan. The work is
 * split into small steps so that the caller can stay responsive, or display each step.
 */
bool crowd_plan_one(struct crowd *crowd);

/* Finishes the planning, and moves everyone on to the next tick. */
bool crowd_tick(struct crowd *crowd);

/* All distance maps must be up to date (see crowd_is_guided). */
enum crowd_status crowd_status(const struct crowd *crowd);

int crowd_count_home(const struct crowd *crowd);
long crowd_sum_of_costs(const struct crowd *crowd);

static inline int crowd_size(const struct crowd *crowd)
{
    return crowd->state.agents.count;
}

static inline bool crowd_is_guided(const struct crowd *crowd)
{
    return crowd->guided == crowd_size(crowd);
}

static inline bool crowd_is_planned(const struct crowd *crowd)
{
    return crowd_is_guided(crowd) && crowd->queue_done == crowd->queue.count;
}

static inline struct agent *crowd_agent(const struct crowd *crowd, int index)
{
    return &crowd->state.agents.items[index];
}

static inline int crowd_cell(const struct crowd *crowd, int index)
{
    return pose_cell(&crowd_agent(crowd, index)->pose);
}

/* How a legal move would change the agent's true distance. */
static inline int crowd_slope(const struct crowd *crowd, int index, int from, int to)
{
    return distance_map_slope(&crowd->distance_maps[index], from, to);
}

/* The agent's poses from this tick on. */
static inline struct pose *crowd_plan(const struct crowd *crowd, int index)
{
    return &crowd->state.plans.items[index * (crowd->window + 1)];
}

static inline struct traffic crowd_traffic(const struct crowd *crowd, int index)
{
    return (struct traffic){&crowd->space, &crowd->table, index};
}

static inline int agent_slowness(const struct agent *agent)
{
    return speed_ticks_per_cell(agent->task.speed);
}

/* True if the agent has left the room. It remains visible during the tick of its arrival. */
static inline bool crowd_has_lost(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    return agent->has_left && agent->settled_tick < crowd->state.tick;
}

static inline bool agent_is_home(const struct agent *agent)
{
    return pose_cell(&agent->pose) == agent->goal && agent->pose.progress == 0;
}

/* Lists the first few agents that are not on their goals, as in "agents 2, 5 and 9". */
void crowd_name_stragglers(const struct crowd *crowd, char *text, size_t size);

#endif
