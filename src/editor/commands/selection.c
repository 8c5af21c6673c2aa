/* Commands that select, copy, paste and tile. */
#include "editor/commands/arguments.h"

#include "editor/drawing/agent_edits.h"
#include "editor/drawing/selection.h"
#include "map/measure.h"

static const char *const all_word[] = {"all", NULL};

static bool has_selection(struct editor *editor, const struct call *call)
{
    return editor->tool.kind == TOOL_SELECT ||
           FAIL(call->error, "nothing is selected; press %s to start a selection",
                editor_key(editor, ":select"));
}

static bool has_clipboard(struct editor *editor, const struct call *call)
{
    return editor->tool.clipboard.grid.cells || FAIL(call->error, "nothing has been copied yet");
}

static bool select_cells(struct editor *editor, const struct call *call)
{
    if (!text_equal(call->arguments, "all"))
        return call_tool(editor, call);
    selection_set(editor, grid_bounds(&editor->document.room.grid));
    return true;
}

static bool take_selection(struct editor *editor, const char *verb, struct error *error)
{
    struct rect area = tool_area(editor);
    if (!clip_take(&editor->tool.clipboard, &editor->document.room.grid, area, error))
        return false;
    tool_drop(editor);
    editor_say(editor, "%s %dx%d cells. Press %s to paste them.", verb, area.width, area.height,
               editor_key(editor, ":paste"));
    return true;
}

static bool copy(struct editor *editor, const struct call *call)
{
    return take_selection(editor, "Copied", call->error);
}

/* Removes the agent at the cursor, or else what is drawn there. The clipboard stays as it is. */
static bool erase_at_cursor(struct editor *editor, struct error *error)
{
    if (agents_at(editor, editor->cursor) != NOBODY)
        return command_run(editor, "remove", error);
    editor_name_edit(editor, "the erasing");
    return tool_dab(editor, pen_tip_mark(tool_pen_tip(editor), editor->cursor), editor->cursor,
                    CELL_FLOOR, error);
}

static bool cut(struct editor *editor, const struct call *call)
{
    if (editor->tool.kind != TOOL_SELECT)
        return erase_at_cursor(editor, call->error);
    struct rect area = tool_area(editor);
    editor_name_edit(editor, "the cut");
    return take_selection(editor, "Cut", call->error) &&
           tool_set_cells(editor, area, CELL_FLOOR, call->error);
}

static bool can_stamp(struct editor *editor, const struct call *call)
{
    return editor->tool.kind == TOOL_SELECT || has_clipboard(editor, call);
}

/* A selection becomes the stamp, which starts on top of it. */
static bool stamp(struct editor *editor, const struct call *call)
{
    struct rect area = tool_area(editor);
    if (editor->tool.kind == TOOL_SELECT) {
        if (!clip_take(&editor->tool.clipboard, &editor->document.room.grid, area, call->error))
            return false;
        editor->cursor = rect_corner(area);
    }
    return call_tool(editor, call);
}

static bool can_grab(struct editor *editor, const struct call *call)
{
    return editor->tool.kind == TOOL_MOVE || has_selection(editor, call);
}

static bool grab(struct editor *editor, const struct call *call)
{
    if (editor->tool.kind == TOOL_MOVE)
        return command_run(editor, "apply", call->error);
    return selection_lift(editor, tool_area(editor), call->error);
}

static bool can_tile(struct editor *editor, const struct call *call)
{
    return has_clipboard(editor, call) && has_selection(editor, call);
}

/* Reads "WxH", or a single length that is used in both directions. */
static bool read_gap(const struct room *room, const struct call *call, struct point *gap)
{
    *gap = (struct point){0, 0};
    if (!strpbrk(call->arguments, "xX")) {
        bool is_read =
            measure_parse_length(room, call->arguments, 0, GRID_MAX_SIDE, &gap->x, call->error);
        gap->y = gap->x;
        return is_read;
    }
    return measure_parse_size(room, call->arguments, gap, call->error) &&
           ((min(gap->x, gap->y) >= 0 && max(gap->x, gap->y) <= GRID_MAX_SIDE) ||
            FAIL(call->error, "a gap is from 0 to %d cells", GRID_MAX_SIDE));
}

static bool tile(struct editor *editor, const struct call *call)
{
    struct point gap;
    editor_name_edit(editor, "the tiling");
    return read_gap(&editor->document.room, call, &gap) &&
           tool_tile(editor, tool_area(editor), gap, call->error);
}

static const struct command commands[] = {
    {"select", "[X,Y X,Y|all]", "Select a rectangle of cells, to copy, move or erase it",
     select_cells, TOOL_SELECT, .words = all_word, .synonyms = "mark region measure",
     .label = "Select", .aim = "the first corner"},
    {"copy", NULL, "Copy the selected cells", copy, .can_run = has_selection,
     .synonyms = "yank duplicate", .label = "Copy"},
    {"cut", NULL, "Cut out the selected cells, or else erase what is at the cursor", cut,
     .synonyms = "delete", .label = "Cut"},
    {"paste", "[X,Y]", "Paste the cells that you copied", call_tool, TOOL_PASTE,
     .can_run = has_clipboard, .label = "Paste"},
    {"stamp", "[X,Y]", "Paste the copied cells again and again, like a stamp", stamp, TOOL_STAMP,
     .can_run = can_stamp, .synonyms = "clone duplicate", .label = "Paste many times"},
    {"grab", NULL, "Pick the selection up to move it, or put it down", grab, .can_run = can_grab,
     .synonyms = "move drag lift", .label = "Move the selection"},
    {"tile", "GAP|WxH", "Fill the selection with copies, this many cells apart, such as 2 or 3x1",
     tile, .can_run = can_tile, .repeats = true, .synonyms = "pattern array grid shelves",
     .label = "Tile the selection"},
    {0},
};

const struct command_group selection_commands = {"Selecting and repeating", .commands = commands};
