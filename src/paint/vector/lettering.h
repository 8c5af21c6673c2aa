/* Draws a slide's text, in the largest font size that fits. */
#ifndef PAINT_VECTOR_LETTERING_H
#define PAINT_VECTOR_LETTERING_H

#include "paint/vector/surface.h"

/* Draws a centred caption, with a font size of at most `size`. */
void lettering_draw_caption(struct surface *surface, struct box box, double size,
                            const char *prose);

/* Draws a text-only slide. The first paragraph is its heading. */
void lettering_draw_page(struct surface *surface, struct box box, const char *prose);

#endif
