#include "teach/reckoning.h"

#include <math.h>

#include "base/heap.h"

static bool is_blind_to(unsigned blindness, int line, int count)
{
    return (blindness & BLIND_NEAR && line == 0) || (blindness & BLIND_FAR && line == count - 1);
}

double reckoning_at(const struct reckoning *reckoning, struct point at)
{
    const struct grid *grid = reckoning->grid;
    return grid_contains(grid, at) ? reckoning->costs[grid_index(grid, at)] : INFINITY;
}

double reckoning_move(const struct reckoning *reckoning, struct point from, struct point to)
{
    const struct grid *grid = reckoning->grid;
    const struct quirks *quirks = &reckoning->quirks;
    if (!grid_contains(grid, from) || !grid_contains(grid, to))
        return INFINITY;
    enum direction way = direction_between(from, to);
    int terrain = cell_cost(grid_get(grid, to));
    if (!space_allows(&reckoning->space, space_index(&reckoning->space, from), way) ||
        is_blind_to(quirks->blind_columns, to.x, grid->width) ||
        is_blind_to(quirks->blind_rows, to.y, grid->height) ||
        (quirks->terrain_blocks && terrain > 1))
        return INFINITY;
    return (quirks->ignores_terrain ? 1 : terrain) *
           (direction_is_diagonal(way) && !quirks->flat_diagonals ? SQRT2 : 1);
}

double reckoning_path(const struct reckoning *reckoning, const path_t *path, int steps)
{
    double cost = 0;
    for (int step = 0; step < steps; step++)
        cost += reckoning_move(reckoning, path->items[step], path->items[step + 1]);
    return cost;
}

static uint64_t key_of(double cost)
{
    return (uint64_t)llround(cost * 1e6);
}

/* Dijkstra's algorithm. Of equal cells the oldest goes first, as in a queue. */
static bool spread(struct reckoning *reckoning, heap_t *open)
{
    const struct grid *grid = reckoning->grid;
    for (uint32_t pushes = 0; open->count > 0;) {
        struct heap_entry entry = heap_pop(open);
        struct point at = {entry.value % grid->width, entry.value / grid->width};
        double cost = reckoning->costs[entry.value];
        if (entry.key != key_of(cost))
            continue;
        if (!ARRAY_PUSH(&reckoning->order, at))
            return false;
        for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
            struct point next = point_add(at, direction_step(way));
            double further = cost + reckoning_move(reckoning, at, next);
            if (!cost_exceeds(reckoning_at(reckoning, next), further))
                continue;
            int index = grid_index(grid, next);
            reckoning->costs[index] = further;
            if (!heap_add(open, (struct heap_entry){key_of(further), index, ++pushes}))
                return false;
        }
    }
    return true;
}

bool reckon(struct reckoning *reckoning, const struct grid *grid, struct rules rules,
            struct quirks quirks, struct point origin)
{
    *reckoning = (struct reckoning){grid, .quirks = quirks, .origin = origin};
    reckoning->costs = malloc(grid_size(grid) * sizeof *reckoning->costs);
    if (!reckoning->costs || !space_init(&reckoning->space, grid, &rules))
        return false;
    for (size_t i = 0; i < grid_size(grid); i++)
        reckoning->costs[i] = INFINITY;
    reckoning->costs[grid_index(grid, origin)] = 0;
    heap_t open = {0};
    bool done = heap_push(&open, 0, grid_index(grid, origin)) && spread(reckoning, &open);
    ARRAY_FREE(&open);
    return done;
}

void reckoning_free(struct reckoning *reckoning)
{
    space_free(&reckoning->space);
    free(reckoning->costs);
    ARRAY_FREE(&reckoning->order);
    reckoning->costs = NULL;
}
