#include "teach/class/roll.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "files/lines.h"
#include "formats/text/csv.h"
#include "teach/class/columns.h"

enum {
    MOST_RECORDS = 20 * MOST_STUDENTS
};

#define FAIL_ON(roll, record, error, ...)                                                          \
    (error_set(error, __VA_ARGS__),                                                                \
     FAIL_WITHIN(error, "%s:%d: ", (roll)->path, (roll)->records.items[record].line))

/* Rejects badly encoded text, since garbled names would go unnoticed until they were printed. */
static bool check_encoding(struct lines *lines, const struct roll *roll)
{
    for (const char *next = lines->text; *next;) {
        const char *at = next;
        /* U+FFFD is valid in a UTF-8 file, but after a conversion it marks a bad byte. */
        if (utf8_next(&next) != UTF8_INVALID ||
            (!roll->encoding[0] && text_starts_with(at, "\uFFFD")))
            continue;
        if (roll->encoding[0])
            return FAIL_AT(lines, at, "this is not text in %s", roll->encoding);
        return FAIL_AT(lines, at,
                       "this is not UTF-8; name the file's encoding, as in --encoding cp1252 "
                       "for Excel in western countries, or save it as UTF-8");
    }
    return true;
}

static bool read_records(struct roll *roll, struct lines *lines)
{
    roll->has_mark = lines->knows_encoding;
    if (roll->encoding[0] && !lines_set_encoding(lines, roll->encoding))
        return false;
    while (lines_next_filled(lines)) {
        if (!check_encoding(lines, roll))
            return false;
        if (roll->records.count == MOST_RECORDS)
            return FAIL_IN(lines, "a class has at most %d students", MOST_STUDENTS);
        struct record record = {text_duplicate(lines->text), .line = lines->number};
        if (!record.text || !ARRAY_PUSH(&roll->records, record)) {
            free(record.text);
            return FAIL_NO_MEMORY_IN(lines);
        }
    }
    return true;
}

/* A quoted field, such as a comment in a gradebook, may hold several lines, and blank ones. */
static bool join_records(struct roll *roll, struct error *error)
{
    struct record *records = roll->records.items;
    for (int i = roll->heading + 1; roll->delimiter && i < roll->records.count; i++) {
        for (int last = records[i].line; records[i].csv.is_open;) {
            if (i + 1 == roll->records.count)
                return FAIL_ON(roll, i, error, "this row has a quote that is not closed");
            struct record next = records[i + 1];
            size_t length = strlen(records[i].text);
            size_t breaks = (size_t)(next.line - last);
            char *text = realloc(records[i].text, length + breaks + strlen(next.text) + 1);
            if (!text)
                return FAIL_NO_MEMORY(error);
            memset(text + length, '\n', breaks);
            memcpy(text + length + breaks, next.text, strlen(next.text) + 1);
            records[i].text = text;
            last = next.line;
            free(next.text);
            csv_record_free(&next.csv);
            roll->records.count--;
            memmove(&records[i + 1], &records[i + 2],
                    (size_t)(roll->records.count - i - 1) * sizeof *records);
            if (!csv_record_parse(&records[i].csv, text, roll->delimiter))
                return FAIL_NO_MEMORY(error);
        }
    }
    return true;
}

/* Moodle writes "Participant 57". A spreadsheet may keep a number as '57, or save it as 57.0. */
static const char *plain_id(char *field)
{
    char *end = field + strspn(field, "0123456789");
    if (end > field && *end == '.' && !end[1 + strspn(end + 1, "0")])
        *end = '\0';
    const char *digits = field + strlen(field);
    while (digits > field && isdigit((unsigned char)digits[-1]))
        digits--;
    bool is_labelled = *digits && strpbrk(field, " /") && strpbrk(field, "0123456789") == digits;
    return is_labelled ? digits : field + (*field == '\'');
}

/* Detects the damage caused by reading a file in the wrong encoding and saving it again. */
static bool is_garbled(const char *name)
{
    bool has_one = false;
    while (*name) {
        uint32_t character = utf8_next(&name);
        has_one |= character == UTF8_INVALID || (character >= 0x80 && utf8_is_control(character));
    }
    return has_one;
}

