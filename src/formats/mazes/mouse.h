/* Code shared by the micromouse maze formats. map/maze.h explains how a maze is stored in cells. */
#ifndef FORMATS_MAZES_MOUSE_H
#define FORMATS_MAZES_MOUSE_H

#include "files/map_format.h"

enum {
    MOUSE_MOST_GOALS = 64,
    MOUSE_MOST_SQUARES = (GRID_MAX_SIDE - 1) / 2, /* along a side */
};

struct mouse_goals {
    struct point cells[MOUSE_MOST_GOALS];
    int count;
};

/* Sets the rules, A and B of a maze that was just read, with defaults if the file marks no ends. */
bool mouse_conclude(struct room *room, struct mouse_goals *goals, struct lines *lines,
                    struct import *import);

/* A room seen as a maze, for writing. Unless it is already a maze, each cell becomes a square. */
struct mouse_view {
    const struct room *room;
    bool is_direct;
    struct point size, start, goal; /* in the maze's cells */
};

/* Fails if the maze would be too large. */
bool mouse_view_init(struct mouse_view *view, const struct room *room, struct error *error);
bool mouse_view_has_wall(const struct mouse_view *view, struct point at);

void mouse_prepare(struct map_output *output);

#endif
