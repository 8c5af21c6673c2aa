#include "files/file_preview.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "files/import.h"

enum {
    LINES_LOOKED_AT = 400
};

void file_preview_begin(struct file_preview *preview, struct lines *lines)
{
    struct source *source = &lines->source;
    int size = sizeof preview->magic - 1;
    *preview = (struct file_preview){.line = ""};
    if (!source_has(source, size))
        size = source->buffer.count - source->used;
    if (size > 0 && !source->decoder)
        memcpy(preview->magic, source_ahead(source), (size_t)size);
}

static void count_row(struct file_preview *preview, const char *row)
{
    unsigned char before = ' ';
    for (const char *at = row; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        preview->bytes[byte]++;
        preview->apart[byte] += !isdigit(before) && !isdigit((unsigned char)at[1]);
        preview->values += isdigit(byte) && before != '~';
        preview->values += isalpha(byte) && !isalpha(before) && import_is_truth_value(at);
        preview->empty_fields += (at == row || byte == before) && strchr(DELIMITERS, byte);
        before = byte;
    }
}

bool file_preview_advance(struct file_preview *preview, struct lines *lines)
{
    if (lines->number >= LINES_LOOKED_AT)
        return false;
    if (!lines_next_ahead(lines))
        return false;
    preview->line = lines->text;
    preview->has_colon = strchr(lines->text, ':') != NULL;
    preview->has_header |= preview->has_colon;
    size_t length = strlen(lines->text);
    bool is_words = preview->has_colon || import_is_words(lines->text);
    if (!is_words)
        count_row(preview, lines->text);
    else if (length == preview->last_length)
        preview->has_odd_row |= import_may_be_row(lines->text);
    preview->last_length = length ? length : preview->last_length;
    return true;
}

int file_preview_count(const int counts[UINT8_MAX + 1], const char *bytes)
{
    int count = 0;
    for (; *bytes; bytes++)
        count += counts[(unsigned char)*bytes];
    return count;
}

bool file_preview_begins_with(const char *text, const char *word)
{
    return text_ncasecmp(text + strspn(text, " \t\"{"), word, strlen(word)) == 0;
}
