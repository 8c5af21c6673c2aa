/* Lays the room, its panes and its chart out on the page's canvas, and draws them. */
#include <math.h>

#include "editor/screen/parts.h"
#include "paint/vector/figure.h"
#include "paint/vector/vector_board.h"
#include "web/web.h"

/* In CSS pixels. */
enum {
    COLUMN_WIDTH = 3, /* of the editor's imaginary screen, which sets the steps of its zoom */
    LARGEST_CELL = 120,
    PANE_GAP = 16,
    CHART_ROWS = 8,
};

/* In ems. */
static const double ruler_height = 1.6;
static const double heading_height = 2.4;

/* Text grows with the canvas, so that it can be read on a projector. */
static double em_of(const struct web_board *board)
{
    return fmin(26, fmax(12, round(board->size.x / 62.0)));
}

static double chart_height(const struct web_board *board, const struct mode *mode)
{
    return mode_outline(mode).has_chart ? round(0.42 * board->size.y) : 0;
}

void web_board_resize(struct web_board *board, struct editor *editor, struct point size)
{
    board->size = size;
    editor->screen_size =
        (struct point){max(8, size.x / COLUMN_WIDTH), max(4, size.y / (2 * COLUMN_WIDTH))};
}

static double side_to_fit(struct box slot, struct rect cells)
{
    double side = fmin(LARGEST_CELL, fmin(slot.width / cells.width, slot.height / cells.height));
    return side >= 4 ? floor(side) : fmax(side, 0.01);
}

/* Tries each number of columns, and keeps the one that gives the largest cells. */
static void place_panes(struct web_board *board, struct box area, int count, struct position margin)
{
    double best = 0;
    /* The room and a side board each get a square. */
    struct rect cells = board->cells[0];
    if (board->has_side)
        cells.width = cells.height = max(cells.width, cells.height);
    for (int columns = count; columns >= 1; columns--) {
        int rows = divide_up(count, columns);
        struct box slot = {.width = (area.width - (columns - 1) * PANE_GAP) / columns - margin.x,
                           .height = area.height / rows - margin.y};
        double side = side_to_fit(slot, cells);
        if (side <= best || (count == MOST_PANES && columns == 3))
            continue;
        best = side;
        struct position size = {side * cells.width, side * cells.height};
        struct position pitch = {size.x + margin.x + PANE_GAP, size.y + margin.y};
        for (int i = 0; i < count; i++) {
            int row = i / columns;
            board->panes[i] =
                (struct box){round((area.width + PANE_GAP - columns * pitch.x) / 2 +
                                   i % columns * pitch.x + margin.x),
                             round((area.height - rows * pitch.y) / 2 + row * pitch.y + margin.y),
                             size.x, size.y};
            if (board->has_side)
                board->panes[i] = vector_board_fit(board->panes[i], rect_size(board->cells[i]));
        }
    }
}

static void draw_pane_heading(struct web_board *board, const struct mode *mode, int pane)
{
    struct surface *surface = &board->surface;
    struct narration narration = {.room = mode->context->room};
    struct box box = board->panes[pane];
    double em = em_of(board);
    mode_narrate_pane(mode, pane, &narration);
    box.y -= board->has_side * ruler_height * em;
    double used =
        surface_label(surface, box.x, box.y - em, box.width / 2,
                      surface_text_style(surface, 1.1 * em, BOLD_PEN(ROLE_ACCENT), INK(ROLE_PLAIN)),
                      narration.heading);
    surface_label(surface, box.x + used + em, box.y - em, box.width - used - em,
                  surface_text_style(surface, em, PEN(ROLE_PLAIN), INK(ROLE_PLAIN)),
                  narration.progress);
}

static void draw_pane(struct web_board *board, const struct editor *editor, const struct view *view,
                      int pane, bool has_rulers)
{
    bool is_side = mode_is_side(view->mode, pane);
    struct point cursor = view_cursor(view, pane);
    struct vector_board painter =
        vector_board_begin(&board->surface, is_side ? NULL : &editor->overview, board->cells[pane],
                           board->panes[pane]);
    painter.scene.glide = view->glide;
    view_give_scene(view, pane, &painter.scene);
    overlays_add_tool(editor, &painter.scene, pane);
    vector_board_end(&painter);
    if (editor->document.room.rules.border && !is_side)
        vector_board_border(&painter, true);
    if (point_is_placed(cursor))
        vector_board_cursor(&painter, rect_at(cursor), editor->tool.kind != TOOL_NONE);
    if (has_rulers)
        vector_board_rulers(&painter, round(0.85 * em_of(board)), mode_rulers(view->mode, pane),
                            cursor);
    board->seen |= painter.seen;
}

