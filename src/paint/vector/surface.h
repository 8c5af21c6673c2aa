/* Something to draw on in a theme's colours. The host's drawing_api does the drawing. */
#ifndef PAINT_VECTOR_SURFACE_H
#define PAINT_VECTOR_SURFACE_H

#include "host/drawing.h"
#include "scene/theme.h"

struct surface {
    const struct drawing_api *api;
    struct theme theme;
    bool has_text_on_top; /* text covers all shapes, whatever the order, as in our SVG */
    bool lacks_memory;

    /* A cache of one zoomed-out board's background. The host frees the pixels. */
    struct bitmap ground;
    roles_t ground_roles;
};

static inline struct box box_grown(struct box box, double by)
{
    return (struct box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/* These two draw the current path. COLOUR_DEFAULT is the colour of the theme's text. */
void surface_fill_path(struct surface *surface, int colour, double opacity);
void surface_stroke_path(struct surface *surface, int colour, double opacity, double width);

void surface_fill(struct surface *surface, struct box box, double corner_radius, int colour);

/* Draws a line from one corner of the box to the opposite corner. */
void surface_line(struct surface *surface, struct box span, double width, int colour);

/* The style for text in `pen` on `fill`. A fill of ROLE_PLAIN is the page background. */
struct text_style surface_text_style(const struct surface *surface, double size, struct pen pen,
                                     struct ink fill);

/* Draws one line, with capitals centred on `y`, shrunk to fit `widest`. Returns its width. */
double surface_label(struct surface *surface, double x, double y, double widest,
                     struct text_style style, const char *text);

/* Wraps the text, and shrinks it until it fits the box. Returns the height that it took. */
double surface_paragraph(struct surface *surface, struct box box, struct text_style style,
                         const char *text);

/* Measures the text as a paragraph wrapped to `width`. */
static inline struct box surface_measure(struct surface *surface, double width,
                                         struct text_style style, const char *text)
{
    return surface->api->paragraph_size(surface, width, style, text);
}

#endif
