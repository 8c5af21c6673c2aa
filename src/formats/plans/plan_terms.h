/* Works out the agents and rules that a plan from a file is checked against. */
#ifndef FORMATS_PLANS_PLAN_TERMS_H
#define FORMATS_PLANS_PLAN_TERMS_H

#include "formats/plans/plan_file.h"

/* Returns true if the plan is a single robot's path, rather than a plan for the room's agents. */
bool plan_is_for_robot(const struct plan *plan, const struct room *room);

/*
 * Sets the room's agents to those that the plan is checked against, in the plan's order. A robot's
 * path gets one agent from A to B. Otherwise the room keeps its agents or, if it has none, gets the
 * starts and goals that the file states. An unknown start or goal is NOWHERE.
 */
bool plan_set_terms(const struct plan *plan, struct room *room, struct error *error);

#endif
