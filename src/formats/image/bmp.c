/* Decodes BMP with stb_image, a single-header library whose code is compiled in this file. */
#include "formats/image/image.h"

#ifndef HAVE_STB

bool image_decode_bmp(struct image *image)
{
    return FAIL_IN(image->file,
                   "a BMP needs stb_image, which this wavefront was built without; save it as PNG");
}

#else

#include <string.h>

/* Hide the library's code from the static analyser, so that only this file is checked. */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#include <stb/stb_image.h>

enum {
    MOST_HEADER_BYTES = 1 << 24,
    MOST_BYTES_A_PIXEL = 4,
};

struct feed {
    struct source *source;
    long long bytes_left;
    bool ran_dry; /* input ran out; stb_image then reads zeros, which would become walls */
};

static int read_bytes(void *context, char *bytes, int wanted)
{
    struct feed *feed = context;
    int count = 0;
    for (int byte; count < wanted && count < feed->bytes_left; bytes[count++] = (char)byte) {
        byte = source_byte(feed->source);
        if (byte == EOF)
            break;
    }
    feed->bytes_left -= count;
    feed->ran_dry |= count == 0;
    return count;
}

static void skip_bytes(void *context, int count)
{
    const struct feed *feed = context;
    for (char byte; count > 0 && !feed->ran_dry; count--)
        read_bytes(context, &byte, 1);
}

static int is_at_end(void *context)
{
    struct feed *feed = context;
    return feed->bytes_left == 0 || !source_has(feed->source, 1);
}

static const stbi_io_callbacks callbacks = {read_bytes, skip_bytes, is_at_end};

static bool refuse(struct image *image, const struct feed *feed)
{
    const char *reason = stbi_failure_reason() ? stbi_failure_reason() : "it is damaged";
    if (text_equal(reason, "Out of memory"))
        return FAIL_NO_MEMORY_IN(image->file);
    if (feed->ran_dry)
        return FAIL_IN(image->file, "the BMP is damaged: it ends too soon");
    return FAIL_IN(image->file, "the BMP is compressed or damaged (%s); save it as PNG", reason);
}

/* Reads the size first, so that an oversized image is refused before its pixels are allocated. */
static bool begin(struct image *image)
{
    struct source *source = &image->file->source;
    struct feed feed = {source, .bytes_left = MOST_HEADER_BYTES};
    struct point size;
    int first = source->used;
    source->holds = true;
    bool is_known = stbi_info_from_callbacks(&callbacks, &feed, &size.x, &size.y, NULL);
    source->holds = false;
    source->used = first;
    /* A BMP that is stored from the top down has a negative height. */
    return is_known ? image_begin(image, size.x, labs(size.y)) : refuse(image, &feed);
}

bool image_decode_bmp(struct image *image)
{
    if (!begin(image))
        return false;
    struct feed feed = {&image->file->source,
                        .bytes_left = MOST_HEADER_BYTES +
                                      MOST_BYTES_A_PIXEL * (long long)grid_size(image->grid)};
    struct point size;
    struct pixel *pixels = (struct pixel *)stbi_load_from_callbacks(
        &callbacks, &feed, &size.x, &size.y, &(int){0}, STBI_rgb_alpha);
    bool is_whole =
        pixels && !feed.ran_dry && size.x == image->grid->width && size.y == image->grid->height;
    for (struct point at = {0, 0}; is_whole && at.y < size.y; at.y++)
        for (at.x = 0; at.x < size.x; at.x++)
            image_put(image, at, pixels[grid_index(image->grid, at)]);
    stbi_image_free(pixels);
    return is_whole || refuse(image, &feed);
}

#endif
