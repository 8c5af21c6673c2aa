#include "formats/image/image.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define PNG_MAGIC "\x89PNG"
#define JPEG_MAGIC "\xFF\xD8\xFF"
#define BMP_MAGIC "BM"

const struct shading usual_shading = {MODE_TRINARY, .occupied = 0.65, .free = 0.196};

/* Maps a fraction from 0 to 1 onto the range of terrain costs. */
static enum cell terrain_of(double share)
{
    return (enum cell)(CELL_CHEAPEST + lround(share * (CELL_COSTLIEST - CELL_CHEAPEST)));
}

/* This follows Nav2's nav2_map_server/src/map_io.cpp, in ROS Jazzy and later. */
enum cell nav2_cell_of_shade(int shade, struct shading shading)
{
    enum {
        LETHAL = 100
    };
    if (shading.mode == MODE_RAW)
        return shade == 0        ? CELL_FLOOR
               : shade < LETHAL  ? terrain_of((double)shade / LETHAL)
               : shade == LETHAL ? CELL_WALL
                                 : CELL_UNKNOWN;
    double darkness = (double)(shading.negate ? shade : WHITE - shade) / WHITE;
    if (darkness >= shading.occupied)
        return CELL_WALL;
    if (darkness <= shading.free)
        return CELL_FLOOR;
    return shading.mode == MODE_TRINARY
               ? CELL_UNKNOWN
               : terrain_of((darkness - shading.free) / (shading.occupied - shading.free));
}

enum cell cell_of_shade(int shade, struct shading shading)
{
    enum cell cell = nav2_cell_of_shade(shade, shading);
    bool is_unseen = shade == UNKNOWN_GREY && shading.mode == MODE_TRINARY && !shading.negate;
    return is_unseen && cell == CELL_FLOOR ? CELL_UNKNOWN : cell;
}

static uint8_t over_white(int value, int opacity)
{
    return (uint8_t)(WHITE - (WHITE - value) * opacity / OPAQUE);
}

/* Returns one bit for each of red, green and blue that stands out, or 0 for a near-grey pixel. */
static int hue_of(struct pixel pixel)
{
    enum {
        LEAST_CHROMA = 48
    };
    int most = max(pixel.red, max(pixel.green, pixel.blue));
    int least = min(pixel.red, min(pixel.green, pixel.blue));
    int middle = (most + least) / 2;
    return most - least < LEAST_CHROMA
               ? 0
               : (pixel.red > middle) | (pixel.green > middle) << 1 | (pixel.blue > middle) << 2;
}

void image_put_any(struct image *image, struct point at, struct pixel pixel)
{
    int hue = 0;
    if (image->keeps_pixels)
        image->grid->pixels[grid_index(image->grid, at)] = pixel_pack(pixel);
    image->is_all_grey &=
        pixel.red == pixel.green && pixel.red == pixel.blue && pixel.opacity == OPAQUE;
    if (image->shading.on_paper) {
        pixel = (struct pixel){over_white(pixel.red, pixel.opacity),
                               over_white(pixel.green, pixel.opacity),
                               over_white(pixel.blue, pixel.opacity), OPAQUE};
        hue = hue_of(pixel);
    }
    int shade = pixel_shade(pixel);
    image->has_colour |= hue != 0;
    image->counts[shade] += pixel.opacity == OPAQUE;
    grid_set(image->grid, at,
             pixel.opacity == OPAQUE ? image->cells[shade] | hue << HUE_SHIFT : CELL_UNKNOWN);
}

bool image_begin(struct image *image, long width, long height)
{
    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return FAIL_IN(image->file, "the image is %ldx%ld, but a room is from 1x1 to %dx%d cells",
                       width, height, GRID_MAX_SIDE, GRID_MAX_SIDE);
    if (!grid_init(image->grid, (int)width, (int)height, image->file->error))
        return false;
    if (image->keeps_pixels)
        image->grid->pixels = calloc(grid_size(image->grid), sizeof *image->grid->pixels);
    return !image->keeps_pixels || image->grid->pixels || FAIL_NO_MEMORY_IN(image->file);
}

