#include "agents/whca/tidy.h"

#include <string.h>

/* Replaces a trip that returns to the same cell with waiting, if the cell is free meanwhile. */
static void replace_round_trips(const struct traffic *traffic, struct pose *poses, int count,
                                int tick)
{
    for (int from = 0; from + 1 < count; from++) {
        int cell = pose_cell(&poses[from]);
        if (poses[from].progress || pose_is_wait(&poses[from], &poses[from + 1]))
            continue;
        int back = from;
        for (int i = from + 1; i < count && traffic_blocks_wait(traffic, cell, tick + i) == NOBODY;
             i++)
            if (!poses[i].progress && pose_cell(&poses[i]) == cell)
                back = i;
        for (int i = from + 1; i <= back; i++)
            poses[i] = pose_at(cell);
    }
}

/* Whether all that follows the wait could come a tick sooner, with the wait moved to the end. */
static bool can_skip_wait(const struct traffic *traffic, const struct pose *poses, int count,
                          int tick, int wait)
{
    bool moves_later = false;
    for (int i = wait + 1; i < count; i++) {
        if (traffic_blocks_pose(traffic, &poses[i - 1], &poses[i], tick + i - 1) != NOBODY)
            return false;
        moves_later |= !pose_is_wait(&poses[i - 1], &poses[i]);
    }
    return moves_later &&
           traffic_blocks_wait(traffic, pose_cell(&poses[count - 1]), tick + count - 1) == NOBODY;
}

static void skip_needless_waits(const struct traffic *traffic, struct pose *poses, int count,
                                int tick, int goal)
{
    for (int i = 1; i < count; i++) {
        /* Time on the goal is not lost, so an agent leaves it as late as it can. */
        while (pose_is_wait(&poses[i - 1], &poses[i]) && pose_cell(&poses[i]) != goal &&
               can_skip_wait(traffic, poses, count, tick, i)) {
            struct pose rest = pose_at(pose_cell(&poses[count - 1]));
            memmove(&poses[i], &poses[i + 1], (size_t)(count - 1 - i) * sizeof *poses);
            poses[count - 1] = rest;
        }
    }
}

void tidy_poses(const struct traffic *traffic, struct pose *poses, int count, int tick, int goal)
{
    replace_round_trips(traffic, poses, count, tick);
    skip_needless_waits(traffic, poses, count, tick, goal);
}
