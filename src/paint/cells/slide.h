/* Draws a slide's text on a character canvas. */
#ifndef PAINT_CELLS_SLIDE_H
#define PAINT_CELLS_SLIDE_H

#include "paint/cells/canvas.h"

/* Returns the rows that the text needs. Pass an area of zero height to measure only. */
int slide_draw_caption(struct canvas *canvas, struct rect area, const char *prose);

/* Draws a text-only slide. The first paragraph is its heading. */
void slide_draw_page(struct canvas *canvas, struct rect area, const char *prose);

#endif
