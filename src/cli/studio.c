#include "cli/studio.h"

#ifdef HAVE_CAIRO

#include "export/cairo_target.h"
#include "term/pictures.h"

struct studio {
    struct target target;
    struct easel easel;
    struct pictures *pictures;
    char ground_key[EASEL_KEY_SIZE];
};

struct studio *studio_open(enum graphics protocol, struct point window, struct point character)
{
    struct studio *studio = malloc(sizeof *studio);
    if (!studio)
        return NULL;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, window.x * character.x, window.y * character.y);
    *studio = (struct studio){target_open(surface, (struct theme){0}),
                              {&studio->target.surface, character, studio->ground_key},
                              NULL,
                              ""};
    if (cairo_status(studio->target.cairo) == CAIRO_STATUS_SUCCESS)
        studio->pictures = pictures_open(protocol, window, character);
    if (studio->pictures)
        return studio;
    studio_close(studio);
    return NULL;
}

void studio_close(struct studio *studio)
{
    if (!studio)
        return;
    pictures_close(studio->pictures);
    target_close(&studio->target, &(struct error){0});
    free(studio);
}

const struct easel *studio_easel(struct studio *studio, struct theme theme)
{
    studio->target.surface.theme = theme;
    return &studio->easel;
}

void studio_forget(struct studio *studio)
{
    pictures_forget(studio->pictures);
}

bool studio_show(struct studio *studio, const struct canvas *canvas, struct probe *probe)
{
    cairo_surface_t *surface = cairo_get_target(studio->target.cairo);
    cairo_surface_flush(surface);
    /* At four bytes a pixel, cairo's rows have no padding. */
    struct pixels pixels = {(const void *)cairo_image_surface_get_data(surface),
                            cairo_image_surface_get_width(surface)};
    return pictures_show(studio->pictures, canvas, pixels, probe);
}

#else

struct studio *studio_open(enum graphics protocol, struct point window, struct point character)
{
    return NULL;
}

void studio_close(struct studio *studio)
{
}

const struct easel *studio_easel(struct studio *studio, struct theme theme)
{
    return NULL;
}

void studio_forget(struct studio *studio)
{
}

bool studio_show(struct studio *studio, const struct canvas *canvas, struct probe *probe)
{
    return true;
}

#endif
