/* The cells of a room, as the user drew them. */
#ifndef MAP_GRID_H
#define MAP_GRID_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/geometry.h"
#include "map/notation.h"

enum {
    GRID_MAX_SIDE = 8192
};

/* The values from CELL_CHEAPEST to CELL_COSTLIEST are terrain; the value is the cost to enter it.
 */
enum cell {
    CELL_FLOOR,
    CELL_WALL,
    CELL_CHEAPEST = 2,
    CELL_COSTLIEST = 9,
    CELL_UNKNOWN = 16, /* a robot has not seen it */
    CELL_WATER,        /* reachable only from other water */
    CELL_KINDS,
};

static inline bool cell_is_terrain(enum cell cell)
{
    return cell >= CELL_CHEAPEST && cell <= CELL_COSTLIEST;
}

static inline int cell_cost(enum cell cell)
{
    return cell_is_terrain(cell) ? (int)cell : 1;
}

struct grid {
    int width, height;
    uint8_t *cells; /* row by row */
    /*
     * The original pixel of each cell, or 0 for none. The pixels move with their cells, so that a
     * save can write them back. NULL unless the grid came from an image with more detail than cells
     * hold.
     */
    uint32_t *pixels;
};

/* Makes a grid of floor. Fails for a size out of range, before any memory is spent. */
bool grid_init(struct grid *grid, int width, int height, struct error *error);

/* Makes a grid of the given size with what `source` has in the same places, and floor elsewhere. */
bool grid_init_from(struct grid *grid, const struct grid *source, int width, int height,
                    struct error *error);

void grid_free(struct grid *grid);

/* Sets the cells of the area that lie inside the grid. */
void grid_fill(struct grid *grid, struct rect area, enum cell cell);

bool grid_equal(const struct grid *a, const struct grid *b);
bool grid_has_terrain(const struct grid *grid);

/* The first cell of terrain in an area of the grid, or NOWHERE. */
struct point grid_find_terrain(const struct grid *grid, struct rect area);

struct cell_counts {
    int counts[CELL_KINDS];
    int terrain; /* terrain cells of all costs together */
};

struct cell_counts grid_cell_counts(const struct grid *grid);

static inline size_t grid_size(const struct grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

static inline struct rect grid_bounds(const struct grid *grid)
{
    return (struct rect){0, 0, grid->width, grid->height};
}

static inline bool grid_contains(const struct grid *grid, struct point at)
{
    return rect_contains(grid_bounds(grid), at);
}

static inline int grid_index(const struct grid *grid, struct point at)
{
    return at.y * grid->width + at.x;
}

static inline enum cell grid_get(const struct grid *grid, struct point at)
{
    return grid->cells[grid_index(grid, at)];
}

static inline void grid_set(struct grid *grid, struct point at, enum cell cell)
{
    grid->cells[grid_index(grid, at)] = (uint8_t)cell;
}

/* Fails, naming `what`, unless the point is inside the grid. */
bool grid_check_inside(const struct grid *grid, struct notation notation, struct point at,
                       const char *what, struct error *error);

/* Fails, naming `what`, unless the point is inside the grid and not on a wall. */
bool grid_check_standing(const struct grid *grid, struct notation notation, struct point at,
                         const char *what, struct error *error);

/* The bounding box of all cells that differ from `cell`; empty if there are none. */
struct rect grid_area_without(const struct grid *grid, enum cell cell);

#endif
