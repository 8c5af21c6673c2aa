/*
 * A bit-parallel way to compute a wide ring when diagonals are allowed. It gives the same numbers
 * as the loops in fast.c. The room is divided into blocks of 8x8 cells, each stored as 64-bit words
 * with one bit per cell. Shifting a word moves all of a block's frontier cells at once, with no
 * branch to mispredict.
 */
#ifndef SEARCH_WAVE_BLOCKS_H
#define SEARCH_WAVE_BLOCKS_H

#include "search/wave.h"

/* A zeroed struct means that blocks are not in use. */
struct wave_blocks {
    struct block *blocks;
    int across;  /* blocks per row, including a border of unused blocks around the room */
    int *newest; /* the blocks that hold cells of the newest ring */
    int *coming; /* the blocks that hold cells of the ring being computed */
    int newest_count;
    int offsets[64]; /* index offset from a block's first cell to each of its cells */
};

/* Blocks need diagonal moves, and do not support the rule that both side cells must be free. */
static inline bool wave_blocks_suit(const struct space *space)
{
    return space->directions > NORTH_EAST && space->blocked_sides_allowed > 0;
}

/*
 * Takes over from a wave whose newest ring is its queue from `front` on. Returns false if memory
 * runs out or the work is stopped.
 */
bool wave_blocks_init(struct wave_blocks *blocks, const struct wave *wave, int front);
void wave_blocks_free(struct wave_blocks *blocks);

/* Gives `number` to the next ring, lists its cells from `end` on, and returns the new end. */
int *wave_blocks_spread(struct wave_blocks *blocks, struct wave *wave, uint16_t number, int *end);

#endif
