/* Decodes PNG with libpng one row at a time, so that the whole picture is never in memory. */
#include "formats/image/image.h"

#include <errno.h>
#include <png.h>

#include "base/progress.h"

enum {
    /* A generous limit on the bytes that are not pixel data. It stops an endless input stream. */
    MOST_OTHER_BYTES = 1 << 24,
};

struct decoding {
    struct image *image;
    long long bytes_left;
};

static void on_error(png_structp png, png_const_charp message)
{
    struct decoding *decoding = png_get_error_ptr(png);
    struct lines *file = decoding->image->file;
    /* libpng has no error code for a failed allocation, but malloc sets errno. */
    (void)(errno == ENOMEM ? FAIL_NO_MEMORY_IN(file)
                           : FAIL_IN(file, "the PNG is damaged: %s", message));
    png_longjmp(png, 1);
}

/* Without this, libpng would print its warnings. */
static void on_warning(png_structp png, png_const_charp message)
{
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    struct decoding *decoding = png_get_io_ptr(png);
    decoding->bytes_left -= (long long)count;
    if (decoding->bytes_left < 0)
        png_error(png, "it is too long for its size");
    if (!source_read(&decoding->image->file->source, bytes, (int)count))
        png_error(png, "it ends too soon");
}

/* Reads the pixels that are `step` apart, from `first`. An interlaced image has seven passes. */
static void read_pass(png_structp png, struct image *image, struct point first, struct point step)
{
    struct pixel row[GRID_MAX_SIDE];
    for (struct point at = first; first.x < image->grid->width && at.y < image->grid->height;
         at.y += step.y) {
        const struct pixel *pixel = row;
        if (!progress_report(at.y, image->grid->height))
            png_error(png, "cancelled");
        png_read_row(png, (png_bytep)row, NULL);
        for (at.x = first.x; at.x < image->grid->width; at.x += step.x, pixel++)
            image_put(image, at, *pixel);
    }
}

static bool read_pixels(png_structp png, png_infop info, struct decoding *decoding)
{
    struct image *image = decoding->image;
    png_set_read_fn(png, decoding, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (!image_begin(image, png_get_image_width(png, info), png_get_image_height(png, info)))
        return false;
    decoding->bytes_left += 2LL * (long long)png_get_rowbytes(png, info) * image->grid->height;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    png_read_update_info(png, info);

    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE) {
        read_pass(png, image, (struct point){0, 0}, (struct point){1, 1});
        return true;
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        read_pass(png, image, (struct point){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                  (struct point){PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
    return true;
}

/* When libpng reports an error, on_error jumps back to here. */
static bool read_or_catch(png_structp png, png_infop info, struct decoding *decoding)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_pixels(png, info, decoding);
}

bool image_decode_png(struct image *image)
{
    struct decoding decoding = {image, MOST_OTHER_BYTES};
    errno = 0;
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoding, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    bool read = info ? read_or_catch(png, info, &decoding) : FAIL_NO_MEMORY_IN(image->file);
    png_destroy_read_struct(&png, &info, NULL);
    return read;
}

bool image_write_png(const struct pixel *pixels, struct point size, FILE *stream,
                     struct error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)size.x,
                     .height = (png_uint_32)size.y,
                     .format = PNG_FORMAT_RGBA};
    return png_image_write_to_stdio(&png, stream, false, pixels, 0, NULL) ||
           FAIL(error, "%s", png.message);
}
