/*
 * A grid of numbers or symbols, as a person types it or a program prints it. Its cells may be
 * separated by spaces, commas or tabs, or stand in a Python list or a Markdown table, and it may
 * have rulers and a frame.
 *
 * It is read in two steps. First, each line that looks like a row is split into entries. Then the
 * rows are fitted to the size of a room, which settles most doubts about what is a ruler.
 */
#ifndef FORMATS_TEXT_GRID_TEXT_H
#define FORMATS_TEXT_GRID_TEXT_H

#include "base/array.h"
#include "base/error.h"
#include "base/geometry.h"

/* What may stand around an entry or a label without being part of it. */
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
    int next_line;      /* on which the next row of the same grid would stand */
    bool is_above_rule; /* as the heading of a Markdown table is */
    entries_t entries;  /* between commas or tabs, nothing is ENTRY_BLANK */
    entries_t filled;   /* the same without those */
};

/* The rows of a text, which may belong to several grids. */
typedef ARRAY(struct text_row) grid_text_t;

/* Adds the line with this number, if it is a row. False when memory runs out. */
bool grid_text_add(grid_text_t *rows, const char *line, int number);

/* Takes the last row back. */
void grid_text_drop(grid_text_t *rows);
void grid_text_free(grid_text_t *rows);

/* One grid among the rows. The caller sets the size, and provides an entry for each cell. */
struct fitted_grid {
    struct point size;
    int *entries;
    bool shows_highlights; /* a highlighted number is given as ENTRY_PATH */
    int line;              /* of its first row; 0 before a grid is found */
    int first_row;         /* the index of that row */
};

/* Finds the last grid, and on each further call the one before it. False if there is none. */
bool grid_text_find_previous(const grid_text_t *rows, struct fitted_grid *grid);

/*
 * Whether it is numbered as a wave is: with three different numbers above 1, and some number
 * twice. A blank sheet is not, and neither is a grid in which only a path has numbers.
 */
bool grid_text_is_wave(const struct fitted_grid *grid);

/* Finds the last grid that is numbered as a wave is, or else the one with the most numbers. */
bool grid_text_find_numbers(const grid_text_t *rows, struct fitted_grid *grid);

/* Reads all the rows as one grid, if most of them fit. The others become ENTRY_UNPLACED. */
bool grid_text_fit_most(const grid_text_t *rows, struct fitted_grid *grid);

/* Says why the rows make no grid of that size. */
void grid_text_explain_misfit(const grid_text_t *rows, struct point size, struct error *error);

#endif
