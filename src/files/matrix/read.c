/* Reads a matrix's values: from a spreadsheet, or as they are written in Python, MATLAB or C. */
#include "files/matrix/matrix.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/utf8.h"
#include "files/rows.h"
#include "files/symbol_map/symbol_map.h"

#define PUNCTUATION " \t,;\"'[]{}()|\xC2\xA0"
#define DIGITS "0123456789"

struct reader {
    struct room *room;
    struct import *import;
    struct rows rows;
    struct matrix_layout layout;
    struct matrix_code code;
    bool has_inner_brackets;
    bool field_is_empty;
    int fields_to_skip, lines_to_skip;
};

static bool add_symbol(struct reader *reader, const char *at, int symbol)
{
    reader->field_is_empty = false;
    reader->code.has_begun = true;
    return symbol != NO_SYMBOL && rows_add(&reader->rows, at, symbol);
}

static bool add_characters(struct reader *reader, struct slice word)
{
    for (const char *at = word.text, *next = at; at < word.text + word.length; at = next) {
        utf8_next(&next);
        struct slice glyph = {at, (size_t)(next - at)};
        if (!add_symbol(reader, at,
                        symbols_add(&reader->import->symbols, reader->rows.lines, glyph)))
            return false;
    }
    return true;
}

static bool end_row(struct reader *reader, const char *at)
{
    return reader->rows.next.x == 0 || rows_end_row(&reader->rows, at);
}

/* Whether the word is a whole row, such as 0110. It must be alone on its line or in its quotes. */
static bool is_row_of_touching_cells(const struct reader *reader, struct slice word, bool is_number)
{
    const char *at = word.text;
    const char *after = at + word.length;
    bool is_quoted = *after == '"' || *after == '\'';
    bool is_alone = reader->rows.next.x == 0 && !after[strspn(after, PUNCTUATION)] &&
                    (reader->code.depth <= 1 || is_quoted);
    if (!is_alone || reader->import->format == &occupancy_format)
        return false;
    return is_number
               ? strspn(at, DIGITS "Ee") >= word.length
               : strcspn(at, DIGITS) < word.length || strspn(at, "AaSsBbEeFfGgXx#") >= word.length;
}

static bool read_word(struct reader *reader, struct slice word)
{
    struct symbols *symbols = &reader->import->symbols;
    struct lines *lines = reader->rows.lines;
    double number;
    bool is_number = symbol_read_number(word, &number);
    if (reader->fields_to_skip > 0) {
        reader->fields_to_skip--;
        reader->field_is_empty = false;
        return is_number ||
               FAIL_AT(lines, word.text, "expected the row's number, as the other rows have");
    }
    if (word.length == strlen("...") && text_starts_with(word.text, "..."))
        return FAIL_AT(lines, word.text, "the matrix was printed with a part left out");
    /* Programs for small robots often store a row in the bits of a number, such as 0b1001. */
    if (text_starts_with(word.text, "0b") && strspn(word.text + 2, "01") + 2 == word.length)
        return add_characters(reader, (struct slice){word.text + 2, word.length - 2}) &&
               (reader->code.depth > 1 || end_row(reader, word.text));
    if (is_row_of_touching_cells(reader, word, is_number))
        return add_characters(reader, word);
    return add_symbol(
        reader, word.text,
        is_number && word.length > 1
            ? symbols_add_number(symbols, lines, word, number, matrix_entry_of(number))
            : symbols_add(symbols, lines, word));
}

/* Reads a quoted string as one row, and sets `*length` to its length with the quotes. */
static bool read_string_row(struct reader *reader, const char *at, size_t *length)
{
    const char *close = strchr(at + 1, *at);
    if (!close)
        return FAIL_AT(reader->rows.lines, at, "this string does not end");
    *length = (size_t)(close + 1 - at);
    return add_characters(reader, (struct slice){at + 1, *length - 2}) && end_row(reader, at);
}

static bool end_field(struct reader *reader, const char *at)
{
    bool is_cell = reader->layout.sparse && reader->field_is_empty;
    bool is_skipped = is_cell && reader->fields_to_skip > 0;
    reader->fields_to_skip -= is_skipped;
    bool ended = !is_cell || is_skipped || add_symbol(reader, at, SYMBOL_BLANK);
    reader->field_is_empty = true;
    return ended;
}

