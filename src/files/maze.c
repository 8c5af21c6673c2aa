/*
 * Reads text mazes as courses and puzzles draw them: # or a block for wall, and space or . for
 * floor. The difficulty is that a space may be either a floor cell or just a gap between cells. A
 * first pass therefore collects evidence and picks one of four styles. A second pass reads each
 * cell as a symbol, and symbol_map_apply() then decides what the symbols mean.
 */
#include "files/rows.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "files/matrix/arrays.h"
#include "files/symbol_map/symbol_map.h"

enum style {
    STYLE_DRAWN,  /* every character is a cell, including spaces */
    STYLE_SPACED, /* like STYLE_DRAWN, but with a space between cells */
    STYLE_DOTTED, /* floor has its own symbol, so spaces only separate cells */
    STYLE_FIELDS, /* from a spreadsheet: an empty field is floor */
};

struct reader {
    struct import *import;
    struct rows rows;
    struct array array; /* the array of strings, if the maze is in source code */
    const char *closer; /* the text that will close the currently open comment */
    size_t last_length; /* the length of the last row that detect_style() saw */
    enum style style;
    int blank_lines; /* since the last row */
    bool has_digit_walls;
    int number_lines; /* above the grid */
    bool closed;      /* the last row had a wall at both ends */
};

static struct slice next_glyph(const char **at)
{
    const char *glyph = *at;
    if ((unsigned char)*glyph < 0x80)
        ++*at;
    else
        utf8_next(at);
    return (struct slice){glyph, (size_t)(*at - glyph)};
}

static enum meaning role_of(const struct reader *reader, struct slice glyph)
{
    const struct symbols *symbols = &reader->import->symbols;
    int known = glyph.length == 1 && symbols->bytes[(uint8_t)*glyph.text]
                    ? symbols->bytes[(uint8_t)*glyph.text]
                    : symbols_find(symbols, glyph);
    return known == NO_SYMBOL ? symbol_usual_role(glyph) : symbols->items[known].role;
}

/* Whether it is a blank, or spreadsheet punctuation that is not listed as a symbol. */
static bool is_separator(const struct reader *reader, struct slice glyph)
{
    char first = *glyph.text;
    if (first == ',' || first == ';' || first == '"')
        return symbols_find(&reader->import->symbols, glyph) == NO_SYMBOL;
    return first == ' ' || first == '\t' || (first == '\xC2' && glyph.text[1] == '\xA0');
}

static bool has_only_numbers(const char *line)
{
    return line[strspn(line, "0123456789x[](){} " DELIMITERS)] == '\0';
}

/* Whether the line is a title, a size, or the start or end of a list of strings in code. */
static bool is_heading(const struct reader *reader, const char *line)
{
    if (strlen(line) == reader->last_length && import_may_be_row(line) &&
        !strpbrk(line, "0123456789"))
        return false;
    bool is_all_known = reader->import->symbol_map[0] || reader->has_digit_walls;
    for (const char *at = line; is_all_known && *at;)
        is_all_known = role_of(reader, next_glyph(&at)) != MEANS_NOTHING;
    return !is_all_known && (import_is_words(line) || has_only_numbers(line));
}

/* Strips what surrounds a row: trailing blanks and commas, and the quotes of a string. */
static char *bare_row(char *line, enum style style)
{
    char *triple = strstr(line, "\"\"\"") ? strstr(line, "\"\"\"") : strstr(line, "'''");
    char *open = style == STYLE_FIELDS ? NULL : strpbrk(line, "\"'");
    char *close = open ? strchr(open + 1, *open) : NULL;
    if (triple && memchr(line, '=', (size_t)(triple - line))) {
        line = triple + 3 + (triple[3] == '\\');
    } else if (triple) {
        *triple = '\0';
    } else if (close && !strchr(close + 1, *open)) {
        *close = '\0';
        line = open + 1;
    }
    text_trim_fields(line);
    return line;
}

static char *current_row(struct reader *reader, enum style style)
{
    struct lines *lines = reader->rows.lines;
    if (reader->array.is_drawn) {
        arrays_blank_comments(&reader->array, lines, &reader->closer);
        arrays_isolate(&reader->array, lines);
    }
    return bare_row(lines->text, style);
}

/* Evidence from the first rows about how cells are separated. */
struct evidence {
    bool dots, fields, inner_spaces;
    bool strangers;   /* symbols that have no role, and may be the floor */
    bool wide_gaps;   /* two separators in a row */
    bool neighbours;  /* two cells with nothing between them */
    bool odd_columns; /* a cell appears in an odd column */
    bool spaced_wall; /* as in "# # #" */
};

