/*
 * Maps a room's cells to positions on the screen and back, for drawing and for the mouse. It works
 * in the canvas's square pixels, which are one column wide and half a row tall. Only whole pixels
 * can be drawn, so the zoom levels come from a fixed table of scales.
 */
#ifndef PAINT_CELLS_PROJECTION_H
#define PAINT_CELLS_PROJECTION_H

#include "scene/ruler.h"

/* A cell is `width` by `height` pixels. Zoomed far out, a pixel is `stride` by `stride` cells. */
struct scale {
    int width, height, stride;
};

/* Zoom levels number the scales from the smallest up. */
enum {
    ZOOM_FIT = -1 /* the largest scale that shows the whole room */
};

struct camera {
    int zoom;
    struct point corner; /* the top left cell in view; project() clamps it to the room */
};

/* What is to be shown, and where. */
struct frame {
    struct rect area; /* in characters */
    struct point room_size;
    bool rulers, border;
    struct rulers measures; /* how the rulers are labelled */
    int row_label_width;
    bool half_rows;  /* cells may begin in the middle of a row */
    bool is_picture; /* the cells are drawn as an image, so they can always be square */
    bool stretches; /* cells too small for numbers fill the area, even if their sizes then differ */
};

struct projection {
    struct frame frame;
    int zoom;
    struct scale scale;
    struct rect cells;  /* the cells in view */
    struct rect pixels; /* the pixels that those cells cover */
    bool is_stretched;  /* then `scale` is only approximate */
};

struct projection project(struct frame frame, struct camera camera);

int zoom_of_single_pixels(void);
int zoom_to_fit(struct frame frame);
/* The nearest zoom level in (`by` = 1) or out (-1) with another scale, or the last level. */
int zoom_beside(struct frame frame, int zoom, int by);
bool zoom_shows_numbers(int zoom);

/* The columns of the frame that the whole room uses, at the zoom that fits. */
int frame_width_to_fit(struct frame frame);

/* The average size of a cell, in pixels. */
struct position projection_cell_size(const struct projection *projection);

/* The pixels of a block of cells, or of one cell. They may lie out of view. */
struct rect projection_area(const struct projection *projection, struct rect cells);
struct rect projection_cell(const struct projection *projection, struct point cell);

/* The cell in view that is nearest to a place on the screen. */
struct point projection_cell_at(const struct projection *projection, struct point screen);

/* Whether a place on the screen is on the cells. */
bool projection_covers(const struct projection *projection, struct point screen);

bool projection_shows_whole_room(const struct projection *projection);

/* The camera corner, nearest to the present one, that keeps `cell` well in view. */
struct point projection_follow(const struct projection *projection, struct point cell);

#endif
