/* Something to draw on in a theme's colours. The host's drawing_api does the drawing. */
#ifndef PAINT_VECTOR_SURFACE_H
#define PAINT_VECTOR_SURFACE_H

#include "host/drawing.h"
#include "scene/theme.h"

struct surface {
    const struct drawing_api *api;
    struct theme theme;
    bool
        has_text_on_top; /* no shape can cover text, whatever the order of drawing, as in our SVG */
    bool lacks_memory;

    /* The zoomed-out ground of the last board that asked to keep it. The host frees the pixels. */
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

/* From one corner of the box to the opposite one. */
void surface_line(struct surface *surface, struct box span, double width, int colour);

/* For writing with that pen on that fill; ROLE_PLAIN is the paper. */
struct text_style surface_text_style(const struct surface *surface, double size, struct pen pen,
                                     struct ink fill);

/* One line, whose capitals are centred on `y`. It shrinks to fit `widest`. Returns its width. */
double surface_label(struct surface *surface, double x, double y, double widest,
                     struct text_style style, const char *text);

/* Wraps the text, and shrinks it until it fits the box. Returns the height that it took. */
double surface_paragraph(struct surface *surface, struct box box, struct text_style style,
                         const char *text);

/* What a paragraph of that width would take. */
static inline struct box surface_measure(struct surface *surface, double width,
                                         struct text_style style, const char *text)
{
    return surface->api->paragraph_size(surface, width, style, text);
}

#endif
