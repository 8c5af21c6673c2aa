#include "search/wave/fast.h"

#include <string.h>

#include "base/progress.h"
#include "search/wave/blocks.h"

enum {
    CELLS_BETWEEN_REPORTS = 1 << 16,
    SPENT_CELLS_KEPT = 1024, /* processed cells left in the queue before it is compacted */
    NARROW_RING = 32,        /* in cells; typical of a maze */
    WIDE_RING = 512,
    CELLS_FETCHED_AHEAD = 12,
};

static void mark_obstacles(uint16_t *restrict numbers, const uint8_t *restrict ground, int count,
                           uint8_t blocking)
{
    int cell = 0;
    for (; cell + VECTOR_CELLS <= count; cell += VECTOR_CELLS)
        for (int i = 0; i < VECTOR_CELLS; i++)
            numbers[cell + i] = ground[cell + i] & blocking ? WAVE_OBSTACLE : WAVE_EMPTY;
    for (; cell < count; cell++)
        numbers[cell] = ground[cell] & blocking ? WAVE_OBSTACLE : WAVE_EMPTY;
}

bool fast_wave_init(struct wave *wave, const struct space *space)
{
    *wave = (struct wave){.space = space, .last_number = WAVE_OBSTACLE};
    wave->numbers = malloc((size_t)space->size * sizeof *wave->numbers);
    if (!wave->numbers)
        return false;
    for (int first = 0; first < space->size; first += CELLS_BETWEEN_REPORTS) {
        if (!progress_report(0, 1))
            return false;
        mark_obstacles(&wave->numbers[first], &space->ground[first],
                       min(CELLS_BETWEEN_REPORTS, space->size - first), space->blocking);
    }
    return true;
}

/* The ring that is being made. */
struct ring {
    uint16_t *numbers;
    uint16_t number;
    int *end; /* the end of the queue */
    int blocked_sides_allowed;
};

static inline void reach(struct ring *ring, ptrdiff_t cell)
{
    if (RARELY(ring->numbers[cell] == WAVE_EMPTY)) {
        ring->numbers[cell] = ring->number;
        *ring->end++ = (int)cell;
    }
}

/* Applies the corner rule of space_allows using the numbers, which are already in the cache. */
static inline void reach_diagonally(struct ring *ring, ptrdiff_t from, ptrdiff_t across,
                                    ptrdiff_t down)
{
    const uint16_t *here = &ring->numbers[from];
    if (RARELY(here[across + down] == WAVE_EMPTY) &&
        (here[across] == WAVE_OBSTACLE) + (here[down] == WAVE_OBSTACLE) <=
            ring->blocked_sides_allowed)
        reach(ring, from + across + down);
}

/*
 * Gives the ring's number to each empty neighbour of the cells from `front` on, and queues it. The
 * directions are written out, which is twice as fast as a loop. Returns the queue's new end.
 */
static int *spread_one_ring(struct ring ring, const int *front, const struct space *space)
{
    const ptrdiff_t north = -space->stride;
    const ptrdiff_t south = space->stride;
    const ptrdiff_t east = 1;
    const ptrdiff_t west = -1;
    bool diagonals = space->directions > NORTH_EAST;

    for (const int *back = ring.end; front < back; front++) {
        ptrdiff_t cell = *front;
        if (back - front > CELLS_FETCHED_AHEAD) {
            PREFETCH(&ring.numbers[front[CELLS_FETCHED_AHEAD] + north]);
            PREFETCH(&ring.numbers[front[CELLS_FETCHED_AHEAD] + south]);
        }
        reach(&ring, cell + north);
        reach(&ring, cell + east);
        reach(&ring, cell + south);
        reach(&ring, cell + west);
        if (diagonals) {
            reach_diagonally(&ring, cell, east, north);
            reach_diagonally(&ring, cell, east, south);
            reach_diagonally(&ring, cell, west, south);
            reach_diagonally(&ring, cell, west, north);
        }
    }
    return ring.end;
}

/*
 * Like spread_one_ring, for corridors without diagonals. Which neighbour is empty is unpredictable
 * there, so this builds a bit mask instead of branching on each direction.
 */
