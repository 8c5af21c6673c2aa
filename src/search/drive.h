/*
 * A robot that drives a path by dead reckoning: it turns and counts cells, and never looks.
 *
 * With every cell, its heading gains a random error that stays, and the distance is a little off.
 * Both are normally distributed. The robot is a point, and a cell's middle is at whole coordinates.
 * It crashes on entering a wall, and on leaving the room if that has a border.
 */
#ifndef SEARCH_DRIVE_H
#define SEARCH_DRIVE_H

#include "base/rng.h"
#include "map/path.h"
#include "map/room.h"

struct drive {
    ARRAY(struct position) track; /* where it really was after each step; it ends at a crash */
    bool crashed;
};

/* Replaces the drive with a new one. False when memory runs out. */
bool drive_path(struct drive *drive, const struct room *room, const path_t *path, struct rng *rng);

struct margin_trials {
    int margin;
    bool has_path;
    int steps;
    int trials, crashes;
    double mean_miss; /* how far from B those that did not crash stopped, in cells */
};

/* Plans with the margin, and drives the path many times. False when memory runs out. */
bool drive_trials(struct margin_trials *result, const struct room *room, int margin, int trials);

#endif
