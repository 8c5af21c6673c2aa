#include "cli/pixel_output.h"

#ifdef HAVE_CAIRO

#include "export/cairo_target.h"
#include "term/pictures.h"

struct pixel_output {
    struct target target;
    struct pixel_view pixel_view;
    struct pictures *pictures;
    char ground_key[PIXEL_VIEW_KEY_SIZE];
};

struct pixel_output *pixel_output_open(enum graphics protocol, struct point window,
                                       struct point character)
{
    struct pixel_output *output = malloc(sizeof *output);
    if (!output)
        return NULL;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, window.x * character.x, window.y * character.y);
    *output = (struct pixel_output){target_open(surface, (struct theme){0}),
                                    {&output->target.surface, character, output->ground_key},
                                    NULL,
                                    ""};
    if (cairo_status(output->target.cairo) == CAIRO_STATUS_SUCCESS)
        output->pictures = pictures_open(protocol, window, character);
    if (output->pictures)
        return output;
    pixel_output_close(output);
    return NULL;
}

void pixel_output_close(struct pixel_output *output)
{
    if (!output)
        return;
    pictures_close(output->pictures);
    target_close(&output->target, &(struct error){0});
    free(output);
}

const struct pixel_view *pixel_output_view(struct pixel_output *output, struct theme theme)
{
    output->target.surface.theme = theme;
    return &output->pixel_view;
}

void pixel_output_forget(struct pixel_output *output)
{
    pictures_forget(output->pictures);
}

bool pixel_output_show(struct pixel_output *output, const struct canvas *canvas,
                       struct probe *probe)
{
    cairo_surface_t *surface = cairo_get_target(output->target.cairo);
    cairo_surface_flush(surface);
    /* At four bytes a pixel, cairo's rows have no padding. */
    struct pixels pixels = {(const void *)cairo_image_surface_get_data(surface),
                            cairo_image_surface_get_width(surface)};
    return pictures_show(output->pictures, canvas, pixels, probe);
}

#else

struct pixel_output *pixel_output_open(enum graphics protocol, struct point window,
                                       struct point character)
{
    return NULL;
}

void pixel_output_close(struct pixel_output *output)
{
}

const struct pixel_view *pixel_output_view(struct pixel_output *output, struct theme theme)
{
    return NULL;
}

void pixel_output_forget(struct pixel_output *output)
{
}

bool pixel_output_show(struct pixel_output *output, const struct canvas *canvas,
                       struct probe *probe)
{
    return true;
}

#endif
