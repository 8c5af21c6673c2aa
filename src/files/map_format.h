/*
 * The interface of a map file format. Each format is defined in its own file and has one row in the
 * front end's table. That table drives detection, --format, the choice of format by file ending
 * when saving, and the editor's list of files.
 *
 * Formats are detected by content. After each of a file's first lines, every format says how
 * certain it is that the file is its own. Detection stops early if a format is certain.
 */
#ifndef FILES_MAP_FORMAT_H
#define FILES_MAP_FORMAT_H

#include "files/file_preview.h"
#include "files/import.h"

/* The most certain format reads the file. A tie goes to the first in the table. */
enum certainty {
    NOT_MINE,
    POSSIBLY_MINE,
    PLAUSIBLY_MINE,
    PROBABLY_MINE,
    CERTAINLY_MINE, /* no more lines are looked at */
};

/* What a room may contain besides walls and floor. */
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
    HAS_FOUR_WAYS = 1 << 11, /* the format implies 4-way movement */
    HAS_STOPS = 1 << 12,
    HAS_ARM = 1 << 13,
    HAS_EVERYTHING = ~0,
};

/* Fills a blank room from all the lines. On failure the room is still the caller's to free. */
typedef bool map_reader(struct room *room, struct lines *lines, struct import *import);

/* Describes one save: the room, the path, and the format to write. */
struct map_output {
    const struct room *room;
    const char *path;
    const struct map_format *format;
    const struct map_ending *ending;
    enum feature holds;
    char companion[TEXT_PATH_SIZE]; /* a second file to be written with it; or empty */
    const char *remark;             /* a note on anything surprising; or NULL */
};

/* Fails if the format cannot express the room at all. The caller checks the stream for errors. */
typedef bool map_writer(const struct map_output *output, FILE *stream, struct error *error);

/* Whether the cell should be written as a wall by a format that cannot store its real kind. */
static inline bool map_blocks(const struct room *room, struct point at)
{
    return cell_blocks(grid_get(&room->grid, at), &room->rules);
}

struct map_ending {
    const char *text;
    map_writer *write; /* NULL if a save under this ending is refused */
    enum feature holds;
    bool is_common; /* used by many other files, so the ending alone does not imply a map */
};

/* Only `name` and `read` are required. */
struct map_format {
    const char *name;
    struct map_ending endings[16]; /* terminated by an entry with no text */

    /* Called before the first line, and again after each line. */
    enum certainty (*recognise)(const struct file_preview *preview);
    /* Detects patterns that span several lines, and may look ahead. True means a sure match. */
    bool (*recognise_whole)(struct lines *lines);
    map_reader *read;
    bool takes_symbol_map;   /* the reader supports --legend */
    bool is_native;          /* nothing is lost between such a file and a room */
    bool can_invert;         /* the reader supports --invert */
    const char *hint;        /* explains the interpretation to a user who pasted such text */
    double usual_resolution; /* what is written for a room that has no scale */

    /* After a save, appends details of the saved file to the message for the user. */
    void (*describe_saved)(const struct room *room, char *text, size_t size);

    /* Before a save, fills in the parts of `output` that depend on the room or existing files. */
    void (*prepare)(struct map_output *output);

    /* For formats with a second file. find_companion gets its path without opening it. */
    bool (*find_companion)(struct lines *lines, char path[TEXT_PATH_SIZE]);
    map_writer *write_companion;
    bool saves_in_place; /* saving over a file keeps the content that a room cannot hold */

    /* For files that list agents' tasks: replaces the room's agents with the first `count`. */
    bool (*load_agents)(struct room *room, const char *path, int count, struct error *error);
};

/* The core's formats. `no_format` is named "auto", and has no reader. */
extern const struct map_format no_format, room_format, maze_format, matrix_format, occupancy_format,
    bits_format;

/* The table, which each front end defines. It begins with `no_format`, and ends with NULL. */
extern const struct map_format *const map_formats[];

/* The import options. Their offsets refer to a struct import. */
extern const struct setting import_settings[];

/* Detects the format from the first lines, and rewinds. `*is_certain` is false for a guess. */
const struct map_format *map_format_detect(struct lines *lines, const struct import *import,
                                           bool *is_certain);

/* Fails, with advice on converting it, if the file is of a known but unsupported kind. */
bool map_check_not_foreign(struct lines *lines);

/* The format that a file name implies: the first with that ending, or else the native format. */
struct map_target {
    const struct map_format *format;
    const struct map_ending *ending;
};

struct map_target map_target_of(const char *path);

/* The names of the formats that can be written, for a setting. The first is "auto". */
const char *map_writable_name(int index);

/* Like map_target_of(), but a nonzero `writable` (see map_writable_name) forces the format. */
struct map_target map_target_as(const char *path, int writable);

/* Whether the path has an ending that belongs to no readable format. */
bool map_has_strange_ending(const char *path);

/* Whether the path's ending alone identifies the file as a map. */
bool map_has_map_ending(const char *path);

/* Lists the endings that maps can be saved with, as in ".room, .map or .csv". */
void map_list_endings(char *list, size_t size);

#endif
