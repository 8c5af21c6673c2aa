/*
 * Saves a ROS map, changing the existing files as little as possible. The YAML text is copied with
 * only its image, resolution and origin replaced, so other keys and comments survive. Each cell
 * keeps its original pixel, even if the cell has moved, as long as that pixel still reads as the
 * right kind of cell. A new map is written by editing a default description in the same way.
 */
#include "formats/ros/ros.h"

#include <ctype.h>
#include <string.h>

#include "base/progress.h"
#include "base/text.h"
#include "base/utf8.h"

enum {
    NO_SHADE = -1
};

static const char plain_description[] = "image: none.pgm\nmode: trinary\nresolution: 1.0\n"
                                        "origin: [0.0, 0.0, 0.0]\nnegate: 0\n"
                                        "occupied_thresh: 0.65\nfree_thresh: 0.196\n";

/* Reads the description that the save will replace. Returns false if there is no valid one. */
static bool read_old(const char *path, struct ros_description *old)
{
    struct lines lines;
    struct error ignored;
    if (!lines_open_named(&lines, path, &ignored))
        return false;
    bool read = ros_read_description(old, &lines, &(struct import){0});
    lines_close(&lines);
    return read;
}

static bool read_plain(struct ros_description *plain, struct error *error)
{
    const struct shipped_file file = {"", (const unsigned char *)plain_description,
                                      sizeof plain_description - 1};
    struct lines lines;
    if (!lines_open_shipped(&lines, &file, error))
        return false;
    bool read = ros_read_description(plain, &lines, &(struct import){0});
    lines_close(&lines);
    return read;
}

/* Prefers the shades that map savers write; otherwise takes the middle of the matching range. */
int ros_shade_of(enum cell cell, struct shading shading)
{
    static const int usual[] = {0, WHITE - 1, UNKNOWN_GREY};
    int first = NO_SHADE;
    int last = NO_SHADE;
    for (int i = 0; shading.mode != MODE_RAW && !cell_is_terrain(cell) && i < COUNT_OF(usual); i++)
        if (nav2_cell_of_shade(usual[i], shading) == cell)
            return usual[i];
    for (int shade = 0; shade <= WHITE; shade++) {
        last = nav2_cell_of_shade(shade, shading) == cell ? shade : last;
        first = first == NO_SHADE ? last : first;
    }
    return shading.mode == MODE_RAW && cell == CELL_UNKNOWN ? WHITE : (first + last) / 2;
}

/* The image is always named after the map, since an image with another name may be shared. */
void ros_prepare(struct map_output *output)
{
    struct ros_description old;
    bool is_there = read_old(output->path, &old);
    const char *ending = is_there ? strrchr(old.image, '.') : NULL;
    bool is_grey =
        !ending || text_casecmp(ending, ".pgm") == 0 || text_casecmp(ending, ".pbm") == 0;
    struct shading shading = is_there ? old.shading : usual_shading;
    text_change_ending(output->path, is_grey ? ".pgm" : ".png", output->companion);
    if (!is_grey || ros_shade_of(CELL_UNKNOWN, shading) != NO_SHADE)
        output->holds |= HAS_UNKNOWN;
    output->holds |= HAS_TERRAIN;
    for (enum cell cell = CELL_CHEAPEST; cell <= CELL_COSTLIEST; cell++)
        if (ros_shade_of(cell, shading) == NO_SHADE)
            output->holds &= ~HAS_TERRAIN;
}

/* Always writes a decimal point, or PyYAML would read "1" as an integer and "1e-05" as text. */
static void write_real(double value, FILE *stream)
{
    char text[32];
    TEXT_FORMAT(text, "%.15g", value);
    int digits = (int)strcspn(text, "e");
    fprintf(stream, "%.*s%s%s", digits, text, strchr(text, '.') ? "" : ".0", text + digits);
}

