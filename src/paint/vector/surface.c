#include "paint/vector/surface.h"

#include <math.h>

#include "base/geometry.h"

static int visible_colour(const struct surface *surface, int colour)
{
    return colour == COLOUR_DEFAULT ? palette_pencil(&surface->theme) : colour;
}

void surface_fill_path(struct surface *surface, int colour, double opacity)
{
    surface->api->fill(surface, colour_rgb(visible_colour(surface, colour)), opacity);
}

void surface_stroke_path(struct surface *surface, int colour, double opacity, double width)
{
    surface->api->stroke(surface, colour_rgb(visible_colour(surface, colour)), opacity, width);
}

void surface_fill(struct surface *surface, struct box box, double corner_radius, int colour)
{
    double radius = corner_radius;
    if (radius == 0)
        surface->api->rectangle(surface, box);
    for (int corner = 0; radius > 0 && corner < 4; corner++)
        surface->api->arc(surface, corner % 3 ? box.x + radius : box.x + box.width - radius,
                          corner < 2 ? box.y + box.height - radius : box.y + radius, radius,
                          corner * PI / 2, (corner + 1) * PI / 2);
    surface_fill_path(surface, colour, 1);
}

void surface_line(struct surface *surface, struct box span, double width, int colour)
{
    surface->api->move_to(surface, span.x, span.y);
    surface->api->line_to(surface, span.x + span.width, span.y + span.height);
    surface_stroke_path(surface, colour, 1, width);
}

struct text_style surface_text_style(const struct surface *surface, double size, struct pen pen,
                                     struct ink fill)
{
    int colour = visible_colour(surface, palette_writing(&surface->theme, pen, fill));
    return (struct text_style){size, colour, pen.bold, .alignment = ALIGN_LEFT};
}

double surface_label(struct surface *surface, double x, double y, double widest,
                     struct text_style style, const char *text)
{
    static const double cap_height = 0.73; /* as a fraction of the font size */
    if (!*text || widest <= 0)
        return 0;
    double width = surface->api->line_width(surface, style, text);
    if (width > widest) {
        style.size = fmax(1, floor(2 * style.size * widest / width) / 2);
        width = surface->api->line_width(surface, style, text);
    }
    surface->api->line(surface, x, y + style.size * cap_height / 2, style, text);
    return width;
}

double surface_paragraph(struct surface *surface, struct box box, struct text_style style,
                         const char *text)
{
    static const double shrinking = 0.92;
    static const double smallest = 3;
    double height;
    if (!*text)
        return 0;
    while ((height = surface_measure(surface, box.width, style, text).height) > box.height &&
           style.size > smallest)
        style.size *= shrinking;
    surface->api->paragraph(surface, box, style, text);
    return height;
}
