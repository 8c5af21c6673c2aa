/*
 * Brushfire (Choset and others, "Principles of Robot Motion", 2005, chapter 4) is the wave started
 * from every wall at once. A cell's number then gives its distance from the nearest wall. The cells
 * where two fronts meet form the Voronoi ridge, and a path along the ridge stays as far from the
 * walls as possible.
 */
#ifndef SEARCH_BRUSHFIRE_BRUSHFIRE_H
#define SEARCH_BRUSHFIRE_BRUSHFIRE_H

#include "search/algorithm.h"

enum {
    BRUSHFIRE_WALL = 1
};

struct brushfire {
    const struct space *space;
    uint16_t *numbers;
    ARRAY(int) ring_ends; /* how many cells have a number, after each ring */
    int narrowest;        /* the lowest number on the path */
};

/* The `run` and `free` operations of struct algorithm. `working` is a struct brushfire. */
bool brushfire_run(struct search *search, enum keep keep);
void brushfire_free(void *working);

/* Returns the direction across the ridge at a free cell (EAST or SOUTH), or else NO_DIRECTION. */
enum direction brushfire_across_ridge(const struct brushfire *fire, int cell);

/* Sets the search's path, or says why there is none. False when memory runs out. */
bool ridge_find_path(struct search *search);

#endif
