/* Renders a mode for export, either as a figure or on a character canvas sized to fit the room. */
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
    struct mode *mode;   /* must be up to date */
    const char *name;    /* the room's name */
    struct point cursor; /* a chart shows the cells near it; NOWHERE for the middle of the room */
    bool is_light;       /* light background, unless the preferences override it */
    const char *path;
    struct save_mode *save_mode; /* or NULL */
    int frame;                   /* the frame to export; past the end means the last */
    int seconds;                 /* the maximum duration of a movie */
    int per_page;                /* unless 0, that many of its pictures share a sheet of A4 */
    int every;                   /* unless 0, a PDF gets one page per `every` frames */
    bool shows_screen;           /* export the terminal's view instead of a figure */
    struct figure_style style;
    struct message *warning; /* receives any font warning; may be NULL */
};

struct offscreen {
    const struct export_job *job;
    struct mode *mode;
    struct theme theme;
    struct overview overview;
    bool is_figure;
    struct figure figure; /* the last drawing is here if is_figure, or else in `canvas` */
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

/* Seeks to the frame, or to the last one if past the end. False if cancelled or the mode fails. */
bool offscreen_seek(struct offscreen *offscreen, int frame, struct error *error);
/*
 * Draws the canvas or prepares the figure. `glide`, from 0 to 1, is how far the robots have moved
 * from their positions in the previous frame.
 */
bool offscreen_draw(struct offscreen *offscreen, double glide, struct error *error);

#endif
