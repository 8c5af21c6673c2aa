#include "editor/drawing/tool.h"

#include "base/progress.h"
#include "editor/layout.h"

static struct rect room_bounds(const struct editor *editor)
{
    return grid_bounds(&editor->document.room.grid);
}

struct clip *tool_clip(struct tool *tool)
{
    if (tool->kind == TOOL_MOVE)
        return &tool->lifted;
    return tool->kind == TOOL_PASTE || tool->kind == TOOL_STAMP ? &tool->clipboard : NULL;
}

struct rect tool_area(const struct editor *editor)
{
    const struct tool *tool = &editor->tool;
    if (tool->kind == TOOL_MOVE)
        return rect_of(point_subtract(editor->cursor, tool->grip), clip_size(&tool->lifted));
    if (tool->kind == TOOL_PASTE || tool->kind == TOOL_STAMP)
        return rect_of(editor->cursor, clip_size(&tool->clipboard));
    return rect_spanning(tool->anchor, editor->cursor);
}

struct pen_tip tool_fine_pen_tip(const struct editor *editor)
{
    return (struct pen_tip){editor->tool.options.pen, .block = {1, 1}};
}

struct pen_tip tool_pen_tip(const struct editor *editor)
{
    /* Ignore the zoom in a script, so that a lesson draws the same in a window of any size. */
    int stride = editor->is_scripted ? 1 : layout_projection(editor).scale.stride;
    bool is_mouse = editor->mouse.gesture == GESTURE_PAINT && stride > 1;
    return (struct pen_tip){editor->tool.options.pen, {stride, stride}, is_mouse ? stride : 0};
}

struct rect editor_cells_at(const struct editor *editor, struct point at)
{
    struct pen_tip tip = tool_pen_tip(editor);
    tip.size = 1;
    return rect_overlap(pen_tip_mark(tip, at), room_bounds(editor));
}

enum cell editor_opposite_cell(const struct editor *editor, struct rect cells)
{
    for (struct point at = rect_corner(cells); at.y < cells.y + cells.height; at.y++)
        for (at.x = cells.x; at.x < cells.x + cells.width; at.x++)
            if (grid_get(&editor->document.room.grid, at) == editor->tool.brush)
                return CELL_FLOOR;
    return editor->tool.brush;
}

void editor_name_edit(struct editor *editor, const char *format, ...)
{
    struct undo_label *label = &editor->document.doing;
    va_list values;
    va_start(values, format);
    text_vformat(label->what, sizeof label->what, format, values);
    va_end(values);
    label->cursor = editor->cursor;
}

/* Keeps the lifted area inside the room, since cells beyond the edge would be lost. */
static void keep_lifted_inside(struct editor *editor)
{
    struct rect room = room_bounds(editor);
    struct rect area = tool_area(editor);
    struct point corner = {clamp(area.x, 0, room.width - area.width),
                           clamp(area.y, 0, room.height - area.height)};
    editor->cursor = rect_nearest(room, point_add(corner, editor->tool.grip));
    editor->tool.grip = point_subtract(editor->cursor, corner);
}

/* Adds what the active tool would draw to the preview. A pen draws a line from `from`. */
static bool trace(struct editor *editor, struct point from)
{
    struct tool *tool = &editor->tool;
    stencil_t *preview = &tool->preview;
    struct rect area = tool_area(editor);
    switch (tool->kind) {
    case TOOL_PEN:
        return stencil_line(preview, from, editor->cursor, tool_pen_tip(editor), tool->cell);
    case TOOL_LINE:
        return stencil_line(preview, tool->anchor, editor->cursor, tool_fine_pen_tip(editor),
                            tool->cell);
    case TOOL_RECTANGLE:
        return stencil_outline(preview, area, tool->options.pen, tool->cell);
    case TOOL_BLOCK:
        return stencil_block(preview, area, tool->cell);
    case TOOL_FILL:
        /* Filling a region with what it already is would do nothing, so a fill always inverts. */
        tool->cell = editor_opposite_cell(editor, rect_at(editor->cursor));
        return stencil_flood(preview, &editor->document.room.grid, editor->cursor, tool->cell);
    case TOOL_PASTE:
    case TOOL_STAMP:
    case TOOL_MOVE:
        return stencil_place(preview, &tool_clip(tool)->runs, rect_corner(area), area,
                             tool->options.transparent);
    default:
        return true;
    }
}

