/* Splits the lines of a typed grid into entries. */
#include "formats/text/grid_text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "base/utf8.h"

#define BLANK_SYMBOLS "._-?"
#define WALL_SYMBOLS "Xx#Ww+"
#define END_LETTERS "AaBbSsGg"
#define PATH_SYMBOLS "*oO@^>v</\\↑→↓←↗↘↙↖•●"

struct row_reader {
    struct text_row row;
    int illegible;
    bool has_memory;
};

/* Whether the text is one of the characters in the list, which may be UTF-8. */
static bool is_one_of(const char *text, const char *symbols)
{
    return *text && !utf8_is_continuation(*text) &&
           (int)strlen(text) == utf8_length((unsigned char)*text) && strstr(symbols, text);
}

/* "A24", "2B" and "~4=7" are numbers with a label. Programs may write 7 as "7.0" or "7.000e+00". */
static int read_value(const char *text)
{
    if (text[0] == '~' && isdigit(text[1] & 0x7F))
        text += text[2] == '=' ? strlen("~4=") : strlen(text);
    if (!text[strspn(text, BLANK_SYMBOLS)])
        return ENTRY_BLANK;
    static const char *const no_numbers[] = {"inf", "nan", "none", "∞"};
    for (int i = 0; i < COUNT_OF(no_numbers); i++)
        if (text_casecmp(text, no_numbers[i]) == 0)
            return ENTRY_BLANK;
    if (!text[strspn(text, WALL_SYMBOLS)] || is_one_of(text, "■█⬛"))
        return ENTRY_WALL;
    if (is_one_of(text, END_LETTERS))
        return ENTRY_LETTER;
    if (is_one_of(text, PATH_SYMBOLS))
        return ENTRY_PATH;

    const char *at = text + strspn(text, "AaBb=_");
    double number;
    if (!scan_real(&at, &number) || number != floor(number) || fabs(number) > 999999999)
        return ENTRY_ILLEGIBLE;
    return at[strspn(at, "AaBb_:")] == '\0' ? (int)number : ENTRY_ILLEGIBLE;
}

static void add_entry(struct row_reader *reader, struct slice word, bool is_in_brackets)
{
    char text[64];
    bool fits = TEXT_FORMAT(text, "%.*s", (int)word.length, word.text);
    bool has_asterisks = strchr(text, '*');
    char *plain = text + strspn(text, "*");
    for (char *end = plain + strlen(plain); end > plain && end[-1] == '*';)
        *--end = '\0';

    struct entry entry = {!fits ? ENTRY_ILLEGIBLE : *plain ? read_value(plain) : ENTRY_PATH, false};
    entry.is_highlighted = entry_is_number(entry.value) && (has_asterisks || is_in_brackets);
    reader->has_memory &= ARRAY_PUSH(&reader->row.entries, entry);
    reader->has_memory &= ARRAY_PUSH(&reader->row.filled, entry);
    reader->illegible += entry.value == ENTRY_ILLEGIBLE;
}

/* A drawing may have no spaces between its cells, as in "A**#..B". */
static bool is_unspaced_row(const char *line)
{
    const char *end = line + strspn(line, BLANK_SYMBOLS WALL_SYMBOLS END_LETTERS PATH_SYMBOLS);
    return scan_end(end) && (strpbrk(line, ".#*X<>") || *line & 0x80);
}

static void add_characters(struct row_reader *reader, const char *line)
{
    for (const char *next = line; !scan_end(line); line = next) {
        utf8_next(&next);
        add_entry(reader, (struct slice){line, (size_t)(next - line)}, false);
    }
}

/* A field may hold many entries: a row that is typed with spaces is all one field. */
static void take_field(struct row_reader *reader, const char *field)
{
    const char *at = field;
    if (field[strspn(field, ENTRY_PADDING)] == '\0')
        reader->has_memory &= ARRAY_PUSH(&reader->row.entries, (struct entry){ENTRY_BLANK, false});
    for (struct slice word; scan_token(&at, ENTRY_PADDING, &word);)
        add_entry(reader, word,
                  word.text > field && strchr("([", word.text[-1]) && *at && strchr(")]", *at));
}

/* In a Markdown table, an empty field is a blank cell, and the last bar only closes the row. */
static void add_fields(struct row_reader *reader, const char *line, bool is_table)
{
    char *copy = text_duplicate(line);
    const char *rest = copy;
    reader->has_memory = copy != NULL;
    for (struct slice field; scan_field(&rest, is_table ? "|" : ",;\t", &field);) {
        copy[field.text + field.length - copy] = '\0';
        if (!is_table || rest || !scan_end(field.text))
            take_field(reader, is_table && scan_end(field.text) ? "." : field.text);
    }
    free(copy);
}

/* Returns true for a horizontal rule, such as "|---|:-:|" or "+---+---+". */
static bool is_rule(const char *line)
{
    return !line[strspn(line, "|-:+= ")] &&
           (strstr(line, "--") || strstr(line, "|-") || strstr(line, ":-"));
}

/* A line is a row if two thirds of its entries are legible, so a typo spoils only one cell. */
bool grid_text_add(grid_text_t *rows, const char *line, int number)
{
    struct row_reader reader = {{.line = number, .next_line = number + 1}, .has_memory = true};
    const char *start = line + strspn(line, " ");
    if (is_rule(line)) {
        if (rows->count > 0 && ARRAY_LAST(rows).next_line == number) {
            ARRAY_LAST(rows).next_line++;
            ARRAY_LAST(rows).is_above_rule = true;
        }
        return true;
    }
    if (*start == '|' && strchr(start + 1, '|'))
        add_fields(&reader, start + 1, true);
    else if (is_unspaced_row(start))
        add_characters(&reader, start);
    else
        add_fields(&reader, line, false);

    struct text_row row = reader.row;
    bool is_row =
        3 * reader.illegible <= row.filled.count && (row.filled.count > 0 || row.entries.count > 1);
    if (reader.has_memory && is_row && ARRAY_PUSH(rows, row))
        return true;
    ARRAY_FREE(&row.entries);
    ARRAY_FREE(&row.filled);
    return reader.has_memory && !is_row;
}

void grid_text_drop(grid_text_t *rows)
{
    struct text_row *row = &rows->items[--rows->count];
    ARRAY_FREE(&row->entries);
    ARRAY_FREE(&row->filled);
}

void grid_text_free(grid_text_t *rows)
{
    while (rows->count > 0)
        grid_text_drop(rows);
    ARRAY_FREE(rows);
}