static void gather_evidence(struct evidence *evidence, const struct reader *reader, const char *row)
{
    const char *at = row + strspn(row, " \t");
    evidence->fields |= strpbrk(at, DELIMITERS) != NULL;
    evidence->spaced_wall |= strstr(row, "# # #") || strstr(row, "X X X") || strstr(row, "█ █ █");
    bool after_cell = false;
    for (int column = (int)(at - row); *at; column++) {
        struct slice glyph = next_glyph(&at);
        bool is_cell = !is_separator(reader, glyph);
        enum meaning role = is_cell ? role_of(reader, glyph) : MEANS_WALL;
        evidence->dots |= role == MEANS_FLOOR;
        evidence->strangers |= role == MEANS_NOTHING;
        evidence->inner_spaces |= !is_cell;
        evidence->wide_gaps |= !is_cell && !after_cell;
        evidence->neighbours |= is_cell && after_cell;
        evidence->odd_columns |= is_cell && column % 2;
        after_cell = is_cell;
    }
}

static enum style detect_style(struct reader *reader)
{
    struct lines *lines = reader->rows.lines;
    struct evidence evidence = {0};
    for (size_t length = 0; lines_next_ahead(lines);) {
        const char *row = current_row(reader, STYLE_DRAWN);
        length = *row ? strlen(row) : length;
        if (!is_heading(reader, row))
            gather_evidence(&evidence, reader, row);
        reader->last_length = length;
    }
    lines_rewind(lines);
    reader->closer = NULL;
    if (evidence.dots ? !(evidence.neighbours && evidence.inner_spaces)
                      : evidence.strangers && !evidence.neighbours && !evidence.wide_gaps)
        return STYLE_DOTTED;
    if (evidence.fields && !evidence.neighbours)
        return STYLE_FIELDS;
    return evidence.spaced_wall && !evidence.odd_columns ? STYLE_SPACED : STYLE_DRAWN;
}

static bool add_cell(struct reader *reader, struct slice glyph, bool is_blank)
{
    struct symbols *symbols = &reader->import->symbols;
    struct lines *lines = reader->rows.lines;
    int symbol = is_blank            ? SYMBOL_BLANK
                 : glyph.length == 1 ? symbols_add_byte(symbols, lines, glyph.text)
                                     : symbols_add(symbols, lines, glyph);
    return symbol != NO_SYMBOL && rows_add(&reader->rows, glyph.text, symbol);
}

static bool may_be_wall(enum meaning role)
{
    return role == MEANS_WALL || role == MEANS_NOTHING;
}

/* Adds the pending empty lines as rows of floor, unless that would break the outer wall. */
static bool settle_blank_lines(struct reader *reader, const char *next_row)
{
    struct rows *rows = &reader->rows;
    struct slice first = *next_row ? next_glyph(&next_row) : (struct slice){" ", 1};
    bool are_rows = reader->style != STYLE_DOTTED && rows->next.y > 0 && !reader->array.is_drawn &&
                    !(reader->closed && may_be_wall(role_of(reader, first)));
    if (are_rows && reader->blank_lines > 0 && !reader->import->note[0])
        import_note(reader->import, "the empty line %d is read as a row of floor",
                    rows->lines->number - 1);
    for (; reader->blank_lines > 0; reader->blank_lines--)
        if (are_rows && !rows_end_row(rows, rows->lines->text))
            return false;
    return true;
}

static bool read_row(struct reader *reader, const char *at)
{
    struct rows *rows = &reader->rows;
    if (!settle_blank_lines(reader, at))
        return false;
    for (bool field_is_empty = true, is_odd = false; *at; is_odd = !is_odd) {
        struct slice glyph = next_glyph(&at);
        bool is_blank = is_separator(reader, glyph);
        bool ends_field = is_blank && *glyph.text != ' ' && strchr(DELIMITERS, *glyph.text);
        if (ends_field && reader->style == STYLE_DRAWN)
            return FAIL_AT(rows->lines, glyph.text,
                           "a tab or a comma among cells that touch: how wide is it meant to be?");
        bool is_cell = !is_blank || reader->style == STYLE_DRAWN ||
                       (reader->style == STYLE_SPACED && !is_odd) ||
                       (reader->style == STYLE_FIELDS && ends_field && field_is_empty);
        if (is_cell && !add_cell(reader, glyph, is_blank))
            return false;
        field_is_empty = ends_field || (field_is_empty && !is_cell);
    }
    const struct symbol *symbols = reader->import->symbols.items;
    reader->closed = rows->next.x > 0 && may_be_wall(symbols[rows->row[0]].role) &&
                     may_be_wall(symbols[rows->row[rows->next.x - 1]].role);
    return rows_end_row(rows, at);
}

