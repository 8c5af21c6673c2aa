/*
 * A mipmap of the grid for zoomed-out views. It stores how much of each block of cells is wall or
 * unknown, for blocks of 2x2, 4x4, 8x8 and so on. A pixel that covers thousands of cells then costs
 * only a few reads. Averages are rounded up, so even a single wall cell is not lost.
 */
#ifndef SCENE_OVERVIEW_H
#define SCENE_OVERVIEW_H

#include "map/changes.h"
#include "map/grid.h"

enum {
    COVER_FULL = UINT8_MAX,
    OVERVIEW_LEVELS = 11,
};

/* The fractions of a block that are wall and unknown, from 0 to COVER_FULL. */
struct cover {
    uint8_t wall, unknown;
};

/* A zeroed overview is empty. */
struct overview {
    struct grid grid;                      /* borrowed */
    struct cover *levels[OVERVIEW_LEVELS]; /* level n has blocks of side 2^n; NULL if absent */
    unsigned long revision;                /* the last revision of the room that was applied */
};

/* Rebuilds all levels. If memory runs out, the overview still works, but more slowly. */
void overview_update(struct overview *overview, const struct grid *grid);
/* Like overview_update, but only where the grid has changed since the last call. */
void overview_follow(struct overview *overview, const struct grid *grid,
                     const struct changes *changes);
void overview_free(struct overview *overview);

/* The cover of a square, clipped to the grid. `corner` must be a multiple of `side`. */
struct cover overview_cover(const struct overview *overview, struct point corner, int side);

#endif
