#include "files/rows.h"

#include <string.h>

#include "base/utf8.h"

static bool refuse_size(struct rows *rows, const char *at)
{
    return FAIL_AT(rows->lines, at, "the room is larger than %dx%d cells", GRID_MAX_SIDE,
                   GRID_MAX_SIDE);
}

bool rows_refuse_cell(struct rows *rows, const char *at)
{
    if (rows->next.x == GRID_MAX_SIDE)
        return refuse_size(rows, at);
    return FAIL_AT(rows->lines, at, "this row is longer than the %d cell%s of line %d", rows->width,
                   text_plural(rows->width), rows->first_line);
}

bool rows_end_row(struct rows *rows, const char *at)
{
    int length = rows->next.x;
    if (rows->next.y == GRID_MAX_SIDE)
        return refuse_size(rows, rows->lines->text);
    if (!rows->pads && length < rows->width)
        return FAIL_AT(rows->lines, at, "this row has %d cell%s, but line %d has %d", length,
                       text_plural(length), rows->first_line, rows->width);
    if (!ARRAY_RESERVE(&rows->cells, rows->cells.count + length) ||
        !ARRAY_PUSH(&rows->lengths, length))
        return FAIL_NO_MEMORY_IN(rows->lines);

    memcpy(&rows->cells.items[rows->cells.count], rows->row, (size_t)length);
    rows->cells.count += length;
    rows->width = max(rows->width, length);
    if (rows->next.y == 0) {
        rows->first_line = rows->lines->number;
    } else if (rows->lines->number > rows->last_line + 1) {
        rows->gaps++;
        rows->gap_line = rows->last_line + 1;
    }
    rows->last_line = rows->lines->number;
    rows->next = (struct point){0, rows->next.y + 1};
    return true;
}

bool rows_place_end(struct rows *rows, const char *at, struct room *room, char name)
{
    struct point *end = name == 'A' ? &room->start : &room->goal;
    if (point_is_placed(*end) && !point_equal(*end, rows->next))
        return FAIL_AT(rows->lines, at, "a second %s; the first is at %d,%d",
                       name == 'A' ? "start" : "goal", end->x, end->y);
    *end = rows->next;
    return true;
}

bool rows_refuse_character(struct rows *rows, const char *at, const char *advice)
{
    const char *end = at;
    utf8_next(&end);
    return FAIL_AT(rows->lines, at, "unexpected '%.*s': %s; --format chooses another format",
                   (int)(end - at), at, advice);
}

/* Pads short rows in place. It works upwards, so that no row is overwritten before it moves. */
static bool pad_rows(struct rows *rows)
{
    if (!ARRAY_RESERVE(&rows->cells, rows->width * rows->lengths.count))
        return FAIL_NO_MEMORY_IN(rows->lines);
    for (int y = rows->lengths.count - 1, end = rows->cells.count;
         y >= 0 && end < (y + 1) * rows->width; y--) {
        int length = rows->lengths.items[y];
        uint8_t *row = &rows->cells.items[y * rows->width];
        end -= length;
        memmove(row, &rows->cells.items[end], (size_t)length);
        memset(row + length, CELL_FLOOR, (size_t)(rows->width - length));
    }
    return true;
}

bool rows_finish(struct rows *rows, struct grid *grid, struct import *import)
{
    struct lines *lines = rows->lines;
    bool whole = !lines->failed &&
                 (rows->width > 0 ||
                  FAIL_AT(lines, lines->text,
                          "the room is empty: expected rows of cells, such as . X A B")) &&
                 pad_rows(rows);
    /* Many gaps are just row spacing, but a single gap may separate two maps. */
    if (whole && rows->gaps == 1 && rows->lengths.count > 3)
        import_note(import, "the rows above and below line %d are read as one map", rows->gap_line);
    if (whole)
        *grid = (struct grid){rows->width, rows->lengths.count, .cells = rows->cells.items};
    else
        ARRAY_FREE(&rows->cells);
    ARRAY_FREE(&rows->lengths);
    return whole;
}
