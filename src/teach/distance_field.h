/*
 * A distance field holds the lowest cost of reaching every cell from one origin, computed with
 * Dijkstra's algorithm. It can also be computed with common student bugs switched on, so that a
 * wrong answer can be compared with what each bug would produce.
 */
#ifndef TEACH_DISTANCE_FIELD_H
#define TEACH_DISTANCE_FIELD_H

#include "map/path.h"
#include "map/space.h"

enum {
    BLIND_NEAR = 1, /* never enters the first row or column, as with a test of `x > 0` */
    BLIND_FAR = 2,  /* never enters the last, as with a test of `x < width - 1` */
};

/* The bugs to simulate. A zeroed struct gives the correct costs for the task `cheapest`. */
struct search_bugs {
    bool ignores_terrain, terrain_blocks, flat_diagonals;
    unsigned blind_columns, blind_rows;
    double diagonal; /* its cost in straight steps, if that is not the square root of 2 */
};

struct distance_field {
    const struct grid *grid;
    struct space space;
    struct search_bugs bugs;
    struct point origin;
    double *costs; /* indexed like the grid; INFINITY for unreachable cells */
    path_t order;  /* the cells in the order in which they were closed */
};

/* The origin must be in the grid. Returns false if memory runs out; free the field even then. */
bool distance_field_compute(struct distance_field *field, const struct grid *grid,
                            struct rules rules, struct search_bugs bugs, struct point origin);
void distance_field_free(struct distance_field *field);

/* These return INFINITY for an unreachable cell and for an illegal move, respectively. */
double distance_field_at(const struct distance_field *field, struct point at);
double distance_field_move(const struct distance_field *field, struct point from, struct point to);

/* Returns the cost of the first `steps` steps of the path. */
double distance_field_path(const struct distance_field *field, const path_t *path, int steps);

static inline bool cost_exceeds(double cost, double other)
{
    return cost > other + 1e-6;
}

#endif
