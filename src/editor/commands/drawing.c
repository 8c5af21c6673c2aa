/* Commands for the pen, the shapes and the brush. */
#include "editor/commands/arguments.h"

#include "base/scan.h"
#include "editor/drawing/agent_edits.h"
#include "editor/drawing/selection.h"

static bool apply(struct editor *editor, const struct call *call)
{
    if (editor->tool.kind == TOOL_PROPOSAL)
        return command_run(editor, editor->tool.proposal.command, call->error);
    switch (editor->tool.kind) {
    case TOOL_NONE:
        mode_select_agent(editor_mode(editor), agents_at(editor, editor->cursor));
        return true;
    case TOOL_SELECT:
        return command_run(editor, "copy", call->error);
    case TOOL_MOVE:
        editor_name_edit(editor, "the move");
        return selection_put_down(editor, call->error);
    case TOOL_AGENT:
        tool_drop(editor);
        return agents_add(editor, (struct agent_task){editor->tool.anchor, .goal = editor->cursor},
                          call->error);
    default:
        return tool_apply(editor, call->error);
    }
}

/* Cancels the first that applies: the tool, the planner's work, or the selection of an agent. */
static bool cancel(struct editor *editor, const struct call *call)
{
    struct mode_status status = mode_status(editor_shown(editor));
    if (editor->tool.kind != TOOL_NONE)
        tool_drop(editor);
    else if (status.work != WORK_NONE && (!status.is_ready || !editor->playback.is_playing))
        modes_tell(&editor->modes, MODE_GIVE_UP);
    else
        mode_select_agent(editor_mode(editor), NOBODY);
    return true;
}

static bool is_shape(enum tool_kind kind)
{
    return kind == TOOL_LINE || kind == TOOL_RECTANGLE || kind == TOOL_BLOCK;
}

static bool check_free(struct editor *editor, struct point cell, struct error *error)
{
    const struct room *room = &editor->document.room;
    const char *what = editor->tool.brush == CELL_WALL ? "wall" : "unknown ground";
    int row = room_name(room, cell).y;
    if (room_is_occupied(room, rect_at(cell)))
        return FAIL(error, "no %s can go on %d,%d, which is %s", what, cell.x, row,
                    room_stop_at(room, cell) >= 0 ? "a stop" : "a start or a goal");
    int agent = agents_at(editor, cell);
    return agent == NOBODY ||
           FAIL(error, "no %s can go on %d,%d: agent %d needs it", what, cell.x, row, agent + 1);
}

static bool wall(struct editor *editor, const struct call *call)
{
    struct tool *tool = &editor->tool;
    if (!*call->arguments && tool->kind == TOOL_SELECT)
        return command_run(editor, "cut", call->error);
    if (!*call->arguments && is_shape(tool->kind)) {
        tool->cell = tool->cell == CELL_FLOOR ? tool->brush : CELL_FLOOR;
        return tool_follow(editor, editor->cursor, call->error);
    }

    struct point cell;
    if (!call_cell(editor, call, &cell))
        return false;
    /* A cell given as an argument means exactly that cell, whatever the zoom. */
    struct pen_tip tip = *call->arguments ? tool_fine_pen_tip(editor) : tool_pen_tip(editor);
    struct rect mark = pen_tip_mark(tip, cell);
    enum cell paint = editor_opposite_cell(
        editor, *call->arguments ? rect_at(cell) : editor_cells_at(editor, cell));
    bool blocks = paint == CELL_WALL || paint == CELL_UNKNOWN;
    if (blocks && mark.width == 1 && !check_free(editor, cell, call->error))
        return false;
    editor_name_edit(editor, "the %s",
                     paint == CELL_FLOOR     ? "erasing"
                     : paint == CELL_WALL    ? "wall"
                     : paint == CELL_UNKNOWN ? "unknown ground"
                                             : "terrain");
    return tool_dab(editor, mark, cell, paint, call->error);
}

static bool toggle_pen(struct editor *editor, const struct call *call)
{
    enum cell cell = call->variant == CELL_FLOOR ? CELL_FLOOR : editor->tool.brush;
    if (editor->tool.kind == TOOL_PEN && editor->tool.cell == cell)
        return cancel(editor, call);
    return tool_start(editor, TOOL_PEN, cell, call->error);
}

