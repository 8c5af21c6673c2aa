/*
 * Simulates a robot that drives a path by dead reckoning: it turns and counts cells, and has no
 * sensors to correct its position.
 *
 * Each move adds a random error to the heading, where the errors accumulate, and another to the
 * distance. Both are normally distributed. The robot is a point, and cell centres are at integer
 * coordinates. It crashes if it enters a wall, or leaves a room that has a border.
 */
#ifndef SEARCH_DRIVE_H
#define SEARCH_DRIVE_H

#include "base/rng.h"
#include "map/path.h"
#include "map/room.h"

struct drive {
    ARRAY(struct position) track; /* true position after each step, ending at any crash */
    bool crashed;
};

/* Replaces the drive with one in straight lines between the cells. False when memory runs out. */
bool drive_path(struct drive *drive, const struct room *room, const path_t *path, struct rng *rng);

struct margin_trials {
    int margin;
    bool has_path;
    int steps;
    int trials, crashes;
    double mean_miss; /* mean final distance from B, in cells, of the drives that did not crash */
};

/* Plans with the margin, and drives the route many times. False when memory runs out. */
bool drive_trials(struct margin_trials *result, const struct room *room, int margin, int trials);

#endif
