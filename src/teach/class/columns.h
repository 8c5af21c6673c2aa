/*
 * Finds the columns of a class list that hold the names and the IDs. It first looks for known
 * headings, in several languages. Failing that, it goes by the contents: a column in which every
 * field has a digit or an @ holds IDs. Only roll.c uses this module.
 */
#ifndef TEACH_CLASS_COLUMNS_H
#define TEACH_CLASS_COLUMNS_H

#include "teach/class/records.h"

struct columns {
    int names[2]; /* the second is NO_COLUMN, unless the name is in two parts */
    int id;
};

/* Sets the roll's delimiter and heading, from its first records. */
void columns_find_heading(struct roll *roll);

/*
 * Chooses the columns and describes the choice in the roll's note. Call it after
 * columns_find_heading, once records that span several lines have been joined.
 */
struct columns columns_choose(struct roll *roll);

#endif
