#include "search/brushfire/brushfire.h"

#include "base/progress.h"

typedef ARRAY(int) ring_t;

/* Gives the number to each empty neighbour of the cell. The corner rule does not apply here. */
static bool spread_from(struct brushfire *fire, int cell, int number, ring_t *next)
{
    for (enum direction way = NORTH; way < fire->space->directions; way++) {
        int neighbour = space_neighbour(fire->space, cell, way);
        if (neighbour < 0 || neighbour >= fire->space->size || fire->numbers[neighbour] != 0)
            continue;
        fire->numbers[neighbour] = (uint16_t)number;
        if (!ARRAY_PUSH(next, neighbour))
            return false;
    }
    return true;
}

/* The main loop. A space is surrounded by blocked cells, so the room's edge acts as a wall too. */
static bool burn(struct brushfire *fire, ring_t *ring, ring_t *next)
{
    const struct space *space = fire->space;
    for (int cell = 0; cell < space->size; cell++)
        fire->numbers[cell] = space_is_free(space, cell) ? 0 : BRUSHFIRE_WALL;
    for (int cell = 0; cell < space->size; cell++)
        if (!space_is_free(space, cell) && !spread_from(fire, cell, BRUSHFIRE_WALL + 1, ring))
            return false;

    for (int number = BRUSHFIRE_WALL + 2, numbered = 0; ring->count > 0; number++) {
        numbered += ring->count;
        if (!ARRAY_PUSH(&fire->ring_ends, numbered) || !progress_report(numbered, space->size))
            return false;
        next->count = 0;
        for (int i = 0; i < ring->count; i++)
            if (!spread_from(fire, ring->items[i], number, next))
                return false;
        ring_t *burnt = ring;
        ring = next;
        next = burnt;
    }
    return true;
}

/* A cell is on the ridge if, along one axis, a neighbour is lower and neither one is higher. */
enum direction brushfire_across_ridge(const struct brushfire *fire, int cell)
{
    for (enum direction way = EAST; way <= SOUTH; way++) {
        int before = fire->numbers[cell - fire->space->offsets[way]];
        int after = fire->numbers[cell + fire->space->offsets[way]];
        if (fire->numbers[cell] >= max(before, after) && fire->numbers[cell] > min(before, after))
            return way;
    }
    return NO_DIRECTION;
}

bool brushfire_run(struct search *search, enum keep keep)
{
    struct brushfire *fire = search->working;
    ring_t rings[2] = {{0}};
    fire->space = &search->space;
    fire->numbers = calloc((size_t)search->space.size, sizeof *fire->numbers);
    bool has_burnt = fire->numbers && burn(fire, &rings[0], &rings[1]);
    ARRAY_FREE(&rings[0]);
    ARRAY_FREE(&rings[1]);
    if (!has_burnt)
        return false;

    /* Brushfire always numbers the walls 1, so ignore the goal-value and wall-mark settings. */
    search->notation.goal = GOAL_IS_2;
    search->notation.wall = WALL_MARK_AUTO;
    search->has_spread = true;
    search->steps = fire->ring_ends.count;
    search->visited = search->steps > 0 ? ARRAY_LAST(&fire->ring_ends) : 0;
    search->largest_number = BRUSHFIRE_WALL + search->steps;
    return search->outcome != OUTCOME_FOUND || ridge_find_path(search);
}

void brushfire_free(void *working)
{
    struct brushfire *fire = working;
    free(fire->numbers);
    ARRAY_FREE(&fire->ring_ends);
}
