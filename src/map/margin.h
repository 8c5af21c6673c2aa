/*
 * Obstacle inflation. Planners treat the robot as a point, so the cells too close to a wall for a
 * real robot are blocked as a margin. `inflate` gives a square margin, as taught in class, and a
 * robot's radius gives a round one.
 *
 * Marking the cells around every wall would be slow for wide margins. Instead, one sweep down and
 * one sweep up track each column's distance to the last wall passed. That distance determines how
 * far the margin extends sideways in the current row.
 */
#ifndef MAP_MARGIN_H
#define MAP_MARGIN_H

#include <stdint.h>

#include "map/rules.h"

/* GROUND_WALL and GROUND_MARGIN are also used as bit flags. */
enum ground {
    GROUND_FREE,
    GROUND_WALL, /* any obstacle, and the ring around the room */
    GROUND_MARGIN,
};

struct margin_ground {
    uint8_t *cells; /* from the room's top left corner */
    int width, height, stride;
};

/* No wall's margin covers a cell that is more rows or columns away than this. */
int margin_width(const struct rules *rules);

/* Marks the margin, in time independent of its width. False if out of memory or cancelled. */
bool margin_grow(struct margin_ground ground, const struct rules *rules);

#endif
