#include "map/cleaning.h"

#include <math.h>

#include "base/progress.h"
#include "map/measure.h"
#include "map/transform.h"

static bool is_wall(const struct grid *grid, struct point at)
{
    return grid_contains(grid, at) && grid_get(grid, at) == CELL_WALL;
}

/*
 * Flood-fills the group of walls at `first` into `island`, and erases it from `unseen`. Sets
 * `*touches_known` if a neighbouring cell is neither wall nor unknown.
 */
static bool gather_island(const struct grid *grid, struct grid *unseen, struct point first,
                          path_t *island, bool *touches_known)
{
    island->count = 0;
    *touches_known = false;
    grid_set(unseen, first, CELL_FLOOR);
    if (!ARRAY_PUSH(island, first))
        return false;
    for (int i = 0; i < island->count; i++) {
        if (!progress_report_seldom(i + 1, grid_index(grid, first), grid_size(grid)))
            return false;
        for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
            struct point next = point_add(island->items[i], direction_step(way));
            *touches_known |= grid_contains(grid, next) && !is_wall(grid, next) &&
                              grid_get(grid, next) != CELL_UNKNOWN;
            if (!is_wall(unseen, next))
                continue;
            grid_set(unseen, next, CELL_FLOOR);
            if (!ARRAY_PUSH(island, next))
                return false;
        }
    }
    return true;
}

bool clean_specks(struct room *room, int most_cells, path_t *removed, struct error *error)
{
    struct grid *grid = &room->grid;
    struct grid unseen;
    path_t island = {0};
    bool ok = true;
    bool has_unknown = grid_cell_counts(grid).counts[CELL_UNKNOWN] > 0;
    if (!grid_init_from(&unseen, grid, grid->width, grid->height, error))
        return false;
    for (int index = 0; ok && index < grid->width * grid->height; index++) {
        bool touches_known;
        ok = progress_report_seldom(index, index, grid_size(grid));
        if (!ok || unseen.cells[index] != CELL_WALL)
            continue;
        ok = gather_island(grid, &unseen, (struct point){index % grid->width, index / grid->width},
                           &island, &touches_known);
        if (!ok || island.count > most_cells)
            continue;
        for (int i = 0; i < island.count; i++)
            grid_set(grid, island.items[i],
                     touches_known || !has_unknown ? CELL_FLOOR : CELL_UNKNOWN);
        ok = ARRAY_PUSH(removed, island.items[0]);
    }
    ARRAY_FREE(&island);
    grid_free(&unseen);
    return ok || FAIL_UNFINISHED(error);
}

/* A diagonal run that passes beside a wall is just the inside of a corner, and not a gap. */
static bool is_beside_wall(const struct grid *grid, struct point at)
{
    for (enum direction way = NORTH; way < NORTH_EAST; way++)
        if (is_wall(grid, point_add(at, direction_step(way))))
            return true;
    return false;
}

/* The length of the gap from `wall` to the next wall along `way`; 0 if it should stay open. */
static int measure_gap(const struct room *room, const struct grid *before, struct point wall,
                       enum direction way, int widest)
{
    bool is_diagonal = direction_is_diagonal(way);
    int most = is_diagonal ? max(1, (int)(widest / SQRT2)) : widest;
    struct point step = direction_step(way);
    struct point at = point_add(wall, step);
    int length = 0;
    for (; grid_contains(before, at) && !is_wall(before, at); at = point_add(at, step))
        if (++length > most || (is_diagonal && is_beside_wall(before, at)))
            return 0;
    for (int i = 1; i <= length && is_wall(before, at); i++)
        if (room_is_occupied(room, (struct rect){wall.x + i * step.x, wall.y + i * step.y, 1, 1}))
            return 0;
    return is_wall(before, at) ? length : 0;
}

bool clean_gaps(struct room *room, int widest, int *count, struct error *error)
{
    static const enum direction ways[] = {EAST, SOUTH, SOUTH_EAST, SOUTH_WEST};
    struct grid *grid = &room->grid;
    struct grid before;
    if (!grid_init_from(&before, grid, grid->width, grid->height, error))
        return false;
    for (int index = 0; widest > 0 && index < grid->width * grid->height; index++) {
        if (!progress_report_seldom(index, index, grid_size(grid)))
            break;
        for (int i = 0; before.cells[index] == CELL_WALL && i < COUNT_OF(ways); i++) {
            struct point at = {index % grid->width, index / grid->width};
            for (int left = measure_gap(room, &before, at, ways[i], widest); left > 0; left--) {
                at = point_add(at, direction_step(ways[i]));
                *count += !is_wall(grid, at);
                grid_set(grid, at, CELL_WALL);
            }
        }
    }
    grid_free(&before);
    return !progress_is_stopped() || FAIL_STOPPED(error);
}

