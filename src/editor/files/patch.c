#include "editor/files/patch.h"

#include "base/scan.h"
#include "files/lines.h"
#include "files/room_format.h"
#include "host/safe_save.h"

struct patch {
    const struct grid *grid;
    const struct areas *areas;
};

static int letter_of(enum cell cell)
{
    return cell_is_terrain(cell) ? '0' + (int)cell : room_letters[cell];
}

static bool write_patch(const void *contents, FILE *stream, struct error *error)
{
    const struct patch *patch = contents;
    for (int i = 0; i < patch->areas->count; i++) {
        struct rect area = patch->areas->items[i];
        for (struct point row = rect_corner(area); rect_contains(area, row); row.y++) {
            fprintf(stream, "%d %d ", row.x, row.y);
            for (struct point at = row; rect_contains(area, at); at.x++)
                putc(letter_of(grid_get(patch->grid, at)), stream);
            putc('\n', stream);
        }
    }
    return true;
}

bool patch_save(const struct grid *grid, const struct areas *areas, const char *path,
                struct error *error)
{
    return safe_save(path, write_patch, &(struct patch){grid, areas}, &(struct save_manner){0},
                     error);
}

static bool apply_line(struct grid *grid, struct lines *lines)
{
    const char *text = lines->text;
    struct point at;
    if (!scan_number(&text, &at.x) || *text++ != ' ' || !scan_number(&text, &at.y) ||
        *text++ != ' ')
        return FAIL_AT(lines, lines->text, "expected a column, a row and cells");
    for (; *text; text++, at.x++) {
        enum cell cell = CELL_FLOOR;
        while (cell < CELL_KINDS && letter_of(cell) != *text)
            cell++;
        if (cell == CELL_KINDS)
            return FAIL_AT(lines, text, "this is not a cell");
        if (!grid_contains(grid, at))
            return FAIL_AT(lines, text, "this cell lies outside the room");
        grid_set(grid, at, cell);
    }
    return true;
}

bool patch_apply(struct grid *grid, const char *path, struct error *error)
{
    struct lines lines;
    if (!lines_open_file(&lines, path, error))
        return false;
    while (lines_next_filled(&lines) && apply_line(grid, &lines))
        continue;
    return lines_close(&lines);
}