bool call_tool(struct editor *editor, const struct call *call)
{
    enum tool_kind kind = (enum tool_kind)call->variant;
    int count = is_shape(kind) || kind == TOOL_SELECT ? 2 : 1;
    if (!*call->arguments && editor->tool.kind == kind)
        return kind == TOOL_SELECT ? cancel(editor, call) : apply(editor, call);
    if (!*call->arguments)
        return tool_start(editor, kind, editor->tool.brush, call->error);

    struct point cells[2];
    if (!call_cells(editor, call, cells, count))
        return false;
    tool_drop(editor);
    editor->cursor = cells[0];
    return tool_start(editor, kind, editor->tool.brush, call->error) &&
           editor_move_cursor(editor, cells[count - 1], call->error) &&
           (kind == TOOL_SELECT || tool_apply(editor, call->error));
}

static bool brush(struct editor *editor, const struct call *call)
{
    int cell = text_equal(call->arguments, "wall") ? CELL_WALL : CELL_UNKNOWN;
    if (cell == CELL_UNKNOWN && !text_equal(call->arguments, "unknown") &&
        !parse_number(call->arguments, CELL_WALL, CELL_COSTLIEST, &cell, call->error))
        return FAIL(call->error, "expected wall, unknown, or a number from 1 to 9, not '%s'",
                    call->arguments);
    editor->tool.brush = (enum cell)cell;
    if (editor->tool.cell != CELL_FLOOR)
        editor->tool.cell = editor->tool.brush;
    if (cell == CELL_WALL)
        editor_say(editor, "the brush paints walls");
    else if (cell == CELL_UNKNOWN)
        editor_say(editor, "x, d and the shapes now paint unknown cells; 1 is for walls again");
    else
        editor_say(editor, "x, d and the shapes now paint terrain of cost %d; 1 is for walls again",
                   cell);
    return tool_follow(editor, editor->cursor, call->error);
}

static bool has_last_edit(struct editor *editor, const struct call *call)
{
    const struct last_edit *last = &editor->tool.last;
    return last->command[0] || last->is_fill || last->drawing.count > 0 ||
           FAIL(call->error, "there is no edit to repeat yet");
}

static bool repeat(struct editor *editor, const struct call *call)
{
    if (editor->tool.last.command[0])
        return command_run(editor, editor->tool.last.command, call->error);
    editor_name_edit(editor, "the repeated drawing");
    return tool_redraw(editor, call->error);
}

static const char *const brush_words[] = {"wall", "unknown", NULL};

static const struct command commands[] = {
    {"wall", "[X,Y]", "Build or remove a wall; make a shape erase", wall, .keys = {"x"},
     .synonyms = "obstacle toggle"},
    {"draw", NULL, "Lower or lift a pen that draws walls", toggle_pen, CELL_WALL, .keys = {"d"},
     .synonyms = "pencil paint freehand"},
    {"erase", NULL, "Lower or lift a pen that erases", toggle_pen, CELL_FLOOR, .keys = {"e"},
     .synonyms = "rubber delete remove"},
    {"brush", "N|wall|unknown", "Paint walls (1), terrain that costs 2 to 9, or unknown", brush,
     .keys = {"1 1", "2 2", "3 3", "4 4", "5 5", "6 6", "7 7", "8 8", "9 9", "` unknown"},
     .words = brush_words, .synonyms = "weight mud swamp colour"},
    {"line", "[X,Y X,Y]", "Draw a line", call_tool, TOOL_LINE, .keys = {"/"}},
    {"rectangle", "[X,Y X,Y]", "Draw a rectangle", call_tool, TOOL_RECTANGLE, .keys = {"r"},
     .synonyms = "box square outline"},
    {"block", "[X,Y X,Y]", "Draw a solid rectangle", call_tool, TOOL_BLOCK, .keys = {"R"},
     .synonyms = "box filled"},
    {"fill", "[X,Y]", "Fill a region, or erase joined walls", call_tool, TOOL_FILL, .keys = {"f"},
     .synonyms = "bucket flood"},
    {"repeat", NULL, "Make the last edit again, at the cursor", repeat, .keys = {";"},
     .can_run = has_last_edit, .synonyms = "duplicate"},
    {"apply", NULL, "Finish the shape, or select the agent here", apply, .keys = {"Enter"}},
    {"cancel", NULL, "Put the tool down, or select nobody", cancel, .keys = {"Esc"}},
    {0},
};

const struct command_group drawing_commands = {"Drawing", commands, .needs_no_plan = true};
