/* How the readers of matrices and mazes end: with cells, or with the symbol map that it would take.
 */
#ifndef FILES_SYMBOL_MAP_SYMBOL_MAP_H
#define FILES_SYMBOL_MAP_SYMBOL_MAP_H

#include "files/map_format.h"

enum {
    MOST_SYMBOLS_SHOWN =
        12 /* a file with more symbols is hardly one that a symbol map would help */
};

/* The room's grid holds the import's symbols, which have been counted. */
bool symbol_map_apply(struct room *room, struct lines *lines, struct import *import);

/* After a failure. If the faulty line brought a strange symbol, that is the likelier cause. */
void symbol_map_explain_failure(struct lines *lines, const struct import *import);

#endif
