/* How the readers of matrices and mazes end: with cells, or with the legend that it would take. */
#ifndef FILES_LEGEND_LEGEND_H
#define FILES_LEGEND_LEGEND_H

#include "files/map_format.h"

enum {
    LEGEND_MOST_SHOWN = 12 /* a file with more symbols is hardly one that a legend would help */
};

/* The room's grid holds the import's symbols, which have been counted. */
bool legend_conclude(struct room *room, struct lines *lines, struct import *import);

/* After a failure. If the faulty line brought a strange symbol, that is the likelier cause. */
void legend_blame(struct lines *lines, const struct import *import);

#endif
