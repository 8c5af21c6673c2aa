#include "search/generate/challenge.h"

#include "base/progress.h"
#include "base/text.h"
#include "search/search.h"

enum {
    CLEARANCE = 2,
    CELLS_PER_BAR = 11,
    LONGEST_BAR = 5,
};

/* Sets `answer`. Returns false only if memory runs out or the work is stopped. */
static bool has_path(const struct room *room, struct rules rules, bool *answer)
{
    struct room variant = *room;
    struct search search;
    variant.rules = rules;
    variant.rules.algorithm = ALGORITHM_WAVE;
    if (!search_run(&search, &variant, KEEP_PATH))
        return false;
    *answer = search.outcome == OUTCOME_FOUND;
    search_free(&search);
    return true;
}

/* Bars, unlike single cells, make the pockets that a greedy robot walks into. */
static void scatter_bars(struct room *room, int count, struct rng *rng)
{
    struct grid *grid = &room->grid;
    grid_fill(grid, grid_bounds(grid), CELL_FLOOR);
    for (int i = 0; i < count; i++) {
        struct rect bar = {rng_below(rng, grid->width), 0, 1, 1};
        int length = rng_between(rng, 2, LONGEST_BAR);
        bar.y = rng_below(rng, grid->height);
        if (rng_percent(rng, 60))
            bar = (struct rect){bar.x, bar.y - length / 2, 1, length};
        else
            bar = (struct rect){bar.x - length / 2, bar.y, length, 1};
        grid_fill(grid, bar, CELL_WALL);
    }
    grid_fill(grid, rect_inset(rect_at(room->start), -CLEARANCE, -CLEARANCE), CELL_FLOOR);
    grid_set(grid, room->goal, CELL_FLOOR);
}

bool challenge_make(struct room *room, struct rng *rng)
{
    const struct grid *grid = &room->grid;
    room->start = (struct point){0, rng_below(rng, grid->height)};
    room->goal = (struct point){grid->width - 1, rng_below(rng, grid->height)};

    /* Each retry uses fewer bars, so the loop ends at the latest when there are none. */
    bool joined = false;
    for (int bars = grid->width * grid->height / CELLS_PER_BAR; !joined;
         bars -= divide_up(bars, 16)) {
        scatter_bars(room, bars, rng);
        if (!has_path(room, (struct rules){.moves = MOVES_4}, &joined))
            return false;
    }
    return true;
}

static struct point obstacle_near_start(const struct room *room)
{
    for (int dy = -CLEARANCE; point_is_placed(room->start) && dy <= CLEARANCE; dy++) {
        for (int dx = abs(dy) - CLEARANCE; dx <= CLEARANCE - abs(dy); dx++) {
            struct point at = point_add(room->start, (struct point){dx, dy});
            if (grid_contains(&room->grid, at) && grid_get(&room->grid, at) == CELL_WALL)
                return at;
        }
    }
    return NOWHERE;
}

bool challenge_check(const struct room *room, struct error *error)
{
    bool joined;
    if (!has_path(room, room->rules, &joined))
        return FAIL_UNFINISHED(error);

    char faults[256] = "";
    struct point obstacle = obstacle_near_start(room);
    if (room->start.x != 0)
        TEXT_APPEND(faults, "; A is not on the left edge");
    if (room->goal.x != room->grid.width - 1)
        TEXT_APPEND(faults, "; B is not on the right edge");
    if (point_is_placed(obstacle))
        TEXT_APPEND(faults, "; the wall at (%d,%d) is within two steps of A", obstacle.x,
                    obstacle.y);
    if (!joined)
        TEXT_APPEND(faults, "; there is no path");
    return !faults[0] || FAIL(error, "not a challenge room: %s", faults + 2);
}
