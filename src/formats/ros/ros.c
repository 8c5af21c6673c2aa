#include "formats/ros/ros.h"

#include <string.h>
#include <unistd.h>

/* If the stated path does not exist (it may be from another machine), look beside the YAML file. */
void ros_find_image(const struct ros_description *description, const char *map,
                    char path[TEXT_PATH_SIZE], struct import *import)
{
    char beside[TEXT_PATH_SIZE];
    text_path_beside(map, description->image, path);
    bool fits = text_path_beside(map, text_file_name(description->image), beside);
    if (access(path, F_OK) != 0 && fits && access(beside, F_OK) == 0) {
        import_note(import, "%s is not there, so the image is %s", description->image, beside);
        memcpy(path, beside, sizeof beside);
    }
}

bool ros_load_image(const char *path, struct image *image, struct error *error)
{
    struct lines file;
    if (!lines_open_named(&file, path, error))
        return false;
    image->file = &file;
    bool read = image_load(image);
    image->file = NULL;
    lines_close(&file);
    return read;
}

static bool find_companion(struct lines *lines, char path[TEXT_PATH_SIZE])
{
    struct ros_description description;
    struct import ignored = {0};
    if (!ros_read_description(&description, lines, &ignored))
        return false;
    ros_find_image(&description, lines->name, path, &ignored);
    return true;
}

/* Reloads the image to keep its pixels, unless a save would write the same shades anyway. */
static bool add_pixels(const char *path, const struct image *image, struct error *error)
{
    bool is_plain = image->is_all_grey;
    for (int shade = 0; is_plain && shade <= WHITE; shade++)
        is_plain =
            image->counts[shade] == 0 || ros_shade_of(image->cells[shade], image->shading) == shade;
    if (is_plain)
        return true;
    grid_free(image->grid);
    return ros_load_image(
        path, &(struct image){.grid = image->grid, .shading = image->shading, .keeps_pixels = true},
        error);
}

static bool ros_read(struct room *room, struct lines *lines, struct import *import)
{
    struct ros_description description;
    char path[TEXT_PATH_SIZE];
    if (!ros_read_description(&description, lines, import))
        return false;
    ros_find_image(&description, lines->name, path, import);
    struct image image = {.grid = &room->grid, .shading = description.shading};
    image.shading.negate ^= import->invert;
    if (!ros_load_image(path, &image, lines->error) ||
        (import->is_for_saving && !add_pixels(path, &image, lines->error)))
        return FAIL_WITHIN(lines->error, "%s: image: ", lines->name);

    long greys = image.counts[UNKNOWN_GREY];
    if (greys > 0 && image.cells[UNKNOWN_GREY] != nav2_cell_of_shade(UNKNOWN_GREY, image.shading))
        import_note(import,
                    "%ld cells have the grey of unseen ground, and are read as unknown; with "
                    "free_thresh %g Nav2 takes them for floor, and so does --unknown free",
                    greys, image.shading.free);
    if (image.shading.mode == MODE_RAW && image.shading.negate)
        import_note(import, "in raw mode a pixel is its value, so nothing is negated or inverted");
    if (description.world.origin[2] != 0)
        import_note(
            import,
            "places in metres are turned by the origin's yaw of %g, which Nav2 ignores, and "
            "so do the poses of --route nav2; --origin sets another",
            description.world.origin[2]);
    if (image.shading.mode != MODE_TRINARY)
        import_leave_out(import, "costs finer than ~2 to ~9");
    room->world = description.world;
    room->compact = true;
    return true;
}

static enum certainty recognise(const struct file_preview *preview)
{
    static const char *const openings[] = {"image:", "image\":", "image :", "free_thresh"};
    for (int i = 0; i < COUNT_OF(openings); i++)
        if (file_preview_begins_with(preview->line, openings[i]))
            return CERTAINLY_MINE;
    bool is_in_braces = preview->line[0] == '{' && strstr(preview->line, "resolution");
    return is_in_braces && strstr(preview->line, "image") ? CERTAINLY_MINE : NOT_MINE;
}

const struct map_format ros_format = {
    .name = "ros",
    .endings = {{".yaml", ros_write_description, .holds = HAS_SCALE},
                {".yml", ros_write_description, HAS_SCALE, .is_common = true}},
    .recognise = recognise,
    .read = ros_read,
    .can_invert = true,
    .usual_resolution = ROS_USUAL_RESOLUTION,
    .find_companion = find_companion,
    .prepare = ros_prepare,
    .write_companion = ros_write_image,
    .saves_in_place = true,
};
