/* Where a room lies in a robot's world, by the conventions of ROS. Lengths are in metres. */
#ifndef MAP_WORLD_H
#define MAP_WORLD_H

#include "base/geometry.h"

struct world {
    double resolution; /* the width of a cell; 0 if the room has no scale */
    double origin[3];  /* x and y of the lower left corner, and the yaw about it in radians */
};

static inline bool world_is_known(const struct world *world)
{
    return world->resolution > 0;
}

/* The world position that is `across` cells right of and `up` cells above the lower left corner. */
struct position world_offset(const struct world *world, double across, double up);

/* The middle of a cell, in a room of `height` rows. In the world, y points up. */
struct position world_position(const struct world *world, int height, struct point cell);

/* The cell that holds the position. It may lie outside the room. */
struct point world_cell(const struct world *world, int height, struct position position);

#endif
