#include "paint/cells/canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_reset(struct canvas *canvas, int width, int height)
{
    size_t count = (size_t)max(1, width * height);
    struct canvas_cell *cells = realloc(canvas->cells, count * sizeof *cells);
    if (!cells)
        return false;
    for (size_t i = 0; i < count; i++)
        cells[i] = (struct canvas_cell){.glyph = ' '};
    *canvas = (struct canvas){width, height, cells, {0, 0, width, height}, NOWHERE};
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

void canvas_copy(struct canvas *copy, const struct canvas *canvas)
{
    size_t size = (size_t)max(1, canvas->width * canvas->height) * sizeof *canvas->cells;
    struct canvas_cell *cells = realloc(copy->cells, size);
    if (!cells) {
        canvas_free(copy);
        return;
    }
    *copy = *canvas;
    copy->cells = memcpy(cells, canvas->cells, size);
}

static bool ink_equal(struct ink one, struct ink other)
{
    return one.role == other.role && one.shade == other.shade && one.tone == other.tone;
}

bool canvas_cells_equal(const struct canvas_cell *one, const struct canvas_cell *other)
{
    return one->glyph == other->glyph && memcmp(one->marks, other->marks, sizeof one->marks) == 0 &&
           one->pen.role == other->pen.role && one->pen.bold == other->pen.bold &&
           one->pen.shade == other->pen.shade && ink_equal(one->upper, other->upper) &&
           ink_equal(one->lower, other->lower);
}

bool canvas_rows_equal(const struct canvas *one, const struct canvas *other, int y)
{
    bool equal = one->width == other->width && one->height == other->height;
    for (struct point at = {0, y}; equal && at.x < one->width; at.x++)
        equal = canvas_cells_equal(canvas_at(one, at), canvas_at(other, at));
    return equal;
}

struct rect canvas_clip(struct canvas *canvas, struct rect area)
{
    struct rect old = canvas->clip;
    canvas->clip = rect_overlap(old, area);
    return old;
}

static void set_glyph(struct canvas_cell *cell, uint32_t glyph)
{
    cell->glyph = glyph;
    memset(cell->marks, 0, sizeof cell->marks);
}

/* Replacing either half of a wide character blanks the other. */
static void replace_glyph(struct canvas *canvas, struct point at, uint32_t glyph)
{
    struct canvas_cell *cell = canvas_at(canvas, at);
    if (cell->glyph == GLYPH_CONTINUED && at.x > 0)
        set_glyph(&cell[-1], ' ');
    if (at.x + 1 < canvas->width && cell[1].glyph == GLYPH_CONTINUED)
        set_glyph(&cell[1], ' ');
    set_glyph(cell, glyph);
}

void canvas_glyph(struct canvas *canvas, struct point at, struct pen pen, uint32_t glyph)
{
    if (!rect_contains(canvas->clip, at))
        return;
    replace_glyph(canvas, at, glyph);
    canvas_at(canvas, at)->pen = pen;
}

static struct rect to_pixels(struct rect characters)
{
    return (struct rect){characters.x, 2 * characters.y, characters.width, 2 * characters.height};
}

static struct ink *pixel_at(const struct canvas *canvas, int x, int y)
{
    struct canvas_cell *cell = canvas_at(canvas, (struct point){x, y / 2});
    return y % 2 ? &cell->lower : &cell->upper;
}

enum role canvas_role_at(const struct canvas *canvas, struct point pixel)
{
    return rect_contains(to_pixels(canvas->clip), pixel) ? pixel_at(canvas, pixel.x, pixel.y)->role
                                                         : ROLE_PLAIN;
}

static void paint(struct canvas *canvas, struct rect pixels, struct ink ink, bool erase_text)
{
    pixels = rect_overlap(pixels, to_pixels(canvas->clip));
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            *pixel_at(canvas, x, y) = ink;
            if (erase_text)
                replace_glyph(canvas, (struct point){x, y / 2}, ' ');
        }
    }
}

void canvas_fill(struct canvas *canvas, struct rect characters, struct ink ink)
{
    paint(canvas, to_pixels(characters), ink, true);
}

void canvas_fill_pixels(struct canvas *canvas, struct rect pixels, struct ink ink)
{
    paint(canvas, pixels, ink, true);
}

void canvas_tint_pixels(struct canvas *canvas, struct rect pixels, struct ink ink)
{
    paint(canvas, pixels, ink, false);
}

void canvas_leave_for_picture(struct canvas *canvas, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        canvas_fill(canvas, (struct rect){area.x, y, area.width, 1}, SHADED_INK(ROLE_PICTURE, y));
}

roles_t canvas_roles_in(const struct canvas *canvas, struct rect area)
{
    roles_t roles = 0;
    area = rect_overlap(area, (struct rect){0, 0, canvas->width, canvas->height});
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            const struct canvas_cell *cell = canvas_at(canvas, at);
            roles |= ROLE_BIT(cell->upper.role) | ROLE_BIT(cell->lower.role);
            roles |=
                cell->glyph != ' ' && role_is_line(cell->pen.role) ? ROLE_BIT(cell->pen.role) : 0;
        }
    }
    return roles;
}
