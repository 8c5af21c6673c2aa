/* Shared by all map readers: the user's import options, and the notes reported to the user. */
#ifndef FILES_IMPORT_H
#define FILES_IMPORT_H

#include "base/text.h"
#include "files/symbol_map/symbols.h"

/* A zeroed struct selects the default options. */
struct import {
    int forced_format; /* an index into map_formats; 0 to detect the format */
    bool invert;
    char symbol_map[SYMBOL_MAP_SIZE];
    bool agents_leave;  /* the default for crowd.leave; such agents may share a goal */
    bool is_for_saving; /* the room may be saved again, so an image's pixels are worth keeping */
    struct room
        *unmapped_room; /* if set, receives the room when reading fails with ERROR_SYMBOLS */

    const struct map_format *format; /* the format that the file was read as */
    char note[512];                  /* interpretations that might surprise; empty if none */
    char left_out[256];              /* file content that a room cannot store; empty if none */
    struct symbols symbols;          /* a matrix's or maze's symbols; guesses after ERROR_SYMBOLS */
};

void import_note(struct import *import, const char *format, ...) PRINTF_LIKE(2, 3);
void import_leave_out(struct import *import, const char *what);

/* Skips a line of words above the grid, with a note in case it was meant as a row. */
bool import_pass_title(struct import *import, struct lines *lines);

/* Reports skipped lines of numbers above the grid. One line is ignored, as it may be the size. */
void import_note_numbers_above(struct import *import, int lines);

/* Whether a line is words, such as a title, rather than a row with a mistake in it. */
bool import_is_words(const char *line);

/* Whether a line that import_is_words() accepts could also be a row, like "OOXO" or "R R T". */
bool import_may_be_row(const char *line);

/* Whether the text begins with "true" or "false", in any case. */
bool import_is_truth_value(const char *at);

#endif
