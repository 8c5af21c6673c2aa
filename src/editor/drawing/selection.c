#include "editor/drawing/selection.h"

#include "agents/roster.h"
#include "editor/editor.h"

void selection_set(struct editor *editor, struct rect area)
{
    tool_drop(editor);
    editor->tool.kind = TOOL_SELECT;
    editor->tool.anchor = rect_corner(area);
    editor->cursor = (struct point){area.x + area.width - 1, area.y + area.height - 1};
}

bool selection_lift(struct editor *editor, struct rect area, struct error *error)
{
    struct tool *tool = &editor->tool;
    if (!clip_take(&tool->lifted, &editor->document.room.grid, area, error))
        return false;
    tool->grip = point_subtract(editor->cursor, rect_corner(area));
    return tool_start(editor, TOOL_MOVE, tool->brush, error);
}

bool selection_turn(struct editor *editor, struct turn turn, struct error *error)
{
    struct tool *tool = &editor->tool;
    const struct grid *grid = &editor->document.room.grid;
    struct rect before = tool_area(editor);
    bool swaps_lifted = turn.swaps && tool->kind == TOOL_MOVE;
    if (swaps_lifted && (before.height > grid->width || before.width > grid->height))
        return FAIL(error, "after turning, it would be %dx%d, and the room is only %dx%d",
                    before.height, before.width, grid->width, grid->height);
    if (!clip_turn(tool_clip(tool), turn, error))
        return false;
    if (swaps_lifted) {
        /* Division rounds towards 0, so rotating and rotating back restores the position. */
        int shift = (before.width - before.height) / 2;
        struct point corner = {before.x + shift, before.y - shift};
        tool->grip = (struct point){tool->grip.y, tool->grip.x};
        editor->cursor = point_add(corner, tool->grip);
    }
    return tool_follow(editor, editor->cursor, error);
}

struct point selection_carry(const struct editor *editor, struct point end)
{
    struct point in_clip = transform_point(&editor->tool.lifted.cut, end);
    return point_is_placed(in_clip) ? point_add(in_clip, rect_corner(tool_area(editor))) : NOWHERE;
}

/* Moves the lifted starts and goals. Each keeps the cell under it, even if floor is transparent. */
static bool carry_ends(struct editor *editor, struct error *error)
{
    struct room *room = document_revise(&editor->document, error);
    struct point corner = rect_corner(tool_area(editor));
    for (int i = 0; room && i < room_end_count(room); i++) {
        struct point to = selection_carry(editor, room_end(room, i));
        if (!point_is_placed(to))
            continue;
        enum cell ground = grid_get(&editor->tool.lifted.grid, point_subtract(to, corner));
        if (!tool_set_cells(editor, rect_at(to), ground, error))
            return false;
        room_set_end(room, i, to);
    }
    return room != NULL;
}

static bool check_agents(const struct room *room, struct rect area, struct error *error)
{
    for (int i = 0; i < room->agents.count; i++) {
        struct agent_task task = room->agents.items[i];
        if ((rect_contains(area, task.start) || rect_contains(area, task.goal)) &&
            !roster_check_task(room, task, i, room->agents.count, error))
            return FAIL_WITHIN(error, "it cannot go there: ");
    }
    return true;
}

/* Returns true if a moved wall was left out because it would have covered a start or a goal. */
static bool has_spared_an_end(const struct editor *editor, struct rect area)
{
    const struct room *room = &editor->document.room;
    for (int i = 0; i < room_end_count(room); i++) {
        struct point end = room_end(room, i);
        if (rect_contains(area, end) &&
            grid_get(&editor->tool.lifted.grid, point_subtract(end, rect_corner(area))) ==
                CELL_WALL)
            return true;
    }
    return false;
}

bool selection_put_down(struct editor *editor, struct error *error)
{
    struct document *document = &editor->document;
    const struct transform *cut = &editor->tool.lifted.cut;
    struct rect area = tool_area(editor);
    bool is_turned = cut->turn.swaps || cut->turn.reverses_x || cut->turn.reverses_y;
    bool is_done =
        (!is_turned && rect_equal(area, cut->window)) ||
        (tool_set_cells(editor, cut->window, CELL_FLOOR, error) && carry_ends(editor, error) &&
         document_paint(document, &editor->tool.preview, error) &&
         check_agents(&document->room, area, error));
    if (is_done && has_spared_an_end(editor, area))
        editor_say(
            editor,
            "a wall would have covered a start or a goal, and is left out; u undoes the move");
    if (is_done)
        tool_drop(editor);
    else
        document_abandon(document);
    return is_done;
}
