/* Commands for the pen, the shapes and the brush. */
#include "editor/commands/arguments.h"

#include "base/scan.h"
#include "editor/drawing/agent_edits.h"
#include "editor/drawing/selection.h"

/* A goal that is refused keeps the tool, so that the user can choose another. */
static bool add_agent(struct editor *editor, struct error *error)
{
    if (!agents_add(editor, (struct agent_task){editor->tool.anchor, .goal = editor->cursor},
                    error))
        return false;
    tool_drop(editor);
    if (!editor->is_scripted)
        editor->modes.selected_id = NO_SELECTION;
    return true;
}

static bool apply(struct editor *editor, const struct call *call)
{
    if (editor->tool.kind == TOOL_PROPOSAL)
        return command_run(editor, editor->tool.proposal.command, call->error);
    switch (editor->tool.kind) {
    case TOOL_AIM:
        tool_drop(editor);
        return command_run(editor, editor->tool.proposal.command, call->error);
    case TOOL_NONE:
        mode_select_agent(editor_mode(editor), agents_at(editor, editor->cursor));
        return true;
    case TOOL_SELECT:
        return command_run(editor, "copy", call->error);
    case TOOL_MOVE:
        editor_name_edit(editor, "the move");
        return selection_put_down(editor, call->error);
    case TOOL_AGENT:
        return add_agent(editor, call->error);
    default:
        return tool_apply(editor, call->error);
    }
}

/* Leaves a comparison, a whole plan or practice. A lesson chooses those itself. */
static bool leave_mode(struct editor *editor, struct error *error)
{
    if (lesson_shows_slides(&editor->lesson) || modes_leave(editor_mode(editor)))
        return true;
    return !editor->modes.preferences.practice || command_run(editor, "set practice off", error);
}

/* Ends the first that applies: the tool, work in progress, an agent's selection, or the mode. */
static bool cancel(struct editor *editor, const struct call *call)
{
    struct mode_status status = mode_status(editor_shown(editor));
    if (editor->tool.kind != TOOL_NONE)
        tool_drop(editor);
    else if (status.work != WORK_NONE && (!status.is_ready || !editor->playback.is_playing))
        modes_tell(&editor->modes, MODE_GIVE_UP);
    else if (editor->modes.selected_id != NO_SELECTION)
        editor->modes.selected_id = NO_SELECTION;
    else
        return leave_mode(editor, call->error);
    return true;
}

static bool take_back(struct editor *editor, const struct call *call)
{
    return editor->tool.kind == TOOL_PEN ? tool_take_back(editor, call->error)
                                         : command_run(editor, "undo", call->error);
}

static bool is_shape(enum tool_kind kind)
{
    return kind == TOOL_LINE || kind == TOOL_RECTANGLE || kind == TOOL_BLOCK;
}

static bool check_free(struct editor *editor, struct point cell, struct error *error)
{
    const struct room *room = &editor->document.room;
    const char *what = editor->tool.brush == CELL_WALL ? "wall" : "unknown ground";
    if (room_is_occupied(room, rect_at(cell)))
        return FAIL(error, "no %s can go on " CELL_FORMAT ", which is %s", what,
                    ROOM_NAME(room, cell),
                    room_stop_at(room, cell) >= 0 ? "a stop" : "a start or a goal");
    int agent = agents_at(editor, cell);
    return agent == NOBODY ||
           FAIL(error, "no %s can go on " CELL_FORMAT ", because agent %d needs that cell", what,
                ROOM_NAME(room, cell), agent + 1);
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

static enum cell pen_cell(const struct editor *editor, const struct call *call)
{
    return call->variant == CELL_FLOOR ? CELL_FLOOR : editor->tool.brush;
}

static bool is_pen_down(struct editor *editor, const struct call *call)
{
    return editor->tool.kind == TOOL_PEN && editor->tool.cell == pen_cell(editor, call);
}

static bool toggle_pen(struct editor *editor, const struct call *call)
{
    if (is_pen_down(editor, call))
        return cancel(editor, call);
    return tool_start(editor, TOOL_PEN, pen_cell(editor, call), call->error);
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

static bool read_brush(const struct call *call, int *cell)
{
    *cell = text_equal(call->arguments, "wall") ? CELL_WALL : CELL_UNKNOWN;
    return *cell == CELL_WALL || text_equal(call->arguments, "unknown") ||
           parse_number(call->arguments, CELL_WALL, CELL_COSTLIEST, cell, call->error) ||
           FAIL(call->error, "expected wall, unknown, or a number from 1 to 9, not '%s'",
                call->arguments);
}

static bool is_brush(struct editor *editor, const struct call *call)
{
    int cell;
    return read_brush(call, &cell) && cell == (int)editor->tool.brush;
}

static bool brush(struct editor *editor, const struct call *call)
{
    int cell;
    if (!read_brush(call, &cell))
        return false;
    editor->tool.brush = (enum cell)cell;
    if (editor->tool.cell != CELL_FLOOR)
        editor->tool.cell = editor->tool.brush;
    if (cell_is_terrain(editor->tool.brush))
        editor_say(editor, "The tools now draw terrain that costs %d to enter.", cell);
    else
        editor_say(editor, "The tools now draw %s.", cell == CELL_WALL ? "walls" : "unknown cells");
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
    {"wall", "[X,Y]", "Build a wall in one cell, or remove the wall that is there", wall,
     .synonyms = "obstacle toggle", .label = "Build or remove a wall",
     .aim = "where to build or remove a wall"},
    {"draw", NULL, "Put the pen down, so that moving the cursor draws walls; or lift it",
     toggle_pen, CELL_WALL, .synonyms = "pencil paint freehand", .label = "Pen",
     .aim = "where the pen starts", .is_on = is_pen_down},
    {"erase", NULL, "Put the eraser down, so that moving the cursor erases; or lift it", toggle_pen,
     CELL_FLOOR, .synonyms = "rubber delete remove", .label = "Eraser",
     .aim = "where the eraser starts", .is_on = is_pen_down},
    {"brush", "N|wall|unknown",
     "Paint walls, unknown cells, or slow terrain that costs 2 to 9 to enter", brush,
     .words = brush_words, .synonyms = "weight mud swamp colour", .label = "Paint with",
     .is_on = is_brush},
    {"line", "[X,Y X,Y]", "Draw a straight line", call_tool, TOOL_LINE, .label = "Line",
     .aim = "where the line starts"},
    {"rectangle", "[X,Y X,Y]", "Draw the outline of a rectangle", call_tool, TOOL_RECTANGLE,
     .synonyms = "box square outline", .label = "Rectangle", .aim = "the first corner"},
    {"block", "[X,Y X,Y]", "Draw a solid rectangle", call_tool, TOOL_BLOCK,
     .synonyms = "box filled", .label = "Solid rectangle", .aim = "the first corner"},
    {"fill", "[X,Y]", "Fill a closed area with wall, or erase a group of joined walls", call_tool,
     TOOL_FILL, .synonyms = "bucket flood", .label = "Fill"},
    {"repeat", NULL, "Make the last edit again, in another place", repeat, .can_run = has_last_edit,
     .synonyms = "duplicate", .label = "Repeat the last edit", .aim = "where to repeat it"},
    {"take-back", NULL, "Take back the pen's last cell, or else undo the last edit", take_back,
     .label = "Take back"},
    {"apply", NULL, "Finish the shape, or select the agent at the cursor", apply,
     .label = "Finish"},
    {"cancel", NULL, "Put the tool away, or leave what is being shown", cancel, .label = "Cancel"},
    {0},
};

const struct command_group drawing_commands = {"Drawing", commands, .needs_no_plan = true};
