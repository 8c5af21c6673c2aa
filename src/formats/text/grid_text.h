/*
 * Reads a grid of numbers or symbols, as a person types it or a program prints it. The cells may be
 * separated by spaces, commas or tabs, or be in a Python list or a Markdown table. The grid may
 * have rulers (row and column numbers) and a frame.
 *
 * Reading takes two steps. First, each line that looks like a row is split into entries. Then each
 * possible layout is tried against the room's known size, which usually shows what is a ruler.
 */
#ifndef FORMATS_TEXT_GRID_TEXT_H
#define FORMATS_TEXT_GRID_TEXT_H

#include "base/array.h"
#include "base/error.h"
#include "base/geometry.h"

/* Characters that may surround an entry or a label without being part of it. */
#define ENTRY_PADDING " |[]()\"'\xC2\xA0"

/* What a cell holds, when that is not a number. */
enum {
    ENTRY_BLANK = INT_MIN,
    ENTRY_WALL,
    ENTRY_LETTER,   /* A or B */
    ENTRY_PATH,     /* a symbol that draws a path, such as an asterisk or an arrow */
    ENTRY_UNPLACED, /* its row has too few cells, or too many */
    ENTRY_ILLEGIBLE,
};

static inline bool entry_is_number(int entry)
{
    return entry > ENTRY_ILLEGIBLE;
}

struct entry {
    int value;
    bool is_highlighted; /* a number that is written as 7*, **7**, (7) or [7] */
};

typedef ARRAY(struct entry) entries_t;

struct text_row {
    int line;
    int next_line;      /* the line on which the grid's next row is expected */
    bool is_above_rule; /* a horizontal rule follows, as after a Markdown table's heading */
    entries_t entries;  /* all entries; an empty field between commas or tabs is ENTRY_BLANK */
    entries_t filled;   /* the entries without the empty fields */
};

/* The rows of a text, which may belong to several grids. */
typedef ARRAY(struct text_row) grid_text_t;

/* Adds the line with this number, if it is a row. False when memory runs out. */
bool grid_text_add(grid_text_t *rows, const char *line, int number);

/* Removes the last row. */
void grid_text_drop(grid_text_t *rows);
void grid_text_free(grid_text_t *rows);

/* One grid among the rows. The caller sets the size, and provides an entry for each cell. */
struct fitted_grid {
    struct point size;
    int *entries;
    bool shows_highlights; /* report highlighted numbers as ENTRY_PATH */
    int line;              /* the line of its first row; 0 until a grid is found */
    int first_row;         /* the index of that row */
};

/* Finds the last grid, and on each further call the one before it. False if there is none. */
bool grid_text_find_previous(const grid_text_t *rows, struct fitted_grid *grid);

/*
 * Returns true if the grid looks like a wavefront: it has at least three different numbers above 1,
 * and one of them repeats. This excludes a blank sheet, and a grid with only a path numbered.
 */
bool grid_text_is_wave(const struct fitted_grid *grid);

/* Finds the last grid that looks like a wavefront, or else the one with the most numbers. */
bool grid_text_find_numbers(const grid_text_t *rows, struct fitted_grid *grid);

/* Reads all rows as one grid, if most fit. The cells of the other rows become ENTRY_UNPLACED. */
bool grid_text_fit_most(const grid_text_t *rows, struct fitted_grid *grid);

/* Sets the error to explain why the rows do not form a grid of this size. */
void grid_text_explain_misfit(const grid_text_t *rows, struct point size, struct error *error);

#endif
