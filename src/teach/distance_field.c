#include "teach/distance_field.h"

#include <math.h>

#include "base/heap.h"

static bool is_blind_to(unsigned blindness, int line, int count)
{
    return (blindness & BLIND_NEAR && line == 0) || (blindness & BLIND_FAR && line == count - 1);
}

double distance_field_at(const struct distance_field *field, struct point at)
{
    const struct grid *grid = field->grid;
    return grid_contains(grid, at) ? field->costs[grid_index(grid, at)] : INFINITY;
}

double distance_field_move(const struct distance_field *field, struct point from, struct point to)
{
    const struct grid *grid = field->grid;
    const struct search_bugs *bugs = &field->bugs;
    if (!grid_contains(grid, from) || !grid_contains(grid, to))
        return INFINITY;
    enum direction way = direction_between(from, to);
    int terrain = cell_cost(grid_get(grid, to));
    if (!space_allows(&field->space, space_index(&field->space, from), way) ||
        is_blind_to(bugs->blind_columns, to.x, grid->width) ||
        is_blind_to(bugs->blind_rows, to.y, grid->height) || (bugs->terrain_blocks && terrain > 1))
        return INFINITY;
    return (bugs->ignores_terrain ? 1 : terrain) *
           (!direction_is_diagonal(way) || bugs->flat_diagonals ? 1
            : bugs->diagonal > 0                                ? bugs->diagonal
                                                                : SQRT2);
}

double distance_field_path(const struct distance_field *field, const path_t *path, int steps)
{
    double cost = 0;
    for (int step = 0; step < steps; step++)
        cost += distance_field_move(field, path->items[step], path->items[step + 1]);
    return cost;
}

static uint64_t key_of(double cost)
{
    return (uint64_t)llround(cost * 1e6);
}

/* Dijkstra's algorithm. Cells of equal cost are closed in the order in which they were pushed. */
static bool spread(struct distance_field *field, heap_t *open)
{
    const struct grid *grid = field->grid;
    for (uint32_t pushes = 0; open->count > 0;) {
        struct heap_entry entry = heap_pop(open);
        struct point at = {entry.value % grid->width, entry.value / grid->width};
        double cost = field->costs[entry.value];
        if (entry.key != key_of(cost))
            continue;
        if (!ARRAY_PUSH(&field->order, at))
            return false;
        for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
            struct point next = point_add(at, direction_step(way));
            double further = cost + distance_field_move(field, at, next);
            if (!cost_exceeds(distance_field_at(field, next), further))
                continue;
            int index = grid_index(grid, next);
            field->costs[index] = further;
            if (!heap_add(open, (struct heap_entry){key_of(further), index, ++pushes}))
                return false;
        }
    }
    return true;
}

bool distance_field_compute(struct distance_field *field, const struct grid *grid,
                            struct rules rules, struct search_bugs bugs, struct point origin)
{
    *field = (struct distance_field){grid, .bugs = bugs, .origin = origin};
    field->costs = malloc(grid_size(grid) * sizeof *field->costs);
    if (!field->costs || !space_init(&field->space, grid, &rules))
        return false;
    for (size_t i = 0; i < grid_size(grid); i++)
        field->costs[i] = INFINITY;
    field->costs[grid_index(grid, origin)] = 0;
    heap_t open = {0};
    bool done = heap_push(&open, 0, grid_index(grid, origin)) && spread(field, &open);
    ARRAY_FREE(&open);
    return done;
}

void distance_field_free(struct distance_field *field)
{
    space_free(&field->space);
    free(field->costs);
    ARRAY_FREE(&field->order);
    field->costs = NULL;
}
