#include "files/lines.h"

#include <errno.h>
#include <string.h>

#include "base/geometry.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "host/files.h"

/* Detects the encoding from the byte order mark. Returns false if there is no mark. */
static bool detect_encoding(struct source *source)
{
    if (source_starts_with(source, "\xFF\xFE") || source_starts_with(source, "\xFE\xFF"))
        source_decode(source, "UTF-16");
    else if (source_starts_with(source, "\xEF\xBB\xBF"))
        source_drop(source, 3);
    else
        return false;
    return true;
}

void lines_open(struct lines *lines, FILE *stream, const char *name, struct error *error)
{
    *lines = (struct lines){
        .source.stream = stream, .name = name, .error = error, .longest = LINES_LONGEST};
    lines->knows_encoding = detect_encoding(&lines->source);
}

bool lines_set_encoding(struct lines *lines, const char *encoding)
{
    if (lines->knows_encoding || lines->source.failure)
        return true;
    source_decode(&lines->source, encoding);
    return lines->source.decoder ||
           FAIL_IN(lines, "this system knows no encoding called '%s'; 'iconv -l' lists them",
                   encoding);
}

static bool adopt(struct lines *lines, FILE *stream, const char *name, struct error *error)
{
    if (!stream)
        return FAIL_SYSTEM(error, errno, "%s: ", name);
    lines_open(lines, stream, name, error);
    lines->owns_stream = true;
    return true;
}

bool lines_open_file(struct lines *lines, const char *path, struct error *error)
{
    if (strcmp(path, "-") != 0)
        return adopt(lines, fopen(path, "r"), path, error);
    lines_open(lines, stdin, "(standard input)", error);
    return true;
}

bool lines_open_named(struct lines *lines, const char *path, struct error *error)
{
    enum file_kind kind = file_status_of(path).kind;
    if (kind == FILE_FOLDER || kind == FILE_STREAM)
        return FAIL(error, "%s is not a plain file", path);
    return adopt(lines, fopen(path, "r"), path, error);
}

bool lines_open_text(struct lines *lines, struct slice text, const char *name, struct error *error)
{
    *lines = (struct lines){.name = name, .error = error, .longest = LINES_LONGEST};
    if (!ARRAY_RESERVE(&lines->source.buffer, (int)text.length + 1))
        return FAIL_NO_MEMORY(error);
    array_copy(lines->source.buffer.items, text.text, (int)text.length, 1);
    lines->source.buffer.count = (int)text.length;
    lines->knows_encoding = detect_encoding(&lines->source);
    return true;
}

bool lines_open_shipped(struct lines *lines, const struct shipped_file *file, struct error *error)
{
    return lines_open_text(lines, (struct slice){(const char *)file->bytes, file->size}, file->name,
                           error);
}

bool lines_close(struct lines *lines)
{
    if (lines->owns_stream)
        fclose(lines->source.stream);
    source_free(&lines->source);
    ARRAY_FREE(&lines->buffer);
    lines->text = NULL;
    return !lines->failed;
}

/* Counts the buffered bytes before the next control character, so they can be copied at once. */
static int count_plain_bytes(const struct lines *lines)
{
    const struct source *source = &lines->source;
    const uint8_t *bytes = source_ahead(source);
    int most = min(source->buffer.count - source->used, lines->longest - 1 - lines->buffer.count);
    int count = 0;
    while (count < most && (bytes[count] > '\r' || bytes[count] == '\t'))
        count++;
    return count;
}

/* Reserves space for `bytes` more bytes, plus the byte already read and a terminator. */
static bool make_room(struct lines *lines, int bytes)
{
    if (!ARRAY_RESERVE(&lines->buffer, lines->buffer.count + bytes + 2)) {
        lines->source.failure = ENOMEM; /* unlike `failed`, this survives a rewind */
        return FAIL_NO_MEMORY_IN(lines);
    }
    lines->text = lines->buffer.items;
    return true;
}

static bool refuse_binary(struct lines *lines, const char *at)
{
    *lines->error =
        (struct error){ERROR_NOT_TEXT, "this is not a text file (it holds a zero byte)"};
    lines_locate(lines, at);
    return false;
}

static bool read_line(struct lines *lines, int byte)
{
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = source_byte(&lines->source)) {
        int plain = count_plain_bytes(lines);
        if (!make_room(lines, plain))
            return false;
        const char *end = &lines->text[lines->buffer.count];
        if (byte == 0)
            return refuse_binary(lines, end);
        if (lines->buffer.count >= lines->longest)
            return FAIL_AT(lines, end, "the line is longer than %d bytes", lines->longest);
        lines->text[lines->buffer.count++] = (char)byte;
        source_read(&lines->source, &lines->text[lines->buffer.count], plain);
        lines->buffer.count += plain;
    }
    lines->text[lines->buffer.count] = '\0';
    lines->after_return = byte == '\r';
    if (lines->number > LINES_MOST)
        return FAIL_AT(lines, lines->text, "the file is longer than %d lines", LINES_MOST);
    return true;
}

static bool next_line(struct lines *lines)
{
    if (lines->failed)
        return false;
    lines->buffer.count = 0;
    if (!make_room(lines, 0))
        return false;

    int byte = source_byte(&lines->source);
    if (byte == '\n' && lines->after_return)
        byte = source_byte(&lines->source);
    lines->number += byte != EOF;
    bool read = byte == EOF ? true : read_line(lines, byte);
    if (!read)
        return false;
    lines->failed = lines->source.failure != 0;
    if (lines->failed)
        return FAIL_SYSTEM(lines->error, lines->source.failure, "%s: ", lines->name);
    return byte != EOF;
}

bool lines_next(struct lines *lines)
{
    /* Skip Markdown code fences, which often surround text copied from a chat or a wiki. */
    while (next_line(lines))
        if (lines->keeps_fences || strncmp(lines->text, "```", 3) != 0 || !lines_pass_over(lines))
            return !lines->failed;
    return false;
}

bool lines_pass_over(struct lines *lines)
{
    lines->waste += lines->buffer.count;
    return lines->waste <= LINES_MOST_WASTE ||
           FAIL_AT(lines, lines->text, "the file has more than %d bytes of lines that say nothing",
                   LINES_MOST_WASTE);
}

bool lines_next_filled(struct lines *lines)
{
    while (lines_next(lines))
        if (!scan_end(lines->text) || !lines_pass_over(lines))
            return !lines->failed;
    return false;
}

bool lines_next_ahead(struct lines *lines)
{
    enum {
        LOOK_AHEAD = 1 << 20
    };
    lines->source.holds = true;
    return lines->source.used < LOOK_AHEAD && lines_next(lines);
}

void lines_rewind(struct lines *lines)
{
    lines->source.holds = lines->after_return = lines->failed = false;
    lines->source.used = 0;
    lines->number = 0;
    *lines->error = (struct error){0};
}

int lines_column(const struct lines *lines, const char *at)
{
    int column = 1;
    for (const char *byte = lines->text; byte < at; byte++)
        column += !utf8_is_continuation(*byte);
    return column;
}

void lines_locate(struct lines *lines, const char *at)
{
    error_prefix(lines->error, "%s:%d:%d: ", lines->name, max(1, lines->number),
                 lines_column(lines, at));
    lines->failed = true;
}
