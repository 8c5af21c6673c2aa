/* The maps of ROS and Nav2: a YAML file that names an image, and places it in the world. */
#ifndef FORMATS_ROS_ROS_H
#define FORMATS_ROS_ROS_H

#include "formats/image/image.h"

#define ROS_USUAL_RESOLUTION 0.05

enum {
    LONGEST_YAML = 1 << 14
};

/* The keys whose values a save may have to change. */
enum ros_key {
    KEY_IMAGE,
    KEY_RESOLUTION,
    KEY_ORIGIN,
    CHANGING_KEYS,
};

struct ros_description {
    char image[TEXT_PATH_SIZE];
    struct world world;
    struct shading shading;

    char text[LONGEST_YAML]; /* the file's text; the positions below are byte offsets into it */
    int first_key;
    struct {
        int begin, end; /* from after the key to after its value; 0 if the key is missing */
    } values[CHANGING_KEYS];
    bool is_in_braces;
};

bool ros_read_description(struct ros_description *description, struct lines *lines,
                          struct import *import);

/* Finds the image that the description in the file at `map` names. */
void ros_find_image(const struct ros_description *description, const char *map,
                    char path[TEXT_PATH_SIZE], struct import *import);

/* Loads that image, as image_load does. */
bool ros_load_image(const char *path, struct image *image, struct error *error);

/* The shade to save for a kind of cell so that Nav2 reads it back as that kind; -1 if none. */
int ros_shade_of(enum cell cell, struct shading shading);

void ros_prepare(struct map_output *output);
map_writer ros_write_description, ros_write_image;

#endif
