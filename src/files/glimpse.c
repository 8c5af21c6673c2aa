#include "files/glimpse.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "files/import.h"

enum {
    LINES_LOOKED_AT = 400
};

void glimpse_begin(struct glimpse *glimpse, struct lines *lines)
{
    struct source *source = &lines->source;
    int size = sizeof glimpse->magic - 1;
    *glimpse = (struct glimpse){.line = ""};
    if (!source_has(source, size))
        size = source->buffer.count - source->used;
    if (size > 0 && !source->decoder)
        memcpy(glimpse->magic, source_ahead(source), (size_t)size);
}

static void count_row(struct glimpse *glimpse, const char *row)
{
    unsigned char before = ' ';
    for (const char *at = row; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        glimpse->bytes[byte]++;
        glimpse->apart[byte] += !isdigit(before) && !isdigit((unsigned char)at[1]);
        glimpse->values += isdigit(byte) && before != '~';
        glimpse->values += isalpha(byte) && !isalpha(before) && import_is_truth_value(at);
        glimpse->empty_fields += (at == row || byte == before) && strchr(DELIMITERS, byte);
        before = byte;
    }
}

bool glimpse_advance(struct glimpse *glimpse, struct lines *lines)
{
    if (lines->number >= LINES_LOOKED_AT)
        return false;
    if (!lines_next_ahead(lines))
        return false;
    glimpse->line = lines->text;
    glimpse->has_colon = strchr(lines->text, ':') != NULL;
    glimpse->has_header |= glimpse->has_colon;
    size_t length = strlen(lines->text);
    bool is_words = glimpse->has_colon || import_is_words(lines->text);
    if (!is_words)
        count_row(glimpse, lines->text);
    else if (length == glimpse->last_length)
        glimpse->has_odd_row |= import_may_be_row(lines->text);
    glimpse->last_length = length ? length : glimpse->last_length;
    return true;
}

int glimpse_count(const int counts[UINT8_MAX + 1], const char *bytes)
{
    int count = 0;
    for (; *bytes; bytes++)
        count += counts[(unsigned char)*bytes];
    return count;
}

bool glimpse_begins_with(const char *text, const char *word)
{
    return text_ncasecmp(text + strspn(text, " \t\"{"), word, strlen(word)) == 0;
}