bool clean_border(struct room *room, struct error *error)
{
    struct transform crop = transform_window(room_area_without(room, CELL_UNKNOWN));
    struct grid before = room->grid;
    struct grid cropped;
    if (crop.window.width == 0)
        return FAIL(error, "every cell of the room is unknown");
    if (!transform_grid(&crop, &before, &cropped, error))
        return false;
    room->grid = cropped;
    transform_details(&crop, room, before.height);
    grid_free(&before);
    return true;
}

/* A tolerance, so that 0.15 / 0.05 counts as three cells whichever way the division rounds. */
static const double rounding = 1e-6;

static enum cell worse_of(enum cell one, enum cell other)
{
    static const int ranks[CELL_KINDS] = {[CELL_WATER] = 10, [CELL_UNKNOWN] = 11, [CELL_WALL] = 12};
    return max(ranks[one], cell_cost(one)) >= max(ranks[other], cell_cost(other)) ? one : other;
}

/* Rows count from the bottom here, since that is where the world's origin lies. */
static enum cell worst_under(const struct grid *grid, double ratio, int column, int row)
{
    enum cell worst = CELL_FLOOR;
    int right = min(grid->width, (int)ceil((column + 1) * ratio - rounding));
    int top = min(grid->height, (int)ceil((row + 1) * ratio - rounding));
    for (int up = (int)(row * ratio + rounding); up < top; up++)
        for (int x = (int)(column * ratio + rounding); x < right; x++)
            worst = worse_of(worst, grid_get(grid, (struct point){x, grid->height - 1 - up}));
    return worst;
}

struct point resampled_cell(const struct room *room, const struct room *result, struct point cell)
{
    double ratio = result->world.resolution / room->world.resolution;
    int up = (int)((room->grid.height - cell.y - 0.5) / ratio);
    return rect_nearest(grid_bounds(&result->grid), (struct point){(int)((cell.x + 0.5) / ratio),
                                                                   result->grid.height - 1 - up});
}

static bool carry_ends(const struct room *room, struct room *result, struct error *error)
{
    for (int i = 0; i < room_end_count(room); i++) {
        struct point end = room_end(room, i);
        if (!point_is_placed(end))
            continue;
        struct point cell = resampled_cell(room, result, end);
        room_set_end(result, i, cell);
        if (cell_blocks(grid_get(&result->grid, cell), &room->rules) &&
            !cell_blocks(grid_get(&room->grid, end), &room->rules))
            return FAIL(error,
                        "%s at (%d,%d) would end up inside a wall; move it further from the wall",
                        i == 0                       ? "A"
                        : i == 1                     ? "B"
                        : i / 2 > room->agents.count ? "the stop"
                                                     : "an agent",
                        end.x, end.y);
    }
    return true;
}

bool clean_resample(const struct room *room, double metres, struct room *result,
                    struct error *error)
{
    if (!measure_require_scale(room, error))
        return false;
    double ratio = metres / room->world.resolution;
    if (ratio * GRID_MAX_SIDE < max(room->grid.width, room->grid.height) || ratio > GRID_MAX_SIDE)
        return FAIL(error, "cells of %g m are too %s for this room; a side has from 1 to %d cells",
                    metres, ratio > 1 ? "large" : "small", GRID_MAX_SIDE);
    if (!room_copy_details(result, room))
        return FAIL_UNFINISHED(error);
    struct grid *grid = &result->grid;
    result->world.resolution = metres;
    result->rules.inflate = (int)fmin(GRID_MAX_SIDE, ceil(room->rules.inflate / ratio - rounding));
    bool made = grid_init(grid, (int)ceil(room->grid.width / ratio - rounding),
                          (int)ceil(room->grid.height / ratio - rounding), error);
    for (struct point at = {0, 0}; made && progress_goes_on(at.y, grid->height); at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            grid_set(grid, at, worst_under(&room->grid, ratio, at.x, grid->height - 1 - at.y));
    if (made && (!progress_is_stopped() || FAIL_STOPPED(error)) && carry_ends(room, result, error))
        return true;
    room_free(result);
    return false;
}
