/* Draws the boards and a lesson's caption as pixels. Everything else is text, drawn over them. */
#ifndef EDITOR_SCREEN_PIXEL_VIEW_H
#define EDITOR_SCREEN_PIXEL_VIEW_H

#include "editor/state.h"
#include "paint/cells/view.h"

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

#endif
