/*
 * Parses positions, lengths and sizes as users type them: in cells or, with a unit such as m, in
 * metres. The scan functions move `*text` past what they have read.
 */
#ifndef MAP_MEASURE_H
#define MAP_MEASURE_H

#include "map/room.h"

bool measure_require_scale(const struct room *room, struct error *error);

/* Reads a cell, "X,Y" or "X Y", or a world position such as 1.5m,-2m. `*in_metres` tells which. */
bool measure_scan_cell(const struct room *room, const char **text, struct point *cell,
                       bool *in_metres, struct error *error);
bool measure_parse_cell(const struct room *room, const char *text, struct point *cell,
                        bool *in_metres, struct error *error);

/* Parses a number of cells, or a length such as 0.5m, which is rounded to whole cells. */
bool measure_parse_length(const struct room *room, const char *text, int low, int high, int *cells,
                          struct error *error);

/* WxH, such as 20x12 or 4mx2.5m. */
bool measure_parse_size(const struct room *room, const char *text, struct point *size,
                        struct error *error);

/* Parses a non-negative length in metres. The unit is optional. */
bool measure_parse_metres(const char *text, double *metres, struct error *error);

/* Parses and sets the robot's radius, whose round margin replaces that of `inflate`. */
bool measure_set_radius(struct room *room, const char *text, struct error *error);

/* Appends "12x5", and where the room has a scale, " cells, 0.6 x 0.25 m". */
void measure_describe_size(const struct room *room, struct point size, char *text, size_t length);

#endif