/* Writes a file name, in double quotes unless all its characters are safe in plain YAML. */
static void write_name(const char *name, FILE *stream)
{
    bool is_plain = isalnum((unsigned char)*name);
    for (const char *at = name; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("._-", *at);
    fputs(is_plain ? "" : "\"", stream);
    while (*name) {
        uint32_t character = utf8_next(&name);
        char bytes[UTF8_SIZE];
        utf8_encode(character, bytes);
        if (utf8_is_control(character))
            fprintf(stream, "\\u%04x", (unsigned)character);
        else
            fprintf(stream, "%s%s", strchr("\"\\", *bytes) ? "\\" : "", bytes);
    }
    fputs(is_plain ? "" : "\"", stream);
}

static struct world world_of(const struct room *room)
{
    struct world world = room->world;
    world.resolution = world_is_known(&world) ? world.resolution : ROS_USUAL_RESOLUTION;
    return world;
}

static void write_value(const struct map_output *output, enum ros_key key, FILE *stream)
{
    struct world world = world_of(output->room);
    fputs(": ", stream);
    if (key == KEY_IMAGE) {
        write_name(text_file_name(output->companion), stream);
    } else if (key == KEY_RESOLUTION) {
        write_real(world.resolution, stream);
    } else {
        for (int i = 0; i < COUNT_OF(world.origin); i++) {
            fputs(i == 0 ? "[" : ", ", stream);
            write_real(world.origin[i], stream);
        }
        putc(']', stream);
    }
}

static bool has_moved(const struct map_output *output, const struct ros_description *old)
{
    bool is_elsewhere = false;
    for (int i = 0; i < COUNT_OF(old->world.origin); i++)
        is_elsewhere |= output->room->world.origin[i] != old->world.origin[i];
    return is_elsewhere;
}

static bool differs(const struct map_output *output, const struct ros_description *old,
                    enum ros_key key)
{
    return key == KEY_IMAGE        ? !text_equal(old->image, text_file_name(output->companion))
           : key == KEY_RESOLUTION ? world_of(output->room).resolution != old->world.resolution
                                   : has_moved(output, old) || !old->values[key].begin;
}

/* Inserts the missing origin key before the first key, with the same indentation. */
static void add_origin(const struct map_output *output, const struct ros_description *old,
                       FILE *stream)
{
    int indent = 0;
    while (indent < old->first_key && old->text[old->first_key - indent - 1] == ' ')
        indent++;
    fputs("origin", stream);
    write_value(output, KEY_ORIGIN, stream);
    fprintf(stream, "%s%*s", old->is_in_braces ? ", " : "\n", indent, "");
}

bool ros_write_description(const struct map_output *output, FILE *stream, struct error *error)
{
    struct ros_description old;
    if (!read_old(output->path, &old) && !read_plain(&old, error))
        return false;
    for (enum ros_key key = 0; key < CHANGING_KEYS; key++)
        if (old.values[key].end < old.values[key].begin && differs(output, &old, key))
            return FAIL(error, "a value that must change is an alias there; write it out");

    for (int at = 0; old.text[at]; at++) {
        if (at == old.first_key && !old.values[KEY_ORIGIN].begin)
            add_origin(output, &old, stream);
        for (enum ros_key key = 0; key < CHANGING_KEYS; key++) {
            if (at > 0 && at == old.values[key].begin && differs(output, &old, key)) {
                write_value(output, key, stream);
                at = old.values[key].end;
            }
        }
        if (!old.text[at])
            break;
        putc(old.text[at], stream);
    }
    return true;
}

/* The data needed to choose the colour of each pixel of the saved image. */
struct painter {
    const struct room *room;
    struct shading shading;
    bool is_png;
    struct pixel fresh[CELL_KINDS];
    struct grid old; /* the image that is replaced, if the room has no pixels of its own */
};

/* Picks a pixel for each kind of cell. A kind with no shade becomes wall or floor, by the rules. */
static bool mix_colours(struct painter *painter, struct error *error)
{
    struct shading shading = painter->shading;
    int wall = ros_shade_of(CELL_WALL, shading);
    int floor = ros_shade_of(CELL_FLOOR, shading);
    for (enum cell cell = 0; cell < CELL_KINDS; cell++) {
        int shade = ros_shade_of(cell, shading);
        bool blocks = cell_blocks(cell, &painter->room->rules);
        painter->fresh[cell] = pixel_of_grey(shade != NO_SHADE ? shade : blocks ? wall : floor);
        if (cell == CELL_UNKNOWN && shade == NO_SHADE && painter->is_png)
            painter->fresh[cell] = (struct pixel){UNKNOWN_GREY, UNKNOWN_GREY, UNKNOWN_GREY, 0};
    }
    return (wall != NO_SHADE && floor != NO_SHADE) ||
           FAIL(error, "the thresholds of the map that is there leave no shade for floor");
}

static struct pixel paint(const struct painter *painter, struct point at)
{
    const struct grid *grid = &painter->room->grid;
    const uint32_t *pixels = grid->pixels ? grid->pixels : painter->old.pixels;
    enum cell cell = grid_get(grid, at);
    if (!pixels || !pixels[grid_index(grid, at)])
        return painter->fresh[cell];
    struct pixel old = pixel_unpack(pixels[grid_index(grid, at)]);
    bool means_cell = old.opacity == OPAQUE
                          ? cell_of_shade(pixel_shade(old), painter->shading) == cell
                          : painter->is_png && cell == CELL_UNKNOWN;
    return means_cell ? old : painter->fresh[cell];
}

static bool write_pgm(const struct painter *painter, FILE *stream)
{
    const struct grid *grid = &painter->room->grid;
    fprintf(stream, "P5\n%d %d\n255\n", grid->width, grid->height);
    for (struct point at = {0, 0}; progress_goes_on(at.y, grid->height); at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            putc_unlocked(pixel_shade(paint(painter, at)), stream);
    return true;
}

static bool write_png(const struct painter *painter, FILE *stream, struct error *error)
{
    const struct grid *grid = &painter->room->grid;
    struct pixel *pixels = malloc(grid_size(grid) * sizeof *pixels);
    if (!pixels)
        return FAIL_NO_MEMORY(error);
    for (struct point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            pixels[grid_index(grid, at)] = paint(painter, at);
    bool written =
        image_write_png(pixels, (struct point){grid->width, grid->height}, stream, error);
    free(pixels);
    return written;
}

/*
 * A room that was converted from another format has no pixels of its own. Use those of the image
 * being replaced, if it is readable and has the same size and origin. Fails only if out of memory.
 */
static bool load_old_image(struct painter *painter, const struct map_output *output,
                           const struct ros_description *old, struct error *error)
{
    const struct grid *grid = &painter->room->grid;
    struct image image = {.grid = &painter->old, .shading = old->shading, .keeps_pixels = true};
    struct error cause = {0};
    char path[TEXT_PATH_SIZE];
    if (grid->pixels || has_moved(output, old))
        return true;
    ros_find_image(old, output->path, path, &(struct import){0});
    if (!ros_load_image(path, &image, &cause) ||
        !rect_equal(grid_bounds(grid), grid_bounds(&painter->old)))
        grid_free(&painter->old);
    return cause.kind != ERROR_NO_MEMORY || FAIL_NO_MEMORY(error);
}

bool ros_write_image(const struct map_output *output, FILE *stream, struct error *error)
{
    struct ros_description old;
    bool is_there = read_old(output->path, &old);
    struct painter painter = {output->room, is_there ? old.shading : usual_shading,
                              .is_png = text_ends_with(output->companion, ".png")};
    bool written =
        (!is_there || load_old_image(&painter, output, &old, error)) &&
        mix_colours(&painter, error) &&
        (painter.is_png ? write_png(&painter, stream, error) : write_pgm(&painter, stream));
    grid_free(&painter.old);
    return written;
}