static int *spread_narrow_ring(struct ring ring, const int *front, const struct space *space)
{
    const ptrdiff_t stride = space->stride;
    for (const int *back = ring.end; front < back; front++) {
        const uint16_t *here = &ring.numbers[*front];
        unsigned empty = (here[-stride] == WAVE_EMPTY) << NORTH | (here[1] == WAVE_EMPTY) << EAST |
                         (here[stride] == WAVE_EMPTY) << SOUTH | (here[-1] == WAVE_EMPTY) << WEST;
        for (; empty != 0; empty &= empty - 1) {
            int cell = space_neighbour(space, *front, (enum direction)lowest_bit(empty));
            ring.numbers[cell] = ring.number;
            *ring.end++ = cell;
        }
    }
    return ring.end;
}

/* A wave that is being spread. Its newest ring is the end of its queue. */
struct flood {
    struct wave *wave;
    enum keep keep;
    int front; /* the queue index where the newest ring begins */
    struct wave_blocks blocks;
};

static bool note_lap(struct wave *wave, int front)
{
    if (!wave->laps)
        wave->laps = calloc((size_t)wave->space->size, sizeof *wave->laps);
    uint16_t lap = (uint16_t)((wave->last_number - WAVE_GOAL) / WAVE_LAP);
    for (int place = front; wave->laps && place < wave->queue.count; place++)
        wave->laps[wave->queue.items[place]] = lap;
    return wave->laps != NULL;
}

/* Does the bookkeeping for the newest ring, and makes room for the next. */
static inline bool close_ring(struct flood *flood, int size)
{
    struct wave *wave = flood->wave;
    wave->last_number++;
    wave->reached += size;
    if (flood->keep < KEEP_FINE_STEPS && flood->front > SPENT_CELLS_KEPT) {
        memmove(wave->queue.items, &wave->queue.items[flood->front], (size_t)size * sizeof(int));
        wave->queue.count = size;
        flood->front = 0;
    }
    if (wave->last_number > UINT16_MAX && !note_lap(wave, flood->front))
        return false;
    if (flood->keep >= KEEP_STEPS && !ARRAY_PUSH(&wave->ring_sizes, size))
        return false;
    return ARRAY_RESERVE(&wave->queue, wave->queue.count + NO_DIRECTION * size);
}

/* Computes the next ring with the method that suits its size. All methods give the same numbers. */
static inline void make_ring(struct flood *flood, struct ring ring)
{
    struct wave *wave = flood->wave;
    int *queue = wave->queue.items;
    const int *front = &queue[flood->front];
    int *end = ring.end = &queue[wave->queue.count];
    if (flood->blocks.blocks)
        end = wave_blocks_spread(&flood->blocks, wave, ring.number, end);
    else if (end - front < NARROW_RING && wave->space->directions == NORTH_EAST)
        end = spread_narrow_ring(ring, front, wave->space);
    else
        end = spread_one_ring(ring, front, wave->space);
    flood->front = wave->queue.count;
    wave->queue.count = (int)(end - queue);
}

static bool spread_rings(struct flood *flood, int start)
{
    struct wave *wave = flood->wave;
    const struct space *space = wave->space;
    struct ring ring = {wave->numbers, WAVE_GOAL, NULL, space->blocked_sides_allowed};
    /*
     * Blocks change the order of cells within a ring, so they cannot be used for fine steps.
     * Setting them up reads every cell, so it is done at most once.
     */
    bool may_use_blocks = wave_blocks_suit(space) && flood->keep < KEEP_FINE_STEPS;

    for (int size, next_report = 0; (size = wave->queue.count - flood->front) > 0;) {
        if (!close_ring(flood, size))
            return false;
        if (wave->numbers[start] >= WAVE_GOAL)
            break;
        if (RARELY(wave->reached >= next_report)) {
            next_report = wave->reached + CELLS_BETWEEN_REPORTS;
            if (!progress_report(wave->reached, space->size))
                return false;
        }
        if (size >= WIDE_RING && may_use_blocks) {
            may_use_blocks = false;
            if (!wave_blocks_init(&flood->blocks, wave, flood->front))
                return false;
        } else if (flood->blocks.blocks && size < NARROW_RING) {
            wave_blocks_free(&flood->blocks);
        }
        ring.number = ring.number == UINT16_MAX ? WAVE_GOAL : ring.number + 1;
        make_ring(flood, ring);
    }
    return true;
}

bool fast_wave_spread(struct wave *wave, int goal, int start, enum keep keep)
{
    struct flood flood = {wave, keep, .front = wave->queue.count};
    wave->numbers[goal] = WAVE_GOAL;
    if (!ARRAY_PUSH(&wave->queue, goal))
        return false;
    bool spread = spread_rings(&flood, start);
    wave_blocks_free(&flood.blocks);
    return spread;
}
