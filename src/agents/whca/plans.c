#include "agents/whca/plans.h"

void plan_reserve(struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    const struct pose *plan = crowd_plan(crowd, index);
    for (int i = 0; crowd->rules.cooperate && !agent->has_left && i < agent->planned; i++) {
        bool waits = i > 0 && pose_is_wait(&plan[i - 1], &plan[i]);
        bool soft = waits && crowd->rules.mode == MODE_REDUCE_WAITS;
        pose_claim(&plan[i], &crowd->table, crowd->state.tick + i,
                   (struct claim){index, soft ? CLAIM_SOFT : CLAIM_HARD});
    }
}

void plan_release(struct crowd *crowd, int index)
{
    const struct pose *plan = crowd_plan(crowd, index);
    for (int i = 0; i < crowd_agent(crowd, index)->planned; i++)
        for (int j = 0; j < plan[i].count; j++)
            reservations_release(&crowd->table, plan[i].cells[j], crowd->state.tick + i, index);
}

void plan_drop(struct crowd *crowd, int index)
{
    struct agent *agent = crowd_agent(crowd, index);
    struct pose *plan = crowd_plan(crowd, index);
    plan_release(crowd, index);
    plan[0] = agent->pose;
    for (agent->planned = 1; plan[agent->planned - 1].progress; agent->planned++)
        plan[agent->planned] = pose_carried_on(&plan[agent->planned - 1], agent_slowness(agent));
    agent->replan_tick = crowd->state.tick;
}

/* Drops the plans that claim the cell. Moves under way are kept: they never conflict. */
static void evict(struct crowd *crowd, int cell, int tick)
{
    for (enum claim_strength strength = CLAIM_HARD; strength <= CLAIM_SOFT; strength++) {
        int other = reservations_holder(&crowd->table, cell, tick, strength);
        if (other != NOBODY) {
            plan_drop(crowd, other);
            plan_reserve(crowd, other);
        }
    }
}

void plan_restart(struct crowd *crowd, int index)
{
    const struct pose *plan = crowd_plan(crowd, index);
    plan_drop(crowd, index);
    for (int i = 1; i < crowd_agent(crowd, index)->planned; i++)
        for (int j = 0; j < plan[i].count; j++)
            evict(crowd, plan[i].cells[j], crowd->state.tick + i);
    plan_reserve(crowd, index);
}

void plan_leave_if_home(struct crowd *crowd, int index)
{
    struct agent *agent = crowd_agent(crowd, index);
    if (!crowd->rules.leave || agent->has_left || !agent_is_home(agent))
        return;
    plan_drop(crowd, index);
    agent->has_left = true;
    agent->pushing = false;
}

const struct pose *plan_next(const struct crowd *crowd, int index)
{
    return crowd_agent(crowd, index)->planned > 1 ? &crowd_plan(crowd, index)[1] : NULL;
}

int plan_delay(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    const struct pose *plan = crowd_plan(crowd, index);
    int left = agent->distance;
    int ticks = 0;
    for (; left > 0 && ticks + 1 < agent->planned; ticks++)
        left += distance_map_climb(&crowd->distance_maps[index], &plan[ticks], &plan[ticks + 1]);
    int gained = agent->distance - left;
    return ticks - speed_ticks(agent->task.speed, gained);
}

bool plan_is_to_wait(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    const struct pose *next = crowd_is_guided(crowd) ? plan_next(crowd, index) : NULL;
    return next && !agent->has_left && !agent->collided && agent->distance > 0 &&
           pose_is_wait(&agent->pose, next) &&
           distance_map_reaches(&crowd->distance_maps[index], pose_cell(&agent->pose));
}

struct obstruction plan_obstruction(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    struct traffic traffic = crowd_traffic(crowd, index);
    enum speed speed = agent->task.speed;
    int cell = pose_cell(&agent->pose);

    for (int steps = 0;; steps++) {
        enum direction way =
            distance_map_downhill(&crowd->distance_maps[index], &crowd->space, cell);
        int ahead = 1 + steps * speed_ticks_per_cell(speed) / speed_cells_per_tick(speed);
        if (ahead > crowd->window)
            return (struct obstruction){.agent = NOBODY};

        int next = space_neighbour(&crowd->space, cell, way);
        int tick = crowd->state.tick + ahead;
        int other = traffic_blocks_wait(&traffic, next, tick);
        if (other != NOBODY)
            return (struct obstruction){other, next, tick};
        other = traffic_blocks_step(&traffic, cell, cell, way, tick);
        if (other != NOBODY && !direction_is_diagonal(way))
            return (struct obstruction){other, cell, tick}; /* head-on: it enters this cell */
        cell = next;
    }
}
