/* Lines of fields, as spreadsheets save and open them. */
#ifndef FORMATS_TEXT_CSV_H
#define FORMATS_TEXT_CSV_H

#include <stdbool.h>
#include <stdio.h>

#include "base/scan.h"

/*
 * The rest are for a record of a true CSV file, which has one delimiter, and quotes that protect
 * it. Without a delimiter, the record is one field. Columns count from 0.
 */

/* Where a field lies, with its quotes and spaces. False, and at the end, if there are too few. */
bool csv_find_field(const char *record, char delimiter, int column, struct slice *field);

/* The same field as plain text, cut to fit. */
bool csv_copy_field(const char *record, char delimiter, int column, char *text, size_t size);

/* Whether the record goes on in the next line. */
bool csv_quote_is_open(const char *record, char delimiter);

/* Text that would be taken for a formula gets an apostrophe. */
void csv_put_field(FILE *stream, const char *text);
void csv_put_row(FILE *stream, const char *const *fields, int count);

#endif
