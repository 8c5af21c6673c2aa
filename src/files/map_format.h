/*
 * A format of map files. Each is defined in its own file and has one row in the front end's table,
 * from which come detection, --format, saving by ending, and the editor's list of files.
 */
#ifndef FILES_MAP_FORMAT_H
#define FILES_MAP_FORMAT_H

#include "files/file_preview.h"
#include "files/import.h"

/* The surest format reads a file; among equals, the first in the table. */
enum certainty {
    NOT_MINE,
    POSSIBLY_MINE,
    PLAUSIBLY_MINE,
    PROBABLY_MINE,
    CERTAINLY_MINE, /* no more lines are looked at */
};

/* What a room may have beside walls and floor. */
enum feature {
    HAS_START = 1 << 0,
    HAS_GOAL = 1 << 1,
    HAS_AGENTS = 1 << 2,
    HAS_TERRAIN = 1 << 3,
    HAS_UNKNOWN = 1 << 4,
    HAS_WATER = 1 << 5,
    HAS_SCALE = 1 << 6,
    HAS_WORDS = 1 << 7,
    HAS_MARGIN = 1 << 8,
    HAS_RULES = 1 << 9,
    HAS_SPEEDS = 1 << 10,
    HAS_FOUR_WAYS = 1 << 11, /* in a format: whatever it holds moves 4-way */
    HAS_STOPS = 1 << 12,
    HAS_EVERYTHING = ~0,
};

/* Fills a blank room from all the lines. On failure the room is still the caller's to free. */
typedef bool map_reader(struct room *room, struct lines *lines, struct import *import);

/* A room on its way into a file. */
struct map_output {
    const struct room *room;
    const char *path;
    const struct map_format *format;
    const struct map_ending *ending;
    enum feature holds;
    char companion[TEXT_PATH_SIZE]; /* a second file to be written with it; or empty */
    const char *remark;             /* on what might surprise; or NULL */
};

/* Fails if the format cannot express the room at all. The caller checks the stream for errors. */
typedef bool map_writer(const struct map_output *output, FILE *stream, struct error *error);

/* What a format that lacks the cell's own kind writes as a wall. */
static inline bool map_blocks(const struct room *room, struct point at)
{
    return cell_blocks(grid_get(&room->grid, at), &room->rules);
}

struct map_ending {
    const char *text;
    map_writer *write; /* NULL if a save under this ending is refused */
    enum feature holds;
    bool is_common; /* so many other files have it that the name alone makes none a map */
};

/* Only `name` and `read` are required. */
struct map_format {
    const char *name;
    struct map_ending endings[16]; /* up to one without text */

    /* Asked before the first line, and again after each. */
    enum certainty (*recognise)(const struct file_preview *preview);
    /* For what only several lines together show. It may look ahead, and is sure of its answer. */
    bool (*recognise_whole)(struct lines *lines);
    map_reader *read;
    bool takes_symbol_map;   /* the reader heeds --symbol map */
    bool is_native;          /* nothing is lost between such a file and a room */
    bool can_invert;         /* the reader heeds --invert */
    const char *hint;        /* how it is read, for someone who has pasted it */
    double usual_resolution; /* what is written for a room that has no scale */

    /* After a save, appends what the user will want to know of it. */
    void (*describe_saved)(const struct room *room, char *text, size_t size);

    /* Before a save, it fills in what depends on the room, or on the files that are there. */
    void (*prepare)(struct map_output *output);

    /* For a format with a second file. Finding that one does not open it. */
    bool (*find_companion)(struct lines *lines, char path[TEXT_PATH_SIZE]);
    map_writer *write_companion;
    bool saves_in_place; /* a save leaves in an old file what a room cannot hold */

    /* For a list of journeys: replaces the room's agents with its first `count`. */
    bool (*load_agents)(struct room *room, const char *path, int count, struct error *error);
};

/* The core's formats. `no_format` is named "auto", and has no reader. */
extern const struct map_format no_format, room_format, maze_format, matrix_format, occupancy_format,
    bits_format;

/* The table, which each front end defines. It begins with `no_format`, and ends with NULL. */
extern const struct map_format *const map_formats[];

/* Their owner is a struct import. */
extern const struct setting import_settings[];

/* Tells the format from the first lines, and leaves them to be read again. It may be a guess. */
const struct map_format *map_format_detect(struct lines *lines, const struct import *import,
                                           bool *is_certain);

/* Fails, with the way to convert it, if the file is of a known kind that no format reads. */
bool map_check_not_foreign(struct lines *lines);

/* What a file's name stands for: the first format with its ending, or else the native one. */
struct map_target {
    const struct map_format *format;
    const struct map_ending *ending;
};

struct map_target map_target_of(const char *path);

/* The names of the formats that can be written, for a setting. The first is "auto". */
const char *map_writable_name(int index);

/* As map_target_of, but in the format of that index, whatever the name stands for. */
struct map_target map_target_as(const char *path, int writable);

/* Whether it has an ending that no format has. */
bool map_has_strange_ending(const char *path);

/* Whether its ending alone makes a file a map. */
bool map_has_map_ending(const char *path);

/* The endings that can be saved under, as in ".room, .map or .csv". */
void map_list_endings(char *list, size_t size);

#endif
