/*
 * What the vector painter asks of a graphics library, such as cairo or a browser's canvas. As in
 * both of those, a shape is first added to the current path, and then filled or stroked.
 *
 * Coordinates are in pixels from the top left, and colours are 0xRRGGBB. Lines have round ends and
 * joins. A host embeds a struct surface (paint/vector/surface.h) at the start of its own state.
 */
#ifndef HOST_DRAWING_H
#define HOST_DRAWING_H

#include <stdbool.h>
#include <stdint.h>

struct surface;

struct box {
    double x, y, width, height;
};

enum alignment {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
};

struct text_style {
    double size;
    int colour; /* a theme colour; colour_rgb in scene/colour.h converts it */
    bool bold;
    enum alignment alignment;
    bool is_monospaced;
};

struct bitmap {
    uint32_t *pixels; /* row after row */
    int width, height;
};

struct drawing_api {
    void (*move_to)(struct surface *surface, double x, double y);
    /* If the path is empty, this acts like move_to. */
    void (*line_to)(struct surface *surface, double x, double y);
    void (*rectangle)(struct surface *surface, struct box box);
    /* The angles are in radians, clockwise from the right. */
    void (*arc)(struct surface *surface, double x, double y, double radius, double from, double to);

    /* Both of these clear the current path afterwards. */
    void (*fill)(struct surface *surface, uint32_t rgb, double opacity);
    void (*stroke)(struct surface *surface, uint32_t rgb, double opacity, double width);

    /* Keeps drawing within the box, until `unclip`. Clips may be nested. */
    void (*clip)(struct surface *surface, struct box box);
    void (*unclip)(struct surface *surface);

    /* Fills `area` from the bitmap, unsmoothed. `first_pixel` is where the top left pixel goes. */
    void (*bitmap)(struct surface *surface, struct bitmap bitmap, struct box first_pixel,
                   struct box area);

    /* One line of text. `x` is its left, middle or right, as the style aligns it. */
    double (*line_width)(struct surface *surface, struct text_style style, const char *text);
    void (*line)(struct surface *surface, double x, double baseline, struct text_style style,
                 const char *text);

    /* Word-wrapped text. paragraph_size measures it without drawing it. */
    struct box (*paragraph_size)(struct surface *surface, double width, struct text_style style,
                                 const char *text);
    void (*paragraph)(struct surface *surface, struct box box, struct text_style style,
                      const char *text);
};

#endif