/* Adds the preview's mirror images. Fails, and deactivates the tool, if `traced` is false. */
static bool mirror_preview(struct editor *editor, bool traced, struct error *error)
{
    struct tool *tool = &editor->tool;
    enum symmetry symmetry = tool->kind == TOOL_MOVE ? SYMMETRY_OFF : tool->options.symmetry;
    tool->own_spans = tool->preview.count;
    if (traced && stencil_mirror(&tool->preview, rect_size(room_bounds(editor)), symmetry))
        return true;
    tool_drop(editor);
    return FAIL_UNFINISHED(error);
}

static void forget_last_edit(struct tool *tool)
{
    tool->last.command[0] = '\0';
    tool->last.is_fill = tool->kind == TOOL_FILL;
    tool->last.drawing.count = tool->stroke.count = 0;
}

/* Records the preview as part of the last edit, for :repeat. */
static bool remember(struct tool *tool, struct point cursor, struct error *error)
{
    tool->last.cursor = cursor;
    for (int i = 0; i < tool->own_spans && !tool->last.is_fill; i++)
        if (!ARRAY_PUSH(&tool->last.drawing, tool->preview.items[i]))
            return FAIL_UNFINISHED(error);
    return true;
}

static bool paint_preview(struct editor *editor, struct error *error)
{
    bool painted = document_paint(&editor->document, &editor->tool.preview, error);
    editor->tool.preview.count = 0;
    return painted;
}

/* Pushing against the edge of the room is not a step that could be taken back. */
static bool note_pen_step(struct tool *tool, struct point at, struct error *error)
{
    tool->stroke.count -= tool->stroke.count > 0 && point_equal(ARRAY_LAST(&tool->stroke).at, at);
    return ARRAY_PUSH(&tool->stroke, (struct pen_step){at, tool->last.drawing.count}) ||
           FAIL_NO_MEMORY(error);
}

bool tool_follow(struct editor *editor, struct point from, struct error *error)
{
    struct tool *tool = &editor->tool;
    if (tool->kind == TOOL_PROPOSAL)
        return true;
    if (tool->kind == TOOL_MOVE)
        keep_lifted_inside(editor);
    tool->preview.count = 0;
    if (!mirror_preview(editor, trace(editor, from), error))
        return false;
    if (tool->kind != TOOL_PEN)
        return true;
    editor_name_edit(editor, tool->cell == CELL_FLOOR ? "the erasing" : "the stroke");
    return remember(tool, editor->cursor, error) && note_pen_step(tool, editor->cursor, error) &&
           paint_preview(editor, error);
}

/* Reverts the whole stroke and draws it again without its last step, which restores what was there.
 */
bool tool_take_back(struct editor *editor, struct error *error)
{
    struct tool *tool = &editor->tool;
    document_abandon(&editor->document);
    if (tool->stroke.count <= 1) {
        tool_drop(editor);
        forget_last_edit(tool);
        return true;
    }
    tool->stroke.count--;
    editor->cursor = tool->last.cursor = ARRAY_LAST(&tool->stroke).at;
    tool->last.drawing.count = ARRAY_LAST(&tool->stroke).spans;
    editor_name_edit(editor, tool->cell == CELL_FLOOR ? "the erasing" : "the stroke");
    bool traced = stencil_place(&tool->preview, &tool->last.drawing, (struct point){0, 0},
                                room_bounds(editor), false);
    return mirror_preview(editor, traced, error) && paint_preview(editor, error);
}

