#include "editor/drawing/stencil.h"

void clip_free(struct clip *clip)
{
    grid_free(&clip->grid);
    ARRAY_FREE(&clip->runs);
}

static bool refill(struct clip *clip, const struct grid *grid, struct transform transform,
                   struct error *error)
{
    struct clip made = {.cut = transform};
    if (!transform_grid(&transform, grid, &made.grid, error))
        return false;
    if (!stencil_copy(&made.runs, &made.grid)) {
        clip_free(&made);
        return FAIL_NO_MEMORY(error);
    }
    clip_free(clip);
    *clip = made;
    return true;
}

bool clip_take(struct clip *clip, const struct grid *grid, struct rect area, struct error *error)
{
    return refill(clip, grid, transform_window(area), error);
}

bool clip_turn(struct clip *clip, struct turn turn, struct error *error)
{
    struct transform cut = clip->cut;
    if (!refill(clip, &clip->grid,
                (struct transform){.window = grid_bounds(&clip->grid), .turn = turn}, error))
        return false;
    clip->cut = cut;
    clip->cut.turn = turn_then(cut.turn, turn);
    return true;
}
