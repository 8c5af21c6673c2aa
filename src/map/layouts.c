/*
 * C does not fix the order in which arguments are evaluated, so to keep maps reproducible, no
 * expression here draws two random numbers.
 */
#include "map/layouts.h"

#include "base/array.h"
#include "base/progress.h"
#include "map/direction.h"

void layout_scatter(struct grid *grid, int percent, struct rng *rng)
{
    for (struct point at = {0, 0}; progress_goes_on(at.y, grid->height); at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            grid_set(grid, at, rng_percent(rng, percent) ? CELL_WALL : CELL_FLOOR);
}

/* A randomised depth-first search over the cells with even coordinates, carving as it goes. */
bool layout_maze(struct grid *grid, struct rng *rng)
{
    ARRAY(struct point) trail = {0};
    grid_fill(grid, grid_bounds(grid), CELL_WALL);
    grid_set(grid, (struct point){0, 0}, CELL_FLOOR);
    bool ok = ARRAY_PUSH(&trail, (struct point){0, 0});
    for (int dug = 0; ok && trail.count > 0;) {
        struct point at = ARRAY_LAST(&trail);
        struct point choices[4];
        int count = 0;
        for (enum direction way = NORTH; way <= WEST; way++) {
            struct point next = point_add(at, point_add(direction_step(way), direction_step(way)));
            if (grid_contains(grid, next) && grid_get(grid, next) == CELL_WALL)
                choices[count++] = next;
        }
        if (count == 0) {
            trail.count--;
            continue;
        }
        struct point next = choices[rng_below(rng, count)];
        grid_fill(grid, rect_spanning(at, next), CELL_FLOOR);
        dug++;
        ok = ARRAY_PUSH(&trail, next) && progress_report_seldom(dug, dug, grid_size(grid) / 4);
    }
    ARRAY_FREE(&trail);
    return ok;
}

static struct rect transposed(struct rect rect, bool yes)
{
    return yes ? (struct rect){rect.y, rect.x, rect.height, rect.width} : rect;
}

/*
 * Recursive division: splits the room again and again with a wall that has a door. Walls are on odd
 * lines and doors on even ones, so that no later wall can block a door.
 */
bool layout_rooms(struct grid *grid, struct rng *rng)
{
    enum {
        SMALLEST = 3
    };
    int largest = clamp(max(grid->width, grid->height) / 4, 2 * SMALLEST, 24);
    ARRAY(struct rect) undivided = {0};
    bool ok = ARRAY_PUSH(&undivided, grid_bounds(grid));
    while (ok && undivided.count > 0) {
        struct rect area = undivided.items[--undivided.count];
        bool tall = area.height > area.width;
        area = transposed(area, tall);
        if (area.width <= largest)
            continue;
        int left = SMALLEST + 2 * rng_below(rng, (area.width - 2 * SMALLEST + 1) / 2);
        int door = area.y + 2 * rng_below(rng, (area.height + 1) / 2);
        struct rect first = {area.x, area.y, left, area.height};
        struct rect second = {area.x + left + 1, area.y, area.width - left - 1, area.height};
        grid_fill(grid, transposed((struct rect){area.x + left, area.y, 1, area.height}, tall),
                  CELL_WALL);
        grid_fill(grid, transposed((struct rect){area.x + left, door, 1, 1}, tall), CELL_FLOOR);
        ok = ARRAY_PUSH(&undivided, transposed(first, tall)) &&
             ARRAY_PUSH(&undivided, transposed(second, tall));
    }
    ARRAY_FREE(&undivided);
    return ok;
}

static int walls_around(const struct grid *grid, struct point middle)
{
    int walls = 0;
    for (enum direction way = NORTH; way <= NO_DIRECTION; way++) {
        struct point at = rect_nearest(grid_bounds(grid), point_add(middle, direction_step(way)));
        walls += grid_get(grid, at) == CELL_WALL;
    }
    return walls;
}

/* A cellular automaton: starts from noise, then sets each cell to the majority of its 3x3 block. */
bool layout_caves(struct grid *grid, struct rng *rng)
{
    enum {
        WALL_PERCENT = 42,
        SMOOTHINGS = 3,
        MAJORITY = 5,
    };
    layout_scatter(grid, WALL_PERCENT, rng);
    for (int round = 0; round < SMOOTHINGS; round++) {
        struct grid before;
        struct error ignored;
        if (!grid_init_from(&before, grid, grid->width, grid->height, &ignored))
            return false;
        for (struct point at = {0, 0}; progress_goes_on(at.y, grid->height); at.y++)
            for (at.x = 0; at.x < grid->width; at.x++)
                grid_set(grid, at, walls_around(&before, at) >= MAJORITY ? CELL_WALL : CELL_FLOOR);
        grid_free(&before);
    }
    return true;
}

void layout_warehouse(struct grid *grid, struct rng *rng)
{
    enum {
        EMPTY_BAY_PERCENT = 8
    };
    bool large = min(grid->width, grid->height) >= 20;
    int length = rng_between(rng, 3, large ? 10 : 5);
    int depth = large ? 2 : 1;
    int aisle = rng_between(rng, 1, large ? 2 : 1);
    int columns = (grid->width - aisle) / (length + aisle);
    int rows = (grid->height - aisle) / (depth + aisle);
    struct point corner = {(grid->width - columns * (length + aisle) + aisle) / 2,
                           (grid->height - rows * (depth + aisle) + aisle) / 2};
    for (int i = 0; i < rows * columns; i++) {
        struct rect shelf = {corner.x + i % columns * (length + aisle),
                             corner.y + i / columns * (depth + aisle), length, depth};
        if (!rng_percent(rng, EMPTY_BAY_PERCENT))
            grid_fill(grid, shelf, CELL_WALL);
    }
}
