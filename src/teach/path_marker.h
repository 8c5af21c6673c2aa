/* The part of marking that is for the path, whatever the algorithm. */
#ifndef TEACH_PATH_MARKER_H
#define TEACH_PATH_MARKER_H

#include "teach/verdict.h"

/* Whether a legal path from A to B is good enough. If not, it says why. */
typedef bool path_test(const void *context, const path_t *path, struct error *reason);

struct path_marking {
    const struct room *room;
    const struct answer *answer;
    const struct search *key;
    path_test *test;
    const void *context;
    enum cell_convention convention; /* that the rest of the answer uses, and has paid for */
    int numbers_line;                /* of the numbered grid; or 0 */
};

/* Gives the verdict its path and, if all else is right, its first fault. False without memory. */
bool mark_path(const struct path_marking *marking, struct verdict *verdict, struct review *review);

#endif
