/*
 * Reads maps that are written as matrices of numbers. These have no standard format, so they are
 * read in three steps: find how the text is laid out (arrays.c, layout.c), read the values
 * (read.c), and only then, with all of them known, decide what they mean (meaning.c).
 */
#ifndef FILES_MATRIX_MATRIX_H
#define FILES_MATRIX_MATRIX_H

#include "files/map_format.h"
#include "files/matrix/arrays.h"

#define C_HEADER_COMMENT                                                                           \
    "/* Index this map [y][x], from the top left. 0 is floor, 1 an obstacle, 2 the goal. */"

map_reader matrix_read;

/* The classes of number that matter when deciding what a value usually means. */
enum entry {
    ENTRY_ZERO,
    ENTRY_ONE,
    ENTRY_TWO,
    ENTRY_THREE,
    ENTRY_UNDER_FIFTY, /* this and the next three are whole numbers */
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
    int ruler_line;     /* the line of column headings; 0 if none */
    bool counts_to_two; /* the first line is 0 1 2, which may be cells or column numbers */
    bool row_numbers;   /* each row begins with its number */
    int size_line;      /* the line that gives the width and height; 0 if none */
    struct point size;  /* the width and height, in either order */
    int more_lines;     /* short lines between the size and the rows, such as start and goal */
    bool sparse;        /* an empty field is a cell, not padding */
    bool has_tuples;    /* there are parentheses; set only while the values are read */
};

/* What is known about the source code around an array. All but `array` and `start` begin as 0. */
struct matrix_code {
    struct array array;  /* the map, if arrays_survey() found it */
    const char *closer;  /* the text that will close the currently open comment */
    bool is_altered;     /* the program modifies the array, and a note has said so */
    int altering_line;   /* the first line that is sure to modify it; or 0 */
    int assignment_line; /* the first line that assigns to an element of any array; or 0 */
    bool in_comment;
    int depth;      /* bracket depth, or -1 after the array; read.c updates this and `has_begun` */
    bool has_begun; /* a value has been read */
    bool is_assigned; /* the array follows "=" or "(", so what comes after its end is more code */
    bool is_own;      /* the file is a header that wavefront wrote */
    struct point declared, start; /* the size in "map[3][4]", and the start from the #defines */
};

/* Blanks out comments in the current line, and returns the part of it that holds values. */
const char *matrix_strip_code(struct matrix_code *code, struct lines *lines, struct import *import);

/* Scans the first lines to find the layout, and then rewinds. */
struct matrix_layout matrix_survey(struct lines *lines, const struct symbols *named);

/* Turns a grid of symbols into one of cells. Fails, naming the option, if they are ambiguous. */
bool matrix_interpret(struct room *room, struct lines *lines, struct import *import,
                      const struct matrix_layout *layout);

#endif
