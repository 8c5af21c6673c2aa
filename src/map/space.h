/*
 * A space is a grid as the planners see it, with the rules applied: each cell's "ground" is free,
 * wall or margin. It holds the only definition of a legal move.
 *
 * Cells are identified by array index, and a ring of blocked cells surrounds the room. So finding a
 * neighbour takes one addition, and no planner needs to test for the edge of the room.
 */
#ifndef MAP_SPACE_H
#define MAP_SPACE_H

#include <stdint.h>
#include <stdlib.h>

#include "base/array.h"
#include "map/direction.h"
#include "map/grid.h"
#include "map/rules.h"

/* margin.c grows the margin around the walls. */

/* GROUND_WALL and GROUND_MARGIN are also used as bit flags. */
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

/* Marks the margin, in time independent of its width. False if out of memory or cancelled. */
bool margin_grow(struct margin_ground ground, const struct rules *rules);

enum {
    NO_CELL = 0 /* a corner of the ring around the room, where nothing can stand */
};

struct space {
    int width, height; /* of the room */
    int stride, size;  /* cells per row and in total, including the ring */
    uint8_t *ground;
    uint8_t blocking;          /* the kinds of ground that stop a robot */
    enum direction directions; /* how many are in use: 4 or 8 */
    int blocked_sides_allowed; /* how many cells beside a diagonal move may be blocked */
    int offsets[NO_DIRECTION + 1];
    /* Only after space_join: each cell's neighbour in each direction, or else NO_CELL. */
    int (*neighbours)[NO_DIRECTION + 1];
    bool columns_wrap, rows_wrap;
};

/* False when memory runs out or the work is stopped. */
bool space_init(struct space *space, const struct grid *grid, const struct rules *rules);
void space_free(struct space *space);

/* How the cells are joined in a grid that is not a floor, such as that of an arm's angles. */
struct joins {
    bool columns_wrap, rows_wrap; /* the last one is next to the first */
    /* For each cell of the grid, a bit for each direction in which it can be neither left nor
     * entered. This takes the place of the rule for corners. NULL in an ordinary room. */
    const uint8_t *barred;
};

/* False when memory runs out. A space that has been joined cannot follow changes. */
bool space_join(struct space *space, struct joins joins);

/* A cell whose ground has changed. */
struct shift {
    int cell;
    enum ground was;
};

typedef ARRAY(struct shift) shifts_t;

/*
 * The cells that space_follow reads when `area` changes: those whose ground may change, plus any
 * wall whose margin could reach them.
 */
struct rect space_surroundings(const struct space *space, const struct rules *rules,
                               struct rect area);

/*
 * Updates the space after the grid has changed within `area`, and appends each cell whose ground
 * changed to `shifts`. Returns false when memory runs out or the work is stopped.
 */
bool space_follow(struct space *space, const struct grid *grid, const struct rules *rules,
                  struct rect area, shifts_t *shifts);

/* A view that ignores the margin and has other move rules. It shares memory, so do not free it. */
struct space space_relaxed(const struct space *space, enum moves moves, enum corners corners);

static inline int space_index(const struct space *space, struct point at)
{
    return (at.y + 1) * space->stride + at.x + 1;
}

static inline struct point space_point(const struct space *space, int cell)
{
    return (struct point){cell % space->stride - 1, cell / space->stride - 1};
}

/* Whether the point is inside the room, and neither wall nor margin. */
bool space_can_stand(const struct space *space, struct point at);

/* The point's index if space_can_stand accepts it, and NO_CELL otherwise. */
static inline int space_free_cell(const struct space *space, struct point at)
{
    return space_can_stand(space, at) ? space_index(space, at) : NO_CELL;
}

/* The direction from a cell to its neighbour; NO_DIRECTION if they are not neighbours. */
enum direction space_direction(const struct space *space, int from, int to);

static inline bool space_is_free(const struct space *space, int cell)
{
    return !(space->ground[cell] & space->blocking);
}

static inline int space_neighbour(const struct space *space, int cell, enum direction direction)
{
    return space->neighbours ? space->neighbours[cell][direction]
                             : cell + space->offsets[direction];
}

/* The same for a point, which must have such a neighbour. */
static inline struct point space_step(const struct space *space, struct point at,
                                      enum direction direction)
{
    return space->neighbours
               ? space_point(space, space_neighbour(space, space_index(space, at), direction))
               : point_add(at, direction_step(direction));
}

/* How many columns and rows lie between two cells, the short way round if they wrap. */
static inline struct point space_span(const struct space *space, int from, int to)
{
    struct point span = point_subtract(space_point(space, to), space_point(space, from));
    span = (struct point){abs(span.x), abs(span.y)};
    return (struct point){space->columns_wrap ? min(span.x, space->width - span.x) : span.x,
                          space->rows_wrap ? min(span.y, space->height - span.y) : span.y};
}

/* Whether a robot on `cell` may move one cell in `direction`. */
static inline bool space_allows(const struct space *space, int cell, enum direction direction)
{
    if (direction >= space->directions ||
        !space_is_free(space, space_neighbour(space, cell, direction)))
        return false;
    if (!direction_is_diagonal(direction))
        return true;

    struct point step = direction_step(direction);
    int blocked_sides =
        !space_is_free(space, cell + step.x) + !space_is_free(space, cell + step.y * space->stride);
    return blocked_sides <= space->blocked_sides_allowed;
}

#endif
