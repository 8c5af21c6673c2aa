#include "formats/text/csv.h"

#include <csv.h>
#include <string.h>

#include "base/text.h"

struct parsing {
    struct csv_record *record;
    int position; /* of the byte that libcsv is reading */
    bool lacks_memory;
};

static void on_field(void *text, size_t length, void *context)
{
    struct parsing *parsing = context;
    struct csv_record *record = parsing->record;
    int begin = record->fields.count > 0 ? ARRAY_LAST(&record->fields).end + 1 : 0;
    struct csv_field field = {record->texts.count, begin, parsing->position};
    parsing->lacks_memory |= !ARRAY_RESERVE(&record->texts, field.text + (int)length + 1) ||
                             !ARRAY_PUSH(&record->fields, field);
    if (parsing->lacks_memory)
        return;
    memcpy(&record->texts.items[field.text], text, length + 1);
    record->texts.count += (int)length + 1;
}

static void on_end(int ending, void *context)
{
    ((struct parsing *)context)->record->is_open = false;
}

/* Feeds libcsv one byte at a time to learn where each field ends, so that it can be replaced. */
bool csv_record_parse(struct csv_record *record, const char *line, char delimiter)
{
    struct parsing parsing = {record, .position = 0};
    struct csv_parser parser;
    record->fields.count = record->texts.count = 0;
    record->is_open = true;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    for (; line[parsing.position]; parsing.position++)
        csv_parse(&parser, &line[parsing.position], 1, on_field, on_end, &parsing);
    csv_parse(&parser, "\n", 1, on_field, on_end, &parsing);
    parsing.lacks_memory |= csv_error(&parser) != CSV_SUCCESS;
    if (!parsing.lacks_memory)
        csv_fini(&parser, on_field, NULL, &parsing);
    csv_free(&parser);
    return !parsing.lacks_memory;
}

void csv_record_free(struct csv_record *record)
{
    ARRAY_FREE(&record->fields);
    ARRAY_FREE(&record->texts);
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
