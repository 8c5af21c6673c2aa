#include "formats/text/csv.h"

#include <csv.h>
#include <string.h>

#include "base/text.h"

/* libcsv does not tell where a field lay, and a gradebook is handed back with the rest untouched.
 */
static const char *field_end(const char *at, char delimiter, bool *is_quoted)
{
    at += strspn(at, " ");
    bool has_quotes = *at == '"';
    for (*is_quoted = false; *at && (*is_quoted || *at != delimiter); at++)
        *is_quoted ^= has_quotes && *at == '"';
    return at;
}

bool csv_find_field(const char *record, char delimiter, int column, struct slice *field)
{
    bool is_quoted;
    const char *end = field_end(record, delimiter, &is_quoted);
    for (; column > 0 && *end; column--) {
        record = end + 1;
        end = field_end(record, delimiter, &is_quoted);
    }
    *field = column > 0 ? (struct slice){end, 0} : (struct slice){record, (size_t)(end - record)};
    return column == 0;
}

bool csv_copy_field(const char *record, char delimiter, int column, char *text, size_t size)
{
    struct slice field;
    bool found = csv_find_field(record, delimiter, column, &field);
    text_format(text, size, "%.*s", (int)field.length, field.text);
    const char *from = text_trim(text);
    bool has_quotes = *from == '"' && text_ends_with(from + 1, "\"");
    char *to = text;
    for (from += has_quotes; *from && (!has_quotes || from[1]); from++) {
        from += has_quotes && from[0] == '"' && from[1] == '"' && from[2];
        *to++ = *from;
    }
    *to = '\0';
    return found;
}

bool csv_quote_is_open(const char *record, char delimiter)
{
    bool is_quoted;
    while (*(record = field_end(record, delimiter, &is_quoted)))
        record++;
    return is_quoted;
}

void csv_put_field(FILE *stream, const char *text)
{
    char field[TEXT_INERT_SIZE];
    char first = text[strspn(text, " ")];
    TEXT_FORMAT(field, "%s", first && strchr("=+-@", first) ? "'" : "");
    text_append_inert(field, sizeof field, text);
    if (strpbrk(field, ",;\""))
        csv_fwrite(stream, field, strlen(field));
    else
        fputs(field, stream);
}

void csv_put_row(FILE *stream, const char *const *fields, int count)
{
    for (int i = 0; i < count; i++) {
        csv_put_field(stream, fields[i]);
        putc(i < count - 1 ? ',' : '\n', stream);
    }
}
