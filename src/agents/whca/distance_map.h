/*
 * An agent's true distances: a wave spread from its goal, ignoring other agents. They are the
 * heuristic of its search, and its only guide beyond the window.
 *
 * The distances of neighbouring cells differ by at most one, so a value modulo 4 is enough to tell
 * downhill (towards the goal) from uphill. That fits in a byte however long the path is.
 */
#ifndef AGENTS_WHCA_DISTANCE_MAP_H
#define AGENTS_WHCA_DISTANCE_MAP_H

#include "agents/whca/pose.h"
#include "map/space.h"

enum {
    DISTANCE_MAP_UNREACHED = UINT8_MAX
};

struct distance_map {
    int goal; /* the cell that the wave started from; NO_CELL before that */
    uint8_t *marks;
    bool is_borrowed; /* `marks` belongs to another agent with the same goal */
};

/* Spreads the wave. A goal that is not free reaches nothing. False when memory runs out. */
bool distance_map_spread(struct distance_map *map, const struct space *space, int goal);
void distance_map_free(struct distance_map *map);

/* The steps from a reached cell to the goal. */
int distance_map_distance(const struct distance_map *map, const struct space *space, int cell);

/* The first downhill direction, straight before diagonal; NO_DIRECTION if there is none. */
enum direction distance_map_downhill(const struct distance_map *map, const struct space *space,
                                     int cell);

/* How the distance changes from one pose to the next. */
int distance_map_climb(const struct distance_map *map, const struct pose *before,
                       const struct pose *pose);

static inline bool distance_map_reaches(const struct distance_map *map, int cell)
{
    return map->marks[cell] != DISTANCE_MAP_UNREACHED;
}

/* How a legal move changes the distance: -1, 0 or 1. It is 0 where the goal is unreachable. */
static inline int distance_map_slope(const struct distance_map *map, int from, int to)
{
    return ((map->marks[to] - map->marks[from] + 1) & 3) - 1;
}

#endif
