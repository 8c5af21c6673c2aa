/* The labels on the rulers beside a room: column and row numbers, metres or degrees. */
#ifndef SCENE_RULER_H
#define SCENE_RULER_H

#include "map/room.h"

enum label_unit {
    LABEL_CELLS,
    LABEL_METRES,
    LABEL_DEGREES,
};

struct ruler {
    int length;         /* in cells */
    double first, step; /* the value in the middle of cell 0, and how much each cell adds */
    enum label_unit unit;
};

struct rulers {
    struct ruler columns, rows;
};

static inline struct rect rulers_bounds(struct rulers rulers)
{
    return (struct rect){0, 0, rulers.columns.length, rulers.rows.length};
}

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