static bool enrol(struct roll *roll, int record, const char *name, const char *id,
                  struct error *error)
{
    struct enrolment student = {.record = record};
    char slug[SLUG_SIZE];
    name_slug(name, slug);
    if (!TEXT_FORMAT(student.name, "%s", name) || strchr(name, '\n'))
        return FAIL_ON(roll, record, error, "a name is one line of at most %d bytes",
                       SLUG_SIZE - 1);
    if (is_garbled(name))
        TEXT_APPEND(roll->note, "%sthe name on line %d has a character that cannot be printed",
                    roll->note[0] ? "; " : "", roll->records.items[record].line);
    if (!TEXT_FORMAT(student.id, "%s", id))
        return FAIL_ON(roll, record, error, "an ID is at most %d bytes", ID_SIZE - 1);
    if (!slug[0])
        return FAIL_ON(roll, record, error, "a name needs a letter or a digit");
    for (int i = 0; *id && i < roll->students.count; i++)
        if (text_equal(roll->students.items[i].id, id))
            return FAIL_ON(roll, record, error, "'%s' has the same ID as '%s', %s", name,
                           roll->students.items[i].name, id);
    if (roll->students.count == MOST_STUDENTS)
        return FAIL_ON(roll, record, error, "a class has at most %d students", MOST_STUDENTS);
    return ARRAY_PUSH(&roll->students, student) || FAIL_NO_MEMORY(error);
}

/* Reads a field and replaces no-break spaces, which are common in text pasted from a web page. */
static void read_field(const struct roll *roll, int record, int column, char field[FIELD_SIZE])
{
    roll_field(roll, record, column, field);
    for (char *at = field; (at = strstr(at, "\u00A0")) != NULL; *at = ' ')
        memmove(at, at + 1, strlen(at));
}

/* Recognises Canvas's "Test Student", with the two words in either order. */
static bool is_test_student(const char *name)
{
    char slug[SLUG_SIZE];
    name_slug(name, slug);
    return text_equal(slug, "test-student") || text_equal(slug, "student-test");
}

static bool read_student(struct roll *roll, int record, struct columns columns, struct error *error)
{
    char parts[2][FIELD_SIZE];
    char whole[2 * FIELD_SIZE];
    char id[FIELD_SIZE];
    read_field(roll, record, columns.names[0], parts[0]);
    read_field(roll, record, columns.names[1], parts[1]);
    read_field(roll, record, columns.id, id);
    TEXT_FORMAT(whole, "%s %s", parts[0], parts[1]);
    const char *name = text_trim(whole);
    /* Skip empty rows, totals, and Canvas's metadata rows and test student. */
    if (text_equal(name, "Points Possible"))
        roll->points = record;
    bool is_made_up = roll->delimiter && is_test_student(name);
    if (is_made_up)
        TEXT_APPEND(roll->note, "; Canvas's test student is passed over");
    const char *text = roll->records.items[record].text;
    bool is_empty = !text[strspn(text, DELIMITERS " ")] || (!*name && strstr(text, " Posting"));
    bool is_summary =
        !*id && roll->delimiter && (text_equal(name, "Average") || text_equal(name, "Total"));
    if (is_summary)
        TEXT_APPEND(roll->note, "; the row '%s' is passed over", name);
    if (is_empty || is_summary || roll->points == record || is_made_up)
        return true;
    return enrol(roll, record, name, plain_id(text_trim(id)), error);
}

bool roll_load(struct roll *roll, struct error *error)
{
    struct lines lines;
    roll->heading = roll->points = NO_RECORD;
    if (!lines_open_file(&lines, roll->path, error))
        return false;
    read_records(roll, &lines);
    if (!lines_close(&lines))
        return false;
    columns_find_heading(roll);
    if (roll->lacks_memory)
        return FAIL_NO_MEMORY(error);
    if (!join_records(roll, error))
        return false;

    struct columns columns = columns_choose(roll);
    memcpy(roll->own_columns, (int[]){columns.names[0], columns.names[1], columns.id},
           sizeof roll->own_columns);
    if (roll->heading > 0)
        TEXT_APPEND(roll->note, "%sthe %d line%s above the heading %s passed over",
                    roll->note[0] ? "; " : "", roll->heading, text_plural(roll->heading),
                    roll->heading == 1 ? "is" : "are");
    for (int record = roll->heading + 1; record < roll->records.count; record++)
        if (!read_student(roll, record, columns, error))
            return false;
    return roll->students.count > 0 || FAIL(error, "%s has no names", roll->path);
}

void roll_free(struct roll *roll)
{
    for (int i = 0; i < roll->records.count; i++) {
        free(roll->records.items[i].text);
        csv_record_free(&roll->records.items[i].csv);
    }
    ARRAY_FREE(&roll->records);
    ARRAY_FREE(&roll->students);
}
