/* Detects what surrounds a matrix's values: column headings, row numbers and a size line. */
#include "files/matrix/matrix.h"

#include <string.h>

#include "base/scan.h"

/* How many numbers count up from 0 or 1, if the line has nothing else; otherwise 0. */
static int ruler_length(const char *at)
{
    int count = 0;
    for (int first = 0, number; *(at += strspn(at, " \"" DELIMITERS)); count++) {
        if (!scan_number(&at, &number) || (count == 0 ? number > 1 : number != first + count))
            return 0;
        first = count == 0 ? number : first;
    }
    return count;
}

/* Whether the line is A, B, C and so on, like a spreadsheet's column headings. */
static bool is_alphabet(const char *at)
{
    int count = 0;
    for (struct slice word; scan_token(&at, " \"" DELIMITERS, &word); count++)
        if (count < 'Z' - 'A' && (word.length != 1 || (*word.text | ' ') != 'a' + count))
            return false;
    return count > 2;
}

static void look_at_first_line(struct matrix_layout *layout, const struct lines *lines,
                               const struct symbols *named)
{
    /*
     * A row of 0, 1, 2 could be floor, wall and goal. It is taken as column numbers only if it
     * counts further, or if it follows an empty corner field.
     */
    enum {
        SHORTEST_RULER = 4
    };
    const char *at = lines->text;
    struct point size;
    bool has_corner = strchr(DELIMITERS, at[strspn(at, "\"")]) != NULL;
    bool from_zero = at[strspn(at, " \"" DELIMITERS)] == '0';
    bool are_cells = !has_corner && symbols_find(named, (struct slice){"2", 1}) != NO_SYMBOL &&
                     ruler_length(at) <= named->count + 1;
    layout->counts_to_two = !has_corner && !are_cells && from_zero && ruler_length(at) == 3;
    if (is_alphabet(at) ||
        (!are_cells && ruler_length(at) >= (has_corner && from_zero ? 2 : SHORTEST_RULER))) {
        layout->ruler_line = lines->number;
        layout->row_numbers = has_corner;
    } else if (scan_number(&at, &size.x) && scan_number(&at, &size.y) && scan_end(at) &&
               min(size.x, size.y) > 2) {
        layout->size_line = lines->number;
        layout->size = size;
    }
}

/* How many whole numbers the line has, if it has nothing else; otherwise 0. */
static int count_numbers(const char *at)
{
    int count = 0;
    for (int number; *(at += strspn(at, " " DELIMITERS)); count++)
        if (!scan_number(&at, &number))
            return 0;
    return count;
}

/* Whether it is a short line below the size, where exercises often give the start and goal. */
static bool is_more_header(const struct matrix_layout *layout, const char *line)
{
    enum {
        MOST_LINES = 4,
        MOST_NUMBERS = 4,
    };
    int count = count_numbers(line);
    return layout->size_line && layout->more_lines < MOST_LINES && count > 1 &&
           count <= MOST_NUMBERS && count != layout->size.x && count != layout->size.y;
}

/* Which fields of a row are filled, as a hash. */
struct pattern {
    int fields;
    unsigned filled;
};

static struct pattern pattern_of(const char *line)
{
    struct pattern pattern = {0, 0};
    for (struct slice field; scan_field(&line, DELIMITERS, &field);) {
        pattern.fields++;
        if (strspn(field.text, " \"") < field.length)
            pattern.filled = pattern.filled * 31 + (unsigned)pattern.fields;
    }
    return pattern;
}

struct matrix_layout matrix_survey(struct lines *lines, const struct symbols *named)
{
    struct matrix_layout layout = {0};
    struct pattern first = {0, 0};
    bool begun = false;
    bool like_a_sheet = true;
    while (like_a_sheet && lines_next_ahead(lines)) {
        struct pattern pattern = pattern_of(lines->text);
        like_a_sheet = !strpbrk(lines->text, "[{") || import_is_words(lines->text);
        if (pattern.filled == 0 || (import_is_words(lines->text) && !is_alphabet(lines->text)))
            continue;
        if (first.fields == 0 && is_more_header(&layout, lines->text)) {
            layout.more_lines++;
            continue;
        }
        if (!begun)
            look_at_first_line(&layout, lines, named);
        begun = true;
        if (first.fields == 0 && lines->number != layout.ruler_line &&
            lines->number != layout.size_line)
            first = pattern;
        like_a_sheet &= first.fields == 0 || pattern.fields == first.fields;
        layout.sparse |= first.fields > 0 && pattern.filled != first.filled;
    }
    lines_rewind(lines);
    layout.sparse &= like_a_sheet;
    return layout;
}
