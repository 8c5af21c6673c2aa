/*
 * A log of the rectangles in which a room has recently changed. Any data derived from the cells
 * remembers the revision that it last saw, and later asks what has changed since then. An edit
 * therefore needs only a local update, and not a pass over the whole room.
 *
 * The log is a ring buffer of fixed size. Nearby changes are merged into one rectangle, and so are
 * the two oldest when a slot is needed. So the answer may cover more than has changed, but never
 * less.
 */
#ifndef MAP_CHANGES_H
#define MAP_CHANGES_H

#include "base/geometry.h"

enum {
    CHANGES_KEPT = 256
};

struct changed_area {
    struct rect cells;
    unsigned long revision; /* of the last change in it */
};

struct changes {
    unsigned long revision; /* grows with every change to the room, whether of cells or not */
    int newest;
    struct changed_area ring[CHANGES_KEPT];
};

/* A list of changed rectangles, which may overlap. */
struct areas {
    int count;
    long long cells; /* the sum of their areas */
    struct rect items[CHANGES_KEPT];
};

void changes_note(struct changes *changes, struct rect cells);

/* Lists what has changed within `bounds` since `revision`. */
void changes_since(const struct changes *changes, unsigned long revision, struct rect bounds,
                   struct areas *areas);

#endif
