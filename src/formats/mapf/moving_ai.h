/* The scenarios of Nathan Sturtevant's Moving AI benchmarks: lists of journeys on one map. */
#ifndef FORMATS_MAPF_MOVING_AI_H
#define FORMATS_MAPF_MOVING_AI_H

#include "files/map_format.h"

/* For the map that a scenario names. */
map_reader moving_ai_read;
map_writer moving_ai_write;

/* What such a map has for the room's cell: floor, wall or water. */
static inline enum cell moving_ai_cell(const struct room *room, struct point at)
{
    return grid_get(&room->grid, at) == CELL_WATER ? CELL_WATER
           : map_blocks(room, at)                  ? CELL_WALL
                                                   : CELL_FLOOR;
}

/* Whether the file is such a map, and blocks just where the room does. */
bool moving_ai_has_walls_of(const char *path, const struct room *room);

struct scenario_row {
    struct point start, goal;
    double length; /* 0 between different cells means that there is no path */
    struct point map_size;
    const char *map; /* lasts until the next row */
};

/* Reads the next row. False at the end, or after a fault, which sets `lines->failed`. */
bool scenario_next(struct lines *lines, struct scenario_row *row);

/* Fails, at the current line, unless the row is for a map of the room's size. */
bool scenario_check_size(struct lines *lines, const struct scenario_row *row,
                         const struct room *room);

/* Finds the map that a row of the scenario names: beside it, or else by the row's own path. */
bool scenario_find_map(struct lines *lines, const char *map, char path[TEXT_PATH_SIZE]);

enum {
    SCENARIO_ALL_ROWS = 0
};

/* Replaces the room's agents with one for each of the scenario's first `count` rows. */
bool scenario_load_agents(struct room *room, const char *path, int count, struct error *error);

/* Whether the scenario was made for another map of the size of the room, which is called `name`.
 * That goes by the cells if the map that it names is found, and else by the names. */
bool scenario_is_for_other_map(const char *path, const struct room *room, const char *name,
                               char named[TEXT_PATH_SIZE]);

void scenario_prepare(struct map_output *output);
map_writer scenario_write;

#endif