void web_board_draw(struct web_board *board, const struct editor *editor)
{
    const struct mode *mode = editor_shown(editor);
    const struct room *room = &editor->document.room;
    const struct view view = {mode, .glide = playback_glide(&editor->playback, mode),
                              .cursor = editor->cursor, .hides_cursor = editor->hides_cursor};
    bool is_ready = mode_status(mode).is_ready;
    bool has_panes = is_ready && mode_outline(mode).panes > 0;
    board->has_side = is_ready && mode_has_side(mode);
    struct ruler rows = mode_rulers(mode, board->has_side ? SIDE_PANE : 0).rows;
    double em = em_of(board);
    double border = room->rules.border ? 8 : 0;
    struct box area = {0, 0, board->size.x - border,
                       board->size.y - chart_height(board, mode) - border};
    struct position margin = {0.55 * em * (ruler_width(&rows, 0, rows.length) + 1.5),
                              (ruler_height + board->has_side * heading_height) * em};

    area.height -= board->has_side * em / 2; /* for the lowest label */
    board->surface.theme = editor_theme(editor);
    for (int pane = 0; pane < MOST_PANES; pane++)
        board->cells[pane] = mode_is_side(mode, pane) ? rulers_bounds(mode_rulers(mode, pane))
                                                      : layout_projection(editor).cells;
    board->seen = 0;
    memset(board->panes, 0, sizeof board->panes);
    place_panes(board, area, view_board_count(&view),
                has_panes ? (struct position){border, heading_height * em} : margin);
    page_begin_board();
    for (int pane = 0; pane < view_board_count(&view); pane++) {
        draw_pane(board, editor, &view, pane, !has_panes);
        if (has_panes || board->has_side)
            draw_pane_heading(board, mode, pane);
    }
    if (is_ready && mode_outline(mode).has_chart) {
        struct chart chart = {.most_rows = CHART_ROWS};
        mode->kind->give_chart(mode, &chart, editor->cursor);
        figure_draw_chart(
            &board->surface,
            (struct box){0, area.height + em, area.width, chart_height(board, mode) - em}, 1.1 * em,
            &chart, room);
    }
}

/* A drag stays in the pane where it began, and a place outside it counts as the nearest cell. */
bool web_board_locate(struct web_board *board, struct position place, struct event *event)
{
    for (int i = 0; i < MOST_PANES; i++) {
        struct box box = board->panes[i];
        if (box.width == 0 || (event->kind != EVENT_PRESS && i != board->pressed_pane))
            continue;
        struct rect cells = board->cells[i];
        struct point cell = {cells.x + (int)floor((place.x - box.x) / box.width * cells.width),
                             cells.y + (int)floor((place.y - box.y) / box.height * cells.height)};
        if (event->kind == EVENT_PRESS && !rect_contains(cells, cell))
            continue;
        board->pressed_pane = i;
        event->at = rect_nearest(cells, cell);
        event->is_on_side = board->has_side && i == SIDE_PANE;
        event->is_on_cell = true;
        return true;
    }
    return false;
}

bool web_save_picture(struct editor *editor, struct error *error)
{
    const struct mode *mode = editor_mode(editor);
    const struct figure figure = {mode, &editor->overview, .name = editor->document.name,
                                  .glide = 1, .cursor = editor->cursor};
    const char *ending = strrchr(editor->export_path, '.');
    if (!ending || text_casecmp(ending, ".png") != 0)
        return FAIL(error, "this page saves pictures only as .png");
    if (!mode_status(mode).is_ready)
        return FAIL(error, "the path is still being planned; try again when it is there");
    struct surface surface = {&canvas2d_api, .theme = editor_theme(editor)};
    struct point size = figure_size(&figure);
    page_begin_picture(size.x, size.y);
    figure_draw(&surface, &figure);
    if (surface.lacks_memory)
        return FAIL_NO_MEMORY(error);
    page_download_picture(text_file_name(editor->export_path));
    return true;
}
