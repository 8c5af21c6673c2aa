/* A buffered byte stream with look-ahead, so that formats can be detected even from a pipe. */
#ifndef FILES_SOURCE_H
#define FILES_SOURCE_H

#include <stdint.h>
#include <stdio.h>

#include "base/array.h"
#include "host/unicode.h"

typedef ARRAY(uint8_t) bytes_t;

struct source {
    FILE *stream; /* NULL if all the input was already in memory */
    bytes_t buffer;
    int used;    /* how much of the buffer has been read */
    bool holds;  /* keep consumed bytes in the buffer, so that `used` can be rewound */
    int failure; /* an errno value, or 0 */

    struct decoder *decoder; /* NULL if the bytes are taken as they are */
    bool is_wide;            /* the encoding has two-byte code units */
    bytes_t encoded;         /* what has been read from the stream, and is yet to be decoded */
};

/* Converts the stream from `encoding` to UTF-8; call it first. Invalid input becomes U+FFFD. */
void source_decode(struct source *source, const char *encoding);

/* Leaves the stream open. */
void source_free(struct source *source);

/* Discards the first `count` bytes of the buffer. Reading continues after them. */
void source_drop(struct source *source, int count);

/* Buffers at least `wanted` unread bytes. Returns false if the stream ends or fails first. */
bool source_fill(struct source *source, int wanted);

/* Copies `count` bytes. If the stream ends first, copies what there is and returns false. */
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
