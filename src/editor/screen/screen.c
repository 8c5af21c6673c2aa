#include "editor/screen/screen.h"

#include "editor/screen/parts.h"
#include "paint/cells/panel.h"
#include "paint/cells/slide.h"

static const struct point smallest_screen = {20, 7};

/* True if there is no space for the panel or a caption, so the status line narrates instead. */
static bool has_no_caption(const struct editor *editor, const struct layout *layout)
{
    return editor->modes.preferences.panel && layout->parts.panel.width == 0 &&
           layout->parts.caption.height == 0 && layout->parts.panes[0].width == 0;
}

static void draw_minimap(const struct editor *editor, const struct view *view,
                         const struct pixel_view *pixel_view)
{
    struct projection minimap;
    if (!layout_minimap(editor, &minimap))
        return;
    window_draw(view->canvas, rect_inset(minimap.frame.area, 0, -1), NULL);
    if (pixel_view)
        pixel_view_draw_minimap(pixel_view, view, &minimap);
    else
        overlays_draw_minimap(view, &minimap);
}

static void draw_slide(const struct editor *editor, struct canvas *canvas,
                       const struct layout *layout, const struct pixel_view *pixel_view)
{
    const struct lesson *lesson = &editor->lesson;
    bool is_alone = lesson_shows_text_alone(lesson);
    struct rect area =
        is_alone ? (struct rect){0, 0, canvas->width, layout->status.y} : layout->slide;
    if (!lesson_shows_slides(lesson) && !is_alone) {
        canvas_fill(canvas, rect_inset(area, -1, 0), INK(ROLE_LIT));
        slide_draw_caption(canvas, area, lesson->caption);
    } else if (pixel_view)
        pixel_view_draw_slide(pixel_view, canvas, area, lesson);
    else if (is_alone)
        slide_draw_page(canvas, area, lesson->caption);
    else
        slide_draw_caption(canvas, area, lesson->caption);
}

/* Draws the room and the bars around it. Returns the mode's narration. */
static struct narration draw_room(const struct editor *editor, struct canvas *canvas,
                                  const struct layout *layout, const struct pixel_view *pixel_view)
{
    const struct mode *mode = editor_shown(editor);
    struct view view = {
        .mode = mode,
        .canvas = canvas,
        .theme = editor_theme(editor),
        .parts = layout->parts,
        .camera = editor->camera,
        .overview = &editor->overview,
        .glide = playback_glide(&editor->playback, mode),
        .cursor = editor->cursor,
        .hides_cursor = editor->hides_cursor,
    };
    if (pixel_view)
        view.seen = pixel_view_draw_boards(pixel_view, editor, &view);
    else
        overlays_draw_boards(editor, &view);
    draw_minimap(editor, &view, pixel_view);
    struct narration narration = {0};
    if (mode_status(mode).is_ready) {
        narration = view_draw_words(&view);
        if (layout->code.height > 0)
            panel_draw_lit_line(canvas, layout->code, &narration);
        if (layout->timeline.height > 0)
            timeline_draw(editor, canvas, layout, narration.progress);
    }
    return narration;
}

void screen_draw(const struct editor *editor, struct canvas *canvas,
                 const struct pixel_view *pixel_view)
{
    if (editor->focus == FOCUS_BLANK)
        return;
    if (canvas->width < smallest_screen.x || canvas->height < smallest_screen.y) {
        canvas_paragraph(canvas, canvas->clip, PEN(ROLE_PLAIN), "The window is too small.");
        return;
    }
    struct layout layout = layout_of(editor);
    struct narration narration = {0};
    if (!lesson_shows_text_alone(&editor->lesson))
        narration = draw_room(editor, canvas, &layout, pixel_view);

    if (lesson_is_on(&editor->lesson))
        draw_slide(editor, canvas, &layout, pixel_view);
    /* On a slide, the menu bar and the status line have no rows, and show only when needed. */
    bool is_needed = !lesson_shows_slides(&editor->lesson) || editor->focus == FOCUS_MENU;
    if (is_needed)
        menu_bar_draw(editor, canvas);
    if (is_needed || editor->message.text[0] || editor->tool.kind > TOOL_PEN)
        status_draw(editor, canvas, layout.status,
                    has_no_caption(editor, &layout) ? narration.sentence : "");
    if (layout_dialog(editor).window.width > 0)
        dialog_draw(editor, canvas);
    else if (editor->focus == FOCUS_PROMPT)
        prompt_draw(editor, canvas, layout.status);
    else if (editor->focus == FOCUS_HELP)
        help_draw(editor, canvas);
    else if (editor->focus == FOCUS_MENU)
        menu_draw(editor, canvas);
    else if (editor->focus == FOCUS_PICKER)
        picker_draw(editor, canvas);
    else if (editor->focus == FOCUS_SYMBOLS)
        symbol_window_draw(editor, canvas);
    hints_draw(editor, canvas, layout.hints);
}
