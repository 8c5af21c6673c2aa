#include "formats/mapf/instance.h"

#include "agents/roster.h"

bool instance_add(struct room *room, struct agent_task task, struct error *error)
{
    int count = room->agents.count;
    return roster_check_task(room, task, count, count, error) && room_add_agent(room, task, error);
}

void instance_conclude(struct room *room)
{
    room->rules.moves = room->crowd.moves = MOVES_4;
    room->compact = true;
    if (room->agents.count == 1) {
        room->start = room->agents.items[0].start;
        room->goal = room->agents.items[0].goal;
    }
}

int instance_count(const struct room *room)
{
    return room->agents.count > 0 ? room->agents.count
                                  : point_is_placed(room->start) && point_is_placed(room->goal);
}

struct agent_task instance_task(const struct room *room, int index)
{
    return room->agents.count > 0 ? room->agents.items[index]
                                  : (struct agent_task){.start = room->start, .goal = room->goal};
}

void instance_prepare(struct map_output *output)
{
    const struct room *room = output->room;
    for (int i = 0; i < instance_count(room); i++)
        if (point_equal(instance_task(room, i).start, room->start) &&
            point_equal(instance_task(room, i).goal, room->goal))
            output->holds |= HAS_START | HAS_GOAL;
}
