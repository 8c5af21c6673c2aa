/* A slide's words, in style that is as large as fits. */
#ifndef PAINT_VECTOR_LETTERING_H
#define PAINT_VECTOR_LETTERING_H

#include "paint/vector/surface.h"

/* Centred, in style of at most that size. */
void lettering_draw_caption(struct surface *surface, struct box box, double size,
                            const char *prose);

/* A slide of text alone, whose first paragraph is its heading. */
void lettering_draw_page(struct surface *surface, struct box box, const char *prose);

#endif
