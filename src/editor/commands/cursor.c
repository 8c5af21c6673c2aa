/* Commands that move the cursor, scroll and zoom. */
#include "editor/commands/arguments.h"

#include "editor/layout.h"

static const char *const zoom_words[] = {"in", "out", "fit", NULL};

/* Reads a step and multiplies it by `unit`, unless it is given in metres. */
static bool read_step(const struct editor *editor, const struct call *call, struct point unit,
                      struct point *step)
{
    if (!call_step(editor, call, step))
        return false;
    if (!text_ends_with(call->arguments, "m"))
        *step = (struct point){step->x * unit.x, step->y * unit.y};
    return true;
}

static bool move_by(struct editor *editor, const struct call *call, struct point unit)
{
    struct point step;
    return read_step(editor, call, unit, &step) &&
           editor_move_cursor(editor, point_add(editor->cursor, step), call->error);
}

/* When zoomed out, move by a whole pixel, since a smaller step could not be seen. */
static bool move(struct editor *editor, const struct call *call)
{
    int stride = layout_projection(editor).scale.stride;
    return move_by(editor, call, (struct point){stride, stride});
}

static bool jump(struct editor *editor, const struct call *call)
{
    struct rect view = layout_projection(editor).cells;
    return move_by(editor, call,
                   (struct point){divide_up(view.width, 4), divide_up(view.height, 4)});
}

static bool go_to(struct editor *editor, const struct call *call)
{
    struct point cell;
    return call_cell(editor, call, &cell) && editor_move_cursor(editor, cell, call->error);
}

static bool scroll(struct editor *editor, const struct call *call)
{
    struct point step;
    struct projection before = layout_projection(editor);
    if (!read_step(editor, call, (struct point){before.scale.stride, before.scale.stride}, &step))
        return false;
    editor->camera.corner = point_add(rect_corner(before.cells), step);

    /* The camera follows the cursor, so the cursor must come along. */
    struct rect after = layout_projection(editor).cells;
    struct point moved = {after.x - before.cells.x, after.y - before.cells.y};
    if (editor->tool.kind == TOOL_PEN)
        tool_drop(editor);
    return editor_move_cursor(editor, point_add(editor->cursor, moved), call->error);
}

static bool centre(struct editor *editor, const struct call *call)
{
    camera_centre(editor);
    return true;
}

static bool zoom(struct editor *editor, const struct call *call)
{
    struct projection before = layout_projection(editor);
    int fit = zoom_to_fit(before.frame);
    int level = fit;
    if (text_equal(call->arguments, "in"))
        level = zoom_beside(before.frame, before.zoom, 1);
    else if (text_equal(call->arguments, "out"))
        level = max(zoom_beside(before.frame, before.zoom, -1), min(fit, zoom_of_single_pixels()));
    else if (!text_equal(call->arguments, "fit"))
        return FAIL(call->error, "expected in, out or fit, not '%s'", call->arguments);

    editor->camera.zoom = level == fit ? ZOOM_FIT : level;
    return centre(editor, call);
}

static const struct command commands[] = {
    {"move", "DIRECTION [N]", "Move the cursor up, down, left or right", move,
     .words = direction_words, .label = "Move the cursor"},
    {"jump", "DIRECTION [N]", "Move the cursor by a quarter of the view", jump,
     .words = direction_words, .label = "Jump"},
    {"goto", "X,Y", "Move the cursor to a column and row, such as 7,4, or to 1.5m,-2m", go_to,
     .synonyms = "position coordinates", .label = "Go to a cell"},
    {"scroll", "DIRECTION [N]", "Move the view of a large room up, down, left or right", scroll,
     .words = direction_words, .synonyms = "pan", .label = "Scroll"},
    {"centre", NULL, "Scroll so that the cursor is in the middle of the view", centre,
     .aliases = {"center"}, .label = "Centre on the cursor"},
    {"zoom", "in|out|fit", "Zoom in, zoom out, or fit the whole room into the window", zoom,
     .words = zoom_words, .synonyms = "magnify bigger smaller", .label = "Zoom"},
    {0},
};

const struct command_group cursor_commands = {"Cursor and view", .commands = commands};
