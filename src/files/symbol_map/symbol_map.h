/* The last step in reading a matrix or maze: turns symbols into cells, or suggests a --legend. */
#ifndef FILES_SYMBOL_MAP_SYMBOL_MAP_H
#define FILES_SYMBOL_MAP_SYMBOL_MAP_H

#include "files/map_format.h"

enum {
    MOST_SYMBOLS_SHOWN = 12 /* with more symbols than this, a symbol map is unlikely to help */
};

/*
 * Turns the room's grid of symbol indices into cells. Call symbols_count() first. If the symbols do
 * not make a valid room, it fails with an error that lists them.
 */
bool symbol_map_apply(struct room *room, struct lines *lines, struct import *import);

/* After a failure, blames an unknown symbol instead, if one first appeared on the failing line. */
void symbol_map_explain_failure(struct lines *lines, const struct import *import);

#endif
