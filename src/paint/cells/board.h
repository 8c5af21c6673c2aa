/*
 * Paints a scene on a character canvas. It knows how cells, paths and labels look at each zoom
 * level, and nothing about any algorithm.
 */
#ifndef PAINT_CELLS_BOARD_H
#define PAINT_CELLS_BOARD_H

#include "paint/cells/canvas.h"
#include "paint/cells/projection.h"
#include "scene/overview.h"
#include "scene/scene.h"
#include "scene/theme.h"

struct board {
    struct scene scene; /* anything added to this is painted immediately */
    struct canvas *canvas;
    struct theme theme;
    struct projection projection;
    const struct overview *overview;
    struct rect outer_clip;
    int digits; /* of the longest number in the tiles */
};

/* Draws the rulers and the border, and clips to the cells. */
struct board board_begin(struct canvas *canvas, const struct theme *theme,
                         const struct projection *projection, const struct overview *overview);
void board_end(struct board *board);

/* Call these two after board_end(). The cursor also highlights its position on the rulers. */
void board_frame(const struct board *board, struct rect cells, struct ink ink);
void board_cursor(const struct board *board, struct point cell, bool has_tool);

#endif
