#include "teach/class/gradebook.h"

#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"

/* Canvas adds the assignment's number to its title: "Week 1 (5501)". */
static bool is_heading_for(const char *heading, const char *name)
{
    size_t length = strlen(name);
    const char *rest = heading + length;
    return text_ncasecmp(heading, name, length) == 0 &&
           (!*rest || (text_starts_with(rest, " (") &&
                       text_equal(rest + 2 + strspn(rest + 2, "0123456789"), ")")));
}

/* Returns the field's decimal mark, or 0 if it has none or is ambiguous, like 1,000 and 1.000. */
static char decimal_mark_of(const char *field)
{
    const char *mark = field + strspn(field, "0123456789");
    if (mark == field || !*mark || field[strspn(field, "0123456789.,")])
        return '\0';
    const char *last = mark;
    for (const char *at = mark; (at = strpbrk(at + 1, ".,")) != NULL;)
        last = at;
    bool is_clear = last == mark ? strlen(last + 1) != 3 : *last != *mark;
    return is_clear ? *last : '\0';
}

/* Returns the number of decimal commas in a column minus the number of decimal points. */
static int count_commas(const struct roll *roll, int column)
{
    int votes = 0;
    for (int i = 0; i < COUNT_OF(roll->own_columns); i++)
        if (roll->own_columns[i] == column)
            return 0;
    for (int record = roll->heading + 1; record < roll->records.count; record++) {
        char field[FIELD_SIZE];
        roll_field(roll, record, column, field);
        votes += (decimal_mark_of(field) == ',') - (decimal_mark_of(field) == '.');
    }
    return votes;
}

/* Decides by the grade column, or failing that by the other columns, or else by the delimiter. */
static bool has_decimal_commas(const struct gradebook *gradebook)
{
    const struct roll *roll = &gradebook->roll;
    int votes = count_commas(roll, gradebook->column);
    bool is_open = votes == 0;
    for (int column = 0; is_open && roll_field(roll, roll->heading, column, (char[FIELD_SIZE]){0});
         column++)
        votes += count_commas(roll, column);
    return votes != 0 ? votes > 0 : roll->delimiter == ';';
}

bool gradebook_find_column(struct gradebook *gradebook, struct error *error)
{
    const struct roll *roll = &gradebook->roll;
    char heading[FIELD_SIZE];
    int count = 0;
    if (roll->heading == NO_RECORD || !roll->delimiter)
        return FAIL(error, "%s is no table with headings, such as Name and ID", roll->path);
    gradebook->is_new = true;
    for (; roll_field(roll, roll->heading, count, heading); count++) {
        if (!is_heading_for(heading, gradebook->column_name))
            continue;
        if (!gradebook->is_new)
            return FAIL(error,
                        "%s has more than one column '%s'; give its whole heading, as in '%s'",
                        roll->path, gradebook->column_name, heading);
        gradebook->is_new = false;
        gradebook->column = count;
    }
    if (gradebook->is_new)
        gradebook->column = count;
    for (int i = 0; i < COUNT_OF(roll->own_columns); i++)
        if (roll->own_columns[i] == gradebook->column)
            return FAIL(error, "the column '%s' says who the students are, and takes no marks",
                        gradebook->column_name);
    gradebook->has_decimal_commas = has_decimal_commas(gradebook);
    return true;
}

/* Finds the student by the row's ID column, or by an e-mail address in any column. */
static int find_by_id(const struct roll *roll, const struct enrolment *row, const class_t *class)
{
    struct students found = class_find_id(class, row->id);
    char field[FIELD_SIZE];
    for (int column = 0; roll_field(roll, row->record, column, field); column++)
        if (strchr(field, '@') && class_find_id(class, field).count == 1)
            found = class_find_id(class, field);
    return found.count == 1 ? found.first : NO_STUDENT;
}

/* Finds the student with the same name. A name with a word more or less may be somebody else's. */
static int find_by_name(const struct enrolment *row, const class_t *class)
{
    struct name_words words = name_words_of(row->name);
    struct students found = class_find_name(class, row->name);
    return found.count == 1 && name_is_same(&class->items[found.first].words, &words) ? found.first
                                                                                      : NO_STUDENT;
}

static bool is_like(const struct student *student, const struct enrolment *row)
{
    struct name_words words = name_words_of(row->name);
    return name_likeness(&student->words, &words) > 0;
}

