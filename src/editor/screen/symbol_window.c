/* Draws the dialog that asks what a map's symbols mean. */
#include "editor/screen/parts.h"

enum {
    SYMBOL_COLUMN = 3,
    COUNT_END = 16,
    ROLE_COLUMN = 18,
};

static void draw_row(const struct symbol_dialog *dialog, struct canvas *canvas, struct rect list,
                     int row)
{
    static const enum role swatches[MEANINGS] = {
        [MEANS_WALL] = ROLE_WALL, [MEANS_FLOOR] = ROLE_FLOOR,     [MEANS_START] = ROLE_START,
        [MEANS_GOAL] = ROLE_GOAL, [MEANS_UNKNOWN] = ROLE_UNKNOWN, [MEANS_COST] = ROLE_TERRAIN};
    static const char *const marks[MEANINGS] = {"", "", "·", "A", "B", "?", "~"};
    const struct symbol *symbol = symbol_dialog_symbol(dialog, row);
    bool chosen = row == dialog->chosen;
    int y = list.y + row;
    if (chosen) {
        canvas_fill(canvas, (struct rect){list.x, y, list.width, 1}, INK(ROLE_LIT));
        canvas_text(canvas, (struct point){list.x, y}, BOLD_PEN(ROLE_PLAIN), " ▶");
    }
    int digits = text_digit_count(symbol->count);
    canvas_text_within(canvas, (struct point){list.x + SYMBOL_COLUMN, y}, BOLD_PEN(ROLE_PLAIN),
                       symbol->text, COUNT_END - digits - SYMBOL_COLUMN - 1);
    canvas_format(canvas, (struct point){list.x + COUNT_END - digits, y},
                  PEN(chosen ? ROLE_PLAIN : ROLE_QUIET), "%d", symbol->count);
    struct point at = {list.x + ROLE_COLUMN, y};
    canvas_fill(canvas, (struct rect){at.x, y, 3, 1}, INK(swatches[symbol->role]));
    canvas_format(canvas, at, BOLD_PEN(ROLE_PLAIN), " %s", marks[symbol->role]);
    canvas_format(canvas, (struct point){at.x + 4, y}, PEN_IF(ROLE_PLAIN, chosen), "%-8s%s",
                  role_words[symbol->role], chosen ? "→" : "");
}

void symbol_window_draw(const struct editor *editor, struct canvas *canvas)
{
    const struct symbol_dialog *dialog = &editor->symbol_dialog;
    struct symbol_layout layout = layout_symbols(editor);
    struct rect inside = rect_inset(layout.window, 2, 1);
    struct rect list = layout.list;
    char text[2 * SYMBOL_MAP_SIZE];
    char symbol_map[SYMBOL_MAP_SIZE];
    /* Hide the old room, which is not the one being asked about. Leave a row for any message. */
    int hidden_rows = editor->screen_size.y - 2 - (editor->message.text[0] != '\0');
    canvas_fill(canvas, (struct rect){0, 1, editor->screen_size.x, max(0, hidden_rows)},
                INK(ROLE_PLAIN));
    window_draw(canvas, layout.window, "What do the symbols mean?");
    struct rect outer = canvas_clip(canvas, rect_inset(layout.window, 1, 1));

    TEXT_FORMAT(text, "Correct this guess at %s, or press Enter.",
                dialog->name[0] ? text_file_name(dialog->name) : "the pasted room");
    canvas_text_within(canvas, (struct point){inside.x, inside.y + 1}, PEN(ROLE_PLAIN), text,
                       inside.width);
    canvas_format(canvas, (struct point){list.x + SYMBOL_COLUMN, list.y - 1}, PEN(ROLE_ACCENT),
                  "symbol%*s%*s", COUNT_END - SYMBOL_COLUMN - 6, "cells", 7, "means");
    for (int row = 0; row < dialog->count; row++)
        draw_row(dialog, canvas, list, row);
    symbols_write_map(&dialog->import.symbols, symbol_map);
    TEXT_FORMAT(text, "On the command line: --legend '%s'", symbol_map);
    canvas_text_within(canvas, (struct point){inside.x, inside.y + inside.height - 1},
                       PEN(ROLE_QUIET), text, inside.width);

    struct board board =
        window_begin_board(editor, canvas, layout.preview, &dialog->room, &dialog->overview);
    scene_add_room(&board.scene, &dialog->room);
    board_end(&board);
    canvas->clip = outer;
}
