/* Where an agent is at one tick, and every cell that it occupies on the way there. */
#ifndef AGENTS_WHCA_POSE_H
#define AGENTS_WHCA_POSE_H

#include "agents/whca/reservations.h"

enum {
    POSE_MOST_CELLS = 3
};

/*
 * An agent that waits or moves at speed 1 has one cell. A fast agent lists the cells that it has
 * entered since the last tick, in order. A slow agent between two cells lists the one it is
 * entering and then the one it is leaving. So the last cell is always the agent's position.
 */
struct pose {
    int cells[POSE_MOST_CELLS];
    short count;
    short progress; /* between two cells, the ticks since it set out; otherwise 0 */
};

static inline struct pose pose_at(int cell)
{
    return (struct pose){{cell}, 1, 0};
}

static inline int pose_cell(const struct pose *pose)
{
    return pose->cells[pose->count - 1];
}

/* The next pose of an agent that needs `ticks` for a cell, on its way from `from` to `to`. */
static inline struct pose pose_towards(int from, int to, int progress, int ticks)
{
    return progress + 1 == ticks ? pose_at(to)
                                 : (struct pose){{to, from}, 2, (short)(progress + 1)};
}

/* The next pose of an agent that is between two cells, and cannot turn back. */
static inline struct pose pose_carried_on(const struct pose *pose, int ticks)
{
    return pose_towards(pose->cells[1], pose->cells[0], pose->progress, ticks);
}

static inline bool pose_is_wait(const struct pose *before, const struct pose *pose)
{
    return pose->count == 1 && pose->cells[0] == pose_cell(before);
}

static inline bool pose_equal(const struct pose *a, const struct pose *b)
{
    bool equal = a->count == b->count && a->progress == b->progress;
    for (int i = 0; equal && i < a->count; i++)
        equal = a->cells[i] == b->cells[i];
    return equal;
}

static inline void pose_claim(const struct pose *pose, struct reservations *table, int tick,
                              struct claim claim)
{
    for (int i = 0; i < pose->count; i++)
        reservations_claim(table, pose->cells[i], tick, claim);
}

#endif
