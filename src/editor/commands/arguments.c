#include "editor/commands/arguments.h"

#include "base/scan.h"
#include "map/measure.h"

enum {
    LARGEST_COUNT = 100000000
};

const char *const direction_words[] = {"up", "right", "down", "left", NULL};

bool call_take_word(struct call *call, const char *const *words, int *index)
{
    char word[64];
    scan_word(&call->arguments, word, sizeof word);
    /* Accept an unambiguous prefix of a word, or its plural. */
    int fitting = 0;
    for (int i = 0; *word && words[i]; i++) {
        if (text_starts_with(words[i], word) ||
            (text_starts_with(word, words[i]) && text_equal(word + strlen(words[i]), "s"))) {
            *index = i;
            fitting++;
        }
    }
    return fitting == 1 ||
           setting_parse(&(struct setting){.kind = SETTING_CHOICE, .choices = words}, index, word,
                         call->error);
}

bool call_take_cell(const struct editor *editor, struct call *call, struct point *cell)
{
    const struct room *room = &editor->document.room;
    bool in_metres;
    if (!measure_scan_cell(room, &call->arguments, cell, &in_metres, call->error))
        return false;
    if (!in_metres)
        *cell = notation_cell(room->notation, room->grid.height, *cell);
    if (!grid_check_inside(&room->grid, room->notation, *cell, "the cell", call->error))
        return false;
    call->arguments += strspn(call->arguments, " \t");
    return true;
}

bool call_cells(const struct editor *editor, const struct call *call, struct point *cells,
                int count)
{
    struct call rest = *call;
    const char *pattern = notation_pattern(editor->document.room.notation);
    int read = 0;
    for (; read < count && *rest.arguments; read++)
        if (!call_take_cell(editor, &rest, &cells[read]))
            return false;
    return (read == count && !*rest.arguments) ||
           FAIL(call->error, "expected %s%s%s, not '%s'", pattern, count == 1 ? "" : " ",
                count == 1 ? "" : pattern, call->arguments);
}

bool call_cell(const struct editor *editor, const struct call *call, struct point *cell)
{
    *cell = editor->cursor;
    return !*call->arguments || call_cells(editor, call, cell, 1);
}

bool call_count(const struct call *call, int *count)
{
    *count = 1;
    return !*call->arguments || parse_number(call->arguments, 1, LARGEST_COUNT, count, call->error);
}

bool call_length(const struct editor *editor, const struct call *call, int *cells)
{
    *cells = 1;
    return !*call->arguments || measure_parse_length(&editor->document.room, call->arguments, 1,
                                                     LARGEST_COUNT, cells, call->error);
}

bool call_step(const struct editor *editor, const struct call *call, struct point *step)
{
    struct call rest = *call;
    int way;
    int cells;
    if (!call_take_word(&rest, direction_words, &way) || !call_length(editor, &rest, &cells))
        return false;
    cells = min(cells, GRID_MAX_SIDE);
    *step = direction_step((enum direction)way);
    *step = (struct point){step->x * cells, step->y * cells};
    return true;
}
