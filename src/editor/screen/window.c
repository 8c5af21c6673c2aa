/* Drawing helpers that the dialogs share, and the dialog for a question or a value. */
#include "editor/screen/parts.h"

void window_draw(struct canvas *canvas, struct rect area, const char *title)
{
    struct pen pen = PEN(ROLE_QUIET);
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, INK(ROLE_BAR));
    for (int y = area.y; y <= bottom; y++) {
        const uint32_t *glyphs = y == area.y ? U"┌─┐" : y == bottom ? U"└─┘" : U"│ │";
        for (int x = area.x; x <= right; x++)
            canvas_glyph(canvas, (struct point){x, y}, pen, glyphs[(x > area.x) + (x == right)]);
    }
    if (title)
        canvas_format(canvas, (struct point){area.x + 2, area.y}, BOLD_PEN(ROLE_PLAIN), " %s ",
                      title);
}

void window_draw_query(struct canvas *canvas, struct rect row, const struct query *query,
                       const char *invitation)
{
    struct point at = canvas_text(canvas, rect_corner(row), BOLD_PEN(ROLE_ACCENT), "> ");
    struct point end =
        canvas_text_within(canvas, at, BOLD_PEN(ROLE_PLAIN), query->text, row.width - 3);
    if (!query->text[0])
        canvas_text_within(canvas, at, PEN(ROLE_QUIET), invitation, row.width - 2);
    if (rect_contains(canvas->clip, end))
        canvas->caret = end;
}

struct board window_begin_board(const struct editor *editor, struct canvas *canvas,
                                struct rect area, const struct room *room,
                                const struct overview *overview)
{
    struct theme theme = editor_theme(editor);
    struct frame frame = {
        .area = area,
        .room_size = {room->grid.width, room->grid.height},
        .border = room->rules.border,
        .half_rows = theme_has_pixels(&theme),
    };
    struct projection projection = project(frame, (struct camera){.zoom = ZOOM_FIT});
    return board_begin(canvas, &theme, &projection, overview);
}

void dialog_draw(const struct editor *editor, struct canvas *canvas)
{
    struct dialog_layout layout = layout_dialog(editor);
    bool has_field = layout.field.height > 0;
    char text[sizeof editor->question.text];
    TEXT_FORMAT(text, "%s%s", has_field ? editor->prompt.help : editor->question.text,
                has_field ? "." : "");
    window_draw(canvas, layout.window, has_field ? editor->prompt.title : editor->question.title);
    canvas_paragraph(canvas, layout.text, BOLD_PEN(ROLE_PLAIN), text);
    if (has_field) {
        canvas_fill(canvas, layout.field, INK(ROLE_LIT));
        prompt_draw_field(&editor->prompt, canvas, rect_inset(layout.field, 1, 0));
    }
    hints_draw(editor, canvas, layout.buttons);
}
