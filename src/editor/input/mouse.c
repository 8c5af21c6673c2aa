/* Turns clicks, drags and the wheel on the main screen into commands. */
#include "editor/input/input.h"

#include "editor/commands/arm.h"
#include "editor/commands/menu.h"
#include "editor/drawing/agent_edits.h"
#include "editor/drawing/selection.h"
#include "editor/layout.h"

enum {
    WHEEL_CELLS = 3
};

static void go_to(struct editor *editor, struct point cell)
{
    command_do(editor, "goto %d,%d", ROOM_NAME(&editor->document.room, cell));
}

static void seek(struct editor *editor, int column)
{
    struct mode_status status = mode_status(editor_mode(editor));
    if (status.is_ready)
        command_do(editor, "seek %d",
                   layout_track_frame(layout_of(editor).track, column, status.last_frame));
}

/* The command that moves what stands on the cell, or NULL. */
static const char *mover_of(const struct editor *editor, struct point cell, int agent)
{
    const struct room *room = &editor->document.room;
    if (agent != NOBODY)
        return mode_agent_at(editor_shown(editor), cell, false) == agent ? "start" : "goal";
    if (editor_shown(editor)->kind->shows_agents)
        return NULL;
    if (room_has_arm(room))
        return arm_mover_at(editor, cell);
    if (point_equal(cell, room->goal))
        return "goal";
    if (point_equal(cell, room->start))
        return "start";
    return room_stop_at(room, cell) >= 0 ? "via move" : NULL;
}

/* Whether the cell is in the selection. A single selected cell does not count as a selection. */
static bool is_in_selection(const struct editor *editor, struct point cell)
{
    return editor->tool.kind == TOOL_SELECT && !point_equal(editor->tool.anchor, editor->cursor) &&
           rect_contains(tool_area(editor), cell);
}

/* Runs the command that was waiting for a cell. If that starts a tool, a drag goes on with it. */
static void press_aimed(struct editor *editor, struct point cell)
{
    go_to(editor, cell);
    command_do(editor, "apply");
    editor->mouse.has_begun_shape = true;
    if (editor->tool.kind != TOOL_NONE)
        editor->mouse.gesture = editor->tool.kind == TOOL_PEN ? GESTURE_PAINT : GESTURE_SHAPE;
}

static void press_cell(struct editor *editor, struct point cell, enum button button)
{
    if (editor->tool.kind == TOOL_PEN || button != BUTTON_LEFT)
        tool_drop(editor);
    editor->mouse.pressed = cell;
    editor->mouse.has_moved = editor->mouse.removes = editor->mouse.has_begun_shape = false;
    if (editor->tool.kind == TOOL_AIM) {
        press_aimed(editor, cell);
        return;
    }
    if (is_in_selection(editor, cell)) {
        editor->mouse.gesture = GESTURE_MOVE;
        return;
    }
    int agent = agents_at(editor, cell);
    editor->mouse.mover = mover_of(editor, cell, agent);
    editor->mouse.stop = room_stop_at(&editor->document.room, cell);
    go_to(editor, cell);

    const struct mode *mode = editor_shown(editor);
    if (mode->kind->click == CLICK_POINTS && button == BUTTON_LEFT)
        return;
    if (button == BUTTON_MIDDLE) {
        editor->mouse.gesture = GESTURE_PAN;
    } else if (mode->kind->click == CLICK_SELECTS && editor->tool.kind == TOOL_NONE) {
        mode_select_agent(mode, mode_agent_at(mode, cell, false));
    } else if (editor->tool.kind != TOOL_NONE) {
        editor->mouse.gesture = GESTURE_SHAPE;
    } else if (agent != NOBODY && button == BUTTON_RIGHT) {
        command_do(editor, "remove");
    } else if (editor->mouse.mover && button == BUTTON_LEFT) {
        editor->mouse.gesture = GESTURE_DRAG;
        mode_select_agent(mode, agent);
    } else {
        editor->mouse.gesture = GESTURE_PAINT;
        editor->mouse.removes =
            editor_opposite_cell(editor, editor_cells_at(editor, cell)) == CELL_FLOOR;
        command_do(editor, "%s", button == BUTTON_RIGHT ? "erase" : "draw");
    }
}

