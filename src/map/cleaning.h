/*
 * Clean-up operations for a map that a robot has recorded. Such maps have specks of sensor noise,
 * gaps in their walls and a wide unknown border. No operation shifts the map in world coordinates.
 * A room's "ends" are its starts, goals and stops (see room.h).
 */
#ifndef MAP_CLEANING_H
#define MAP_CLEANING_H

#include "map/path.h"
#include "map/room.h"

/*
 * Removes each group of at most `most_cells` connected wall cells (diagonals count), and appends
 * its first cell to `removed`. A group surrounded only by unknown cells becomes unknown; any other
 * becomes floor.
 */
bool clean_specks(struct room *room, int most_cells, path_t *removed, struct error *error);

/*
 * Fills horizontal, vertical and diagonal gaps of at most `widest` cells between two walls, and
 * adds the number of filled cells to `*count`. A gap that contains one of the room's ends stays
 * open.
 */
bool clean_gaps(struct room *room, int widest, int *count, struct error *error);

/* Cuts the unknown border away. */
bool clean_border(struct room *room, struct error *error);

/*
 * Resamples the room into `result`, with cells `metres` wide. Each new cell takes the most
 * obstructive of the cells that it overlaps, so no wall is lost. Fails, leaving nothing to free, if
 * one of the room's ends would land in an obstacle.
 */
bool clean_resample(const struct room *room, double metres, struct room *result,
                    struct error *error);

/* The cell of the resampled `result` that contains the centre of `cell` in `room`. */
struct point resampled_cell(const struct room *room, const struct room *result, struct point cell);

#endif
