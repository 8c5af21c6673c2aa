#include "files/source.h"

#include <errno.h>
#include <string.h>

#include "base/geometry.h"
#include "base/progress.h"
#include "base/text.h"
#include "host/files.h"

enum {
    BLOCK_SIZE = 1 << 16
};

void source_drop(struct source *source, int count)
{
    if (count == 0)
        return;
    source->buffer.count -= count;
    memmove(source->buffer.items, &source->buffer.items[count], (size_t)source->buffer.count);
    source->used = 0;
}

void source_decode(struct source *source, const char *encoding)
{
    source->decoder = decoder_open(encoding);
    if (!source->decoder)
        source->failure = ENOMEM;
    source->is_wide = text_starts_with(encoding, "UTF-16");
    source->encoded = source->buffer;
    source->buffer = (bytes_t){0};
}

void source_free(struct source *source)
{
    if (source->decoder)
        decoder_close(source->decoder);
    ARRAY_FREE(&source->encoded);
    ARRAY_FREE(&source->buffer);
}

static bool has_ended(const struct source *source)
{
    return !source->stream || feof(source->stream);
}

/* These two return an errno value, or 0. */

static int read_block(FILE *stream, bytes_t *bytes)
{
    if (!ARRAY_RESERVE(bytes, bytes->count + BLOCK_SIZE))
        return ENOMEM;
    bytes->count += (int)fread(&bytes->items[bytes->count], 1, BLOCK_SIZE, stream);
    if (ferror(stream))
        return errno;
    long long size = stream_size(stream);
    return progress_report(size > 0 ? ftell(stream) : 0, size) ? 0 : ECANCELED;
}

/* Decodes to UTF-8. A character split across two blocks is kept until the next block arrives. */
static int decode_block(struct source *source)
{
    static const char invalid[] = "\uFFFD";
    size_t left = (size_t)source->encoded.count;
    size_t space = 4 * left + sizeof invalid;
    if (!ARRAY_RESERVE(&source->buffer, source->buffer.count + (int)space))
        return ENOMEM;
    char *from = (char *)source->encoded.items;
    char *to = (char *)&source->buffer.items[source->buffer.count];
    while (!decoder_convert(source->decoder, &from, &left, &to, &space) ||
           (left > 0 && has_ended(source))) {
        size_t unit = left >= 2 && source->is_wide ? 2 : 1;
        from += unit;
        left -= unit;
        memcpy(to, invalid, sizeof invalid);
        to += strlen(invalid);
        space -= strlen(invalid);
    }
    source->buffer.count = (int)(to - (char *)source->buffer.items);
    source->encoded.count = (int)left;
    memmove(source->encoded.items, from, left);
    return 0;
}

bool source_fill(struct source *source, int wanted)
{
    if (!source->holds)
        source_drop(source, source->used);
    while (source->buffer.count - source->used < wanted && !source->failure &&
           (!has_ended(source) || source->encoded.count > 0)) {
        if (source->stream)
            source->failure =
                read_block(source->stream, source->decoder ? &source->encoded : &source->buffer);
        if (source->decoder && !source->failure)
            source->failure = decode_block(source);
    }
    return source->buffer.count - source->used >= wanted;
}

bool source_read(struct source *source, void *bytes, int count)
{
    uint8_t *end = bytes;
    while (count > 0 && source_has(source, 1)) {
        int part = min(count, source->buffer.count - source->used);
        memcpy(end, source_ahead(source), (size_t)part);
        source->used += part;
        end += part;
        count -= part;
    }
    return count == 0;
}

bool source_starts_with(struct source *source, const char *bytes)
{
    return source_has(source, (int)strlen(bytes)) &&
           memcmp(source_ahead(source), bytes, strlen(bytes)) == 0;
}
