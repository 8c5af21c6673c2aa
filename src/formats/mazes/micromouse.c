/*
 * Micromouse mazes drawn as text, with posts, dashes and bars, as in "o---o---o". Files differ in
 * indentation, post character and square width, so the reader measures these on the first line.
 * Then each post, wall and square becomes one cell, as map/maze.h describes.
 */
#include "formats/mazes/mouse.h"

#include <string.h>
#include <wchar.h>

#include "base/utf8.h"
#include "files/rows.h"

#define USUAL_POSTS "oO+"

struct reader {
    struct room *room;
    const struct symbols *symbols;
    struct rows rows;
    int indent;  /* the column of the first post */
    int pitch;   /* the distance in columns from one post to the next */
    int squares; /* the number of squares in a row */
    struct mouse_goals goals;
};

/* Converts the line to ASCII in place, so that each byte is one column, and trims its end. */
static char *straighten(char *line)
{
    char *end = line;
    for (const char *at = line; *at;) {
        uint32_t glyph = utf8_next(&at);
        *end++ = (char)(glyph < 0x80                       ? glyph
                        : glyph == U'\u00A0'               ? ' '
                        : wcschr(L"─━═–—", (wchar_t)glyph) ? '-'
                        : wcschr(L"│┃║", (wchar_t)glyph)   ? '|'
                                                           : '+');
    }
    *end = '\0';
    text_trim_fields(line);
    return line;
}

/* Sets indent, pitch and squares from the first run of dashes, since posts can be any character. */
static bool measure(struct reader *reader, const char *line)
{
    const char *wall = strchr(line, '-');
    if (!wall || wall == line)
        return false;
    reader->pitch = 1 + (int)strspn(wall, "-");
    reader->indent = (int)(wall - line) - 1;
    while (reader->indent >= reader->pitch &&
           (wall[-1] == ' ' || line[reader->indent - reader->pitch] != ' '))
        reader->indent -= reader->pitch;
    reader->squares = ((int)strlen(line) - reader->indent) / reader->pitch;
    return reader->squares > 0;
}

static enum meaning role_of(const struct symbols *symbols, const char *at)
{
    int index = symbols_find(symbols, (struct slice){at, 1});
    if (index != NO_SYMBOL && *at != ' ')
        return symbols->items[index].role;
    enum meaning usual = *at == ' ' ? MEANS_FLOOR : symbol_usual_role((struct slice){at, 1});
    return symbols->other && *at != ' ' ? symbols->other : usual;
}

/* Reads the text between two posts, or inside a square, as one cell. The line may end early. */
static bool read_span(struct reader *reader, const char *at, bool among_posts)
{
    struct rows *rows = &reader->rows;
    const char *first = at;
    bool wall = false;
    for (; *at && at < first + reader->pitch - 1; at++) {
        enum meaning role = role_of(reader->symbols, at);
        if (among_posts ? !strchr(" -", *at) : role == MEANS_NOTHING || role > MEANS_GOAL)
            return rows_refuse_character(
                rows, at,
                among_posts ? "between two posts is --- or nothing"
                            : "a square holds S or A, G, E, F or B, a dot, or what --legend names");
        if (!among_posts && role == MEANS_START && !rows_place_end(rows, at, reader->room, 'A'))
            return false;
        if (!among_posts && role == MEANS_GOAL && reader->goals.count < MOUSE_MOST_GOALS)
            reader->goals.cells[reader->goals.count++] = rows->next;
        wall |= among_posts ? *at == '-' : role == MEANS_WALL;
    }
    return rows_add(rows, first, wall ? CELL_WALL : CELL_FLOOR);
}

/* Returns true if the line is a title, or holds only numbers such as the maze's size. */
static bool is_heading(const char *line)
{
    return import_is_words(line) || !line[strspn(line, "0123456789x " DELIMITERS)];
}

static bool read_row(struct reader *reader, const char *line)
{
    struct rows *rows = &reader->rows;
    bool among_posts = rows->next.y % 2 == 0;
    int length = (int)strlen(line);
    int last_column = reader->indent + reader->squares * reader->pitch;
    if (length > last_column + 1)
        return FAIL_AT(rows->lines, line + last_column + 1, "this row is longer than line %d",
                       max(1, rows->first_line));
    if ((int)strspn(line, " \t") < reader->indent)
        return FAIL_AT(rows->lines, line, "this row begins further left than line %d",
                       rows->first_line);
    for (int column = reader->indent; column <= last_column; column += reader->pitch) {
        const char *at = line + min(column, length);
        if (among_posts && *at == '-')
            return FAIL_AT(rows->lines, at, "expected a post here, as in line %d",
                           max(1, rows->first_line));
        if (!among_posts && !strchr("| ", *at))
            return rows_refuse_character(rows, at, "between two squares is | or a space");
        if (!rows_add(rows, at, among_posts || *at == '|' ? CELL_WALL : CELL_FLOOR) ||
            (column < last_column && !read_span(reader, at + (*at != '\0'), among_posts)))
            return false;
    }
    return rows_end_row(rows, line + length);
}

