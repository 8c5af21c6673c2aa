/* The margin around walls: square for `inflate`, as in class, and round for a robot's radius. */
#ifndef MAP_MARGIN_H
#define MAP_MARGIN_H

#include <stdint.h>

#include "map/rules.h"

/* The last two are bits. */
enum ground {
    GROUND_FREE,
    GROUND_WALL, /* any obstacle, and the ring around the room */
    GROUND_MARGIN,
};

struct margin_ground {
    uint8_t *cells; /* from the room's top left corner */
    int width, height, stride;
};

/* No wall's margin covers a cell that is more rows or columns away than this. */
int margin_width(const struct rules *rules);

/* Its cost does not depend on the margin's width. False if memory runs out or it is stopped. */
bool margin_grow(struct margin_ground ground, const struct rules *rules);

#endif