bool image_load(struct image *image)
{
    struct lines *file = image->file;
    image->is_all_grey = true;
    for (int shade = 0; shade <= WHITE; shade++)
        image->cells[shade] = (uint8_t)cell_of_shade(shade, image->shading);
    bool read = source_starts_with(&file->source, PNG_MAGIC)    ? image_decode_png(image)
                : source_starts_with(&file->source, JPEG_MAGIC) ? image_decode_jpeg(image)
                : source_starts_with(&file->source, BMP_MAGIC)  ? image_decode_bmp(image)
                                                                : image_decode_netpbm(image);
    /* To a decoder, a failed read looks like a file that ends too soon. */
    if (!read && file->source.failure)
        return FAIL_SYSTEM(file->error, file->source.failure, "%s: ", file->name);
    return read;
}

/*
 * Turns unknown cells into walls, since grey in an ordinary picture is something drawn. An image
 * with only the three shades of a ROS map saver keeps its unknown cells, unless it is inverted.
 */
static void settle_greys(const struct image *image, struct import *import)
{
    struct grid *grid = image->grid;
    long greys = grid_cell_counts(grid).counts[CELL_UNKNOWN];
    long saved = image->counts[0] + image->counts[UNKNOWN_GREY] + image->counts[WHITE - 1];
    if (greys == 0 || (saved == (long)grid_size(grid) && !import->invert))
        return;
    for (size_t i = 0; i < grid_size(grid); i++)
        grid->cells[i] = grid->cells[i] == CELL_UNKNOWN ? CELL_WALL : grid->cells[i];
    import_note(import, "%ld grey pixels are read as walls", greys);
}

/* Reads a floor plan, or a robot's map that comes without its YAML file. */
static bool image_read(struct room *room, struct lines *lines, struct import *import)
{
    struct image image = {lines, &room->grid, .shading = usual_shading};
    image.shading.negate = import->invert;
    image.shading.on_paper = true;
    if (!image_load(&image))
        return false;
    if (image.has_colour)
        image_read_marks(&room->grid, import);
    settle_greys(&image, import);
    struct cell_counts cell_counts = grid_cell_counts(&room->grid);
    if (!import->invert && cell_counts.counts[CELL_WALL] > 2 * cell_counts.counts[CELL_FLOOR])
        import_note(import,
                    "dark is read as wall; if this image means the opposite, invert it (--invert)");
    import_leave_out(import, "the image's shades");
    room->compact = true;
    return true;
}

/* `kinds` are the digits that may follow the P. */
static enum certainty recognise_netpbm(const char *magic, const char *kinds)
{
    bool is_header =
        magic[0] == 'P' && magic[1] && (isspace((unsigned char)magic[2]) || magic[2] == '#');
    return is_header && strchr(kinds, magic[1]) ? CERTAINLY_MINE : NOT_MINE;
}

static enum certainty recognise_pgm(const struct file_preview *preview)
{
    return recognise_netpbm(preview->magic, "2356");
}

static enum certainty recognise_pbm(const struct file_preview *preview)
{
    return recognise_netpbm(preview->magic, "14");
}

static enum certainty recognise_png(const struct file_preview *preview)
{
    return text_starts_with(preview->magic, PNG_MAGIC) ? CERTAINLY_MINE : NOT_MINE;
}

static enum certainty recognise_jpeg(const struct file_preview *preview)
{
    return text_starts_with(preview->magic, JPEG_MAGIC) ? CERTAINLY_MINE : NOT_MINE;
}

/* Text can begin with "BM" too, but in a BMP the fields that follow contain a zero byte. */
static enum certainty recognise_bmp(const struct file_preview *preview)
{
    enum {
        SIZE_OF_HEADER_AT = 14
    };
    return text_starts_with(preview->magic, BMP_MAGIC) && preview->magic[SIZE_OF_HEADER_AT] &&
                   strlen(preview->magic) < SIZE_OF_HEADER_AT
               ? CERTAINLY_MINE
               : NOT_MINE;
}

const struct map_format pgm_format = {
    "pgm", {{.text = ".pgm"}}, recognise_pgm, .read = image_read, .can_invert = true};
const struct map_format pbm_format = {
    "pbm", {{.text = ".pbm"}}, recognise_pbm, .read = image_read, .can_invert = true};
const struct map_format png_format = {
    "png", {{.text = ".png"}}, recognise_png, .read = image_read, .can_invert = true};
const struct map_format bmp_format = {
    "bmp", {{.text = ".bmp"}}, recognise_bmp, .read = image_read, .can_invert = true};
const struct map_format jpeg_format = {"jpeg",
                                       {{".jpg", .is_common = true}, {".jpeg", .is_common = true}},
                                       recognise_jpeg,
                                       .read = image_read,
                                       .can_invert = true};
