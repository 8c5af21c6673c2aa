/* Loads maps. Every command and the editor use these functions. */
#ifndef FILES_MAP_FILE_H
#define FILES_MAP_FILE_H

#include <stdio.h>

#include "files/map_format.h"
#include "files/shipped.h"

enum map_origin {
    MAP_FILE,
    MAP_STANDARD_INPUT, /* "-" */
    MAP_SHIPPED,        /* no such file, but the name of a shipped room */
    MAP_ABSENT,
};

enum map_origin map_origin_of(const char *name);

/* On failure these leave a blank room, with nothing to free. */
bool map_import(struct room *room, const char *name, struct import *import, struct error *error);
bool map_read(struct room *room, struct slice text, const char *name, struct import *import,
              struct error *error);
bool map_load_shipped(struct room *room, const struct shipped_file *file, struct error *error);

static inline bool map_load(struct room *room, const char *name, struct error *error)
{
    return map_import(room, name, &(struct import){0}, error);
}

/* Finds the second file that a map names, such as a ROS map's image. False if there is none. */
bool map_find_companion(const char *map, char companion[TEXT_PATH_SIZE]);

/* Whether `path` is the map's file, or its companion. */
bool map_uses_file(const char *map, const char *path);

/* Detects the format of a regular file. Returns `no_format` if the file cannot be opened. */
const struct map_format *map_format_of(const char *path);

#endif
