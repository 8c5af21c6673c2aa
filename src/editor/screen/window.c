/* Drawing helpers that the dialogs share, and the question dialog. */
#include "editor/screen/parts.h"

enum {
    QUESTION_WIDTH = 52
};

void window_draw(struct canvas *canvas, struct rect area, const char *title)
{
    struct pen pen = PEN(ROLE_QUIET);
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, INK(ROLE_PLAIN));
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

void question_draw(const struct editor *editor, struct canvas *canvas, struct rect body)
{
    const struct question *question = &editor->question;
    int width = min(body.width, QUESTION_WIDTH);
    int height = canvas_paragraph_height(question->text, width - 6) + 6;
    struct rect box = {body.x + (body.width - width) / 2, body.y + max(0, body.height - height) / 2,
                       width, height};
    window_draw(canvas, box, question->title);
    canvas_paragraph(canvas, rect_inset(box, 3, 2), BOLD_PEN(ROLE_PLAIN), question->text);

    static const char *const keys[ANSWER_COUNT] = {"y", "n", "Esc"};
    struct point at = {box.x + 3, box.y + height - 3};
    for (int i = 0; i < ANSWER_COUNT; i++) {
        at = canvas_text(canvas, at, BOLD_PEN(ROLE_ACCENT), keys[i]);
        at = canvas_format(canvas, at, PEN(ROLE_PLAIN), " %s   ", question->answers[i].label);
    }
}
