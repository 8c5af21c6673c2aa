/* What every reader of a map shares: how the user wants it read, and what the user should hear. */
#ifndef FILES_IMPORT_H
#define FILES_IMPORT_H

#include "base/text.h"
#include "files/symbol_map/symbols.h"

/* A zeroed import asks for nothing special. */
struct import {
    int forced_format; /* its row in the table of formats; 0 to go by the content */
    bool invert;
    char symbol_map[SYMBOL_MAP_SIZE];
    bool agents_leave;   /* unless the file says otherwise; so they may share a goal */
    bool is_for_saving;  /* the room may be saved again, so an image's pixels are worth keeping */
    struct room *puzzle; /* if set, it takes over a room that fails with ERROR_SYMBOLS */

    const struct map_format *format; /* the one that it was read as */
    char note[512];                  /* a reading that might surprise; empty if none */
    char left_out[256];              /* what the file holds and a room cannot; empty if nothing */
    struct symbols symbols;          /* of a matrix or a maze; after that failure, as guessed */
};

void import_note(struct import *import, const char *format, ...) PRINTF_LIKE(2, 3);
void import_leave_out(struct import *import, const char *what);

/* For a line of words above the grid. It is noted, in case it was meant as a row. */
bool import_pass_title(struct import *import, struct lines *lines);

/* For so many lines of a few numbers above the grid, of which the first may give its size. */
void import_note_numbers_above(struct import *import, int lines);

/* Whether a line is words, such as a title, rather than a row with a mistake in it. */
bool import_is_words(const char *line);

/* Whether a line that import_is_words could also be a row of odd letters, as "OOXO" and "R R T". */
bool import_may_be_row(const char *line);

/* Whether the text begins with "true" or "false", in any case. */
bool import_is_truth_value(const char *at);

#endif
