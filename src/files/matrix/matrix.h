/*
 * Number matrices have no standard, so they are read in three steps: how the text is laid out,
 * which values it holds, and only then, with all of them known, what the values mean.
 */
#ifndef FILES_MATRIX_MATRIX_H
#define FILES_MATRIX_MATRIX_H

#include "files/map_format.h"
#include "files/matrix/arrays.h"

#define C_HEADER_COMMENT                                                                           \
    "/* Index this map [y][x], from the top left. 0 is floor, 1 an obstacle, 2 the goal. */"

/* A matrix whose values say how likely a wall is. Only they tell it from any other. */
extern const struct map_format occupancy_format;

map_reader matrix_read;

/* A number, as far as it can matter to its usual meaning. */
enum entry {
    ENTRY_ZERO,
    ENTRY_ONE,
    ENTRY_TWO,
    ENTRY_THREE,
    ENTRY_UNDER_FIFTY, /* these four are whole numbers too */
    ENTRY_UNDER_HUNDRED,
    ENTRY_HUNDRED,
    ENTRY_LARGER,
    ENTRY_NEGATIVE,
    ENTRY_UNDER_HALF, /* these two are not whole numbers */
    ENTRY_OVER_HALF,
    ENTRY_SETTLED, /* not a number, or one that the symbol map names */
    ENTRY_KINDS,
};

enum entry matrix_entry_of(double number);

struct matrix_layout {
    int ruler_line;     /* of column numbers; 0 if none */
    bool counts_to_two; /* the first line may be such, but is too short to tell */
    bool row_numbers;   /* each row begins with its number */
    int size_line;      /* with the two sides; 0 if none */
    struct point size;  /* those, in either order */
    int more_lines;     /* of a few numbers, such as the ends, between that line and the rows */
    bool sparse;        /* an empty field is a cell, not padding */
    bool has_tuples;    /* in round brackets; this shows only as the values are read */
};

/* What has been seen of the program around an array. It starts as zeros, but for `start`. */
struct matrix_code {
    struct array array;  /* the map, if the survey has found it */
    const char *closer;  /* of the comment that is open */
    bool is_altered;     /* by the program, as has been noted */
    int assignment_line; /* the first that assigns to an element of any array; or 0 */
    bool in_comment;
    int depth; /* of brackets, or -1 past the array; the reader of values keeps it and the next */
    bool has_begun;   /* there has been a value */
    bool is_assigned; /* the array follows "=" or "(", so what comes after its end is more code */
    bool is_own;      /* it is a header that wavefront wrote */
    struct point declared, start; /* the sides of "map[3][4]", and the start among the constants */
};

/* Blanks out comments in the current line, and returns the part of it that holds values. */
const char *matrix_strip_code(struct matrix_code *code, struct lines *lines, struct import *import);

/* Looks through the first lines, and leaves them to be read again. */
struct matrix_layout matrix_survey(struct lines *lines, const struct symbols *named);

/* Turns a grid of symbols into one of cells. Fails, naming the option, if they are ambiguous. */
bool matrix_interpret(struct room *room, struct lines *lines, struct import *import,
                      const struct matrix_layout *layout);

#endif
