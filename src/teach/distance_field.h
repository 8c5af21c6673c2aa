/* The cost of every cell from one of them, as a program reckons it that has some bug, or none. */
#ifndef TEACH_DISTANCE_FIELD_H
#define TEACH_DISTANCE_FIELD_H

#include "map/path.h"
#include "map/space.h"

enum {
    BLIND_NEAR = 1, /* to the first row and column, as after `x > 0` */
    BLIND_FAR = 2,  /* to the last, as after `x < width - 1` */
};

/* All zeros are right for the task `cheapest`. */
struct search_bugs {
    bool ignores_terrain, terrain_blocks, flat_diagonals;
    unsigned blind_columns, blind_rows;
};

struct distance_field {
    const struct grid *grid;
    struct space space;
    struct search_bugs bugs;
    struct point origin;
    double *costs; /* by the grid's index; INFINITY where it does not get */
    path_t order;  /* in which the cells were closed */
};

/* The origin is inside the grid. False when memory runs out. It must be freed even then. */
bool distance_field_compute(struct distance_field *field, const struct grid *grid,
                            struct rules rules, struct search_bugs bugs, struct point origin);
void distance_field_free(struct distance_field *field);

/* These give INFINITY for what it does not allow. */
double distance_field_at(const struct distance_field *field, struct point at);
double distance_field_move(const struct distance_field *field, struct point from, struct point to);

/* Of the path's first so many steps. */
double distance_field_path(const struct distance_field *field, const path_t *path, int steps);

static inline bool cost_exceeds(double cost, double other)
{
    return cost > other + 1e-6;
}

#endif
