#include "editor/commands/arm.h"

#include "editor/commands/arguments.h"
#include "search/arm/configurations.h"

/* Returns NULL if the shadows could not be computed. */
static const struct configurations *configurations_of(struct editor *editor, struct error *error)
{
    const struct configurations *space = mode_outline(modes_finish_work(&editor->modes)).arm;
    if (!space)
        error_set(error, "the grid of angles is not ready");
    return space;
}

/* The cell, in the grid of angles, of the pose that is on the screen. */
static struct point shown_cell(const struct editor *editor)
{
    return mode_agent_place(editor_shown(editor), 0, false);
}

static void focus_on(struct editor *editor, struct point cell)
{
    if (editor->tool.kind != TOOL_AIM && editor->mouse.gesture == GESTURE_NONE)
        tool_drop(editor);
    editor->playback.is_playing = editor->hides_cursor = false;
    editor->modes.side = (struct side_cursor){cell, .has_focus = true};
}

static bool change_board(struct editor *editor, const struct call *call)
{
    if (editor->modes.side.has_focus)
        editor->modes.side.has_focus = false;
    else if (configurations_of(editor, call->error))
        focus_on(editor, shown_cell(editor));
    else
        return false;
    return true;
}

static bool go_to_pose(struct editor *editor, const struct call *call)
{
    struct arm_shape shape = arm_shape_of(&editor->document.room.arm);
    struct point pose;
    struct point cell;
    if (!arm_parse_pose(call->arguments, &pose, call->error) ||
        !arm_find_cell(&shape, pose, &cell, call->error))
        return false;
    focus_on(editor, cell);
    return true;
}

static int index_after(struct joint joint, int index)
{
    return joint.wraps ? (index % joint.count + joint.count) % joint.count
                       : clamp(index, 0, joint.count - 1);
}

/* Turns a joint by one step, or by about as many degrees as the variant says. */
static bool turn(struct editor *editor, const struct call *call)
{
    struct arm_shape shape = arm_shape_of(&editor->document.room.arm);
    struct point cell = mode_side_cursor(editor_shown(editor));
    struct point step;
    int cells = max(1, call->variant / shape.step);
    if (!call_step(editor, call, &step))
        return false;
    focus_on(editor, (struct point){index_after(shape.joints[0], cell.x + step.x * cells),
                                    index_after(shape.joints[1], cell.y + step.y * cells)});
    return true;
}

/* The pose is the one that is named, the side cursor's, or one that reaches a cell of the room. */
static bool read_pose(struct editor *editor, const struct call *call,
                      const struct configurations *space, struct point old, struct point *pose)
{
    struct point target;
    if (arm_names_pose(call->arguments))
        return arm_parse_pose(call->arguments, pose, call->error);
    *pose = arm_pose_at(&space->shape, shown_cell(editor));
    if (editor->modes.side.has_focus && !*call->arguments)
        return true;
    if (!call_cell(editor, call, &target))
        return false;
    *pose = configurations_reach(space, target, point_is_placed(old) ? old : *pose);
    if (!point_is_placed(*pose))
        return FAIL(call->error, "%s", space->problem.text);
    if (line_length(arm_hand_cell(&space->shape, *pose), target) > 1)
        editor_say(editor, "The hand can come no nearer to " CELL_FORMAT ".",
                   ROOM_NAME(&editor->document.room, target));
    return true;
}

static bool place_pose(struct editor *editor, const struct call *call)
{
    struct room *room = &editor->document.room;
    struct point *end = call->variant == 'B' ? &room->arm.goal : &room->arm.start;
    const struct configurations *space = configurations_of(editor, call->error);
    struct point pose;
    struct point cell;
    if (!space || !read_pose(editor, call, space, *end, &pose) ||
        !arm_find_cell(&space->shape, pose, &cell, call->error))
        return false;
    struct message hit = configurations_name_hit(space, room, cell);
    if (hit.text[0])
        return FAIL(call->error, "in that pose, the arm hits %s", hit.text);
    if (editor->mouse.gesture == GESTURE_NONE)
        tool_drop(editor);
    editor_name_edit(editor, "placing %c", call->variant);
    if (!document_revise(&editor->document, call->error))
        return false;
    *end = pose;
    return true;
}

static bool refuse_drawing(struct editor *editor, const struct call *call)
{
    return FAIL(call->error, "walls are drawn in the room; press %s to go back there",
                editor_key(editor, ":pick next"));
}

