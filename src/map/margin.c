/*
 * Obstacle inflation. Algorithms treat the robot as a point, so the cells too close to a wall for a
 * real robot are blocked as a margin. `inflate` gives a square margin, as taught in class, and a
 * robot's radius gives a round one.
 *
 * Marking the cells around every wall would be slow for wide margins. Instead, one sweep down and
 * one sweep up track each column's distance to the last wall passed. That distance determines how
 * far the margin extends sideways in the current row.
 */
#include "map/space.h"

#include <math.h>
#include <stdlib.h>

#include "base/progress.h"

/* The shape of the margin around a single wall cell. */
struct stamp {
    int rows;   /* how many rows it covers in one direction, counting the wall's own row */
    int *sides; /* cells covered to each side in each row (never increasing), and then -1 */
};

/* The distance from a cell's centre to the nearest point of a wall cell at the given offset. */
static double clearance(int across, int down)
{
    return hypot(fmax(0, across - 0.5), fmax(0, down - 0.5));
}

int margin_width(const struct rules *rules)
{
    return max(rules->inflate, (int)ceil(fmin(rules->reach, GRID_MAX_SIDE)));
}

static bool make_stamp(struct stamp *stamp, const struct rules *rules)
{
    /* The tolerance makes a radius such as 0.25 / 0.1 act the same whichever way it is rounded. */
    double reach = fmin(rules->reach, GRID_MAX_SIDE) - 1e-9;
    int round_rows = (int)ceil(reach + 0.5);
    stamp->rows = max(rules->inflate + 1, round_rows);
    stamp->sides = calloc((size_t)stamp->rows + 1, sizeof *stamp->sides);
    for (int down = stamp->rows - 1, side = 0; stamp->sides && down >= 0; down--) {
        while (down < round_rows && clearance(side + 1, down) < reach)
            side++;
        stamp->sides[down] = max(side, down <= rules->inflate ? rules->inflate : 0);
    }
    if (stamp->sides)
        stamp->sides[stamp->rows] = -1;
    return stamp->sides != NULL;
}

/*
 * Spreads the margin along a row in the direction `step`. `covers[x]` is how many cells are covered
 * starting at x, and `covered` is how many the border covers at the start of the row.
 */
static void cover_row(uint8_t *row, const int *covers, int width, int step, int covered)
{
    for (int left = width, x = step > 0 ? 0 : width - 1; left > 0; left--, x += step, covered--) {
        covered = max(covered, covers[x]);
        row[x] |= (covered > 0 && row[x] == GROUND_FREE) * GROUND_MARGIN;
    }
}

/*
 * Sweeps down (`step` 1) or up (-1). In each column, only the nearest wall already passed matters.
 * `distances` is scratch space for two rows.
 */
static bool sweep(struct margin_ground ground, const struct stamp *stamp, bool has_frame, int step,
                  int *distances)
{
    int *covers = &distances[ground.width];
    int from_frame = has_frame ? stamp->sides[0] : 0;
    for (int x = 0; x < ground.width; x++)
        distances[x] = has_frame ? 0 : stamp->rows;
    for (int y = step > 0 ? 0 : ground.height - 1; y >= 0 && y < ground.height; y += step) {
        uint8_t *row = &ground.cells[y * ground.stride];
        if (!progress_report(0, 1))
            return false;
        for (int x = 0; x < ground.width; x++) {
            distances[x] = (row[x] != GROUND_WALL) * min(distances[x] + 1, stamp->rows);
            covers[x] = stamp->sides[distances[x]] + 1;
        }
        cover_row(row, covers, ground.width, 1, from_frame);
        cover_row(row, covers, ground.width, -1, from_frame);
    }
    return true;
}

bool margin_grow(struct margin_ground ground, const struct rules *rules)
{
    struct stamp stamp = {0};
    if (rules->inflate == 0 && rules->reach == 0)
        return true;
    int *distances = calloc(2 * (size_t)ground.width, sizeof *distances);
    bool grown = distances && make_stamp(&stamp, rules) &&
                 sweep(ground, &stamp, rules->border, 1, distances) &&
                 sweep(ground, &stamp, rules->border, -1, distances);
    free(stamp.sides);
    free(distances);
    return grown;
}
