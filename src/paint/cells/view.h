/* Draws a mode's current frame on a canvas, for both the editor's screen and exported pictures. */
#ifndef PAINT_CELLS_VIEW_H
#define PAINT_CELLS_VIEW_H

#include "paint/cells/arrangement.h"
#include "paint/cells/board.h"

struct view {
    const struct mode *mode; /* must be up to date */
    struct canvas *canvas;
    struct theme theme;
    struct arrangement parts;
    struct camera camera;
    const struct overview *overview;
    double glide; /* see `glide` in struct scene */
    struct point cursor;
    bool hides_cursor; /* also hides the description of the cursor's cell */
    bool is_for_file;
    roles_t seen; /* roles used by boards that are drawn as images, off the canvas */
};

/* There is one board for each pane. Until the mode is ready, there is one for the bare room. */
int view_board_count(const struct view *view);
struct projection view_project(const struct view *view, int pane);
void view_give_scene(const struct view *view, int pane, struct scene *scene);
/* The cell on which a board's cursor is drawn, or NOWHERE. */
struct point view_cursor(const struct view *view, int pane);
/* Whether moves are animated when the boards are drawn in characters. */
bool view_glides(const struct mode *mode, int zoom);
/* These two paint a board. The caller may add to it, and must then call board_end(). */
struct board view_begin_board(const struct view *view, int pane);
struct board view_begin_minimap(const struct view *view, const struct projection *projection);

/* Draws everything around the boards, and returns the narration. The mode must be ready. */
struct narration view_draw_words(const struct view *view);

/* Appends the room's rules and size. */
void view_describe_rules(const struct mode *mode, char *text, size_t size);

#endif
