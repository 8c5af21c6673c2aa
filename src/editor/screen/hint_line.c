/* The bottom line: the keys that are useful just now. */
#include "editor/screen/parts.h"

#include "editor/hints.h"
#include "editor/screen/screen.h"

/* Draws the slide number after the title or, if the user has edited the slide, after the rules. */
static void draw_slide_number(const struct editor *editor, struct canvas *canvas, struct rect area,
                              int taken)
{
    const struct lesson *lesson = &editor->lesson;
    char text[256] = "";
    if (document_is_modified(&editor->document))
        TEXT_FORMAT(text, "%s", mode_summary(editor_shown(editor)).rules);
    else
        TEXT_FORMAT(text, "%s", lesson_part_shown(lesson)->title);
    TEXT_APPEND(text, "  %d/%d", lesson->shown + 1, lesson->slides.count);
    struct point at = {max(taken + 1, area.width - 1 - canvas_text_width(text)), area.y};
    canvas_text(canvas, at, PEN(ROLE_PLAIN), text);
}

void hints_draw(const struct editor *editor, struct canvas *canvas, struct rect area)
{
    struct hint_line line = hints_on_line(editor, area);
    canvas_fill(canvas, area, INK(ROLE_BAR));
    if (line.badge[0]) {
        canvas_fill(canvas, (struct rect){area.x, area.y, canvas_text_width(line.badge) + 2, 1},
                    INK(editor_has_tool_in_hand(editor) ? ROLE_CURSOR : ROLE_ACCENT));
        canvas_text(canvas, (struct point){area.x + 1, area.y}, BOLD_PEN(ROLE_PLAIN), line.badge);
    }
    if (lesson_shows_slides(&editor->lesson) && editor->focus == FOCUS_BOARD &&
        !editor_has_tool_in_hand(editor))
        draw_slide_number(editor, canvas, area, line.end - 1);
    for (int i = 0; i < line.count; i++) {
        struct point at = canvas_text(canvas, (struct point){line.items[i].column, area.y},
                                      BOLD_PEN(ROLE_ACCENT), line.items[i].keys);
        canvas_format(canvas, at, PEN(ROLE_PLAIN), " %s", line.items[i].action);
    }
}

void screen_draw_progress(struct canvas *canvas, const char *words, double done)
{
    int width = canvas->width / 4;
    struct point at = {1, canvas->height - 1};
    canvas_fill(canvas, (struct rect){0, at.y, canvas->width, 1}, INK(ROLE_BAR));
    at = canvas_text(canvas, at, BOLD_PEN(ROLE_ACCENT), "Esc");
    at = canvas_text(canvas, at, PEN(ROLE_PLAIN), " cancel   ");
    for (int i = 0; done >= 0 && i < width; i++)
        at = canvas_text(canvas, at, PEN(ROLE_ACCENT), i < (int)(done * width) ? "━" : "╌");
    if (done >= 0)
        at = canvas_format(canvas, at, BOLD_PEN(ROLE_PLAIN), " %3d%%  ", (int)(100 * done));
    canvas_text(canvas, at, PEN(ROLE_PLAIN), words);
}