/*
 * Detects walls drawn with a digit on a floor of spaces: only one digit is used, it appears twice
 * in a row somewhere, and some row has a space inside it. Returns that digit, or 0.
 */
static char find_wall_digit(struct lines *lines)
{
    char digit = '\0';
    bool touches = false;
    bool has_gap = false;
    bool is_alone = true;
    while (is_alone && lines_next_ahead(lines)) {
        const char *row = text_trim(lines->text);
        if (import_is_words(row))
            continue;
        for (const char *at = row; is_alone && *at; at++) {
            if (!digit && isdigit((unsigned char)*at))
                digit = *at;
            is_alone = *at == digit || strchr(" AaSsBbEeGgFf", *at);
            touches |= *at == digit && at[1] == digit;
            has_gap |= *at == ' ';
        }
    }
    lines_rewind(lines);
    return is_alone && touches && has_gap ? digit : '\0';
}

static bool recognise_whole(struct lines *lines)
{
    return find_wall_digit(lines);
}

static bool take_wall_digit(struct lines *lines, struct import *import)
{
    char symbol_map[] = "wall=?";
    symbol_map[strlen("wall=")] = find_wall_digit(lines);
    if (import->symbol_map[0] || !symbol_map[strlen("wall=")] ||
        !symbols_begin(&import->symbols, symbol_map, lines->error))
        return false;
    import_note(import, "%s is read as wall, and a space as floor", symbol_map + strlen("wall="));
    return true;
}

static bool pass_heading(struct reader *reader, const char *row)
{
    if (!has_only_numbers(row))
        return import_pass_title(reader->import, reader->rows.lines);
    reader->number_lines += strpbrk(row, "0123456789") != NULL;
    return lines_pass_over(reader->rows.lines);
}

static bool maze_read(struct room *room, struct lines *lines, struct import *import)
{
    struct reader reader = {import, {.lines = lines}, .array = arrays_survey(lines).largest};
    reader.has_digit_walls = take_wall_digit(lines, import);
    reader.style = detect_style(&reader);
    reader.rows.pads = reader.style != STYLE_DOTTED;
    room->compact = true;
    if (reader.style == STYLE_SPACED)
        import_note(import, "every second column is empty, and is read as a gap between cells");
    if (reader.array.is_drawn)
        import_leave_out(import, "the code and comments around the grid");
    while (lines_next(lines)) {
        bool is_sheet_row = reader.style == STYLE_FIELDS && strpbrk(lines->text, DELIMITERS);
        const char *row = current_row(&reader, reader.style);
        bool blank = row[strspn(row, " \t[](){}")] == '\0' && !(is_sheet_row && !*row);
        reader.blank_lines += blank;
        if (blank)
            lines_pass_over(lines);
        else if (*row && reader.rows.next.y == 0 && is_heading(&reader, row))
            pass_heading(&reader, row);
        else
            read_row(&reader, row);
    }
    if (!rows_finish(&reader.rows, &room->grid, import))
        return false;
    import_note_numbers_above(import, reader.number_lines);
    if (reader.number_lines == 1) {
        import_note(import, "the line of numbers above the grid is passed over");
        import_leave_out(import, "the numbers above the grid");
    }
    symbols_count(&import->symbols, &room->grid);
    return symbol_map_apply(room, lines, import);
}

/* Whether the rows have symbols that the .room format lacks but a symbol map could explain. */
static bool has_strangers(const struct file_preview *preview)
{
    bool found = preview->has_odd_row;
    for (int byte = '!'; byte <= UINT8_MAX; byte++)
        found |= preview->bytes[byte] > 0 && !strchr(".XxAaBb?Ww\",;\xC2\xA0", byte);
    return found && !preview->has_header && preview->bytes['~'] == 0;
}

static enum certainty recognise(const struct file_preview *preview)
{
    bool opens_string = strstr(preview->line, "\"\"\"#") || strstr(preview->line, "'''#");
    if (opens_string && !preview->has_colon)
        return CERTAINLY_MINE;
    bool is_sheet_with_blank_floor = preview->bytes['.'] == 0 && preview->empty_fields > 0 &&
                                     file_preview_room_cells(preview) > 0;
    bool has_own_ends =
        file_preview_count(preview->apart, "SsEeGgFf") > file_preview_count(preview->bytes, "AaBb");
    return file_preview_blocks(preview) > 0 || is_sheet_with_blank_floor || has_own_ends ||
                   has_strangers(preview)
               ? PLAUSIBLY_MINE
               : NOT_MINE;
}

const struct map_format maze_format = {"maze", .recognise = recognise,
                                       .recognise_whole = recognise_whole, .read = maze_read,
                                       .takes_symbol_map = true};
