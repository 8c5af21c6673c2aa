/* Images as maps: a pixel is a cell, and its shade of grey says which kind. */
#ifndef FORMATS_IMAGE_IMAGE_H
#define FORMATS_IMAGE_IMAGE_H

#include "files/map_format.h"

enum {
    WHITE = UINT8_MAX,
    OPAQUE = UINT8_MAX,
    UNKNOWN_GREY = 205, /* what map savers write for a cell that was never seen */
    HUE_SHIFT = 5, /* on paper, a cell has its pixel's hue above its kind, until marks are read */
};

struct pixel {
    uint8_t red, green, blue, opacity;
};

static inline struct pixel pixel_of_grey(int shade)
{
    return (struct pixel){(uint8_t)shade, (uint8_t)shade, (uint8_t)shade, OPAQUE};
}

/* With the weights of Rec. 601, as in Nav2. */
static inline int pixel_shade(struct pixel pixel)
{
    return (299 * pixel.red + 587 * pixel.green + 114 * pixel.blue + 500) / 1000;
}

/* As a grid keeps it. */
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
    bool on_paper; /* what is transparent shows white, and is not unknown; colour may be a mark */
};

/* The defaults of ROS. They keep UNKNOWN_GREY unknown, where a `free` of 0.25 would not. */
extern const struct shading usual_shading;

/* What Nav2 takes a shade for. */
enum cell nav2_cell_of_shade(int shade, struct shading shading);

/* What we take it for. The two differ only where Nav2 would plan through ground that was never
 * seen. */
enum cell cell_of_shade(int shade, struct shading shading);

/* A picture that is being read. Set the first four; the rest starts as zeros. */
struct image {
    struct lines *file;
    struct grid *grid;
    struct shading shading;
    bool keeps_pixels; /* in the grid */

    uint8_t cells[WHITE + 1]; /* by shade */
    long counts[WHITE + 1];   /* how many pixels had each */
    bool has_colour;
    bool is_all_grey; /* and opaque */
};

/* Reads an image of any kind. The grid is the caller's to free, even on failure. */
bool image_load(struct image *image);

bool image_write_png(const struct pixel *pixels, struct point size, FILE *stream,
                     struct error *error);

/* Takes the hues out of the cells. Small coloured marks become floor, and are noted. */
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
