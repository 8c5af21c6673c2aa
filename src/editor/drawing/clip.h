/* A rectangular piece of a room: the clipboard, or a selection that is being moved. */
#ifndef EDITOR_DRAWING_CLIP_H
#define EDITOR_DRAWING_CLIP_H

#include "editor/drawing/stencil.h"
#include "map/transform.h"

struct clip {
    struct transform cut; /* its source area, and any rotation or flip since */
    struct grid grid;     /* has no cells if the clip is empty */
    stencil_t runs;       /* the same cells as runs, which are cheaper to move */
};

/* `clip` must be zeroed or in use. If either function fails, it changes nothing. */
bool clip_take(struct clip *clip, const struct grid *grid, struct rect area, struct error *error);
bool clip_turn(struct clip *clip, struct turn turn, struct error *error);

void clip_free(struct clip *clip);

static inline struct point clip_size(const struct clip *clip)
{
    return (struct point){clip->grid.width, clip->grid.height};
}

#endif
