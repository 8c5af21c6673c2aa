/* Marks the path in an answer. This is shared by the markers for grids and for tables. */
#ifndef TEACH_PATH_MARKER_H
#define TEACH_PATH_MARKER_H

#include "teach/verdict.h"

/* Returns true if a legal path from A to B is acceptable. Otherwise it sets `reason`. */
typedef bool path_test(const void *context, const path_t *path, struct error *reason);

struct path_marking {
    const struct room *room;
    const struct answer *answer;
    const struct search *key;
    path_test *test;
    const void *context;
    enum cell_convention convention; /* used by the rest of the answer, and already penalised */
    int numbers_line;                /* line of the numbered grid in the file; or 0 */
};

/*
 * Records the result for the path in the verdict. A fault in the path becomes the verdict's first
 * fault if there is no other. Returns false if memory runs out.
 */
bool mark_path(const struct path_marking *marking, struct verdict *verdict, struct review *review);

#endif
