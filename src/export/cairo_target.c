#include "export/cairo_target.h"

#include <stdlib.h>
#include <string.h>

static cairo_t *cairo_of(struct surface *surface)
{
    return target_of(surface)->cairo;
}

static void move_to(struct surface *surface, double x, double y)
{
    cairo_move_to(cairo_of(surface), x, y);
}

static void line_to(struct surface *surface, double x, double y)
{
    cairo_line_to(cairo_of(surface), x, y);
}

static void rectangle(struct surface *surface, struct box box)
{
    cairo_rectangle(cairo_of(surface), box.x, box.y, box.width, box.height);
}

static void arc(struct surface *surface, double x, double y, double radius, double from, double to)
{
    cairo_arc(cairo_of(surface), x, y, radius, from, to);
}

static void fill(struct surface *surface, uint32_t rgb, double opacity)
{
    target_set_colour(target_of(surface), rgb, opacity);
    cairo_fill(cairo_of(surface));
}

static void stroke(struct surface *surface, uint32_t rgb, double opacity, double width)
{
    target_set_colour(target_of(surface), rgb, opacity);
    cairo_set_line_width(cairo_of(surface), width);
    cairo_stroke(cairo_of(surface));
}

static void clip(struct surface *surface, struct box box)
{
    cairo_save(cairo_of(surface));
    rectangle(surface, box);
    cairo_clip(cairo_of(surface));
}

static void unclip(struct surface *surface)
{
    cairo_restore(cairo_of(surface));
}

/* The pixels are copied, since a PDF or an SVG reads them only when its page is finished. */
static void draw_bitmap(struct surface *surface, struct bitmap bitmap, struct box first_pixel,
                        struct box area)
{
    cairo_t *cairo = cairo_of(surface);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, bitmap.width, bitmap.height);
    unsigned char *bytes = cairo_image_surface_get_data(image);
    /* At four bytes a pixel, cairo's rows have no padding. */
    if (bytes)
        memcpy(bytes, bitmap.pixels,
               (size_t)bitmap.width * (size_t)bitmap.height * sizeof *bitmap.pixels);
    cairo_surface_mark_dirty(image);

    cairo_save(cairo);
    rectangle(surface, area);
    cairo_translate(cairo, first_pixel.x, first_pixel.y);
    cairo_scale(cairo, first_pixel.width, first_pixel.height);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}

static const struct drawing_api api = {
    .move_to = move_to,
    .line_to = line_to,
    .rectangle = rectangle,
    .arc = arc,
    .fill = fill,
    .stroke = stroke,
    .clip = clip,
    .unclip = unclip,
    .bitmap = draw_bitmap,
    .line_width = target_line_width,
    .line = target_line,
    .paragraph_size = target_paragraph_size,
    .paragraph = target_paragraph,
};

struct target target_open(cairo_surface_t *surface, struct theme theme)
{
    struct target target = {{&api, .theme = theme}, .cairo = cairo_create(surface)};
    cairo_surface_destroy(surface);

    /* Sub-pixel antialiasing depends on the screen, and hinted metrics depend on the scale. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(target.cairo, options);
    cairo_font_options_destroy(options);
    cairo_set_line_join(target.cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(target.cairo, CAIRO_LINE_CAP_ROUND);
    return target;
}

bool target_close(struct target *target, struct error *error)
{
    cairo_surface_t *surface = cairo_get_target(target->cairo);
    cairo_status_t status = cairo_status(target->cairo);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_destroy(target->cairo);
    free(target->surface.ground.pixels);
    target_free_text(target);
    if (target->surface.lacks_memory || status == CAIRO_STATUS_NO_MEMORY)
        return FAIL_NO_MEMORY(error);
    return status == CAIRO_STATUS_SUCCESS || FAIL(error, "%s", cairo_status_to_string(status));
}

cairo_status_t target_to_stream(void *stream, const unsigned char *bytes, unsigned length)
{
    return fwrite(bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_WRITE_ERROR;
}
