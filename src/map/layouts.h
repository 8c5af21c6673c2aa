/*
 * Random map generators. Each adds walls to a grid that starts as floor, and gives the same map for
 * the same seed. Those that return bool return false if memory runs out or, for a maze, if
 * cancelled.
 */
#ifndef MAP_LAYOUTS_H
#define MAP_LAYOUTS_H

#include "base/rng.h"
#include "map/grid.h"

void layout_scatter(struct grid *grid, int percent, struct rng *rng);
bool layout_maze(struct grid *grid, struct rng *rng);
bool layout_rooms(struct grid *grid, struct rng *rng);
bool layout_caves(struct grid *grid, struct rng *rng);
void layout_warehouse(struct grid *grid, struct rng *rng);

#endif
