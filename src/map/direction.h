/* The eight ways to leave a cell. North is up. */
#ifndef MAP_DIRECTION_H
#define MAP_DIRECTION_H

#include "base/geometry.h"

/* The straight directions come first, since 4-way moves use only those. The order breaks ties. */
enum direction {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    NORTH_EAST,
    SOUTH_EAST,
    SOUTH_WEST,
    NORTH_WEST,
    NO_DIRECTION,
};

static inline bool direction_is_diagonal(enum direction direction)
{
    return direction >= NORTH_EAST && direction <= NORTH_WEST;
}

static inline struct point direction_step(enum direction direction)
{
    static const struct point steps[] = {{0, -1}, {1, 0},  {0, 1},   {-1, 0}, {1, -1},
                                         {1, 1},  {-1, 1}, {-1, -1}, {0, 0}};
    return steps[direction];
}

static inline enum direction direction_opposite(enum direction direction)
{
    static const enum direction opposites[] = {
        SOUTH, WEST, NORTH, EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST, SOUTH_EAST, NO_DIRECTION};
    return opposites[direction];
}

/* NO_DIRECTION unless the two are neighbours. */
static inline enum direction direction_between(struct point from, struct point to)
{
    enum direction direction = NORTH;
    while (direction < NO_DIRECTION && !point_equal(point_add(from, direction_step(direction)), to))
        direction++;
    return direction;
}

#endif
