/*
 * The path along the ridge. From A and from B it climbs away from the walls, and between those two
 * hills it takes the widest pass that there is. Within that, it leaves the ridge as little as it
 * can.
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
    int pass; /* the lowest number on the way from hill to hill */
    heap_t heap;
    uint8_t *came; /* 1 more than the way by which each cell was entered; 0 if it has not been */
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

/* Whether it can be reached from that end by rising at every step. */
static bool is_uphill_of(const struct brushfire *fire, int end, int cell)
{
    struct point gap =
        point_subtract(space_point(fire->space, cell), space_point(fire->space, end));
    int steps = fire->space->directions > NORTH_EAST ? max(abs(gap.x), abs(gap.y))
                                                     : abs(gap.x) + abs(gap.y);
    return fire->numbers[cell] - fire->numbers[end] == steps;
}

/* The key of a way that goes on into the cell, lower being better; 0 if it may not. */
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

/* Dijkstra's search. Sets the key that it reaches `to` with, or 0. False when memory runs out. */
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