bool tool_start(struct editor *editor, enum tool_kind kind, enum cell cell, struct error *error)
{
    tool_drop(editor);
    editor->tool.kind = kind;
    editor->tool.cell = cell;
    editor->tool.anchor = editor->cursor;
    if (kind == TOOL_PEN)
        forget_last_edit(&editor->tool);
    return tool_follow(editor, editor->cursor, error);
}

bool tool_apply(struct editor *editor, struct error *error)
{
    static const char *const names[TOOL_AGENT + 1] = {
        [TOOL_LINE] = "line", [TOOL_RECTANGLE] = "rectangle", [TOOL_BLOCK] = "block",
        [TOOL_FILL] = "fill", [TOOL_PASTE] = "paste",         [TOOL_STAMP] = "stamp"};
    struct tool *tool = &editor->tool;
    bool stays = tool->kind == TOOL_STAMP;
    bool painted = true;
    if (names[tool->kind]) {
        editor_name_edit(editor, "the %s", names[tool->kind]);
        forget_last_edit(tool);
        painted = remember(tool, editor->cursor, error) && paint_preview(editor, error);
    }
    tool_drop(editor);
    return painted && (!stays || tool_start(editor, TOOL_STAMP, tool->cell, error));
}

bool tool_set_cells(struct editor *editor, struct rect area, enum cell cell, struct error *error)
{
    stencil_t block = {0};
    bool set = stencil_block(&block, area, cell) ? document_paint(&editor->document, &block, error)
                                                 : FAIL_UNFINISHED(error);
    ARRAY_FREE(&block);
    return set;
}

bool tool_dab(struct editor *editor, struct rect area, struct point at, enum cell cell,
              struct error *error)
{
    struct tool *tool = &editor->tool;
    tool_drop(editor);
    forget_last_edit(tool);
    return mirror_preview(editor, stencil_block(&tool->preview, area, cell), error) &&
           remember(tool, at, error) && paint_preview(editor, error);
}

bool tool_tile(struct editor *editor, struct rect area, struct point gap, struct error *error)
{
    struct tool *tool = &editor->tool;
    struct point pitch = point_add(clip_size(&tool->clipboard), gap);
    bool traced = true;
    tool_drop(editor);
    for (struct point at = rect_corner(area); traced && at.y < area.y + area.height;
         at.y += pitch.y)
        for (at.x = area.x; traced && at.x < area.x + area.width; at.x += pitch.x)
            traced = stencil_place(&tool->preview, &tool->clipboard.runs, at, area,
                                   tool->options.transparent);
    return mirror_preview(editor, traced, error) && paint_preview(editor, error);
}

bool tool_redraw(struct editor *editor, struct error *error)
{
    struct tool *tool = &editor->tool;
    if (tool->last.is_fill)
        return tool_start(editor, TOOL_FILL, tool->brush, error) && tool_apply(editor, error);
    tool_drop(editor);
    bool traced = stencil_place(&tool->preview, &tool->last.drawing,
                                point_subtract(editor->cursor, tool->last.cursor),
                                room_bounds(editor), false);
    return mirror_preview(editor, traced, error) && paint_preview(editor, error);
}

void tool_drop(struct editor *editor)
{
    editor->tool.kind = TOOL_NONE;
    editor->tool.preview.count = 0;
    document_commit(&editor->document);
}

void tool_free(struct tool *tool)
{
    ARRAY_FREE(&tool->preview);
    ARRAY_FREE(&tool->last.drawing);
    ARRAY_FREE(&tool->stroke);
    clip_free(&tool->clipboard);
    clip_free(&tool->lifted);
}

bool editor_move_cursor(struct editor *editor, struct point to, struct error *error)
{
    struct point from = rect_nearest(room_bounds(editor), editor->cursor);
    editor->cursor = rect_nearest(room_bounds(editor), to);
    editor->hides_cursor = editor->modes.side.has_focus = false;
    return tool_follow(editor, from, error);
}
