/*
 * Incremental repair of a wave. When the space changes, only the affected cells are renumbered, and
 * the result is always the same as that of a fresh flood.
 *
 * This is Lifelong Planning A* without a heuristic (Koenig, Likhachev and Furcy, 2004). A cell is
 * consistent if its number is one more than the lowest number among its neighbours. Cells that may
 * be inconsistent wait in a priority queue and are corrected lowest number first. Correcting a cell
 * can make its neighbours inconsistent, so they are queued in turn.
 */
#ifndef SEARCH_WAVE_REPAIR_H
#define SEARCH_WAVE_REPAIR_H

#include "base/heap.h"
#include "search/wave/flood.h"

struct range {
    int lowest, highest;
};

/* A zeroed struct has no wave yet. */
struct repair {
    struct wave wave;
    int goal;
    bool is_repairable; /* if false, the next update floods from scratch */
    bool has_rim;       /* the empty cells next to the last ring have been added to `pending` */
    heap_t pending;     /* possibly inconsistent cells; those beyond A's ring can wait */
    struct range changed_numbers;
};

/* Call this for each cell that has changed between free and blocked. */
void repair_note(struct repair *repair, int cell);

/*
 * Like wave_flood. With KEEP_STEPS it repairs the previous wave if that is faster than flooding.
 * The space must be the same on every call.
 */
bool repair_update(struct repair *repair, const struct space *space, int goal, int start,
                   enum keep keep);

/* Returns and resets the range of numbers whose downhill direction may have changed. */
struct range repair_take_changed_numbers(struct repair *repair);

void repair_free(struct repair *repair);

#endif
