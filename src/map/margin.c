#include "map/margin.h"

#include <math.h>
#include <stdlib.h>

#include "base/progress.h"

/* What one wall covers: so many rows away from it, so many cells to each side. */
struct stamp {
    int rows;   /* from its own */
    int *sides; /* for each of those, and then -1; they never grow */
};

/* From the middle of a cell to the nearest point of a wall cell that is so far off. */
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
    /* 0.25 / 0.1 reaches just to the third cell's middle, whichever way the division rounds. */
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

/* Along a row, one way. `covered` is how many more cells the frame's margin takes. */
static void cover_row(uint8_t *row, const int *covers, int width, int step, int covered)
{
    for (int left = width, x = step > 0 ? 0 : width - 1; left > 0; left--, x += step, covered--) {
        covered = max(covered, covers[x]);
        row[x] |= (covered > 0 && row[x] == GROUND_FREE) * GROUND_MARGIN;
    }
}

/* Down the room or up it. In each column, only the last wall that was passed matters. `distances`
 * has room for two rows. */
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
