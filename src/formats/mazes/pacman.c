/* The layouts of UC Berkeley's Pacman projects. Pacman moves 4-way. */
#include "files/rows.h"

#include <string.h>

struct reader {
    struct room *room;
    struct import *import;
    struct rows rows;
    int food;
    int long_line; /* the line number of the first row that was truncated, or 0 */
};

static bool read_row(struct reader *reader, const char *at)
{
    struct rows *rows = &reader->rows;
    for (; *at; at++) {
        /* The game takes its width from the first row, and some of its own layouts rely on that. */
        if (rows->next.y > 0 && rows->next.x == rows->width) {
            reader->long_line = reader->long_line ? reader->long_line : rows->lines->number;
            break;
        }
        if (!strchr("% .PpoOGg1234", *at))
            return rows_refuse_character(rows, at, "a Pacman layout has % P . o G and spaces");
        if ((*at == 'P' || *at == 'p') && !rows_place_end(rows, at, reader->room, 'A'))
            return false;
        if (*at == '.')
            reader->room->goal = reader->food++ == 0 ? rows->next : NOWHERE;
        if (strchr("oOGg1234", *at))
            import_leave_out(reader->import, *at == 'o' || *at == 'O' ? "capsules" : "ghosts");
        if (!rows_add(rows, at, *at == '%' ? CELL_WALL : CELL_FLOOR))
            return false;
    }
    return rows_end_row(rows, at);
}

static bool pacman_read(struct room *room, struct lines *lines, struct import *import)
{
    struct reader reader = {room, import, .rows.lines = lines};
    while (lines_next_filled(lines)) {
        const char *row = text_trim_fields(lines->text);
        if (*row && (reader.rows.next.y > 0 || !import_is_words(row)))
            read_row(&reader, row);
        else if (*row)
            import_pass_title(import, lines);
        else
            lines_pass_over(lines);
    }
    if (reader.long_line)
        import_note(import, "line %d is cut to the width of the first row, as in the game",
                    reader.long_line);
    if (reader.food > 1) {
        import_note(import, "there are %d dots of food, so none is taken for the goal",
                    reader.food);
        import_leave_out(import, "food");
    }
    room->rules.moves = MOVES_4;
    room->compact = true;
    return rows_finish(&reader.rows, &room->grid, import);
}

static enum certainty recognise(const struct file_preview *preview)
{
    int walls = preview->bytes['%'];
    return walls > file_preview_blocks(preview) && walls > preview->values ? PROBABLY_MINE
                                                                           : NOT_MINE;
}

const struct map_format pacman_format = {
    "pacman", {{.text = ".lay"}}, recognise, .read = pacman_read};