static bool read_punctuation(struct reader *reader, const char *at, bool semicolon_ends_row)
{
    bool opens = *at == '[' || *at == '{' || *at == '(';
    bool closes = *at == ']' || *at == '}' || *at == ')';
    reader->code.depth = max(0, reader->code.depth + opens - closes);
    reader->layout.has_tuples |= *at == '(';
    reader->has_inner_brackets |= reader->code.depth > 1;
    if (closes || (*at == ';' && (reader->code.depth > 0 || semicolon_ends_row)))
        return end_row(reader, at);
    return (*at != ',' && *at != ';' && *at != '\t') || end_field(reader, at);
}

static bool has_rows_of_commas(const char *line)
{
    size_t first = strcspn(line, ";\t");
    const char *comma = memchr(line, ',', first);
    return line[first] == ';' && comma && strchr(comma + 1, ',') &&
           strchr(comma + 1, ',') < line + first && strchr(line + first, ',');
}

/*
 * Reads one line's values with the grammar of source code, not CSV: brackets nest, a space
 * separates values, and a semicolon may end a row. A spreadsheet row is the simplest case, and
 * matrix_survey() has already found its layout.
 */
static bool read_values(struct reader *reader, const char *at)
{
    const char *first = at + strspn(at, PUNCTUATION);
    const char *gap = first + strcspn(first, PUNCTUATION);
    bool semicolon_ends_row =
        (*gap == ' ' && isalnum((unsigned char)gap[strspn(gap, " ")])) || has_rows_of_commas(at);
    reader->field_is_empty = true;
    reader->fields_to_skip = reader->layout.row_numbers;
    for (bool read = true; *at;) {
        size_t length = 2;
        /* Fast path: nearly all of a large matrix is a 0 or a 1 followed by a separator. */
        if ((*at == '0' || *at == '1') && (at[1] == ',' || at[1] == ' ') &&
            !reader->fields_to_skip) {
            read = add_symbol(reader, at,
                              symbols_add_byte(&reader->import->symbols, reader->rows.lines, at));
            reader->field_is_empty = at[1] == ',';
        } else if (reader->code.array.has_strings_in_line && (*at == '"' || *at == '\'')) {
            read = read_string_row(reader, at, &length);
        } else if (reader->code.depth > 0 &&
                   (text_starts_with(at, "' '") || text_starts_with(at, "\" \""))) {
            length = strlen("' '");
            read = add_symbol(reader, at, SYMBOL_BLANK);
        } else if ((length = strcspn(at, PUNCTUATION)) == 0) {
            read = read_punctuation(reader, at++, semicolon_ends_row);
        } else if (text_starts_with(at, "...") && scan_end(at + strlen("...")) &&
                   reader->code.depth == 1) {
            return true;
        } else {
            read = read_word(reader, (struct slice){at, length});
        }
        if (!read)
            return false;
        at += length;
    }
    /* In MATLAB's one pair of brackets, a line is a row; in nested ones, a row may wrap. */
    return end_field(reader, at) && (reader->code.depth > 1 || end_row(reader, at));
}

/*
 * When semicolons or tabs separate the fields, a comma between digits is a decimal point. But a
 * number has only one decimal point, so in 0,1,0;0,0,0 the semicolon ends a row instead.
 */
static void convert_decimal_commas(char *line)
{
    const char *delimiter = strpbrk(line + strspn(line, " \t"), ";\t");
    if (!delimiter || !delimiter[strspn(delimiter, ";\t ")] || strpbrk(line, "[]{}") ||
        has_rows_of_commas(line))
        return;
    for (char *comma = strchr(line + 1, ','); comma; comma = strchr(comma + 1, ','))
        if (isdigit((unsigned char)comma[-1]) && isdigit((unsigned char)comma[1]))
            *comma = '.';
}

static bool read_line(struct reader *reader, struct lines *lines)
{
    const char *values = matrix_strip_code(&reader->code, lines, reader->import);
    bool says_nothing = scan_end(values) && !(reader->layout.sparse && strchr(values, '\t'));
    if (says_nothing || lines->number == reader->layout.ruler_line ||
        lines->number == reader->layout.size_line)
        return lines_pass_over(lines);
    if (reader->lines_to_skip > 0) {
        reader->lines_to_skip--;
        return lines_pass_over(lines);
    }
    convert_decimal_commas(lines->text);
    struct point before = reader->rows.next;
    return read_values(reader, values) &&
           (!point_equal(before, reader->rows.next) || lines_pass_over(lines));
}

