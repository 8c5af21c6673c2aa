/* Draws the tool, the selection and the cursor over the board. */

#include "editor/drawing/selection.h"
#include "editor/screen/parts.h"
#include "scene/agents.h"

/* Walls and floor get different tints, so that one can still see what is being selected. */
static void draw_selection(const struct editor *editor, const struct scene *scene,
                           struct rect cells)
{
    struct rect area = rect_overlap(cells, scene->cells);
    int stride = max(1, (int)scene->cells_in_dot);
    scene->tint(scene, area, INK(ROLE_SELECTION));
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y += stride)
        for (at.x = area.x; at.x < area.x + area.width; at.x += stride)
            if (grid_get(&editor->document.room.grid, at) == CELL_WALL)
                scene->tint(scene, rect_at(at), INK(ROLE_WALL_PREVIEW));
}

static struct point where_now(const struct editor *editor, struct point end)
{
    struct point carried = selection_carry(editor, end);
    return point_is_placed(carried) ? carried : end;
}

/* Draws A, B or the agents on the lifted area and under it, at their current positions. */
static void draw_carried(const struct editor *editor, const struct scene *scene)
{
    const struct room *room = &editor->document.room;
    struct rect area = rect_union(tool_area(editor), editor->tool.lifted.cut.window);
    bool shows_agents = editor_shown(editor)->kind->shows_agents;
    for (int i = 0; i < 2 && !shows_agents; i++)
        if (rect_contains(area, room_end(room, i)))
            scene->mark(
                scene, where_now(editor, room_end(room, i)),
                tile_of_text(i ? ROLE_GOAL : ROLE_START,
                             (i ? notation_goal : notation_start)(editor->document.room.notation),
                             NO_NUMBER));
    for (int i = 0; i < room->agents.count && shows_agents; i++) {
        struct agent_task task = room->agents.items[i];
        if (rect_contains(area, task.start) || rect_contains(area, task.goal))
            scene_add_tasks(scene,
                            &(struct agent_task){where_now(editor, task.start),
                                                 .goal = where_now(editor, task.goal)},
                            1, i);
    }
}

/* Highlights the cells that a wide pen would paint, and the cursor's mirror images. */
static void draw_reach(const struct editor *editor, const struct scene *scene)
{
    const struct drawing_options *options = &editor->tool.options;
    const struct grid *grid = &editor->document.room.grid;
    for (int image = options->pen > 1 ? 0 : 1; image <= SYMMETRY_BOTH; image++) {
        struct rect mark = pen_tip_mark(tool_fine_pen_tip(editor), editor->cursor);
        if (image & SYMMETRY_HORIZONTAL)
            mark.x = grid->width - mark.x - mark.width;
        if (image & SYMMETRY_VERTICAL)
            mark.y = grid->height - mark.y - mark.height;
        if ((image & (int)options->symmetry) == image)
            draw_selection(editor, scene, mark);
    }
}

static void draw_preview(const struct editor *editor, const struct scene *scene, int pane)
{
    const struct mode *mode = editor_shown(editor);
    if (editor->tool.kind == TOOL_MOVE)
        scene->fill(scene, editor->tool.lifted.cut.window, INK(ROLE_FLOOR));
    for (int i = 0; i < editor->tool.preview.count; i++) {
        struct span span = editor->tool.preview.items[i];
        enum role floor = editor->tool.kind >= TOOL_PASTE ? ROLE_SELECTION : ROLE_FLOOR_PREVIEW;
        /* Highlight a speck that will be removed, since it may be smaller than a pixel. */
        bool is_speck = editor->tool.kind == TOOL_PROPOSAL &&
                        grid_get(&editor->document.room.grid, span.from) == CELL_WALL;
        scene->fill(scene, span_rect(span),
                    INK(span.cell == CELL_FLOOR && !is_speck ? floor : ROLE_WALL_PREVIEW));
    }
    if (editor->tool.kind == TOOL_MOVE)
        draw_carried(editor, scene);
    else if (mode->kind->give_foreground && mode_status(mode).is_ready)
        mode->kind->give_foreground(mode, pane, scene);
}

void overlays_add_tool(const struct editor *editor, const struct scene *scene, int pane)
{
    const struct tool *tool = &editor->tool;
    if (mode_is_side(editor_shown(editor), pane))
        return;
    if (tool->preview.count > 0 || tool->kind == TOOL_MOVE)
        draw_preview(editor, scene, pane);
    if (tool->kind == TOOL_SELECT)
        draw_selection(editor, scene, tool_area(editor));
    if (tool->kind <= TOOL_PEN && !editor->hides_cursor)
        draw_reach(editor, scene);
    if (tool->kind == TOOL_AGENT)
        scene_add_tasks(scene, &(struct agent_task){tool->anchor, .goal = editor->cursor}, 1,
                        editor->document.room.agents.count);
}

void overlays_draw_boards(const struct editor *editor, const struct view *view)
{
    for (int pane = 0; pane < view_board_count(view); pane++) {
        struct board board = view_begin_board(view, pane);
        overlays_add_tool(editor, &board.scene, pane);
        board_end(&board);
        if (point_is_placed(view_cursor(view, pane)))
            board_cursor(&board, view_cursor(view, pane), editor->tool.kind != TOOL_NONE);
    }
}

void overlays_draw_minimap(const struct view *view, const struct projection *minimap)
{
    struct board board = view_begin_minimap(view, minimap);
    board_end(&board);
    board_frame(&board, view_project(view, 0).cells, INK(ROLE_CURSOR));
}
