#include "map/grid.h"

#include <stdlib.h>
#include <string.h>

bool grid_init(struct grid *grid, int width, int height, struct error *error)
{
    *grid = (struct grid){0};
    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return FAIL(error, "a room is from 1x1 to %dx%d cells, not %dx%d", GRID_MAX_SIDE,
                    GRID_MAX_SIDE, width, height);
    uint8_t *cells = calloc((size_t)height, (size_t)width);
    if (!cells)
        return FAIL_NO_MEMORY(error);
    *grid = (struct grid){width, height, .cells = cells};
    return true;
}

bool grid_init_from(struct grid *grid, const struct grid *source, int width, int height,
                    struct error *error)
{
    if (!grid_init(grid, width, height, error))
        return false;
    for (struct point row = {0, 0}; row.y < min(height, source->height); row.y++)
        memcpy(&grid->cells[grid_index(grid, row)], &source->cells[grid_index(source, row)],
               (size_t)min(width, source->width));
    return true;
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    free(grid->pixels);
    *grid = (struct grid){0};
}

void grid_fill(struct grid *grid, struct rect area, enum cell cell)
{
    area = rect_overlap(area, grid_bounds(grid));
    for (struct point row = {area.x, area.y}; rect_contains(area, row); row.y++)
        memset(&grid->cells[grid_index(grid, row)], (int)cell, (size_t)area.width);
}

bool grid_equal(const struct grid *a, const struct grid *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, grid_size(a)) == 0;
}

static bool holds_terrain(const uint8_t *cells, size_t count)
{
    /* Only terrain has any of these bits, so eight cells can be tested at a time. */
    const uint64_t terrain_bits = 0x0E0E0E0E0E0E0E0EU;
    uint64_t bits = 0;
    size_t at = 0;
    for (uint64_t eight; at + sizeof eight <= count; at += sizeof eight) {
        memcpy(&eight, &cells[at], sizeof eight);
        bits |= eight;
    }
    for (; at < count; at++)
        bits |= cells[at];
    return bits & terrain_bits;
}

struct point grid_find_terrain(const struct grid *grid, struct rect area)
{
    for (struct point at = rect_corner(area); rect_contains(area, at); at.y++) {
        if (!holds_terrain(&grid->cells[grid_index(grid, at)], (size_t)area.width))
            continue;
        while (!cell_is_terrain(grid_get(grid, at)))
            at.x++;
        return at;
    }
    return NOWHERE;
}

bool grid_has_terrain(const struct grid *grid)
{
    return point_is_placed(grid_find_terrain(grid, grid_bounds(grid)));
}

struct cell_counts grid_cell_counts(const struct grid *grid)
{
    struct cell_counts cell_counts = {0};
    for (size_t i = 0; i < grid_size(grid); i++)
        cell_counts.counts[grid->cells[i]]++;
    for (enum cell cell = CELL_CHEAPEST; cell <= CELL_COSTLIEST; cell++)
        cell_counts.terrain += cell_counts.counts[cell];
    return cell_counts;
}

bool grid_check_inside(const struct grid *grid, struct notation notation, struct point at,
                       const char *what, struct error *error)
{
    if (grid_contains(grid, at))
        return true;
    struct point name = notation_name(notation, grid->height, at);
    struct point one = notation_name(notation, grid->height, (struct point){0, 0});
    struct point other =
        notation_name(notation, grid->height, (struct point){grid->width - 1, grid->height - 1});
    return FAIL(error, "%s at (%d,%d) is outside the room, which runs from (%d,%d) to (%d,%d)",
                what, name.x, name.y, min(one.x, other.x), min(one.y, other.y), max(one.x, other.x),
                max(one.y, other.y));
}

bool grid_check_standing(const struct grid *grid, struct notation notation, struct point at,
                         const char *what, struct error *error)
{
    struct point name = notation_name(notation, grid->height, at);
    if (!grid_check_inside(grid, notation, at, what, error))
        return false;
    if (grid_get(grid, at) == CELL_WALL)
        return FAIL(error, "%s at (%d,%d) is on a wall", what, name.x, name.y);
    return true;
}

struct rect grid_area_without(const struct grid *grid, enum cell cell)
{
    struct rect area = {0};
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = &grid->cells[grid_index(grid, (struct point){0, y})];
        int first = 0;
        int end = grid->width;
        while (first < end && row[first] == cell)
            first++;
        while (first < end && row[end - 1] == cell)
            end--;
        if (first < end)
            area = rect_union(area, (struct rect){first, y, end - first, 1});
    }
    return area;
}
