/* Gathers the rows of a text map, whose size is known only at its end. */
#ifndef FILES_ROWS_H
#define FILES_ROWS_H

#include "files/map_format.h"

/* Set `lines`, and `pads` if wanted; the rest starts as zeros. */
struct rows {
    struct lines *lines;
    bool pads; /* pad short rows with floor; otherwise all must be as long as the first */

    struct point next; /* the cell that comes next */
    int width;
    int first_line, last_line;
    int gaps, gap_line; /* the number of gaps between rows, and the line of the last gap */
    uint8_t row[GRID_MAX_SIDE];
    ARRAY(uint8_t) cells;
    ARRAY(int) lengths;
};

/* In these functions, `at` points into the current line and is used to locate errors. */

bool rows_refuse_cell(struct rows *rows, const char *at);

static inline bool rows_add(struct rows *rows, const char *at, int cell)
{
    if (RARELY(rows->next.x == (rows->pads || rows->next.y == 0 ? GRID_MAX_SIDE : rows->width)))
        return rows_refuse_cell(rows, at);
    rows->row[rows->next.x++] = (uint8_t)cell;
    return true;
}

bool rows_end_row(struct rows *rows, const char *at);

/* Puts the start ('A') or goal ('B') on the next cell. Fails if it is already elsewhere. */
bool rows_place_end(struct rows *rows, const char *at, struct room *room, char name);

/* Fails with "unexpected '?': " and the advice. */
bool rows_refuse_character(struct rows *rows, const char *at, const char *advice);

/* Moves the cells into the grid and frees the rest. Fails if reading failed or found no rows. */
bool rows_finish(struct rows *rows, struct grid *grid, struct import *import);

#endif
