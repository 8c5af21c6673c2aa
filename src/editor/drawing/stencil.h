/*
 * A stencil is a drawing that has not been made yet: horizontal runs of cells and what each will
 * become. The preview shows it, and the document applies it, the first run first.
 */
#ifndef EDITOR_DRAWING_STENCIL_H
#define EDITOR_DRAWING_STENCIL_H

#include "base/array.h"
#include "map/grid.h"

struct span {
    struct point from;
    int length;
    enum cell cell;
};

typedef ARRAY(struct span) stencil_t;

/* The tip of the pen. */
struct pen_tip {
    int size;           /* of a square around the cell */
    struct point block; /* far out, the cells that show as one with it are marked too */
    int rows_above;     /* and these, since the mouse cannot tell the halves of a character apart */
};

/* The cells that it marks at a cell of the room. */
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

/* The cells like `seed` that it reaches by straight steps, so that a diagonal line holds it in. */
bool stencil_flood(stencil_t *stencil, const struct grid *grid, struct point seed, enum cell cell);

/* All that the grid holds. */
bool stencil_copy(stencil_t *stencil, const struct grid *grid);

/* What it takes to turn one grid into another of its size. */
bool stencil_difference(stencil_t *stencil, const struct grid *before, const struct grid *after);

/* As much of the source as lies `within` once it is moved. */
bool stencil_place(stencil_t *stencil, const stencil_t *source, struct point by, struct rect within,
                   bool skips_floor);

/* The images of what it has, in the middle lines of the room. */
bool stencil_mirror(stencil_t *stencil, struct point room_size, enum symmetry symmetry);

static inline struct rect span_rect(struct span span)
{
    return (struct rect){span.from.x, span.from.y, span.length, 1};
}

#endif
