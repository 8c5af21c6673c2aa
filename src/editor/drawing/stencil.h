/*
 * A stencil is a drawing that has not been applied yet: a list of horizontal runs of cells, each
 * with the value that it will get. Every tool produces a stencil. The preview draws it and the
 * document applies it, in order, so what the user sees is what the room gets.
 */
#ifndef EDITOR_DRAWING_STENCIL_H
#define EDITOR_DRAWING_STENCIL_H

#include "base/array.h"
#include "map/grid.h"
#include "map/transform.h"

struct span {
    struct point from;
    int length;
    enum cell cell;
};

typedef ARRAY(struct span) stencil_t;

/* The tip of the pen. */
struct pen_tip {
    int size;           /* the side of a square centred on the cell */
    struct point block; /* zoomed out, the cells that share a pixel; all are marked */
    int rows_above;     /* extra rows to mark, as the mouse cannot tell half-characters apart */
};

/* The cells that the pen marks when it is at `at`. */
struct rect pen_tip_mark(struct pen_tip tip, struct point at);

enum symmetry {
    SYMMETRY_OFF,
    SYMMETRY_HORIZONTAL, /* left and right */
    SYMMETRY_VERTICAL,
    SYMMETRY_BOTH = SYMMETRY_HORIZONTAL | SYMMETRY_VERTICAL,
};

/* Each of these adds to the stencil, and returns false when memory runs out. */
bool stencil_line(stencil_t *stencil, struct point from, struct point to, struct pen_tip tip,
                  enum cell cell);
bool stencil_block(stencil_t *stencil, struct rect area, enum cell cell);
bool stencil_outline(stencil_t *stencil, struct rect area, int thickness, enum cell cell);

/* Flood fill of the cells equal to `seed`. It is 4-connected, so a diagonal line stops it. */
bool stencil_flood(stencil_t *stencil, const struct grid *grid, struct point seed, enum cell cell);

/* Every cell of the grid. */
bool stencil_copy(stencil_t *stencil, const struct grid *grid);

/* The cells of `after` that differ from `before`, a grid of the same size. */
bool stencil_difference(stencil_t *stencil, const struct grid *before, const struct grid *after);

/* The runs of `source`, shifted by `by` and clipped to `within`. */
bool stencil_place(stencil_t *stencil, const stencil_t *source, struct point by, struct rect within,
                   bool skips_floor);

/* The stencil's mirror images, reflected in the centre lines of the room. */
bool stencil_mirror(stencil_t *stencil, struct point room_size, enum symmetry symmetry);

static inline struct rect span_rect(struct span span)
{
    return (struct rect){span.from.x, span.from.y, span.length, 1};
}

/* A rectangular piece of a room: the clipboard, or a selection that is being moved. */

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
