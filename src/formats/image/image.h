/*
 * Reads images as maps. Each pixel becomes one cell, and its darkness decides the kind of cell, as
 * in ROS: dark is wall, light is floor, and a shade between the two thresholds is unknown (or, in
 * scale mode, terrain). There are only 256 shades, so the cell for each is computed once, in a
 * table. The decoder for each file type calls image_begin with the size and then image_put for each
 * pixel, so most decoders never hold the whole picture in memory.
 */
#ifndef FORMATS_IMAGE_IMAGE_H
#define FORMATS_IMAGE_IMAGE_H

#include "files/map_format.h"

enum {
    WHITE = UINT8_MAX,
    OPAQUE = UINT8_MAX,
    UNKNOWN_GREY = 205, /* what map savers write for a cell that was never seen */
    HUE_SHIFT = 5,      /* a cell's upper bits hold its pixel's hue until image_read_marks runs */
};

struct pixel {
    uint8_t red, green, blue, opacity;
};

static inline struct pixel pixel_of_grey(int shade)
{
    return (struct pixel){(uint8_t)shade, (uint8_t)shade, (uint8_t)shade, OPAQUE};
}

/* Converts to grey with the Rec. 601 weights, as Nav2 does. */
static inline int pixel_shade(struct pixel pixel)
{
    return (299 * pixel.red + 587 * pixel.green + 114 * pixel.blue + 500) / 1000;
}

/* Packs a pixel into the form that is stored in grid->pixels. */
static inline uint32_t pixel_pack(struct pixel pixel)
{
    return (uint32_t)pixel.red << 24 | (uint32_t)pixel.green << 16 | (uint32_t)pixel.blue << 8 |
           pixel.opacity;
}

static inline struct pixel pixel_unpack(uint32_t bits)
{
    return (struct pixel){(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8),
                          (uint8_t)bits};
}

enum shading_mode {
    MODE_TRINARY,
    MODE_SCALE,
    MODE_RAW,
};

/* How shades become cells, as in a ROS map. */
struct shading {
    enum shading_mode mode;
    bool negate;
    double occupied, free; /* the thresholds of darkness, from 0 to 1 */
    bool on_paper; /* treat transparency as white, not unknown, and look for coloured marks */
};

/* The ROS defaults. They read UNKNOWN_GREY as unknown; a `free` of 0.25 would make it floor. */
extern const struct shading usual_shading;

/* The kind of cell that Nav2 reads this shade as. */
enum cell nav2_cell_of_shade(int shade, struct shading shading);

/* Like nav2_cell_of_shade, but UNKNOWN_GREY stays unknown where trinary mode makes it floor. */
enum cell cell_of_shade(int shade, struct shading shading);

/* An image that is being read. The caller sets the first four members and zeroes the rest. */
struct image {
    struct lines *file;
    struct grid *grid;
    struct shading shading;
    bool keeps_pixels; /* also store the original pixels in grid->pixels */

    uint8_t cells[WHITE + 1]; /* the kind of cell for each shade */
    long counts[WHITE + 1];   /* the number of opaque pixels of each shade */
    bool has_colour;
    bool is_all_grey; /* every pixel is grey and opaque */
};

/* Reads an image of any supported type. The caller must free the grid, even on failure. */
bool image_load(struct image *image);

bool image_write_png(const struct pixel *pixels, struct point size, FILE *stream,
                     struct error *error);

/* Clears the hue bits of the cells. Small coloured marks become floor, and the user gets a note. */
void image_read_marks(struct grid *grid, struct import *import);

/* The rest is for the decoders. */

bool image_decode_png(struct image *image);
bool image_decode_netpbm(struct image *image);
bool image_decode_bmp(struct image *image);
bool image_decode_jpeg(struct image *image);

bool image_begin(struct image *image, long width, long height);
void image_put_any(struct image *image, struct point at, struct pixel pixel);

static inline void image_put(struct image *image, struct point at, struct pixel pixel)
{
    /* Nearly all of a robot's map is plain grey. */
    if (RARELY(pixel.red != pixel.green || pixel.red != pixel.blue || pixel.opacity != OPAQUE ||
               image->keeps_pixels)) {
        image_put_any(image, at, pixel);
        return;
    }
    image->counts[pixel.red]++;
    grid_set(image->grid, at, image->cells[pixel.red]);
}

#endif
