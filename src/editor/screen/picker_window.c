/* Draws the list of rooms to open, and its preview. */
#include "editor/screen/parts.h"

#include "editor/editor.h"
#include "scene/agents.h"

enum {
    NOTE_ROWS = 4
};

static void draw_list(const struct picker *picker, struct canvas *canvas, struct rect list)
{
    int shown = min(list.height, picker->entries.count - picker->first_shown);
    for (int row = 0; row < shown; row++) {
        int index = picker->first_shown + row;
        const struct picker_entry *entry = &picker->entries.items[index];
        bool chosen = index == picker->chosen;
        struct point at = {list.x, list.y + row};
        if (chosen) {
            canvas_fill(canvas, (struct rect){at.x, at.y, list.width, 1}, INK(ROLE_LIT));
            canvas_text(canvas, at, BOLD_PEN(ROLE_PLAIN), " ▶");
        }
        bool heading = entry->kind == ENTRY_HEADING;
        at.x += heading ? 1 : 3;
        int width = list.x + list.width - at.x;
        /* The end of a path says more than its beginning. */
        const char *name = entry->name;
        while (heading && canvas_text_width(name) > width && strchr(name + 1, '/') &&
               strchr(name + 1, '/')[1])
            name = strchr(name + 1, '/');
        canvas_text_within(canvas, at, PEN_IF(heading ? ROLE_ACCENT : ROLE_PLAIN, chosen), name,
                           width);
    }
    if (picker->first_shown + shown < picker->entries.count)
        canvas_text(canvas, (struct point){list.x + 2, list.y + list.height}, BOLD_PEN(ROLE_ACCENT),
                    " ▼ more ");
}

static void draw_preview(const struct editor *editor, struct canvas *canvas, struct rect area)
{
    const struct room *room = &editor->picker.room;
    const char *path = picker_choice(&editor->picker)->recent_path;
    struct point at = canvas_text_within(canvas, (struct point){area.x, area.y},
                                         BOLD_PEN(ROLE_PLAIN), room->title, area.width - 12);
    canvas_format(canvas, at, PEN(ROLE_QUIET), "%s%dx%d", room->title[0] ? "  " : "",
                  room->grid.width, room->grid.height);
    canvas_paragraph(canvas,
                     (struct rect){area.x, area.y + area.height - NOTE_ROWS, area.width, NOTE_ROWS},
                     PEN(path ? ROLE_QUIET : ROLE_PLAIN), path ? path : room->note);

    struct rect space = {area.x - 1, area.y + 1, area.width + 2, area.height - NOTE_ROWS - 1};
    struct board board = window_begin_board(editor, canvas, space, room, &editor->picker.overview);
    const struct mode *mode = modes_current(&editor->picker.modes);
    mode->kind->give_scene(mode, 0, &board.scene);
    scene_add_tasks(&board.scene, room->agents.items, room->agents.count, 0);
    board_end(&board);
}

void picker_draw(const struct editor *editor, struct canvas *canvas)
{
    struct rect window = layout_window(editor);
    struct rect list = layout_picker_list(editor);
    struct rect preview = {list.x + list.width + 2, list.y - 1, window.width - list.width - 5,
                           list.height + 1};
    window_draw(canvas, window, "Open a room");
    window_draw_query(canvas, (struct rect){list.x + 1, list.y - 1, list.width - 1, 1},
                      &editor->picker.query, "type to filter");
    draw_list(&editor->picker, canvas, list);

    struct rect outer = canvas_clip(canvas, rect_inset(preview, -1, 0));
    if (editor->picker.has_preview)
        draw_preview(editor, canvas, preview);
    else
        canvas_paragraph(canvas, preview, PEN(ROLE_PLAIN), editor->picker.failure.text);
    canvas->clip = outer;
}
