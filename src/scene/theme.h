/* A theme maps each role (base/ink.h) to a colour that the terminal or printer can show. */
#ifndef SCENE_THEME_H
#define SCENE_THEME_H

#include "base/ink.h"
#include "scene/colour.h"

struct theme {
    int colours; /* ALL_COLOURS, 256, 16, 8 or 0 */
    bool light;  /* the terminal's background */
    bool unicode;
    bool print;    /* greys only; used together with `light` */
    bool opaque;   /* paint over the terminal's background with palette_paper */
    bool graphics; /* boards are sent to the terminal as pixels, not as characters */
};

/* The colour of an ink. `theme->colours` must not be 0. */
int palette_colour(const struct theme *theme, struct ink ink);

/* The text colour for `pen` on `fill`. The role's colour is adjusted if it would be unreadable. */
int palette_writing(const struct theme *theme, struct pen pen, struct ink fill);

/* The background and text colours to use in place of the terminal's defaults, as in a file. */
int palette_paper(const struct theme *theme);
int palette_pencil(const struct theme *theme);

/* Whether half-block characters can be used, so that each character shows two coloured pixels. */
static inline bool theme_has_pixels(const struct theme *theme)
{
    return theme->unicode && theme->colours > 0;
}

#endif
