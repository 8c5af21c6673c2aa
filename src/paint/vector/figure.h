/* Draws a mode's current frame as a page: its boards, title, sentence, legend and pseudocode. */
#ifndef PAINT_VECTOR_FIGURE_H
#define PAINT_VECTOR_FIGURE_H

#include "modes/mode.h"
#include "paint/cells/theme_paint.h"
#include "paint/vector/surface.h"
#include "scene/charts.h"
#include "scene/legend.h"
#include "scene/overview.h"

struct surface;

enum {
    FIGURE_NARROWEST = 100,
    FIGURE_WIDEST = 8192,
};

/* A zeroed struct selects the defaults. */
struct figure_style {
    int width, height; /* in pixels; 0 chooses a size to suit the room */
    bool hides_title, hides_rulers, hides_legend, hides_sentence, has_code;
};

struct figure {
    const struct mode *mode; /* must be up to date and ready */
    const struct overview *overview;
    struct figure_style style;
    const char *name;    /* shown if the room has no title */
    const char *caption; /* a slide's caption, in large type, replacing the sentence; or NULL */
    bool is_text_alone;  /* the caption fills the page */
    double glide;        /* see `glide` in struct scene */
    struct point cursor; /* a chart shows the cells near it */
};

/* The size of the page, which is the same for every frame. */
struct point figure_size(const struct figure *figure);

void figure_draw(struct surface *surface, const struct figure *figure);

/* Draws a canvas as a terminal would show it. */

/* The size of the picture, in its pixels or points. */
struct point cell_picture_size(const struct canvas *canvas);

void cell_picture_draw(struct surface *surface, const struct canvas *canvas);

/* Draws a figure's legend, pseudocode and charts. `em` is the size of its ordinary text. */

void figure_draw_legend(struct surface *surface, struct box box, double em,
                        const struct legend *legend);
/* If `plot` is not NULL, it replaces the pseudocode. */
void figure_draw_code(struct surface *surface, struct box box, double em,
                      const struct narration *narration, const struct plot *plot);
void figure_draw_chart(struct surface *surface, struct box box, double em,
                       const struct chart *chart, const struct room *room);

#endif
