/* A mode on its way into a file: as a figure, or on a canvas that is sized to the room. */
#ifndef EXPORT_OFFSCREEN_H
#define EXPORT_OFFSCREEN_H

#include "modes/modes.h"
#include "paint/cells/theme_paint.h"
#include "paint/vector/figure.h"

enum {
    DEFAULT_MOVIE_SECONDS = 30,
    PRESENT_FRAME = -1,
    ROAMING_TICKS = 60,
};

struct save_mode;

struct export_job {
    struct mode *mode;   /* up to date */
    const char *name;    /* of the room */
    struct point cursor; /* a chart shows the cells near it; NOWHERE for the middle of the room */
    bool is_light;       /* the background, unless the preferences choose one */
    const char *path;
    struct save_mode *save_mode; /* or NULL */
    int frame;                   /* that a picture takes the mode to; past the end means the last */
    int seconds;                 /* the longest that a movie may be */
    int every;                   /* unless 0, a PDF gets a page for every so many frames */
    bool shows_screen;           /* the cells of a terminal, and not a figure */
    struct figure_style style;
    struct message *warning; /* about a font; or NULL */
};

struct offscreen {
    const struct export_job *job;
    struct mode *mode;
    struct theme theme;
    struct overview overview;
    bool is_figure;
    struct figure figure; /* one of these two is what was last drawn */
    struct canvas canvas;
};

enum medium {
    MEDIUM_ASCII,
    MEDIUM_TERMINAL,
    MEDIUM_CAIRO,
};

struct offscreen offscreen_open(const struct export_job *job, struct mode *mode,
                                enum medium medium);
void offscreen_close(struct offscreen *offscreen);

/* Goes to the frame, or to the last one before it. Fails if cancelled, or if the mode does. */
bool offscreen_seek(struct offscreen *offscreen, int frame, struct error *error);
/* Draws the canvas or sets the figure up, with robots `glide` of the way from the frame before. */
bool offscreen_draw(struct offscreen *offscreen, double glide, struct error *error);

#endif
