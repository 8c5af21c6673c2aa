/* A mode's present frame as a page: its boards, with a title, a sentence, a legend and the code. */
#ifndef PAINT_VECTOR_FIGURE_H
#define PAINT_VECTOR_FIGURE_H

#include "modes/mode.h"
#include "scene/overview.h"

struct surface;

enum {
    FIGURE_NARROWEST = 100,
    FIGURE_WIDEST = 8192,
};

/* All zeros are the defaults. */
struct figure_style {
    int width, height; /* in pixels; with 0, as the room needs */
    bool hides_title, hides_rulers, hides_legend, hides_sentence, has_code;
};

struct figure {
    const struct mode *mode; /* up to date, and ready */
    const struct overview *overview;
    struct figure_style style;
    const char *name;    /* of the room, if it has no title */
    const char *caption; /* a slide's, in large style, in place of the sentence; or NULL */
    bool is_text_alone;  /* the caption fills the page */
    double glide;        /* as a scene's */
    struct point cursor; /* a chart shows the cells near it */
};

/* It is the same for every frame. */
struct point figure_size(const struct figure *figure);

void figure_draw(struct surface *surface, const struct figure *figure);

#endif
