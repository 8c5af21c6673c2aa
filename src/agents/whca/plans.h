/* Operations on one agent's plan that keep the reservation table consistent with it. */
#ifndef AGENTS_WHCA_PLANS_H
#define AGENTS_WHCA_PLANS_H

#include "agents/whca/crowd.h"

void plan_reserve(struct crowd *crowd, int index);
void plan_release(struct crowd *crowd, int index);

/* Releases the reservations, and cuts the plan to the current pose and any unfinished move. */
void plan_drop(struct crowd *crowd, int index);

/* Drops the plan and reserves what is left. Agents that had claimed those cells drop theirs. */
void plan_restart(struct crowd *crowd, int index);

/* If agents leave on arrival and this one is on its goal, releases its claims and removes it. */
void plan_leave_if_home(struct crowd *crowd, int index);

/* The pose that the agent means to take next; NULL if its plan has run out. */
const struct pose *plan_next(const struct crowd *crowd, int index);

/* Whether the agent could reach its goal, but plans to stand still for the next tick. */
bool plan_is_to_wait(const struct crowd *crowd, int index);

/* How many ticks the plan loses, compared with the agent being alone in the room. */
int plan_delay(const struct crowd *crowd, int index);

/* The first reservation by another agent on this agent's shortest path. */
struct obstruction {
    int agent; /* NOBODY if the way is clear */
    int cell, tick;
};

struct obstruction plan_obstruction(const struct crowd *crowd, int index);

#endif
