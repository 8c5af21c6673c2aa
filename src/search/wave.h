/*
 * A wave holds a number for each cell, as wave.c explains. The cells that share a number are a
 * ring.
 *
 * A cell's number also says when it was reached, so the finished wave is its own history: to show
 * the wave at ring n, draw all the numbers up to n.
 */
#ifndef SEARCH_WAVE_H
#define SEARCH_WAVE_H

#include <stdint.h>

#include "base/array.h"
#include "map/space.h"

enum {
    WAVE_EMPTY = 0,
    WAVE_OBSTACLE = 1,
    WAVE_GOAL = 2,
};

/*
 * Flooding is limited by memory speed, so each number takes only 16 bits. The rare wave that counts
 * higher wraps around to WAVE_GOAL, and a second array counts each cell's wraparounds ("laps").
 */
enum {
    WAVE_LAP = UINT16_MAX + 1 - WAVE_GOAL
};

struct wave {
    const struct space *space;
    uint16_t *numbers; /* for each index of the space */
    ARRAY(int) queue;  /* cells in the order they were numbered */
    int last_number;   /* the outermost ring's number; WAVE_OBSTACLE before B is marked */
    int reached;       /* how many cells have a number of 2 or more */

    /* Only the files under wave/ fill in the remaining members. */
    uint16_t *laps;        /* wraparounds for each index; NULL until the first one */
    ARRAY(int) ring_sizes; /* cells in each ring, starting with the goal's ring */
    int *places;           /* each cell's index in the queue */
};

/*
 * wave_init and wave_spread can count only WAVE_LAP rings; wave/flood.h handles any
 * number. The space must outlive the wave. wave_init returns false if memory runs out, and the wave
 * must be freed either way.
 */
bool wave_init(struct wave *wave, const struct space *space);
/* The goal must be free. With a start of NO_CELL, the wave floods all that it can reach. */
void wave_spread(struct wave *wave, int goal, int start);

void wave_free(struct wave *wave);

/*
 * The way from `cell` to a neighbour whose number is one less; NO_DIRECTION if there is none.
 * Among several, a straight step beats a diagonal; then `heading` wins; then the first in the
 * order of enum direction.
 */
enum direction wave_downhill(const struct wave *wave, int cell, enum direction heading);

/* Returns the stored number, which a repair may have left stale beyond the outermost ring. */
static inline int wave_written_number(const struct wave *wave, int cell)
{
    return wave->numbers[cell] + (wave->laps ? wave->laps[cell] * WAVE_LAP : 0);
}

static inline int wave_number(const struct wave *wave, int cell)
{
    int number = wave_written_number(wave, cell);
    return number <= wave->last_number ? number : WAVE_EMPTY;
}

static inline bool wave_reached(const struct wave *wave, int cell)
{
    return wave_number(wave, cell) >= WAVE_GOAL;
}

/* Whether the move is legal, and ends on a number that is one less. */
static inline bool wave_leads_down(const struct wave *wave, int cell, enum direction way)
{
    int lower = wave->numbers[cell] == WAVE_GOAL ? UINT16_MAX : wave->numbers[cell] - 1;
    int next = space_neighbour(wave->space, cell, way);
    return wave->numbers[next] == lower && space_allows(wave->space, cell, way) &&
           wave_reached(wave, next);
}

#endif
