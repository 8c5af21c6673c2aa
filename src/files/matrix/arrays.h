/* Finds a map in source code, in any language that writes arrays between brackets. */
#ifndef FILES_MATRIX_ARRAYS_H
#define FILES_MATRIX_ARRAYS_H

#include "files/lines.h"

/* A position in a file. */
struct spot {
    int line, byte;
};

struct array {
    struct spot begin, end; /* the positions of its brackets; a zeroed struct means no array */
    char name[32];          /* the variable that it is assigned to; or empty */
    int values, rows;
    int floors, walls; /* how many values are 0, a dot or a space; and how many are 1, # or X */
    bool follows_key;
    bool is_text; /* it is really a multi-line string; `begin` and `end` are inside the quotes */
    /* For arrays whose rows are strings: */
    bool is_drawn;            /* each string has its own line, and none contains digits */
    bool has_strings_in_line; /* several strings share a line */
};

struct arrays {
    struct array largest; /* the two-dimensional array most likely to be the map */
    int rival_line;       /* the line of another array that could be the map; or 0 */
    int rows_line;        /* where a larger map seems to be filled a row at a time; or 0 */
};

/* Scans the first lines for arrays, and then rewinds. */
struct arrays arrays_survey(struct lines *lines);

/* Blanks out the current line's comments. `*closer` starts as NULL, and tracks an open comment. */
void arrays_blank_comments(const struct array *array, struct lines *lines, const char **closer);

/*
 * The length of the string literal at `at`, with its quotes; 0 if there is none or it is unclosed.
 */
size_t arrays_string_length(const char *at);

/* Whether the line has an assignment like name[i][j] = or name(i, j) +=. "" matches any name. */
bool arrays_assigns_element(const char *line, const char *name);

/* Whether the current line, with its comments removed, seems to modify the array. */
bool arrays_alters(const struct array *array, const struct lines *lines);

/* Blanks out what lies outside the array in the current line. */
void arrays_isolate(const struct array *array, struct lines *lines);

#endif