static struct projection side_projection(const struct editor *editor)
{
    return project(layout_of(editor).parts.side, (struct camera){.zoom = ZOOM_FIT});
}

static bool is_on_side(const struct editor *editor, const struct event *event)
{
    if (event->is_on_cell || editor->is_board_only || !mode_has_side(editor_shown(editor)))
        return event->is_on_side;
    struct projection side = side_projection(editor);
    return projection_covers(&side, event->at);
}

static struct point side_cell(const struct editor *editor, const struct event *event)
{
    if (event->is_on_cell)
        return event->at;
    struct projection side = side_projection(editor);
    return projection_cell_at(&side, event->at);
}

static void press_side(struct editor *editor, struct point cell)
{
    editor->mouse.mover = arm_side_mover_at(editor, cell);
    arm_move_to(editor, "goto", cell);
    if (editor->tool.kind == TOOL_AIM)
        command_do(editor, "apply");
    else
        editor->mouse.gesture = GESTURE_POSE;
}

static void press(struct editor *editor, const struct event *event)
{
    struct layout layout = layout_of(editor);
    struct projection projection = layout_projection(editor);
    struct projection minimap;
    struct error error;
    mouse_let_go(editor);
    if (is_on_side(editor, event)) {
        press_side(editor, side_cell(editor, event));
    } else if (event->is_on_cell) {
        press_cell(editor, event->at, event->button);
    } else if (layout.menu_bar.height > 0 && layout_menu_at(event->at) >= 0) {
        if (!menu_open(editor, (struct menu){.column = layout_menu_at(event->at)}, &error))
            editor_complain(editor, &error);
    } else if (layout_minimap(editor, &minimap) && projection_covers(&minimap, event->at)) {
        tool_drop(editor);
        go_to(editor, projection_cell_at(&minimap, event->at));
        command_do(editor, "centre");
    } else if (rect_contains(layout.timeline, event->at) && event->at.x < layout.track.x - 1) {
        command_do(editor, "play");
    } else if (rect_contains(rect_inset(layout.track, -1, 0), event->at)) {
        editor->mouse.gesture = GESTURE_SEEK;
        seek(editor, event->at.x);
    } else if (projection_covers(&projection, event->at)) {
        press_cell(editor, projection_cell_at(&projection, event->at), event->button);
    }
}

/* Keeps the cell that was grabbed under the mouse. */
static void pan(struct editor *editor, struct point cell, int stride)
{
    int right = (editor->mouse.pressed.x - cell.x) / stride;
    int down = (editor->mouse.pressed.y - cell.y) / stride;
    if (right != 0)
        command_do(editor, "scroll %s %d", right > 0 ? "right" : "left", abs(right));
    if (down != 0)
        command_do(editor, "scroll %s %d", down > 0 ? "down" : "up", abs(down));
}

/* Moves a dragged marker. Over a wall or another agent, it stays put until the next free cell. */
static void drag_marker(struct editor *editor, struct point cell)
{
    char line[64];
    struct error refusal;
    TEXT_FORMAT(line, "%s", editor->mouse.mover);
    if (text_starts_with(line, "via"))
        TEXT_APPEND(line, " %d", editor->mouse.stop + 1);
    TEXT_APPEND(line, " %d,%d", ROOM_NAME(&editor->document.room, cell));
    if (!point_equal(cell, editor->cursor) &&
        grid_get(&editor->document.room.grid, cell) != CELL_WALL &&
        command_run(editor, line, &refusal))
        go_to(editor, cell);
}

/* Once the mouse leaves the pressed cell, picks the selection up by that cell and moves it. */
static void drag_selection(struct editor *editor, struct point cell)
{
    struct error error;
    if (editor->tool.kind == TOOL_SELECT && !point_equal(cell, editor->mouse.pressed)) {
        struct rect area = tool_area(editor);
        editor->cursor = editor->mouse.pressed;
        if (!selection_lift(editor, area, &error))
            editor_complain(editor, &error);
    }
    if (editor->tool.kind == TOOL_MOVE)
        go_to(editor, cell);
}

