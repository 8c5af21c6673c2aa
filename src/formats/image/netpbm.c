/* Decodes PBM, PGM and PPM, in both their text and binary forms. */
#include "formats/image/image.h"

#include <ctype.h>

enum {
    MOST_FILLER = 1 << 20, /* the limit on bytes of comments and whitespace before a number */
    LARGEST_NUMBER = 99999999,
};

struct netpbm {
    struct source *source;
    bool is_text, is_bitmap;
    int channels, largest;
    int bits, bits_left; /* in a bitmap, the current byte and its number of unread bits */
};

/* A comment counts as the line break that ends it, even where it touches a number. */
static int read_character(struct source *source, int *filler)
{
    int byte = source_byte(source);
    if (byte == '#')
        while (byte != '\n' && byte != '\r' && byte != EOF && ++*filler < MOST_FILLER)
            byte = source_byte(source);
    return *filler < MOST_FILLER ? byte : EOF;
}

/* Reads a number and the character after it, or just one digit. Returns -1 if there is none. */
static int read_number(struct source *source, bool one_digit)
{
    int filler = 0;
    int byte = read_character(source, &filler);
    for (; isspace(byte); filler++)
        byte = read_character(source, &filler);
    if (!isdigit(byte))
        return -1;
    int number = byte - '0';
    while (!one_digit && isdigit(byte = read_character(source, &filler)) &&
           number <= LARGEST_NUMBER)
        number = 10 * number + byte - '0';
    return number;
}

/* Returns the next sample, or a negative number if none can be read. */
static int read_sample(struct netpbm *file)
{
    if (file->is_text)
        return read_number(file->source, file->is_bitmap);
    if (file->is_bitmap) {
        if (file->bits_left == 0) {
            file->bits = source_byte(file->source);
            file->bits_left = 8;
        }
        return file->bits == EOF ? -1 : file->bits >> --file->bits_left & 1;
    }
    int first = source_byte(file->source);
    if (file->largest <= UINT8_MAX)
        return first;
    int second = source_byte(file->source);
    return second == EOF ? -1 : first << 8 | second;
}

/* The fast path for the format that map savers write, with one byte for each pixel. */
static bool read_plain_row(struct image *image, struct source *source, int y)
{
    uint8_t shades[GRID_MAX_SIDE];
    if (!source_has(source, image->grid->width))
        return false;
    source_read(source, shades, image->grid->width);
    for (struct point at = {0, y}; at.x < image->grid->width; at.x++)
        image_put(image, at, pixel_of_grey(shades[at.x]));
    return true;
}

static bool read_row(struct image *image, struct netpbm *file, int y)
{
    bool is_plain = !file->is_text && file->channels == 1 && file->largest == WHITE;
    if (is_plain && read_plain_row(image, file->source, y))
        return true;
    file->bits_left = 0;
    for (struct point at = {0, y}; at.x < image->grid->width; at.x++) {
        uint8_t values[3] = {0};
        for (int channel = 0; channel < file->channels; channel++) {
            int sample = read_sample(file);
            if (sample < 0)
                return FAIL_IN(image->file, "the image ends after %d of its %d rows", y,
                               image->grid->height);
            if (sample > file->largest)
                return FAIL_IN(image->file, "the pixel at %d,%d is above the largest value, %d",
                               at.x, y, file->largest);
            if (file->largest != WHITE)
                sample = file->is_bitmap ? WHITE * !sample
                                         : (sample * WHITE + file->largest / 2) / file->largest;
            values[channel] = (uint8_t)sample;
        }
        image_put(image, at,
                  file->channels == 1 ? pixel_of_grey(values[0])
                                      : (struct pixel){values[0], values[1], values[2], OPAQUE});
    }
    return true;
}

/* Rejects data after the last row, which suggests a wrong size in the header and skewed rows. */
static bool check_end(struct image *image, struct source *source)
{
    enum {
        MOST_PADDING = 4096
    };
    int byte = source_byte(source);
    for (int padding = 0; padding < MOST_PADDING && isspace(byte); padding++)
        byte = source_byte(source);
    return byte == EOF ||
           FAIL_IN(image->file, "the image goes on after the %dx%d pixels of its header",
                   image->grid->width, image->grid->height);
}

bool image_decode_netpbm(struct image *image)
{
    struct source *source = &image->file->source;
    int kind = source_byte(source) == 'P' ? source_byte(source) - '0' : 0;
    if (kind < 1 || kind > 6)
        return FAIL_IN(image->file, "this is not a PNG, PGM, PBM, BMP or JPEG image");
    struct netpbm file = {source, .is_text = kind <= 3, .is_bitmap = kind % 3 == 1,
                          .channels = kind % 3 == 0 ? 3 : 1};
    int width = read_number(source, false);
    int height = read_number(source, false);
    file.largest = file.is_bitmap ? 1 : read_number(source, false);
    if (width < 0 || height < 0 || file.largest < 1 || file.largest > UINT16_MAX)
        return FAIL_IN(image->file, "the image's header lacks its width, height or largest value");

    bool read = image_begin(image, width, height);
    for (int y = 0; read && y < height; y++)
        read = read_row(image, &file, y);
    return read && check_end(image, source);
}
