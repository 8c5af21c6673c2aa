/* The bytes of a stream, with a look ahead: a format is told by its content, even from a pipe. */
#ifndef FILES_SOURCE_H
#define FILES_SOURCE_H

#include <stdint.h>
#include <stdio.h>

#include "base/array.h"
#include "host/unicode.h"

typedef ARRAY(uint8_t) bytes_t;

struct source {
    FILE *stream; /* NULL if the buffer has held everything from the start */
    bytes_t buffer;
    int used;    /* how much of the buffer has been read */
    bool holds;  /* what has been read stays in the buffer, so that `used` can be set back */
    int failure; /* an errno value, or 0 */

    struct decoder *decoder; /* NULL if the bytes are taken as they are */
    bool is_wide;            /* its units are two bytes long */
    bytes_t encoded;         /* what has been read from the stream, and is yet to be decoded */
};

/* Before reading begins, makes a UTF-16 stream give UTF-8. What is invalid becomes U+FFFD. */
void source_decode(struct source *source, const char *encoding);

/* Leaves the stream open. */
void source_free(struct source *source);

/* Takes the buffer's first bytes away for good. Reading goes on after them. */
void source_drop(struct source *source, int count);

/* Reads on until so many bytes lie ahead. False if the stream ends first. */
bool source_fill(struct source *source, int wanted);

/* False, having read what there was, if the stream ends first. */
bool source_read(struct source *source, void *bytes, int count);

bool source_starts_with(struct source *source, const char *bytes);

static inline bool source_has(struct source *source, int count)
{
    return source->buffer.count - source->used >= count || source_fill(source, count);
}

/* The next byte, or EOF. */
static inline int source_byte(struct source *source)
{
    return source_has(source, 1) ? source->buffer.items[source->used++] : EOF;
}

static inline const uint8_t *source_ahead(const struct source *source)
{
    return &source->buffer.items[source->used];
}

#endif
