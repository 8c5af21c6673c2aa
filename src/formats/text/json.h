/*
 * A streaming JSON writer. Values are written one by one, so a long path is never held in memory.
 *
 *     struct json json = json_begin(stdout, JSON_BRACES);
 *     json_put_count(&json, "steps", 12);
 *     return json_end(&json, error);
 *
 * A key is a plain word, or NULL inside an array. The caller checks the stream for errors.
 */
#ifndef FORMATS_TEXT_JSON_H
#define FORMATS_TEXT_JSON_H

#include <stdio.h>

#include "base/error.h"
#include "base/geometry.h"

enum json_brackets {
    JSON_BRACES, /* an object */
    JSON_SQUARE, /* an array */
};

struct json {
    FILE *stream;
    enum json_brackets open[8]; /* the open brackets, outermost first */
    int depth;
    bool needs_comma, failed;
    bool is_in_html; /* escape "<", so that no text can end the script element around it */
};

struct json json_begin(FILE *stream, enum json_brackets brackets);

/* Begins an object, and opens an array in it under `key`. */
struct json json_begin_list(FILE *stream, const char *key);

/* Closes all open brackets and ends the line. Fails if memory ran out during writing. */
bool json_end(struct json *json, struct error *error);

void json_open(struct json *json, const char *key, enum json_brackets brackets);
void json_close(struct json *json);

void json_put_null(struct json *json, const char *key);
void json_put_truth(struct json *json, const char *key, bool truth);
void json_put_text(struct json *json, const char *key, const char *utf8);

/* These write null for a negative count, for NAN and for NOWHERE. */
void json_put_count(struct json *json, const char *key, long count);
void json_put_real(struct json *json, const char *key, double value, int decimals);
void json_put_point(struct json *json, const char *key, struct point at);

/* Special values for `decimals`. */
enum {
    JSON_AS_GIVEN = -1, /* up to 15 significant digits, to reproduce a number from input */
    JSON_MEASURED = 6,
};

#endif
