/* Draws the text around the board (the side panel, captions and legend), and the charts. */
#ifndef PAINT_CELLS_PANEL_H
#define PAINT_CELLS_PANEL_H

#include "paint/cells/canvas.h"
#include "scene/charts.h"
#include "scene/legend.h"

/* If `plot` is not NULL, it replaces the pseudocode. */
void panel_draw(struct canvas *canvas, struct rect area, const struct narration *narration,
                const struct plot *plot, const struct legend *legend);
/* Draws the legend as a column, or as a row if the area is one row high. */
void panel_draw_legend(struct canvas *canvas, struct rect area, const struct legend *legend);
/* Draws the first highlighted line of pseudocode, or else the room's title or the heading. */
void panel_draw_lit_line(struct canvas *canvas, struct rect area,
                         const struct narration *narration);
void panel_draw_caption(struct canvas *canvas, struct rect area, const struct narration *narration);
/* Draws the pane's name and score above its board, and its sentence where there is space. */
void panel_draw_pane(struct canvas *canvas, struct rect pane, struct rect board,
                     const struct narration *narration);

/* A chart is a table of cells by ticks, or a tree. A plot shows a solver's cost over time. */
void chart_draw(struct canvas *canvas, struct rect area, const struct chart *chart,
                const struct room *room, struct point cursor);
void plot_draw(struct canvas *canvas, struct rect area, const struct plot *plot);

#endif
