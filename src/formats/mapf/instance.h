/* Helpers for the formats that hold a MAPF instance: a map and a list of start and goal pairs. */
#ifndef FORMATS_MAPF_INSTANCE_H
#define FORMATS_MAPF_INSTANCE_H

#include "files/map_format.h"

/* Checks the task against the room's cells and agents, and adds an agent for it. */
bool instance_add(struct room *room, struct agent_task task, struct error *error);

/* Call after the last instance_add. Selects 4-way moves; a single task also becomes A and B. */
void instance_conclude(struct room *room);

/* The tasks to write: those of the room's agents or, if it has none, one task from A to B. */
int instance_count(const struct room *room);
struct agent_task instance_task(const struct room *room, int index);

/* Records that the output preserves A and B, if they are the start and goal of one of the tasks. */
void instance_prepare(struct map_output *output);

#endif
