/* Finding a map in a program, in any language that writes arrays between brackets. */
#ifndef FILES_MATRIX_ARRAYS_H
#define FILES_MATRIX_ARRAYS_H

#include "files/lines.h"

/* A place in a file. */
struct spot {
    int line, byte;
};

struct array {
    struct spot begin, end; /* its brackets; a zeroed array is none */
    char name[32];          /* that it is assigned to; or empty */
    int values, rows;
    int floors, walls; /* the values that are 0, a dot or a space; and 1, # or X */
    bool follows_key;
    bool is_text; /* it is no array but a string of many lines, which its spots lie within */
    /* Where its rows are strings: */
    bool is_drawn;            /* each has its own line, and is not of digits */
    bool has_strings_in_line; /* several share a line */
};

struct arrays {
    struct array largest; /* of two dimensions */
    int rival_line;       /* of another that could be the map; or 0 */
    int rows_line;        /* where a larger map seems to be filled a row at a time; or 0 */
};

/* Looks through the first lines, and leaves them to be read again. */
struct arrays arrays_survey(struct lines *lines);

/* Blanks out the current line's comments. `closer` starts as NULL, and lasts from line to line. */
void arrays_blank_comments(const struct array *array, struct lines *lines, const char **closer);

/* Of the string that begins here, with its quotes. 0 if none does, or it does not end. */
size_t arrays_string_length(const char *at);

/* Whether the line has something like name[i][j] = or name(i, j) +=. An empty name is any. */
bool arrays_assigns_element(const char *line, const char *name);

/* Whether the current line, without comments, seems to alter the array that it has or follows. */
bool arrays_alters(const struct array *array, const struct lines *lines);

/* Blanks out what lies outside the array in the current line. */
void arrays_isolate(const struct array *array, struct lines *lines);

#endif
