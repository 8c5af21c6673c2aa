/* Draws a canvas as a terminal would show it. */
#ifndef PAINT_VECTOR_CELL_PICTURE_H
#define PAINT_VECTOR_CELL_PICTURE_H

#include "paint/cells/theme_paint.h"
#include "paint/vector/surface.h"

/* The size of the picture, in its pixels or points. */
struct point cell_picture_size(const struct canvas *canvas);

void cell_picture_draw(struct surface *surface, const struct canvas *canvas);

#endif