static bool draws(const char *name)
{
    const struct command_group *const groups[] = {&drawing_commands, &selection_commands};
    for (int i = 0; i < COUNT_OF(groups); i++)
        for (const struct command *command = groups[i]->commands; command->name; command++)
            if (text_equal(command->name, name))
                return !text_equal(name, "apply") && !text_equal(name, "cancel");
    return false;
}

const struct command *arm_command_for(const struct editor *editor, const struct call *call)
{
    static const struct command commands[] = {
        {"start", .run = place_pose, 'A'}, {"goal", .run = place_pose, 'B'},
        {"pick", .run = change_board},     {"goto", .run = go_to_pose},
        {"move", .run = turn, 1},          {"jump", .run = turn, 30},
        {"cancel", .run = change_board},
    };
    static const struct command refusal = {"", .run = refuse_drawing};
    bool is_posing = editor->modes.side.has_focus;
    const bool applies[COUNT_OF(commands)] = {
        true,
        true,
        true,
        arm_names_pose(call->arguments),
        is_posing,
        is_posing,
        is_posing && editor->tool.kind == TOOL_NONE,
    };
    if (!room_has_arm(&editor->document.room))
        return NULL;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (applies[i] && text_equal(commands[i].name, call->name))
            return &commands[i];
    return is_posing && !*call->arguments && draws(call->name) ? &refusal : NULL;
}

const char *arm_mover_at(const struct editor *editor, struct point cell)
{
    const struct arm *arm = &editor->document.room.arm;
    struct arm_shape shape = arm_shape_of(arm);
    if (point_is_placed(arm->goal) && point_equal(cell, arm_hand_cell(&shape, arm->goal)))
        return "goal";
    if (point_is_placed(arm->start) && point_equal(cell, arm_hand_cell(&shape, arm->start)))
        return point_is_placed(arm->goal) ? "start" : "goal";
    if (mode_status(editor_shown(editor)).is_ready &&
        point_equal(cell, arm_hand_cell(&shape, arm_pose_at(&shape, shown_cell(editor)))))
        return point_is_placed(arm->start) ? "goal" : "start";
    return point_equal(cell, arm->base) ? "base" : NULL;
}

const char *arm_side_mover_at(const struct editor *editor, struct point cell)
{
    enum {
        GRIP_DEGREES = 12 /* a cell may be much smaller than the mark on it */
    };
    const struct arm *arm = &editor->document.room.arm;
    struct arm_shape shape = arm_shape_of(arm);
    struct point end;
    for (int i = 0; i < 2; i++)
        if (point_is_placed(i ? arm->start : arm->goal) && editor->tool.kind != TOOL_AIM &&
            arm_find_cell(&shape, i ? arm->start : arm->goal, &end, &(struct error){0}) &&
            line_length(cell, end) * shape.step <= GRIP_DEGREES)
            return i ? "start" : "goal";
    return "goto";
}

void arm_move_to(struct editor *editor, const char *mover, struct point cell)
{
    struct arm_shape shape = arm_shape_of(&editor->document.room.arm);
    struct point pose = arm_pose_at(&shape, cell);
    char line[64];
    TEXT_FORMAT(line, "%s %ddeg,%ddeg", mover, pose.x, pose.y);
    focus_on(editor, cell);
    command_run(editor, line, &(struct error){0});
}

static bool has_arm(struct editor *editor, const struct call *call)
{
    return room_has_arm(&editor->document.room) || FAIL(call->error, "this room has no arm");
}

static bool place_base(struct editor *editor, const struct call *call)
{
    struct room *room = &editor->document.room;
    struct point cell;
    if (!call_cell(editor, call, &cell) ||
        !grid_check_standing(&room->grid, room->notation, cell, "the base", call->error))
        return false;
    editor_name_edit(editor, "moving the arm");
    if (!document_revise(&editor->document, call->error))
        return false;
    room->arm.base = cell;
    return true;
}

static const struct command commands[] = {
    {"base", "[X,Y]", "Move the arm, so that it stands on this cell", place_base,
     .synonyms = "arm shoulder", .can_run = has_arm, .label = "Move the base",
     .aim = "where the arm should stand"},
    {0},
};

const struct command_group arm_commands = {NULL, commands, .needs_no_plan = true};
