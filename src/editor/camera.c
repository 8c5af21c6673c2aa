/* Choosing the first view of a room, and keeping the cursor in view. */
#include "editor/editor.h"

#include "editor/layout.h"

/* A robot's map is often a small mapped area in a large blank grid, so zoom in on that area. */
static void look_at_island(struct editor *editor)
{
    const struct room *room = &editor->document.room;
    enum cell blank = grid_get(&room->grid, (struct point){0, 0});
    if (blank != CELL_UNKNOWN && !world_is_known(&room->world))
        return;
    struct rect island = grid_area_without(&room->grid, blank);
    if (point_is_placed(room->start) && point_is_placed(room->goal))
        island = rect_union(island, rect_union(rect_at(room->start), rect_at(room->goal)));

    struct frame whole = layout_of(editor).parts.board;
    struct frame part = whole;
    part.room_size = (struct point){island.width, island.height};
    int zoom = min(zoom_to_fit(part), zoom_of_single_pixels());
    if (island.width == 0 || zoom <= zoom_to_fit(whole) + 1)
        return;
    editor->cursor =
        rect_nearest(grid_bounds(&room->grid),
                     (struct point){island.x + island.width / 2, island.y + island.height / 2});
    editor->camera.zoom = zoom;
    camera_centre(editor);
}

void camera_centre(struct editor *editor)
{
    struct rect view = layout_projection(editor).cells;
    editor->camera.corner =
        (struct point){editor->cursor.x - view.width / 2, editor->cursor.y - view.height / 2};
}

void camera_settle(struct editor *editor)
{
    if (editor->is_just_opened && editor->screen_size.x > 0) {
        editor->is_just_opened = false;
        look_at_island(editor);
    }
    /* Do not scroll while a button is held: that would put the mouse over a different cell. */
    struct projection projection = layout_projection(editor);
    if (editor->mouse.gesture == GESTURE_NONE)
        editor->camera.corner = projection_follow(&projection, editor->cursor);
}
