#include "paint/cells/view.h"

#include "paint/cells/panel.h"

int view_board_count(const struct view *view)
{
    return mode_status(view->mode).is_ready ? mode_board_count(view->mode) : 1;
}

struct projection view_project(const struct view *view, int pane)
{
    if (mode_is_side(view->mode, pane))
        return project(view->parts.side, (struct camera){.zoom = ZOOM_FIT});
    struct frame frame = view->parts.board;
    struct point offset = arrangement_pane_offset(&view->parts, pane);
    frame.area.x += offset.x;
    frame.area.y += offset.y;
    return project(frame, view->camera);
}

void view_give_scene(const struct view *view, int pane, struct scene *scene)
{
    scene->cursor = view->cursor;
    if (mode_status(view->mode).is_ready)
        mode_give_scene(view->mode, pane, scene);
    else
        scene_add_room(scene, view->mode->context->room);
}

bool view_glides(const struct mode *mode, int zoom)
{
    /* When cells are too small for numbers, smooth movement of agents would only flicker. */
    return mode_has_side(mode) || (zoom_shows_numbers(zoom) && mode->kind->shows_agents);
}

struct point view_cursor(const struct view *view, int pane)
{
    return view->hides_cursor ? NOWHERE : mode_board_cursor(view->mode, pane, view->cursor);
}

static struct board begin(const struct view *view, const struct projection *projection, int pane,
                          bool is_minimap)
{
    struct board board = board_begin(view->canvas, &view->theme, projection, view->overview);
    board.scene.glide = view_glides(view->mode, view_project(view, 0).zoom) ? view->glide : 1;
    board.scene.is_minimap = is_minimap;
    view_give_scene(view, pane, &board.scene);
    return board;
}

struct board view_begin_board(const struct view *view, int pane)
{
    struct projection projection = view_project(view, pane);
    return begin(view, &projection, pane, false);
}

struct board view_begin_minimap(const struct view *view, const struct projection *projection)
{
    return begin(view, projection, 0, true);
}

static roles_t roles_on_boards(const struct view *view)
{
    roles_t roles = 0;
    for (int pane = 0; pane < view_board_count(view); pane++)
        roles |= canvas_roles_in(view->canvas, view_project(view, pane).frame.area);
    return roles;
}

/* A heading begins above its board's first column, or further left if it is long. */
static void draw_heading(const struct view *view, int pane)
{
    struct narration narration = {view->mode->context->room, .is_for_file = view->is_for_file};
    struct projection board = view_project(view, pane);
    struct rect area = board.frame.area;
    int top = max(area.y, board.pixels.y / 2 - board.frame.rulers - board.frame.border) - 1;
    mode_narrate_pane(view->mode, pane, &narration);
    int width = canvas_text_width(narration.heading) + canvas_text_width(narration.progress) + 2;
    int left = clamp(area.x + area.width - width, area.x, board.pixels.x - 1);
    struct rect row = {left, top, area.x + area.width + 2 - left, 1};
    panel_draw_pane(view->canvas, row, row, &narration);
}

struct narration view_draw_words(const struct view *view)
{
    const struct mode *mode = view->mode;
    const struct arrangement *parts = &view->parts;
    const struct narration blank = {mode->context->room, .is_for_file = view->is_for_file};
    struct mode_outline outline = mode_outline(mode);
    for (int pane = 0; pane < outline.panes; pane++) {
        struct narration narration = blank;
        mode_narrate_pane(mode, pane, &narration);
        struct projection board = view_project(view, pane);
        struct rect words = parts->panes[pane];
        struct rect area = board.frame.area;
        /* Keep the text close to the cells, however much space surrounds them. */
        int top = max(words.y, board.pixels.y / 2 - 1 - board.frame.border);
        int bottom =
            min(area.y + area.height, divide_up(board.pixels.y + board.pixels.height, 2) + 1);
        words = (struct rect){words.x, top, words.width, words.y + words.height - top};
        if (parts->panel.width > 0 && board.pixels.x - 1 > words.x) {
            words.width -= board.pixels.x - 1 - words.x;
            words.x = board.pixels.x - 1;
        }
        panel_draw_pane(view->canvas, words,
                        (struct rect){area.x, top + 1, area.width, bottom - top - 1}, &narration);
    }
    for (int pane = 0; mode_has_side(mode) && pane <= SIDE_PANE; pane++)
        draw_heading(view, pane);
    if (parts->chart.height > 0) {
        struct chart chart = {.most_rows = clamp(parts->chart.height - 2, 0, MOST_CHART_ROWS)};
        mode->kind->give_chart(mode, &chart, view->cursor);
        chart_draw(view->canvas, parts->chart, &chart, blank.room, view->cursor);
    }

    struct narration narration = blank;
    mode_narrate(mode, &narration, view->cursor);
    if (view->hides_cursor)
        narration.cell[0] = '\0';
    /* Without colours, there are no fills for the legend to explain. */
    roles_t seen = view->theme.colours > 0 ? view->seen | roles_on_boards(view) : 0;
    struct legend legend =
        legend_of(&narration, seen, view->theme.graphics || view_project(view, 0).scale.width > 1);
    if (parts->panel.width > 0)
        panel_draw(view->canvas, parts->panel, &narration, outline.plot, &legend);
    panel_draw_legend(view->canvas, parts->legend, &legend);
    if (parts->caption.height > 0)
        panel_draw_caption(view->canvas, parts->caption, &narration);
    return narration;
}

void view_describe_rules(const struct mode *mode, char *text, size_t size)
{
    const struct room *room = mode->context->room;
    bool counts_cells = !mode_outline(mode).hides_rulers && !mode_has_side(mode);
    text_append(text, size, "%s", mode_summary(mode).rules);
    if (counts_cells)
        text_append(text, size, " · %dx%d", room->grid.width, room->grid.height);
    if (counts_cells && world_is_known(&room->world))
        text_append(text, size, " · %g m cells", room->world.resolution);
}
