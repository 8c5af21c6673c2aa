/* The maps of Nathan Sturtevant's Moving AI benchmarks. */
#include "formats/mapf/moving_ai.h"

#include <string.h>

#include "base/progress.h"
#include "base/scan.h"
#include "base/text.h"
#include "base/utf8.h"

static bool read_header(struct lines *lines, struct point *size)
{
    for (bool begun = false; lines_next_filled(lines) && lines_pass_over(lines);) {
        const char *line = text_trim_fields(lines->text);
        const char *value = line;
        char name[16];
        scan_word(&value, name, sizeof name);
        begun |= text_casecmp(name, "type") == 0 || text_casecmp(name, "width") == 0 ||
                 text_casecmp(name, "height") == 0;
        if (!begun && import_is_words(line))
            continue;
        if (text_casecmp(name, "map") == 0)
            return (size->x && size->y) || FAIL_AT(lines, line, "width or height is missing above");
        if (text_casecmp(name, "type") == 0) {
            if (text_casecmp(value, "octile") != 0)
                return FAIL_AT(lines, value, "only maps of type octile can be read, not '%s'",
                               value);
        } else if (text_casecmp(name, "width") == 0 || text_casecmp(name, "height") == 0) {
            int *side = text_casecmp(name, "width") == 0 ? &size->x : &size->y;
            if (!parse_number(value, 1, GRID_MAX_SIDE, side, lines->error))
                return FAIL_WITHIN_AT(lines, value, "%s: ", name);
        } else {
            return FAIL_AT(lines, line, "expected type, height, width or map, not '%s'", name);
        }
    }
    return !lines->failed && FAIL_AT(lines, lines->text, "the file ends before the line 'map'");
}

static bool read_row(struct lines *lines, struct grid *grid, int y, bool *has_scenery)
{
    enum {
        KNOWN = 0x40,
        SCENERY = 0x80, /* a letter that is simplified to floor or wall when read */
        CELL = KNOWN - 1,
        SWAMP = KNOWN | SCENERY | CELL_FLOOR,
        TREE = KNOWN | SCENERY | CELL_WALL,
    };
    static const uint8_t letters[UINT8_MAX + 1] = {['.'] = KNOWN | CELL_FLOOR,
                                                   ['@'] = KNOWN | CELL_WALL,
                                                   ['W'] = KNOWN | CELL_WATER,
                                                   ['w'] = KNOWN | CELL_WATER,
                                                   ['G'] = SWAMP,
                                                   ['g'] = SWAMP,
                                                   ['S'] = SWAMP,
                                                   ['s'] = SWAMP,
                                                   ['T'] = TREE,
                                                   ['t'] = TREE,
                                                   ['O'] = TREE,
                                                   ['o'] = TREE};
    const char *row = text_trim_fields(lines->text);
    uint8_t *cells = &grid->cells[grid_index(grid, (struct point){0, y})];
    int seen = 0;
    int x = 0;
    for (int width = grid->width; row[x] && x < width; x++) {
        int letter = letters[(uint8_t)row[x]];
        if (!letter)
            return FAIL_AT(lines, row + x, "unexpected '%.*s': a cell is . G S @ O T or W",
                           utf8_length((unsigned char)row[x]), row + x);
        cells[x] = letter & CELL;
        seen |= letter;
    }
    *has_scenery |= seen & SCENERY;
    if (x < grid->width || row[x])
        return FAIL_AT(lines, row + x, "this row has %zu cells, but the width is %d", strlen(row),
                       grid->width);
    return true;
}

bool moving_ai_read(struct room *room, struct lines *lines, struct import *import)
{
    bool has_scenery = false;
    struct point size = {0, 0};
    if (!read_header(lines, &size) || !grid_init(&room->grid, size.x, size.y, lines->error))
        return false;
    room->compact = true;

    int rows = 0;
    for (; lines_next_filled(lines); rows++) {
        if (rows == size.y)
            return FAIL_AT(lines, lines->text, "more rows than the height of %d", size.y);
        if (!read_row(lines, &room->grid, rows, &has_scenery))
            return false;
    }
    if (has_scenery)
        import_leave_out(import, "the letters for trees and swamp");
    return !lines->failed &&
           (rows == size.y ||
            FAIL_AT(lines, lines->text, "the map ends after %d of its %d rows", rows, size.y));
}

bool moving_ai_has_walls_of(const char *path, const struct room *room)
{
    struct lines lines;
    struct error ignored;
    struct room other = room_blank();
    if (!lines_open_named(&lines, path, &ignored))
        return false;
    bool same = moving_ai_read(&other, &lines, &(struct import){0}) &&
                other.grid.width == room->grid.width && other.grid.height == room->grid.height;
    for (struct point at = {0, 0}; same && at.y < room->grid.height; at.y++)
        for (at.x = 0; at.x < room->grid.width; at.x++)
            same &= grid_get(&other.grid, at) == moving_ai_cell(room, at);
    lines_close(&lines);
    room_free(&other);
    return same;
}

bool moving_ai_write(const struct map_output *output, FILE *stream, struct error *error)
{
    static const char letters[] = {[CELL_FLOOR] = '.', [CELL_WALL] = '@', [CELL_WATER] = 'W'};
    const struct room *room = output->room;
    fprintf(stream, "type octile\nheight %d\nwidth %d\nmap\n", room->grid.height, room->grid.width);
    for (struct point at = {0, 0}; progress_goes_on(at.y, room->grid.height); at.y++) {
        for (at.x = 0; at.x < room->grid.width; at.x++)
            putc_unlocked(letters[moving_ai_cell(room, at)], stream);
        putc_unlocked('\n', stream);
    }
    return true;
}

static enum certainty recognise(const struct file_preview *preview)
{
    const char *rest = preview->line;
    char word[16];
    scan_word(&rest, word, sizeof word);
    return text_casecmp(word, "type") == 0 && file_preview_begins_with(rest, "octile")
               ? CERTAINLY_MINE
               : NOT_MINE;
}

/* Recognises a map that has no "type" line by its "height", "width" and "map" lines. */
static bool recognise_header(struct lines *lines)
{
    enum {
        MOST_LINES = 10
    };
    int sides = 0;
    while (lines->number < MOST_LINES && lines_next_ahead(lines)) {
        const char *line = text_trim_fields(lines->text);
        sides +=
            file_preview_begins_with(line, "height") || file_preview_begins_with(line, "width");
        if (text_casecmp(line, "map") == 0)
            return sides == 2;
    }
    return false;
}

const struct map_format moving_ai_format = {
    .name = "movingai",
    .endings = {{".map", moving_ai_write, .holds = HAS_WATER}},
    .recognise = recognise,
    .recognise_whole = recognise_header,
    .read = moving_ai_read,
};
