/* A region is a connected component: a set of cells that a robot can travel between. */
#ifndef SEARCH_GENERATE_REGION_H
#define SEARCH_GENERATE_REGION_H

#include "base/array.h"
#include "map/space.h"

typedef ARRAY(int) cells_t;

/* Appends the largest region's cells, in breadth-first order from its first in reading order. */
bool region_largest(const struct space *space, cells_t *region);

#endif
