/* The labels on the rulers beside a room: column and row numbers, or positions in metres. */
#ifndef SCENE_RULER_H
#define SCENE_RULER_H

#include "map/room.h"

struct ruler {
    int length;         /* in cells */
    double first, step; /* the value in the middle of cell 0, and how much each cell adds */
    bool in_metres;
};

struct rulers {
    struct ruler columns, rows;
};

enum {
    RULER_TEXT_SIZE = 32
};

/* If the room has no scale, the rulers count cells even when `in_metres` is set. */
struct rulers rulers_of(const struct room *room, bool in_metres);

/* The greatest label width, in characters, for the `count` cells that start at `first`. */
int ruler_width(const struct ruler *ruler, int first, int count);

/*
 * Formats the cell's label, or returns false if it has none. Labels fall on round values that are
 * at least `spacing` cells apart.
 */
bool ruler_label(const struct ruler *ruler, int cell, double spacing, char text[RULER_TEXT_SIZE]);

#endif
