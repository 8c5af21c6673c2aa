/* The terminal window. It shows the editor as text, and boards as pixels if the terminal can. */
#ifndef CLI_WINDOW_H
#define CLI_WINDOW_H

#include "editor/editor.h"
#include "term/display.h"
#include "term/probe.h"

struct window {
    struct display *display; /* NULL if reopening the display failed */
    struct canvas canvas;
    struct theme theme; /* the theme of the last drawing */
    bool has_asked_for_rgb;

    struct probe probe;
    enum graphics protocol;       /* the protocol in use, or the one that failed to open */
    struct point size, character; /* the window and character sizes that it was opened for */
    struct pixel_output *output;  /* NULL when pixel graphics are off */
    bool has_explained;           /* the user has been told why there are no graphics */
    bool is_behind;               /* part of the last picture has not been shown yet */
};

bool window_open(struct window *window, struct editor *editor, struct error *error);
void window_close(struct window *window);

/* Returns false if the terminal is lost. If memory runs out, the old screen just stays. */
bool window_draw_editor(struct window *window, struct editor *editor, struct error *error);

/* Draws a progress bar over the last screen, since the editor may be in the middle of a change. */
void window_draw_progress(struct window *window, struct point size, const char *words, double done);

/* Returns the seconds until a redraw is needed even without input, or infinity if none is. */
double window_seconds_to_wait(const struct window *window);

void window_measure(struct window *window, struct editor *editor);

/* Takes any pictures away, and makes the next drawing repaint everything. */
void window_invalidate(struct window *window);

#endif
