/* What the C headers that hold a map have in common. */
#ifndef FILES_MATRIX_C_HEADER_H
#define FILES_MATRIX_C_HEADER_H

#include <stdio.h>

#include "base/geometry.h"

/* The file's name, as a C name, with "map" so that it is neither a keyword nor a number. */
void c_name(const char *path, char *name, size_t size, int (*change_case)(int));

/* Defines its X and its Y, if it is placed. */
void c_define_point(const char *prefix, const char *name, struct point at, FILE *stream);

#endif
