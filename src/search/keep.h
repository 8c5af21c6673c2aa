/* How much of a search's history to keep. In a large room, each level costs more memory. */
#ifndef SEARCH_KEEP_H
#define SEARCH_KEEP_H

/* Each level includes the levels before it. */
enum keep {
    KEEP_VALUES,     /* the cells' numbers, from which the path can be traced on demand */
    KEEP_PATH,       /* the path, stored as a list of cells */
    KEEP_STEPS,      /* enough to show each step */
    KEEP_FINE_STEPS, /* enough to show single cells, where a normal step covers several */
};

#endif
