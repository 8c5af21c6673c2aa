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
    /* These two end an endless stream. */
    LINES_MOST = 1000000,
    LINES_MOST_WASTE = 1 << 22, /* bytes in lines that say nothing */
};

struct lines {
    char *text; /* the current line, without its ending; the caller may write in it */
    int number; /* of the current line, from 1 */
    bool failed;
    int longest; /* LINES_LONGEST, unless the caller allows more */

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

/* For a file that another file names. It must be a plain one: a pipe might never answer. */
bool lines_open_named(struct lines *lines, const char *path, struct error *error);

/* For text in memory, which is copied. */
bool lines_open_text(struct lines *lines, struct slice text, const char *name, struct error *error);
bool lines_open_shipped(struct lines *lines, const struct shipped_file *file, struct error *error);

/* Before reading begins: the file is in this encoding, unless its first bytes have told another. */
bool lines_set_encoding(struct lines *lines, const char *encoding);

/* False if reading had failed. The name and the error can still be used. */
bool lines_close(struct lines *lines);

/* Moves to the next line. False at the end, or after a fault, which sets `failed`. */
bool lines_next(struct lines *lines);

/* The same, but passes over blank lines. */
bool lines_next_filled(struct lines *lines);

/* Counts the current line as one that says nothing. Fails if there are too many such. */
bool lines_pass_over(struct lines *lines);

/*
 * Before reading begins, these look through the first lines, and then go back. The look ends after
 * a megabyte or so.
 */
bool lines_next_ahead(struct lines *lines);
void lines_rewind(struct lines *lines);

/* Of `at`, which points into the current line; in characters, from 1. */
int lines_column(const struct lines *lines, const char *at);

/* Puts the place of `at` before the error's cause. */
void lines_locate(struct lines *lines, const char *at);

/* For a fault of the whole file. */
#define FAIL_IN(lines, ...)                                                                        \
    (error_set((lines)->error, __VA_ARGS__), error_prefix((lines)->error, "%s: ", (lines)->name),  \
     (lines)->failed = true, false)

#define FAIL_NO_MEMORY_IN(lines) ((lines)->failed = true, FAIL_NO_MEMORY((lines)->error))

#define FAIL_AT(lines, at, ...)                                                                    \
    (error_set((lines)->error, __VA_ARGS__), lines_locate(lines, at), false)

/* For passing a failure on, with its place and its context. */
#define FAIL_WITHIN_AT(lines, at, ...)                                                             \
    (error_prefix((lines)->error, __VA_ARGS__), lines_locate(lines, at), false)

#endif
