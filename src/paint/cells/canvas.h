/*
 * A canvas is an off-screen grid of characters, independent of any device. The terminal, the tests
 * and exported pictures all read the same canvas.
 *
 * A character cell is about twice as tall as it is wide, so each has an upper and a lower fill.
 * That makes the canvas a picture of square pixels as well, `width` across and `2 * height` down,
 * with text on top. Everything is clipped, so callers need not check for the edges.
 */
#ifndef PAINT_CELLS_CANVAS_H
#define PAINT_CELLS_CANVAS_H

#include "base/attributes.h"
#include "base/geometry.h"
#include "base/ink.h"

enum {
    GLYPH_CONTINUED = 0, /* the right half of a wide character */
    MOST_MARKS = 3,
};

struct canvas_cell {
    uint32_t glyph;
    uint16_t marks[MOST_MARKS]; /* combining marks, such as accents; a 0 ends the list early */
    struct pen pen;
    struct ink upper, lower;
};

struct canvas {
    int width, height;
    struct canvas_cell *cells;
    struct rect clip;   /* in characters */
    struct point caret; /* where text is being typed, or NOWHERE */
};

/* Blanks the canvas, which may be zeroed or in use, at a new size. False when memory runs out. */
bool canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* The copy may be zeroed or in use. When memory runs out, it is left empty. */
void canvas_copy(struct canvas *copy, const struct canvas *canvas);

bool canvas_cells_equal(const struct canvas_cell *one, const struct canvas_cell *other);
/* Whether the canvases have the same size, and the same contents in row `y`. */
bool canvas_rows_equal(const struct canvas *one, const struct canvas *other, int y);

/* Narrows the clip, and returns the old one for the caller to put back. */
struct rect canvas_clip(struct canvas *canvas, struct rect area);

static inline struct canvas_cell *canvas_at(const struct canvas *canvas, struct point at)
{
    return &canvas->cells[at.y * canvas->width + at.x];
}

/* Whether the cell was reserved for a graphical image, and has not been drawn over since. */
static inline bool canvas_cell_is_picture(const struct canvas_cell *cell)
{
    return cell->upper.role == ROLE_PICTURE && cell->lower.role == ROLE_PICTURE &&
           cell->glyph == ' ';
}

/* Reserves the area for a graphical image. */
void canvas_leave_for_picture(struct canvas *canvas, struct rect area);

/* The set of roles that the fills and the lines in the area use. */
roles_t canvas_roles_in(const struct canvas *canvas, struct rect area);

/* The role of a pixel's fill; ROLE_PLAIN outside the clip. */
enum role canvas_role_at(const struct canvas *canvas, struct point pixel);

/* These two erase the text that they cover. */
void canvas_fill(struct canvas *canvas, struct rect characters, struct ink ink);
void canvas_fill_pixels(struct canvas *canvas, struct rect pixels, struct ink ink);

/* Changes the fill behind any text. */
void canvas_tint_pixels(struct canvas *canvas, struct rect pixels, struct ink ink);

/* Draws one glyph, and keeps the fill behind it. */
void canvas_glyph(struct canvas *canvas, struct point at, struct pen pen, uint32_t glyph);

/* Writes UTF-8, with control characters spelled out (^[). Returns the place after the text. */
struct point canvas_text(struct canvas *canvas, struct point at, struct pen pen, const char *text);
struct point canvas_format(struct canvas *canvas, struct point at, struct pen pen,
                           const char *format, ...) PRINTF_LIKE(4, 5);

/* Like canvas_text(), but truncates with an ellipsis to fit in `width` columns. */
struct point canvas_text_within(struct canvas *canvas, struct point at, struct pen pen,
                                const char *text, int width);

/* Draws text, wrapped at newlines and spaces to fit the width. Returns the rows it needs. */
int canvas_paragraph(struct canvas *canvas, struct rect area, struct pen pen, const char *text);

/* The same, with the accent's pen for each byte that `is_stressed` marks. */
int canvas_paragraph_stressed(struct canvas *canvas, struct rect area, struct pen pen,
                              const char *text, const bool *is_stressed);

int canvas_text_width(const char *text);
int canvas_paragraph_height(const char *text, int width);

#endif
