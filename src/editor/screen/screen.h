/* Draws the whole screen, as a pure function of the editor's state. */
#ifndef EDITOR_SCREEN_SCREEN_H
#define EDITOR_SCREEN_SCREEN_H

#include "editor/state.h"
#include "paint/cells/canvas.h"
#include "paint/cells/view.h"

/* Draws the boards and a lesson's caption as pixels. Everything else is text, drawn over them. */

struct surface;

enum {
    PIXEL_VIEW_KEY_SIZE = 160
};

/* For a theme with graphics: a picture of the whole window, and a character's size in its pixels.
 */
struct pixel_view {
    struct surface *surface;
    struct point character;
    char *ground_key; /* PIXEL_VIEW_KEY_SIZE bytes: the cache key of the surface's background */
};

/* These also reserve their area on the canvas. The first returns the colour roles that it drew. */
roles_t pixel_view_draw_boards(const struct pixel_view *pixel_view, const struct editor *editor,
                               const struct view *view);
void pixel_view_draw_minimap(const struct pixel_view *pixel_view, const struct view *view,
                             const struct projection *minimap);
void pixel_view_draw_slide(const struct pixel_view *pixel_view, struct canvas *canvas,
                           struct rect area, const struct lesson *lesson);

/*
 * The mode must be up to date (editor_mode), and the canvas blank and of the screen's size. Without
 * a pixel view, the boards are drawn in characters.
 */
void screen_draw(const struct editor *editor, struct canvas *canvas,
                 const struct pixel_view *pixel_view);

/* Draws a progress bar over the hints. `done` is from 0 to 1, or negative if it is unknown. */
void screen_draw_progress(struct canvas *canvas, const char *words, double done);

/* How many lines of the help are below its window, before it is scrolled. */
int help_largest_scroll(const struct editor *editor);

#endif
