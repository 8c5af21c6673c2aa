/* Helpers shared by the formats that write a map as a C header. */
#ifndef FILES_MATRIX_C_HEADER_H
#define FILES_MATRIX_C_HEADER_H

#include <stdio.h>

#include "base/geometry.h"

/* Makes a C identifier from the file's name. A "map_" prefix avoids keywords and leading digits. */
void c_name(const char *path, char *name, size_t size, int (*change_case)(int));

/* Writes #defines for the point's X and Y, if the point is placed. */
void c_define_point(const char *prefix, const char *name, struct point at, FILE *stream);

#endif
