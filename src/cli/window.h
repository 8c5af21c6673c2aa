/* The terminal's window: the editor's screen as characters, and its boards as pixels if it has any.
 */
#ifndef CLI_WINDOW_H
#define CLI_WINDOW_H

#include "editor/editor.h"
#include "term/display.h"
#include "term/probe.h"

struct window {
    struct display *display; /* NULL if it could not be started again */
    struct canvas canvas;
    struct theme theme; /* that it was last shown in */
    bool has_asked_for_rgb;

    struct probe probe;
    enum graphics protocol;       /* that is in use, or that has failed; */
    struct point size, character; /* and for what size */
    struct pixel_output *output;  /* NULL without pictures */
    bool has_explained;           /* why there are none */
    bool is_behind;               /* not all of the last picture has been shown */
};

bool window_open(struct window *window, struct editor *editor, struct error *error);
void window_close(struct window *window);

/* False if the terminal is lost. Without memory the old picture stays, and the keys still work. */
bool window_draw_editor(struct window *window, struct editor *editor, struct error *error);

/* Over what was drawn last, since the editor may be in the middle of a change. */
void window_draw_progress(struct window *window, struct point size, const char *words, double done);

/* When to draw again although nothing has happened; infinity if never. */
double window_seconds_to_wait(const struct window *window);

void window_measure(struct window *window, struct editor *editor);

/* Takes any pictures away, and makes the next drawing repaint everything. */
void window_invalidate(struct window *window);

#endif
