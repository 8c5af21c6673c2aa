#include "map/space.h"

#include <stdlib.h>
#include <string.h>

#include "base/progress.h"

static void set_moves(struct space *space, enum moves moves, enum corners corners)
{
    static const int blocked_sides_allowed[] = {
        [CORNERS_AVOID] = 0, [CORNERS_CUT] = 1, [CORNERS_SQUEEZE] = 2};
    space->directions = moves == MOVES_4 ? NORTH_EAST : NO_DIRECTION;
    space->blocked_sides_allowed = blocked_sides_allowed[corners];
}

static void lay_row(uint8_t *restrict ground, const uint8_t *restrict cells, int width,
                    struct rules rules)
{
    /* Plain comparisons, one for each kind of obstacle, let the compiler vectorise this loop. */
    uint8_t unknown = rules.unknown == UNKNOWN_BLOCKS ? CELL_UNKNOWN : CELL_WALL;
    int x = 0;
    for (; !rules.on_water && x + VECTOR_CELLS <= width; x += VECTOR_CELLS)
        for (int i = 0; i < VECTOR_CELLS; i++)
            ground[x + i] = (cells[x + i] == CELL_WALL) | (cells[x + i] == unknown) |
                            (cells[x + i] == CELL_WATER);
    for (; x < width; x++)
        ground[x] = cell_blocks(cells[x], &rules) ? GROUND_WALL : GROUND_FREE;
    ground[-1] = ground[width] = GROUND_WALL;
}

static bool lay_ground(struct space *space, const struct grid *grid, const struct rules *rules)
{
    memset(space->ground, GROUND_WALL, (size_t)space->stride);
    memset(&space->ground[space->size - space->stride], GROUND_WALL, (size_t)space->stride);
    for (struct point row = {0, 0}; row.y < grid->height; row.y++) {
        if (!progress_report(0, 1))
            return false;
        lay_row(&space->ground[space_index(space, row)], &grid->cells[grid_index(grid, row)],
                grid->width, *rules);
    }
    return true;
}

bool space_init(struct space *space, const struct grid *grid, const struct rules *rules)
{
    *space = (struct space){
        .width = grid->width,
        .height = grid->height,
        .stride = grid->width + 2,
        .size = (grid->width + 2) * (grid->height + 2),
        .blocking = GROUND_WALL | GROUND_MARGIN,
    };
    set_moves(space, rules->moves, rules->corners);
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        space->offsets[way] = direction_step(way).y * space->stride + direction_step(way).x;

    space->ground = malloc((size_t)space->size);
    if (space->ground && lay_ground(space, grid, rules) &&
        margin_grow((struct margin_ground){&space->ground[space->stride + 1], space->width,
                                           space->height, space->stride},
                    rules))
        return true;
    space_free(space);
    return false;
}

/* Sets a cell's moves, and the opposite moves that lead to it. */
static void join_cell(struct space *space, const uint8_t *barred, struct point at)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        struct point next = point_add(at, direction_step(way));
        enum direction back = direction_opposite(way);
        if (space->columns_wrap)
            next.x = (next.x + space->width) % space->width;
        if (space->rows_wrap)
            next.y = (next.y + space->height) % space->height;
        if (!rect_contains((struct rect){0, 0, space->width, space->height}, next))
            continue;
        bool is_barred = (barred[at.y * space->width + at.x] >> way |
                          barred[next.y * space->width + next.x] >> back) &
                         1;
        space->neighbours[space_index(space, at)][way] =
            is_barred ? NO_CELL : space_index(space, next);
        space->neighbours[space_index(space, next)][back] =
            is_barred ? NO_CELL : space_index(space, at);
    }
}

bool space_join(struct space *space, struct joins joins)
{
    space->columns_wrap = joins.columns_wrap;
    space->rows_wrap = joins.rows_wrap;
    space->blocked_sides_allowed = 2;
    space->neighbours = calloc((size_t)space->size, sizeof *space->neighbours);
    for (struct point at = {0, 0}; space->neighbours && at.y < space->height; at.y++)
        for (at.x = 0; at.x < space->width; at.x++)
            for (enum direction way = NORTH; way <= NO_DIRECTION; way++)
                space->neighbours[space_index(space, at)][way] =
                    space_index(space, at) + space->offsets[way];
    /* Only the cells at an edge or with a barred move differ from those of a room. */
    struct rect inside = {1, 1, space->width - 2, space->height - 2};
    for (struct point at = {0, 0}; space->neighbours && at.y < space->height; at.y++)
        for (at.x = 0; at.x < space->width; at.x++)
            if (!rect_contains(inside, at) || joins.barred[at.y * space->width + at.x])
                join_cell(space, joins.barred, at);
    return space->neighbours != NULL;
}

static struct rect grown(const struct space *space, struct rect area, int cells)
{
    return rect_overlap(rect_inset(area, -cells, -cells),
                        (struct rect){0, 0, space->width, space->height});
}

struct rect space_surroundings(const struct space *space, const struct rules *rules,
                               struct rect area)
{
    return grown(space, area, 2 * margin_width(rules));
}

/* Copies `part` from the window into the space. Margins near the window's edges may be wrong. */
static bool take_from_window(struct space *space, struct margin_ground window, struct point corner,
                             struct rect part, shifts_t *shifts)
{
    for (struct point at = rect_corner(part); at.y < part.y + part.height; at.y++) {
        const uint8_t *row = &window.cells[(at.y - corner.y) * window.stride];
        for (at.x = part.x; at.x < part.x + part.width; at.x++) {
            int cell = space_index(space, at);
            if (space->ground[cell] == row[at.x - corner.x])
                continue;
            if (!ARRAY_PUSH(shifts, (struct shift){cell, space->ground[cell]}))
                return false;
            space->ground[cell] = row[at.x - corner.x];
        }
    }
    return true;
}

/* Recomputes the ground around the area as if it were a small room, then copies the middle back. */
bool space_follow(struct space *space, const struct grid *grid, const struct rules *rules,
                  struct rect area, shifts_t *shifts)
{
    struct rect around = space_surroundings(space, rules, area);
    if (around.width <= 0 || around.height <= 0)
        return true;
    int stride = around.width + 2;
    uint8_t *ground = malloc((size_t)stride * (size_t)around.height);
    if (!ground)
        return false;
    struct margin_ground window = {&ground[1], around.width, around.height, stride};
    for (struct point row = rect_corner(around); rect_contains(around, row); row.y++)
        lay_row(&window.cells[(row.y - around.y) * stride], &grid->cells[grid_index(grid, row)],
                around.width, *rules);
    bool followed = margin_grow(window, rules) &&
                    take_from_window(space, window, rect_corner(around),
                                     grown(space, area, margin_width(rules)), shifts);
    free(ground);
    return followed;
}

struct space space_relaxed(const struct space *space, enum moves moves, enum corners corners)
{
    struct space relaxed = *space;
    relaxed.blocking = GROUND_WALL;
    set_moves(&relaxed, moves, corners);
    return relaxed;
}

void space_free(struct space *space)
{
    free(space->ground);
    free(space->neighbours);
    *space = (struct space){0};
}

bool space_can_stand(const struct space *space, struct point at)
{
    return rect_contains((struct rect){0, 0, space->width, space->height}, at) &&
           space_is_free(space, space_index(space, at));
}

enum direction space_direction(const struct space *space, int from, int to)
{
    enum direction way = NORTH;
    while (way < NO_DIRECTION && space_neighbour(space, from, way) != to)
        way++;
    return way;
}
