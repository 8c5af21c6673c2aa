/*
 * The colours, texts and walls that a mouse's program has drawn on the maze. Every change is logged
 * as a stroke, so that playback can seek forwards and backwards without storing whole frames.
 */
#ifndef MOUSE_DRAWINGS_H
#define MOUSE_DRAWINGS_H

#include "base/array.h"
#include "base/geometry.h"

enum {
    SHOWN_CHARACTERS = 10,
    SQUARE_TEXT_SIZE = 4 * SHOWN_CHARACTERS + 1,
};

/* What is drawn on one cell: a square has a colour and a text, and an edge may have a wall. */
struct drawing {
    char paint; /* one of PAINTS; or 0 */
    bool has_wall;
    char text[SQUARE_TEXT_SIZE];
};

/* One change. Applying it swaps `other` with the cell's drawing, so applying it again undoes it. */
struct stroke {
    int cell;
    struct drawing other;
};

/* If this struct is left zeroed, nothing is recorded. That is enough for scoring a run. */
struct drawings {
    struct point size;
    struct drawing *cells;
    ARRAY(struct stroke) strokes; /* only the strokes that changed something */
    int applied;
    bool is_full; /* later strokes were dropped because memory or the limit ran out */
};

/* False when memory runs out. */
bool drawings_init(struct drawings *drawings, struct point size);
void drawings_free(struct drawings *drawings);

static inline struct drawing drawings_at(const struct drawings *drawings, struct point cell)
{
    return drawings->cells[cell.y * drawings->size.x + cell.x];
}

/* Records and applies a change. All earlier strokes must currently be applied. */
void drawings_set(struct drawings *drawings, struct point cell, struct drawing drawing);

/* Undoes or redoes strokes until exactly the first `strokes` are applied. */
void drawings_seek(struct drawings *drawings, int strokes);

#endif
