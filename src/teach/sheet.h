/* The content of a worksheet, an answer key or a feedback sheet, and its plain-text form. */
#ifndef TEACH_SHEET_H
#define TEACH_SHEET_H

#include <stdio.h>

#include "search/search.h"
#include "teach/verdict.h"

enum {
    SHEET_LINES = 16,
    SHEET_LABEL_SIZE = 24,
};

enum sheet_kind {
    SHEET_BLANK,
    SHEET_KEY,
    SHEET_FEEDBACK,
};

/* Describes the sheet to make. It owns no memory. Its strings may be empty but not NULL. */
struct sheet_order {
    enum sheet_kind kind;
    const struct room *room; /* must have A and B, and an algorithm with a worksheet */
    const char *name, *id, *title, *note;
    bool asks_order;  /* the grid is numbered in order, even if the search has a table */
    const char *form; /* the name of the file that its web form gives; NULL if it has no form */

    /* These are for feedback sheets. If there is no verdict, `note` says why. */
    const struct answer *answer;
    const struct verdict *verdict;
    const struct review *review;
    double out_of; /* maximum grade in the gradebook; 0 without a gradebook */
};

/* A sheet must not be moved or copied after sheet_init. */
struct sheet {
    struct sheet_order order;
    struct search search;
    char heading[64];
    char lines[SHEET_LINES][320]; /* instructions or feedback, ended by an empty line */
    int rows;                     /* rows in the table of expansions; 0 if there is none */
    enum column columns[COLUMN_COUNT];
    int column_count;
    bool asks_order; /* the cells are numbered in the order in which they are closed */
};

enum circle {
    CIRCLE_NONE,
    CIRCLE_FOLLOWS,
    CIRCLE_SLIP,
};

/* Fails if the room's algorithm has no worksheet. The error lists the algorithms that have one. */
bool sheet_check_algorithm(const struct room *room, struct error *error);

/* False when memory runs out. */
bool sheet_init(struct sheet *sheet, struct sheet_order order);
void sheet_free(struct sheet *sheet);

/*
 * Writes the text of a grid cell to `label`, and returns how the cell is circled. The label is
 * empty if the cell has no text or is for the student to fill in.
 */
enum circle sheet_label(const struct sheet *sheet, struct point at, char label[SHEET_LABEL_SIZE]);

/* For the width of the cells. */
static inline int sheet_largest_number(const struct sheet *sheet)
{
    return sheet->asks_order ? (int)grid_size(&sheet->search.grid) : sheet->search.largest_number;
}

/* Like sheet_label, but for an entry in the table. Row -1 is the heading. */
enum circle sheet_entry(const struct sheet *sheet, int row, enum column column,
                        char label[SHEET_LABEL_SIZE]);

/* Writes the sheet as plain text, in the form that the marker reads. */
void sheet_write_text(const struct sheet *sheet, FILE *stream);

/* Writes the blank sheet as a web form, which downloads its answers in that plain text. */
bool sheet_write_form(const struct sheet *sheet, FILE *stream, struct error *error);

/* Returns a sentence that tells students which moves are allowed. */
const char *sheet_moves_sentence(struct rules rules);

/* Fills in the sheet's heading and lines. Called by sheet_init. */
void sheet_compose(struct sheet *sheet);

#endif
