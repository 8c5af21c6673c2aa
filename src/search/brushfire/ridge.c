/*
 * Finds a path along the Voronoi ridge. First, climb from A and from B to local maxima of the
 * distance from the walls. Next, find the route between those two peaks whose narrowest point is
 * widest (a bottleneck path). Finally, search from A to B through cells at least that far from the
 * walls or directly uphill of A or B, with a penalty for each cell that is off the ridge.
 */
#include "search/brushfire/brushfire.h"

#include <string.h>

#include "base/heap.h"
#include "base/progress.h"
#include "search/diagnosis.h"

enum {
    STRAIGHT_COST = 5,
    DIAGONAL_COST = 7,
    OFF_RIDGE_FACTOR = 10,
    CELLS_BETWEEN_REPORTS = 1 << 14,
};

struct survey {
    const struct brushfire *fire;
    int ends[2];
    int pass; /* the lowest number on the widest route between the two peaks */
    heap_t heap;
    uint8_t *came; /* 1 + the direction in which each cell was entered; 0 if not entered */
    int settled;
};

static int climb(const struct brushfire *fire, int cell)
{
    for (enum direction way = NORTH; way < NO_DIRECTION;) {
        int next = space_neighbour(fire->space, cell, way);
        bool rises =
            space_allows(fire->space, cell, way) && fire->numbers[next] > fire->numbers[cell];
        cell = rises ? next : cell;
        way = rises ? NORTH : way + 1;
    }
    return cell;
}

/* Returns true if the number rises by one with every step from `end` to the cell. */
static bool is_uphill_of(const struct brushfire *fire, int end, int cell)
{
    struct point gap =
        point_subtract(space_point(fire->space, cell), space_point(fire->space, end));
    int steps = fire->space->directions > NORTH_EAST ? max(abs(gap.x), abs(gap.y))
                                                     : abs(gap.x) + abs(gap.y);
    return fire->numbers[cell] - fire->numbers[end] == steps;
}

/* Returns the key of a path extended into the cell (lower is better), or 0 if that is forbidden. */
typedef uint64_t weigher(const struct survey *survey, uint64_t so_far, int cell,
                         enum direction way);

static uint64_t weigh_narrowness(const struct survey *survey, uint64_t so_far, int cell,
                                 enum direction way)
{
    uint64_t narrowness = UINT16_MAX - survey->fire->numbers[cell];
    return narrowness > so_far ? narrowness : so_far;
}

static uint64_t weigh_length(const struct survey *survey, uint64_t so_far, int cell,
                             enum direction way)
{
    const struct brushfire *fire = survey->fire;
    if (fire->numbers[cell] < survey->pass && !is_uphill_of(fire, survey->ends[0], cell) &&
        !is_uphill_of(fire, survey->ends[1], cell))
        return 0;
    int factor = brushfire_across_ridge(fire, cell) == NO_DIRECTION ? OFF_RIDGE_FACTOR : 1;
    return so_far + (uint64_t)factor * (direction_is_diagonal(way) ? DIAGONAL_COST : STRAIGHT_COST);
}

/*
 * Dijkstra's search. Sets `key` to the key at `to`, or to 0 if `to` cannot be reached. Returns
 * false if memory runs out or the work is stopped.
 */
static bool find_best(struct survey *survey, int from, int to, weigher *weigh, uint64_t *key)
{
    const struct space *space = survey->fire->space;
    struct heap_entry best = {weigh(survey, 0, from, NORTH), from, NO_DIRECTION};
    memset(survey->came, 0, (size_t)space->size);
    survey->heap.count = 0;
    for (;; best = heap_pop(&survey->heap)) {
        bool is_new = !survey->came[best.value];
        if (is_new)
            survey->came[best.value] = (uint8_t)(best.tie + 1);
        for (enum direction way = NORTH; is_new && way < space->directions; way++) {
            int next = space_neighbour(space, best.value, way);
            uint64_t offer = space_allows(space, best.value, way) && !survey->came[next]
                                 ? weigh(survey, best.key, next, way)
                                 : 0;
            if (offer > 0 && !heap_add(&survey->heap, (struct heap_entry){offer, next, way}))
                return false;
        }
        *key = best.value == to ? best.key : 0;
        if (best.value == to || survey->heap.count == 0)
            return true;
        if (++survey->settled % CELLS_BETWEEN_REPORTS == 0 && !progress_report(99, 99))
            return false;
    }
}

static bool trace_back(const struct survey *survey, struct search *search)
{
    struct brushfire *fire = search->working;
    fire->narrowest = UINT16_MAX;
    for (int cell = survey->ends[1];; cell -= search->space.offsets[survey->came[cell] - 1]) {
        fire->narrowest = min(fire->narrowest, fire->numbers[cell]);
        if (!ARRAY_PUSH(&search->path, space_point(&search->space, cell)))
            return false;
        if (cell == survey->ends[0])
            break;
    }
    path_reverse(&search->path);
    search->facts[0] = (struct fact){"clearance", fire->narrowest - BRUSHFIRE_WALL, true};
    return true;
}

bool ridge_find_path(struct search *search)
{
    const struct space *space = &search->space;
    const struct brushfire *fire = search->working;
    struct survey survey = {fire,
                            {space_index(space, search->start), space_index(space, search->goal)},
                            .came = malloc((size_t)space->size)};
    uint64_t key = 0;
    bool is_done = survey.came && find_best(&survey, climb(fire, survey.ends[0]),
                                            climb(fire, survey.ends[1]), weigh_narrowness, &key);
    survey.pass = UINT16_MAX - (int)key;
    if (is_done && key == 0)
        is_done = diagnose_no_path(search);
    else if (is_done)
        is_done = find_best(&survey, survey.ends[0], survey.ends[1], weigh_length, &key) &&
                  trace_back(&survey, search);
    ARRAY_FREE(&survey.heap);
    free(survey.came);
    return is_done;
}