void gradebook_find_students(struct gradebook *gradebook, class_t *class)
{
    const struct enrolment *rows = gradebook->roll.students.items;
    int count = gradebook->roll.students.count;
    int owners[MOST_STUDENTS] = {0}; /* by row */
    int claims[MOST_STUDENTS] = {0}; /* by student */
    int agreeing = 0;
    /* Two lists may number people differently, so IDs count only if most agree with the names. */
    for (int row = 0; row < count; row++) {
        owners[row] = find_by_id(&gradebook->roll, &rows[row], class);
        if (owners[row] != NO_STUDENT)
            agreeing += is_like(&class->items[owners[row]], &rows[row]) ? 1 : -1;
    }
    for (int row = 0; row < count; row++) {
        int by_id = owners[row];
        if (agreeing <= 0 || by_id == NO_STUDENT)
            owners[row] = find_by_name(&rows[row], class);
        int owner = owners[row];
        if (owner != NO_STUDENT && agreeing > 0 && by_id == NO_STUDENT && *rows[row].id &&
            *class->items[owner].id)
            owner = owners[row] = NO_STUDENT;
        if (owner == NO_STUDENT)
            continue;
        claims[owner]++;
        gradebook->is_doubtful[owner] =
            by_id != NO_STUDENT && (by_id != owner || !is_like(&class->items[owner], &rows[row]));
    }
    for (int i = 0; i < class->count; i++)
        gradebook->records[i] = NO_RECORD;
    for (int row = 0; row < count; row++) {
        if (owners[row] == NO_STUDENT || claims[owners[row]] != 1)
            continue;
        gradebook->records[owners[row]] = rows[row].record;
        TEXT_FORMAT(class->items[owners[row]].other_id, "%s", rows[row].id);
    }
}

double gradebook_number(const struct gradebook *gradebook, const char *field)
{
    char plain[FIELD_SIZE] = "";
    char mark = decimal_mark_of(field);
    if (!mark)
        mark = gradebook->has_decimal_commas ? ',' : '.';
    for (; *field; field++)
        if (*field == mark || !strchr(".,", *field))
            TEXT_APPEND(plain, "%c", *field == mark ? '.' : *field);
    const char *at = plain;
    double number;
    return scan_real(&at, &number) && scan_end(at) ? number : NAN;
}

double gradebook_points_possible(const struct gradebook *gradebook)
{
    const struct roll *roll = &gradebook->roll;
    char field[FIELD_SIZE] = "";
    if (roll->points != NO_RECORD)
        roll_field(roll, roll->points, gradebook->column, field);
    else if (roll_field(roll, roll->heading, gradebook->column + 1, field) &&
             text_casecmp(field, "Maximum Grade") == 0)
        roll_field(roll, roll->students.items[0].record, gradebook->column + 1, field);
    return gradebook_number(gradebook, field);
}

bool gradebook_cell_is_open(const struct gradebook *gradebook, int student, char value[FIELD_SIZE])
{
    roll_field(&gradebook->roll, gradebook->records[student], gradebook->column, value);
    /* Moodle writes a dash where there is no grade. */
    return !value[strspn(value, "- ")] ||
           (gradebook->replaces_grades && !isnan(gradebook_number(gradebook, value)));
}

/* Formats the value to write in this record's grade column; empty if there is nothing to write. */
static void format_value(const struct gradebook *gradebook, const struct marking *marking,
                         int record, char value[FIELD_SIZE])
{
    *value = '\0';
    if (record == gradebook->roll.points && gradebook->is_new)
        text_format(value, FIELD_SIZE, "%g", gradebook->out_of);
    for (int i = 0; i < marking->class.count; i++) {
        const struct hand_in *hand_in =
            gradebook->records[i] == record ? marking_hand_in_of(marking, i) : NULL;
        if (hand_in && hand_in->is_marked &&
            gradebook_cell_is_open(gradebook, i, (char[FIELD_SIZE]){0}))
            text_format(value, FIELD_SIZE, "%g",
                        verdict_grade(&hand_in->verdict, gradebook->out_of));
    }
}

static void write_record(const struct gradebook *gradebook, const struct record *record,
                         const char *value, FILE *stream)
{
    char delimiter = gradebook->roll.delimiter;
    int count = record->csv.fields.count;
    int length = (int)strlen(record->text);
    struct csv_field field = gradebook->column < count
                                 ? record->csv.fields.items[gradebook->column]
                                 : (struct csv_field){.begin = length, .end = length};
    fwrite(record->text, 1, (size_t)field.begin, stream);
    for (int column = max(1, count); column <= gradebook->column; column++)
        putc(delimiter, stream);
    if (delimiter != ',' && !isnan(gradebook_number(gradebook, value)))
        fputs(value, stream);
    else
        csv_put_field(stream, value);
    fputs(record->text + field.end, stream);
}

void gradebook_write(const struct gradebook *gradebook, const struct marking *marking, FILE *stream)
{
    const struct roll *roll = &gradebook->roll;
    fputs(roll->has_mark ? "\xEF\xBB\xBF" : "", stream);
    for (int record = 0; record < roll->records.count; record++) {
        const char *text = roll->records.items[record].text;
        char value[FIELD_SIZE];
        format_value(gradebook, marking, record, value);
        if (gradebook->has_decimal_commas && strchr(value, '.'))
            *strchr(value, '.') = ',';
        if (record == roll->heading && gradebook->is_new)
            TEXT_FORMAT(value, "%s", gradebook->column_name);
        bool lacks_column = gradebook->is_new && record >= roll->heading &&
                            !roll_field(roll, record, gradebook->column, (char[FIELD_SIZE]){0});
        if (*value || lacks_column)
            write_record(gradebook, &roll->records.items[record], value, stream);
        else
            fputs(text, stream);
        putc('\n', stream);
    }
}
