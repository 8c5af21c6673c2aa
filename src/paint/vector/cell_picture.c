#include "paint/vector/figure.h"

#include "base/utf8.h"

/* A canvas pixel is a square SIDE wide. The font is as large as that width allows. */
enum {
    SIDE = 11,
    PADDING = 8,
    FONT_SIZE = 18,
    MIDDLE = 10, /* from the top of a row to the middle of its capitals */
};

struct point cell_picture_size(const struct canvas *canvas)
{
    return (struct point){canvas->width * SIDE + 2 * PADDING,
                          canvas->height * 2 * SIDE + 2 * PADDING};
}

static int colour_or(int colour, int otherwise)
{
    return colour == COLOUR_DEFAULT ? otherwise : colour;
}

/* Text takes the whole character, so behind it both halves have the text's background. */
static int pixel_colour(const struct canvas *canvas, const struct theme *theme, struct point pixel)
{
    const struct canvas_cell *cell = canvas_at(canvas, (struct point){pixel.x, pixel.y / 2});
    int colour = cell->glyph != ' '
                     ? theme_paint(theme, cell).background
                     : palette_colour(theme, pixel.y % 2 ? cell->lower : cell->upper);
    return colour_or(colour, palette_paper(theme));
}

/* Runs overlap a little, or viewers that smooth edges would show seams between them. */
static void draw_fills(struct surface *surface, const struct canvas *canvas)
{
    struct point size = cell_picture_size(canvas);
    surface_fill(surface, (struct box){0, 0, size.x, size.y}, 0, palette_paper(&surface->theme));
    for (struct point at = {0, 0}; at.y < 2 * canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width;) {
            int first = at.x;
            int colour = pixel_colour(canvas, &surface->theme, at);
            while (at.x < canvas->width && pixel_colour(canvas, &surface->theme, at) == colour)
                at.x++;
            surface_fill(surface,
                         (struct box){PADDING + first * SIDE, PADDING + at.y * SIDE,
                                      (at.x - first) * SIDE + 1, SIDE + 1},
                         0, colour);
        }
    }
}

void cell_picture_draw(struct surface *surface, const struct canvas *canvas)
{
    draw_fills(surface, canvas);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct paint paint = theme_paint(&surface->theme, &canvas->cells[i]);
        char bytes[PAINT_TEXT_SIZE];
        if (paint.glyph <= ' ' || paint.glyph == U'▄')
            continue;
        paint_text(&paint, bytes);
        int row = i / canvas->width;
        struct text_style style = {FONT_SIZE,
                                   colour_or(paint.foreground, palette_pencil(&surface->theme)),
                                   paint.bold, .is_monospaced = true};
        surface_label(surface, PADDING + i % canvas->width * SIDE,
                      PADDING + row * 2 * SIDE + MIDDLE, 2 * SIDE, style, bytes);
    }
}
