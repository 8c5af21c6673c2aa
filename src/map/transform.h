/*
 * Ways to rearrange a room: insert, delete, crop, shift, resize, flip and rotate. Each is one
 * mapping from old cells to new, which the cells, A and B, the agents and the world all follow.
 */
#ifndef MAP_TRANSFORM_H
#define MAP_TRANSFORM_H

#include "map/room.h"

/* One of the eight ways to lay a rectangle down: x and y are swapped, and then each is reversed. */
struct turn {
    bool swaps, reverses_x, reverses_y;
};

#define FLIP_HORIZONTAL ((struct turn){.reverses_x = true})
#define FLIP_VERTICAL ((struct turn){.reverses_y = true})
#define ROTATE_RIGHT ((struct turn){.swaps = true, .reverses_x = true})
#define ROTATE_LEFT ((struct turn){.swaps = true, .reverses_y = true})

/* The turn that does both. */
struct turn turn_then(struct turn first, struct turn second);

/* Line `at` is repeated `count` times more or, if that is negative, so many go from there on. */
struct splice {
    int at, count;
};

/* The parts act in this order. Those that are zeroed do nothing. */
struct transform {
    struct splice columns, rows;
    struct rect window; /* what is kept; it may reach past the edges */
    enum cell filling;  /* for where it does */
    struct turn turn;
};

/* The transform that keeps this part of a room, or grows the room to it. */
static inline struct transform transform_window(struct rect window)
{
    return (struct transform){.window = window};
}

struct transform transform_splice(const struct grid *grid, struct splice columns,
                                  struct splice rows);

/* The size of the result. */
struct point transform_size(const struct transform *transform);

/* Where a cell ends up; NOWHERE if it is cut away. */
struct point transform_point(const struct transform *transform, struct point cell);

/* Makes `result`. Fails if that would be too large or empty. */
bool transform_grid(const struct transform *transform, const struct grid *grid, struct grid *result,
                    struct error *error);

/*
 * Takes A, B, the stops, the agents and the world along, from a grid that had `old_height` rows.
 * Cells keep their places in the world, except those that a splice pushes or a turn moves.
 * Returns how many of those were cut away.
 */
int transform_details(const struct transform *transform, struct room *room, int old_height);

/* What surrounds the drawing: unknown if all four corners are, as in a robot's map, or floor. */
enum cell room_background(const struct room *room);

/* The smallest rectangle around the ends and all other kinds of cell; empty if there is nothing. */
struct rect room_area_without(const struct room *room, enum cell cell);

static inline struct rect room_drawn_area(const struct room *room)
{
    return room_area_without(room, room_background(room));
}

#endif
