/*
 * Reads a text file line by line, however it was saved: as UTF-8, or as UTF-16 with a byte order
 * mark; with LF, CRLF or CR; with or without a last newline. Every text format reads through this,
 * and gets UTF-8 lines and "file:line:column: cause" errors.
 */
#ifndef FILES_LINES_H
#define FILES_LINES_H

#include <stdio.h>

#include "base/array.h"
#include "base/error.h"
#include "base/scan.h"
#include "files/shipped.h"
#include "files/source.h"

/* What a spreadsheet puts between fields. */
#define DELIMITERS ",;\t"

enum {
    LINES_LONGEST = 1 << 22, /* bytes in a line */
    /* These two limits stop the reading of an endless stream. */
    LINES_MOST = 1000000,
    LINES_MOST_WASTE = 1 << 22, /* total bytes in skipped lines */
};

struct lines {
    char *text; /* the current line, without its ending; the caller may write in it */
    int number; /* of the current line, from 1 */
    bool failed;
    int longest;       /* LINES_LONGEST, unless the caller allows more */
    bool keeps_fences; /* otherwise, Markdown's lines of ``` around pasted text are skipped */

    struct source source;
    bool owns_stream;
    bool knows_encoding;
    const char *name;
    struct error *error;
    int waste;
    bool after_return;
    ARRAY(char) buffer;
};

/* `name` is what errors call the file. The stream stays the caller's to close. */
void lines_open(struct lines *lines, FILE *stream, const char *name, struct error *error);

/* A path of "-" is standard input. On failure there is nothing to close. */
bool lines_open_file(struct lines *lines, const char *path, struct error *error);

/* Opens a file that another file names. Pipes are refused, because they might block forever. */
bool lines_open_named(struct lines *lines, const char *path, struct error *error);

/* For text in memory, which is copied. */
bool lines_open_text(struct lines *lines, struct slice text, const char *name, struct error *error);
bool lines_open_shipped(struct lines *lines, const struct shipped_file *file, struct error *error);

/* Sets the encoding, unless a byte order mark already did. Call this before reading. */
bool lines_set_encoding(struct lines *lines, const char *encoding);

/* Returns false if reading had failed. The name and the error remain usable. */
bool lines_close(struct lines *lines);

/* Moves to the next line. Returns false at the end, or on an error, which sets `failed`. */
bool lines_next(struct lines *lines);

/* Like lines_next(), but skips blank lines. */
bool lines_next_filled(struct lines *lines);

/* Counts the current line as skipped. Fails once LINES_MOST_WASTE bytes have been exceeded. */
bool lines_pass_over(struct lines *lines);

/*
 * Look-ahead, for use before reading begins: lines_next_ahead() reads lines from about the first
 * megabyte, and lines_rewind() returns to the start of the file.
 */
bool lines_next_ahead(struct lines *lines);
void lines_rewind(struct lines *lines);

/* Returns the column of `at`, a pointer into the current line, in characters from 1. */
int lines_column(const struct lines *lines, const char *at);

/* Prefixes the error with the "file:line:column" of `at`, and sets `failed`. */
void lines_locate(struct lines *lines, const char *at);

/* Reports an error that concerns the whole file. */
#define FAIL_IN(lines, ...)                                                                        \
    (error_set((lines)->error, __VA_ARGS__), error_prefix((lines)->error, "%s: ", (lines)->name),  \
     (lines)->failed = true, false)

#define FAIL_NO_MEMORY_IN(lines) ((lines)->failed = true, FAIL_NO_MEMORY((lines)->error))

#define FAIL_AT(lines, at, ...)                                                                    \
    (error_set((lines)->error, __VA_ARGS__), lines_locate(lines, at), false)

/* Passes on an existing error, prefixed with its location and some context. */
#define FAIL_WITHIN_AT(lines, at, ...)                                                             \
    (error_prefix((lines)->error, __VA_ARGS__), lines_locate(lines, at), false)

#endif
