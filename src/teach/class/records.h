/*
 * The list of a class, as a teacher has it: one name to a line, columns that were pasted, or a CSV
 * file from a course system. Its lines are kept as they are, so that marks can be written into
 * them.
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

/* A line, or several if a quoted field runs on. */
struct record {
    char *text;
    int line;
    struct csv_record csv; /* as the roll's delimiter splits it */
};

struct enrolment {
    char name[SLUG_SIZE], id[ID_SIZE]; /* the ID may be empty */
    int record;
};

/* The caller sets the first two, and leaves the rest zeroed. */
struct roll {
    const char *path;
    const char *encoding; /* empty for UTF-8 */

    char note[512]; /* which columns were taken, and what was passed over; may be empty */
    ARRAY(struct enrolment) students;
    ARRAY(struct record) records;
    char delimiter;      /* 0 for a plain list */
    int heading, points; /* the records of the heading, and of Canvas's Points Possible */
    int own_columns[3];  /* those of the names and the IDs; or NO_COLUMN */
    bool has_mark;       /* of its byte order */
    bool lacks_memory;
};

/* Columns count from 0. Past the last, the field is empty, and this returns false. */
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

/* Splits every record again. */
static inline void roll_set_delimiter(struct roll *roll, char delimiter)
{
    roll->delimiter = delimiter;
    for (int i = 0; i < roll->records.count; i++)
        roll->lacks_memory |=
            !csv_record_parse(&roll->records.items[i].csv, roll->records.items[i].text, delimiter);
}

#endif