static bool micromouse_read(struct room *room, struct lines *lines, struct import *import)
{
    struct reader reader = {room, &import->symbols, .rows.lines = lines};
    while (lines_next_filled(lines)) {
        bool is_first = reader.rows.next.y == 0;
        bool is_title = is_first && is_heading(lines->text);
        const char *row = straighten(lines->text);
        /* If posts are not drawn, a row with no walls is a blank line, which was just skipped. */
        if (!is_first && reader.rows.next.y % 2 == 0 && strchr(row, '|') &&
            lines->number > reader.rows.last_line + 1)
            read_row(&reader, row + strlen(row));
        if (scan_end(row) || is_title)
            lines_pass_over(lines);
        else if (!is_first || measure(&reader, row))
            read_row(&reader, row);
        else
            (void)FAIL_AT(lines, row, "expected a row of posts, such as o---o---o");
    }
    if (!rows_finish(&reader.rows, &room->grid, import))
        return false;
    if (room->grid.height % 2 == 0 || room->grid.height == 1)
        return FAIL_IN(lines, "the maze ends without its last row of posts");
    return mouse_conclude(room, &reader.goals, lines, import);
}

static bool micromouse_write(const struct map_output *output, FILE *stream, struct error *error)
{
    struct mouse_view view;
    if (!mouse_view_init(&view, output->room, error))
        return false;
    for (struct point at = {0, 0}; at.y < view.size.y; at.y++) {
        for (at.x = 0; at.x < view.size.x; at.x++) {
            bool is_wall = mouse_view_has_wall(&view, at);
            if (at.y % 2 == 0)
                fputs(at.x % 2 == 0 ? "o" : is_wall ? "---" : "   ", stream);
            else if (at.x % 2 == 0)
                putc(is_wall ? '|' : ' ', stream);
            else
                fputs(point_equal(at, view.start)  ? " S "
                      : point_equal(at, view.goal) ? " G "
                                                   : "   ",
                      stream);
        }
        putc('\n', stream);
    }
    return true;
}

/* Recognises a line that begins like "o---o" or "+--+". */
static enum certainty recognise(const struct file_preview *preview)
{
    const char *post = preview->line + strspn(preview->line, " \t");
    size_t dashes = *post && strchr(USUAL_POSTS, *post) ? strspn(post + 1, "-") : 0;
    return dashes > 0 && post[1 + dashes] == *post && !preview->has_colon ? CERTAINLY_MINE
                                                                          : NOT_MINE;
}

/*
 * Returns true if the row's bars line up with the posts above. A single square with unusual
 * contents does not count, because it is more likely a room drawn with a frame.
 */
static bool has_bars_below_posts(const struct reader *reader, const char *row)
{
    bool has_contents = row[strspn(row, "| SsAaGgEeBb")];
    for (int column = 0; has_contents && row[column]; column++)
        if ((column - reader->indent) % reader->pitch == 0 ? !strchr("| ", row[column])
                                                           : row[column] == '|')
            return false;
    return strchr(row, '|') && (!has_contents || reader->squares > 1);
}

/* Recognises a maze with unusual posts, by checking the bars in its second line too. */
static bool recognise_whole(struct lines *lines)
{
    struct reader reader = {0};
    while (lines_next_ahead(lines)) {
        bool is_title = is_heading(lines->text);
        const char *row = straighten(lines->text);
        if (scan_end(row) || (is_title && reader.squares == 0))
            continue;
        if (reader.squares > 0)
            return has_bars_below_posts(&reader, row);
        if (!measure(&reader, row) || (!strstr(row, "--") && !strstr(row, "- -")))
            return false;
    }
    return false;
}

const struct map_format micromouse_format = {
    .name = "micromouse",
    .endings = {{".txt", micromouse_write, HAS_START | HAS_GOAL | HAS_FOUR_WAYS,
                 .is_common = true}},
    .recognise = recognise,
    .recognise_whole = recognise_whole,
    .read = micromouse_read,
    .takes_symbol_map = true,
    .prepare = mouse_prepare,
};
