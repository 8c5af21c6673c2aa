/*
 * Screen layout: divides an area among a mode's board, panel, legend, panes and chart. The board
 * has priority, so the panel is normally shown only if the cells stay large enough. The layout
 * depends on the sizes of the area and the room, never on the search result, so that nothing shifts
 * under the mouse during a stroke.
 */
#ifndef PAINT_CELLS_ARRANGEMENT_H
#define PAINT_CELLS_ARRANGEMENT_H

#include "modes/mode.h"
#include "paint/cells/projection.h"

enum {
    CAPTION_ROWS = 2,
    LEGEND_WIDTH = 12,
};

/* In characters. A part that is not shown is empty. */
struct arrangement {
    struct frame board;
    struct frame side; /* the side board; it and `board` then have a row above them for a heading */
    struct rect panel; /* beside the board */
    struct rect caption; /* under the board, when there is no space for the panel */
    struct rect legend;  /* without a panel: a column beside the board, or a row under it */
    struct rect panes[MOST_PANES]; /* these usually replace the panel; the first holds `board` */
    struct rect chart;             /* below all the other parts */
};

struct arrangement arrange(const struct mode *mode, struct rect area, const struct theme *theme,
                           bool insists_on_panel);

/* The offset of a pane from the first pane. */
struct point arrangement_pane_offset(const struct arrangement *parts, int pane);

#endif
