/* Draws a figure's legend, pseudocode and charts. `em` is the size of its ordinary text. */
#ifndef PAINT_VECTOR_FIGURE_PARTS_H
#define PAINT_VECTOR_FIGURE_PARTS_H

#include "paint/vector/surface.h"
#include "scene/charts.h"
#include "scene/legend.h"

void figure_draw_legend(struct surface *surface, struct box box, double em,
                        const struct legend *legend);
/* If `plot` is not NULL, it replaces the pseudocode. */
void figure_draw_code(struct surface *surface, struct box box, double em,
                      const struct narration *narration, const struct plot *plot);
void figure_draw_chart(struct surface *surface, struct box box, double em,
                       const struct chart *chart, const struct room *room);

#endif