static bool check_whole(const struct reader *reader, struct lines *lines)
{
    struct room *room = reader->room;
    struct point size = {room->grid.width, room->grid.height};
    struct point said = reader->layout.size;
    if (reader->code.depth > 0 || reader->rows.next.x > 0)
        return FAIL_IN(lines, "the matrix ends before its closing bracket");
    if (reader->layout.size_line && !point_equal(said, size) &&
        !point_equal(said, (struct point){size.y, size.x}))
        return FAIL_IN(lines, "line %d gives the size %d by %d, but the matrix has %d rows of %d",
                       reader->layout.size_line, said.x, said.y, size.y, size.x);
    /* The cells are all alike if each equals the next. */
    if (reader->code.assignment_line &&
        memcmp(room->grid.cells, room->grid.cells + 1, grid_size(&room->grid) - 1) == 0)
        return FAIL_IN(
            lines,
            "the array of line %d is blank, and the program builds its map as it runs, as in "
            "line %d; print the map, and open that",
            reader->code.array.begin.line, reader->code.assignment_line);
    if (reader->code.altering_line)
        return FAIL_IN(lines,
                       "line %d changes the array as the program runs; print the map and open "
                       "that, or put the array in a file alone",
                       reader->code.altering_line);
    if (grid_contains(&room->grid, reader->code.start))
        room->start = reader->code.start;

    /* C lets the values of a two-dimensional array run on without inner braces. */
    struct point declared = reader->code.declared;
    if (point_equal(declared, (struct point){0, 0}) || point_equal(declared, size))
        return true;
    if (max(declared.x, declared.y) > GRID_MAX_SIDE || min(declared.x, declared.y) < 1 ||
        declared.x * declared.y != size.x * size.y || reader->has_inner_brackets)
        return FAIL_IN(lines, "the array is declared as [%d][%d], but has %d rows of %d",
                       declared.y, declared.x, size.y, size.x);
    room->grid.width = declared.x;
    room->grid.height = declared.y;
    return true;
}

static void note_layout(const struct matrix_layout *layout, struct import *import)
{
    if (layout->ruler_line)
        import_note(import, "line %d is read as the numbers of the columns", layout->ruler_line);
    if (layout->counts_to_two)
        import_note(
            import,
            "the first row, 0 1 2, is read as cells; take it out if it numbers the columns");
    import_note_numbers_above(import, 1 + layout->more_lines);
}

bool matrix_read(struct room *room, struct lines *lines, struct import *import)
{
    struct arrays arrays = arrays_survey(lines);
    if (arrays.rows_line)
        return FAIL_IN(lines,
                       "from line %d on, arrays are filled a row at a time, which only running the "
                       "program could follow; print the map, or write it as one array of rows",
                       arrays.rows_line);
    if (arrays.largest.is_drawn) {
        import->format = &maze_format;
        return maze_format.read(room, lines, import);
    }
    struct reader reader = {
        room, import, {.lines = lines}, .code = {.array = arrays.largest, .start = NOWHERE}};
    if (arrays.largest.values == 0)
        reader.layout = matrix_survey(lines, &import->symbols);
    reader.lines_to_skip = reader.layout.more_lines;
    while (lines_next(lines) && read_line(&reader, lines))
        continue;
    if (lines->failed)
        symbol_map_explain_failure(lines, import);
    if (arrays.rival_line)
        import_note(import,
                    "the array of line %d is read, and not that of line %d; to read that one, put "
                    "it in a file alone",
                    arrays.largest.begin.line, arrays.rival_line);
    note_layout(&reader.layout, import);
    reader.layout.has_tuples |= arrays.largest.follows_key;
    bool read = rows_finish(&reader.rows, &room->grid, import) && check_whole(&reader, lines) &&
                matrix_interpret(room, lines, import, &reader.layout);
    if (!read && arrays.rival_line)
        TEXT_APPEND(lines->error->text,
                    "; if the map is the array of line %d, put that in a file alone",
                    arrays.rival_line);
    return read;
}
