/*
 * A wave that follows the changes of its space, and renumbers only the cells that they affect. It
 * always ends with the numbers of a fresh flood.
 *
 * This is Lifelong Planning A* without a heuristic (Koenig, Likhachev and Furcy, 2004). A cell is
 * *due* one more than the lowest number among its neighbours. One that holds anything else is put
 * right, the lowest numbers first, and that may make its neighbours suspect in turn.
 */
#ifndef SEARCH_WAVE_REPAIR_H
#define SEARCH_WAVE_REPAIR_H

#include "base/heap.h"
#include "search/wave/flood.h"

struct range {
    int lowest, highest;
};

/* A zeroed one has no wave yet. */
struct repair {
    struct wave wave;
    int goal;
    bool is_mendable; /* if not, the next update floods */
    bool has_rim;     /* the cells at which the flood stopped are among the pending */
    heap_t pending;   /* cells that may not hold their due; those beyond A's ring can wait */
    struct range doubted;
};

/* Call it for each cell that has become free, or has ceased to be. */
void repair_note(struct repair *repair, int cell);

/*
 * As wave_flood. With KEEP_STEPS it mends the last wave, where that is quicker than a flood. The
 * space must be the same each time.
 */
bool repair_update(struct repair *repair, const struct space *space, int goal, int start,
                   enum keep keep);

/* The numbers of the cells from which the way down may have changed since this was last asked. */
struct range repair_take_doubts(struct repair *repair);

void repair_free(struct repair *repair);

#endif
