/*
 * Reading values from a line. Each function skips leading blanks, and moves `*text` past what it
 * read only when it succeeds.
 */
#ifndef BASE_SCAN_H
#define BASE_SCAN_H

#include <stddef.h>

#include "base/error.h"
#include "base/geometry.h"

/* A whole number of at most nine digits, perhaps negative. */
bool scan_number(const char **text, int *number);

/* A decimal number, such as -0.5 or 1e-3. Magnitudes over 1e15 are rejected to avoid overflow. */
bool scan_real(const char **text, double *number);

/* "X,Y" */
bool scan_point(const char **text, struct point *point);

/* "WxH", as a point */
bool scan_size(const char **text, struct point *size);

/* The characters up to the next blank, cut to fit. False at the end of the text. */
bool scan_word(const char **text, char *word, size_t size);

/* A substring that points into the original text and has no terminator of its own. */
struct slice {
    const char *text;
    size_t length;
};

/* The next run of characters between any of the separators. False at the end of the text. */
bool scan_token(const char **text, const char *separators, struct slice *token);

/*
 * Like scan_token, but it gives empty fields too, and trims the spaces around each. Quotes protect
 * nothing. After the last field, `*text` is NULL.
 */
bool scan_field(const char **text, const char *delimiters, struct slice *field);

/* Whether nothing but blanks is left. */
bool scan_end(const char *text);

/* These parse a text that must hold exactly one value. On failure they set an error message. */
bool parse_number(const char *text, int low, int high, int *number, struct error *error);
bool parse_size(const char *text, struct point *size, struct error *error);
bool parse_point(const char *text, struct point *point, struct error *error);

#endif
