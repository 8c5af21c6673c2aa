/* Reads the list of a class. */
#ifndef TEACH_CLASS_ROLL_H
#define TEACH_CLASS_ROLL_H

#include "teach/class/records.h"

/* The roll must be freed even after a failure. */
bool roll_load(struct roll *roll, struct error *error);
void roll_free(struct roll *roll);

#endif
