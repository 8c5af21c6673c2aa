/* Gathers the rows of a text map, whose size is known only at its end. */
#ifndef FILES_ROWS_H
#define FILES_ROWS_H

#include "files/map_format.h"

/* Set `lines`, and `pads` if wanted; the rest starts as zeros. */
struct rows {
    struct lines *lines;
    bool pads; /* short rows are filled up with floor; otherwise all must be as long as the first */

    struct point next; /* the cell that comes next */
    int width;
    int first_line, last_line;
    int gaps, gap_line; /* how often lines were passed over between two rows, and where last */
    uint8_t row[GRID_MAX_SIDE];
    ARRAY(uint8_t) cells;
    ARRAY(int) lengths;
};

/* These take `at`, the place in the current line, for the sake of errors. */

bool rows_refuse_cell(struct rows *rows, const char *at);

static inline bool rows_add(struct rows *rows, const char *at, int cell)
{
    if (RARELY(rows->next.x == (rows->pads || rows->next.y == 0 ? GRID_MAX_SIDE : rows->width)))
        return rows_refuse_cell(rows, at);
    rows->row[rows->next.x++] = (uint8_t)cell;
    return true;
}

bool rows_end_row(struct rows *rows, const char *at);

/* Puts an end on the cell that comes next. `name` is 'A' or 'B'. Fails if it has been placed. */
bool rows_place_end(struct rows *rows, const char *at, struct room *room, char name);

/* Fails with "unexpected '?': " and the advice. */
bool rows_refuse_character(struct rows *rows, const char *at, const char *advice);

/* Moves the cells into the grid, and frees the rest. Fails if reading did, or there are no rows. */
bool rows_finish(struct rows *rows, struct grid *grid, struct import *import);

#endif
