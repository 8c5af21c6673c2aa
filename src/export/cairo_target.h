/* A drawing surface backed by cairo: an image, a PDF or an SVG. Pango lays out its text. */
#ifndef EXPORT_CAIRO_TARGET_H
#define EXPORT_CAIRO_TARGET_H

#include <cairo.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"
#include "paint/vector/surface.h"

struct target {
    struct surface surface;
    cairo_t *cairo;
    FILE *svg_text; /* if set, text goes here as SVG elements, since cairo would write outlines */
    struct message *warning; /* if set, receives a warning about characters that no font has */

    void *layout;                   /* a PangoLayout; it and the faces are created on first use */
    cairo_font_face_t *faces[2][2]; /* indexed by [is_monospaced][bold] */
};

/* Takes ownership of the cairo surface. */
struct target target_open(cairo_surface_t *surface, struct theme theme);

/* Finishes the surface and frees everything. Returns false, with the error, if drawing failed. */
bool target_close(struct target *target, struct error *error);

/* A cairo_write_func_t for a FILE. */
cairo_status_t target_to_stream(void *stream, const unsigned char *bytes, unsigned length);

/* The rest is shared by cairo_target.c, which draws shapes, and cairo_text.c, which draws text. */

static inline struct target *target_of(struct surface *surface)
{
    return (struct target *)surface;
}

static inline void target_set_colour(const struct target *target, uint32_t rgb, double opacity)
{
    cairo_set_source_rgba(target->cairo, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0,
                          (rgb & 0xFF) / 255.0, opacity);
}

double target_line_width(struct surface *surface, struct text_style style, const char *text);
void target_line(struct surface *surface, double x, double baseline, struct text_style style,
                 const char *text);
struct box target_paragraph_size(struct surface *surface, double width, struct text_style style,
                                 const char *text);
void target_paragraph(struct surface *surface, struct box box, struct text_style style,
                      const char *text);
void target_free_text(struct target *target);

#endif
