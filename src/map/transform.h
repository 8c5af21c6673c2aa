/*
 * Ways to rearrange a room: insert, delete, crop, shift, resize, flip and rotate. Each is expressed
 * as one mapping from old cells to new cells. The same mapping moves the grid, A and B, the stops,
 * the agents and the world origin, so they stay consistent.
 */
#ifndef MAP_TRANSFORM_H
#define MAP_TRANSFORM_H

#include "map/room.h"

/* One of the eight flips and rotations: optionally swap x and y, then optionally reverse each. */
struct turn {
    bool swaps, reverses_x, reverses_y;
};

#define FLIP_HORIZONTAL ((struct turn){.reverses_x = true})
#define FLIP_VERTICAL ((struct turn){.reverses_y = true})
#define ROTATE_RIGHT ((struct turn){.swaps = true, .reverses_x = true})
#define ROTATE_LEFT ((struct turn){.swaps = true, .reverses_y = true})

/* The turn that is equivalent to `first` followed by `second`. */
struct turn turn_then(struct turn first, struct turn second);

/* Inserts `count` copies of row or column `at`. A negative count deletes lines from `at` on. */
struct splice {
    int at, count;
};

/* The splices apply first, then the window, then the turn. A zeroed splice or turn does nothing. */
struct transform {
    struct splice columns, rows;
    struct rect window; /* what is kept; it may reach past the edges */
    enum cell filling;  /* the cell for the parts of the window that are past the edges */
    struct turn turn;
};

/* The transform that crops or extends a room to `window`. */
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

/* Builds the transformed grid in `result`. Fails if it would be too large or empty. */
bool transform_grid(const struct transform *transform, const struct grid *grid, struct grid *result,
                    struct error *error);

/*
 * Applies the transform to A, B, the stops, the agents and the world origin. The old grid had
 * `old_height` rows. Cells keep their world positions unless a splice or a turn moves them. Returns
 * how many of A, B, the stops and the agents were cut away.
 */
int transform_details(const struct transform *transform, struct room *room, int old_height);

/* The background: unknown if all four corners are, as in a robot's map, and otherwise floor. */
enum cell room_background(const struct room *room);

/* The bounding box of the room's ends and all cells other than `cell`; empty if there are none. */
struct rect room_area_without(const struct room *room, enum cell cell);

static inline struct rect room_drawn_area(const struct room *room)
{
    return room_area_without(room, room_background(room));
}

#endif
