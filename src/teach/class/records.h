/*
 * A roll is a class list as the teacher has it: one name per line, pasted columns, or a CSV file
 * from a course system. The original text of each line is kept, so that the file can be written
 * back with grades added.
 */
#ifndef TEACH_CLASS_RECORDS_H
#define TEACH_CLASS_RECORDS_H

#include "base/array.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/text/csv.h"
#include "teach/class/names.h"

enum {
    MOST_STUDENTS = 1000,
    ID_SIZE = 64,
    FIELD_SIZE = 2 * SLUG_SIZE,
    NO_RECORD = -1,
    NO_COLUMN = -1,
};

/* One line of the file, or several if a quoted field contains line breaks. */
struct record {
    char *text;
    int line;
    struct csv_record csv; /* the text, split at the roll's delimiter */
};

struct enrolment {
    char name[SLUG_SIZE], id[ID_SIZE]; /* the ID may be empty */
    int record;
};

/* The caller sets the first two members and zeroes the rest. */
struct roll {
    const char *path;
    const char *encoding; /* empty for UTF-8 */

    char note[512]; /* which columns were used and which rows were skipped; may be empty */
    ARRAY(struct enrolment) students;
    ARRAY(struct record) records;
    char delimiter;      /* 0 for a plain list */
    int heading, points; /* the records of the heading, and of Canvas's Points Possible */
    int own_columns[3];  /* the two name columns and the ID column; or NO_COLUMN */
    bool has_mark;       /* the file began with a byte order mark */
    bool lacks_memory;
};

/* Copies a field. Columns count from 0. If there is no such field, gives "" and returns false. */
static inline bool roll_field(const struct roll *roll, int record, int column,
                              char field[FIELD_SIZE])
{
    *field = '\0';
    if (column == NO_COLUMN || record >= roll->records.count)
        return false;
    const struct csv_record *csv = &roll->records.items[record].csv;
    if (column < csv->fields.count)
        text_format(field, FIELD_SIZE, "%s", &csv->texts.items[csv->fields.items[column].text]);
    return column < csv->fields.count;
}

/* Sets the delimiter and splits every record again. */
static inline void roll_set_delimiter(struct roll *roll, char delimiter)
{
    roll->delimiter = delimiter;
    for (int i = 0; i < roll->records.count; i++)
        roll->lacks_memory |=
            !csv_record_parse(&roll->records.items[i].csv, roll->records.items[i].text, delimiter);
}

#endif
