/* Reads and writes CSV records, as spreadsheets use them. */
#ifndef FORMATS_TEXT_CSV_H
#define FORMATS_TEXT_CSV_H

#include <stdbool.h>
#include <stdio.h>

#include "base/array.h"

struct csv_field {
    int text;       /* where its plain text begins in the record's `texts` */
    int begin, end; /* where it lies in the line, with its quotes and spaces */
};

/* One row of a CSV file. A zeroed record is empty. */
struct csv_record {
    ARRAY(struct csv_field) fields;
    ARRAY(char) texts;
    bool is_open; /* the line ends inside quotes, so the record continues on the next line */
};

/* Replaces the record's fields. A delimiter of 0 gives one field. False if memory runs out. */
bool csv_record_parse(struct csv_record *record, const char *line, char delimiter);
void csv_record_free(struct csv_record *record);

/* Writes a field, with a leading apostrophe if a spreadsheet would take it for a formula. */
void csv_put_field(FILE *stream, const char *text);
void csv_put_row(FILE *stream, const char *const *fields, int count);

#endif