static void drag(struct editor *editor, const struct event *event)
{
    struct projection projection = layout_projection(editor);
    struct point cell = event->is_on_cell ? event->at : projection_cell_at(&projection, event->at);
    editor->mouse.has_moved |= !point_equal(cell, editor->mouse.pressed);
    enum gesture gesture = editor->mouse.gesture;
    /* A click finishes a shape that was begun with a key; a drag sets both of its ends. */
    if (gesture == GESTURE_SHAPE && !point_equal(cell, editor->mouse.pressed))
        editor->tool.anchor = editor->mouse.pressed;

    if (gesture == GESTURE_SEEK)
        seek(editor, event->at.x);
    else if (gesture == GESTURE_POSE)
        arm_move_to(editor, editor->mouse.mover, side_cell(editor, event));
    else if (gesture == GESTURE_PAN)
        pan(editor, cell, projection.scale.stride);
    else if (gesture == GESTURE_DRAG)
        drag_marker(editor, cell);
    else if (gesture == GESTURE_MOVE)
        drag_selection(editor, cell);
    else if (gesture != GESTURE_NONE)
        go_to(editor, cell);
}

void mouse_let_go(struct editor *editor)
{
    enum gesture gesture = editor->mouse.gesture;
    editor->mouse.gesture = GESTURE_NONE;
    if (gesture == GESTURE_PAINT || gesture == GESTURE_DRAG || gesture == GESTURE_POSE)
        tool_drop(editor);
}

/* A dragged selection stays selected. A click without a drag moves the selection's corner there. */
static void release_selection(struct editor *editor)
{
    struct rect area = tool_area(editor);
    if (editor->tool.kind == TOOL_SELECT)
        go_to(editor, editor->mouse.pressed);
    else if (editor->tool.kind == TOOL_MOVE && command_do(editor, "apply"))
        selection_set(editor, area);
}

static void release(struct editor *editor)
{
    enum gesture gesture = editor->mouse.gesture;
    bool is_click = !editor->mouse.has_moved;
    /* A drag from a wall draws. Only now is it known that the press was a click, which erases. */
    if (gesture == GESTURE_PAINT && is_click && editor->mouse.removes &&
        editor->tool.cell != CELL_FLOOR) {
        document_abandon(&editor->document);
        command_do(editor, "erase");
    }
    mouse_let_go(editor);
    if (gesture == GESTURE_MOVE)
        release_selection(editor);
    else if (gesture == GESTURE_SHAPE && editor->tool.kind != TOOL_SELECT &&
             !(is_click && editor->mouse.has_begun_shape))
        command_do(editor, "apply");
}

static void turn_wheel(struct editor *editor, const struct event *event)
{
    bool down = event->kind == EVENT_WHEEL_DOWN;
    if (rect_contains(layout_of(editor).timeline, event->at))
        command_do(editor, "%s", down ? "step" : "back");
    else if (editor->mouse.gesture == GESTURE_NONE)
        command_do(editor, "scroll %s %d", down ? "down" : "up", WHEEL_CELLS);
}

/* Every pane shows the same room, so a gesture in any of them counts as made in the first. */
static struct event in_first_pane(struct editor *editor, struct event event)
{
    struct layout layout = layout_of(editor);
    if (event.kind == EVENT_PRESS) {
        editor->mouse.pane = 0;
        for (int i = 0; i < MOST_PANES; i++)
            if (rect_contains(layout.parts.panes[i], event.at))
                editor->mouse.pane = i;
    }
    struct point offset = arrangement_pane_offset(&layout.parts, editor->mouse.pane);
    event.at = (struct point){event.at.x - offset.x, event.at.y - offset.y};
    return event;
}

void mouse_handle(struct editor *editor, const struct event *event)
{
    struct event moved = in_first_pane(editor, *event);
    if (event->kind == EVENT_PRESS)
        press(editor, &moved);
    else if (event->kind == EVENT_DRAG)
        drag(editor, &moved);
    else if (event->kind == EVENT_RELEASE)
        release(editor);
    else
        turn_wheel(editor, event);
}
