/* The boards and a lesson's caption as pixels. All else stays text, and may cover them. */
#ifndef EDITOR_SCREEN_EASEL_H
#define EDITOR_SCREEN_EASEL_H

#include "editor/state.h"
#include "paint/cells/view.h"

struct surface;

enum {
    EASEL_KEY_SIZE = 160
};

/* For a theme with graphics: a picture of the whole window, and a character's size in its pixels.
 */
struct easel {
    struct surface *surface;
    struct point character;
    char
        *ground_key; /* of EASEL_KEY_SIZE: all that the ground which the surface keeps depends on */
};

/* These leave room for their pictures on the canvas. The first returns the roles on the boards.
 */
roles_t easel_draw_boards(const struct easel *easel, const struct editor *editor,
                          const struct view *view);
void easel_draw_minimap(const struct easel *easel, const struct view *view,
                        const struct projection *minimap);
void easel_draw_slide(const struct easel *easel, struct canvas *canvas, struct rect area,
                      const struct lesson *lesson);

#endif
