/*
 * Scenario files of Nathan Sturtevant's Moving AI benchmarks. Each row names a map file, and gives
 * a start, a goal and the length of the shortest path between them. A scenario can be opened as a
 * map, with its first row as A and B, or it can supply one agent for each row.
 */
#ifndef FORMATS_MAPF_MOVING_AI_H
#define FORMATS_MAPF_MOVING_AI_H

#include "files/map_format.h"

/* These read and write the .map file that a scenario names. */
map_reader moving_ai_read;
map_writer moving_ai_write;

/* The kind of cell that a Moving AI map stores for this cell: floor, wall or water. */
static inline enum cell moving_ai_cell(const struct room *room, struct point at)
{
    return grid_get(&room->grid, at) == CELL_WATER ? CELL_WATER
           : map_blocks(room, at)                  ? CELL_WALL
                                                   : CELL_FLOOR;
}

/* Returns true if the file is a Moving AI map with the same size, walls and water as the room. */
bool moving_ai_has_walls_of(const char *path, const struct room *room);

struct scenario_row {
    struct point start, goal;
    double length; /* 0 between different cells means that there is no path */
    struct point map_size;
    const char *map; /* the map's file name; valid until the next row is read */
};

/* Reads the next row. Returns false at the end, or on an error, which sets `lines->failed`. */
bool scenario_next(struct lines *lines, struct scenario_row *row);

/* Fails, at the current line, unless the row is for a map of the room's size. */
bool scenario_check_size(struct lines *lines, const struct scenario_row *row,
                         const struct room *room);

/* Finds the map that a row names, looking beside the scenario first and then at the given path. */
bool scenario_find_map(struct lines *lines, const char *map, char path[TEXT_PATH_SIZE]);

enum {
    SCENARIO_ALL_ROWS = 0
};

/* Replaces the room's agents with one for each of the scenario's first `count` rows. */
bool scenario_load_agents(struct room *room, const char *path, int count, struct error *error);

/*
 * Returns true if the scenario is for a different map of the same size as the room, whose file is
 * `name`. Compares cells if that map is found, and file names if not. `named` gets its name.
 */
bool scenario_is_for_other_map(const char *path, const struct room *room, const char *name,
                               char named[TEXT_PATH_SIZE]);

void scenario_prepare(struct map_output *output);
map_writer scenario_write;

#endif
