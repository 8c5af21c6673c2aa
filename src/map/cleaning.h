/* Ways to clean a map that a robot has made. Every cell that stays keeps its place in the world. */
#ifndef MAP_CLEANING_H
#define MAP_CLEANING_H

#include "map/path.h"
#include "map/room.h"

/*
 * Removes islands of at most so many wall cells, which may touch at a corner, and lists the first
 * cell of each. One that lies wholly among unknown cells becomes unknown, and any other floor.
 */
bool clean_specks(struct room *room, int most_cells, path_t *removed, struct error *error);

/*
 * Fills runs of at most so many cells between two walls, in a row, in a column or along a diagonal,
 * and counts the cells. A run that holds one of the room's ends stays open.
 */
bool clean_gaps(struct room *room, int widest, int *count, struct error *error);

/* Cuts the unknown border away. */
bool clean_border(struct room *room, struct error *error);

/*
 * Makes `result` the same room in cells of that width. Each is the worst of those that it overlaps,
 * so no wall is lost. Fails, leaving nothing to free, if that would bury one of the room's ends.
 */
bool clean_resample(const struct room *room, double metres, struct room *result,
                    struct error *error);

/* The cell of such a result that holds the middle of one of the room's. */
struct point resampled_cell(const struct room *room, const struct room *result, struct point cell);

#endif
