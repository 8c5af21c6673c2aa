/* What the formats share that hold a map with a list of journeys on it. */
#ifndef FORMATS_MAPF_INSTANCE_H
#define FORMATS_MAPF_INSTANCE_H

#include "files/map_format.h"

/* Checks the journey against the room's cells and agents, and adds it. */
bool instance_add(struct room *room, struct agent_task task, struct error *error);

/* After the last of those. The room moves 4-way, and a lone journey is also A and B. */
void instance_conclude(struct room *room);

/* What is written: the room's agents or, without any, the journey from A to B. */
int instance_count(const struct room *room);
struct agent_task instance_task(const struct room *room, int index);

/* Adds A and B to what the output holds, if they are one of those journeys. */
void instance_prepare(struct map_output *output);

#endif
