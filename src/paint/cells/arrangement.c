#include "paint/cells/arrangement.h"

enum {
    NARROWEST_PANEL = 27,
    WIDEST_PANEL = 46,
    NARROWEST_SENTENCE = 20,
    NARROWEST_BOARD = 34,
    SHORTEST_PANEL = 9,
    SHORTEST_CHART = 8,
};

static bool shows_numbers(struct frame frame)
{
    return zoom_shows_numbers(zoom_to_fit(frame));
}

/* Whether the smaller frame shows the room as well as the whole one, or well enough. */
static bool costs_little(struct frame smaller, struct frame whole)
{
    enum {
        ROOMY_CELL = 5,   /* columns */
        LARGE_DIGITS = 8, /* the cell width that large digits need, except in an image */
        FINE_STRIDE = 2,
    };
    int lost = zoom_to_fit(whole) - zoom_to_fit(smaller);
    struct scale scale = project(smaller, (struct camera){.zoom = ZOOM_FIT}).scale;
    struct scale best = project(whole, (struct camera){.zoom = ZOOM_FIT}).scale;
    bool loses_digits =
        !whole.is_picture && best.width >= LARGE_DIGITS && scale.width < LARGE_DIGITS;
    return lost == 0 || (scale.width >= ROOMY_CELL && !loses_digits) ||
           (lost == 1 && best.stride > FINE_STRIDE);
}

static bool place_panel(struct arrangement *parts, bool is_insisted_on)
{
    struct rect body = parts->board.area;
    struct frame beside = parts->board;
    beside.area.width -= NARROWEST_PANEL;
    if (beside.area.width < NARROWEST_BOARD || body.height < SHORTEST_PANEL ||
        !(is_insisted_on || costs_little(beside, parts->board)))
        return false;
    int spare = body.width - frame_width_to_fit(beside);
    int width = clamp(spare - 2, NARROWEST_PANEL, min(WIDEST_PANEL, body.width / 3));
    parts->board.area.width -= width;
    parts->panel = (struct rect){body.width - width, body.y, width, body.height};
    return true;
}

/* Takes up to `most` rows from under the board, as long as its cells do not shrink. */
static struct rect take_spare_rows(struct frame *board, int most)
{
    int zoom = zoom_to_fit(*board);
    struct rect rows = {board->area.x, board->area.y + board->area.height, board->area.width, 0};
    for (struct frame lower = *board;
         rows.height < most && --lower.area.height > 2 && zoom_to_fit(lower) == zoom;
         *board = lower)
        rows = (struct rect){rows.x, rows.y - 1, rows.width, rows.height + 1};
    return rows;
}

/* Without a panel, the caption and the legend get the space that the room does not need. */
static void place_margins(struct arrangement *parts, bool has_words)
{
    struct frame *board = &parts->board;
    struct frame beside = *board;
    beside.area.width -= LEGEND_WIDTH;
    bool has_column = beside.area.width > 0 && zoom_to_fit(beside) == zoom_to_fit(*board);
    struct rect rows = take_spare_rows(board, (has_words ? CAPTION_ROWS : 0) + !has_column);
    if (!has_column && rows.height == 0 && beside.area.width > 0 && costs_little(beside, *board))
        has_column = true;
    if (has_column) {
        board->area.width -= LEGEND_WIDTH;
        struct rect cells = project(*board, (struct camera){.zoom = ZOOM_FIT}).pixels;
        int top = max(board->area.y, divide_up(cells.y, 2));
        parts->legend = (struct rect){board->area.x + board->area.width, top, LEGEND_WIDTH,
                                      board->area.y + board->area.height - top};
    } else if (rows.height > 0) {
        parts->legend = (struct rect){rows.x + 1, rows.y, rows.width - 1, 1};
        rows = (struct rect){rows.x, rows.y + 1, rows.width, rows.height - 1};
    }
    parts->caption = rows;
}

/* Where there are no numbers, the rulers matter less than a larger picture. */
static void drop_costly_rulers(struct frame *board)
{
    struct frame bare = *board;
    bare.rulers = false;
    if (!shows_numbers(*board) && zoom_to_fit(bare) > zoom_to_fit(*board) &&
        zoom_to_fit(bare) >= zoom_of_single_pixels())
        *board = bare;
}

/* A pane has one line for its name, and two for its sentence if the board does not shrink. */
static struct frame frame_in_pane(struct frame frame, struct rect pane, bool has_sentence)
{
    frame.area = (struct rect){pane.x, pane.y + 1, pane.width, max(0, pane.height - 1)};
    frame.rulers = false;
    if (!has_sentence)
        return frame;
    struct frame shorter = frame;
    shorter.area.height = max(0, frame.area.height - CAPTION_ROWS);
    int width = frame_width_to_fit(frame);
    if (pane.width - width >= NARROWEST_SENTENCE)
        frame.area.width = width;
    else if (zoom_to_fit(shorter) == zoom_to_fit(frame))
        frame = shorter;
    return frame;
}

/* Tries each number of columns, and keeps the one that gives the largest cells. */
static void place_panes(struct arrangement *parts, int count)
{
    struct frame whole = parts->board;
    int best_zoom = -1;
    for (int columns = count; columns >= 1; columns--) {
        struct rect pane = {whole.area.x, whole.area.y, whole.area.width / columns,
                            whole.area.height / divide_up(count, columns)};
        struct frame frame = frame_in_pane(whole, pane, parts->panel.width == 0);
        if (zoom_to_fit(frame) <= best_zoom || (count == MOST_PANES && columns == 3))
            continue;
        best_zoom = zoom_to_fit(frame);
        parts->board = frame;
        for (int i = 0; i < count; i++)
            parts->panes[i] =
                (struct rect){pane.x + i % columns * pane.width, pane.y + i / columns * pane.height,
                              pane.width, pane.height};
    }
}

/* The legend gets the last row, if the boards stay as large, or were too small for numbers. */
static void place_panes_and_legend(struct arrangement *parts, int count)
{
    struct arrangement lower = *parts;
    struct rect *area = &lower.board.area;
    area->height = max(0, area->height - 1);
    lower.legend = (struct rect){area->x + 1, area->y + area->height, area->width - 1, 1};
    place_panes(&lower, count);
    place_panes(parts, count);
    if (zoom_to_fit(lower.board) == zoom_to_fit(parts->board) ||
        (!zoom_shows_numbers(zoom_to_fit(parts->board) - 1) &&
         zoom_to_fit(lower.board) > zoom_of_single_pixels()))
        *parts = lower;
}

/* The side board is as large as the height allows, but leaves nearly half of the width. */
static void place_pair(struct arrangement *parts, struct rect area)
{
    struct frame *side = &parts->side;
    struct frame *room = &parts->board;
    area = (struct rect){area.x, area.y + 1, area.width, max(0, area.height - 1)};
    side->area = (struct rect){0, area.y, area.width * 11 / 20, area.height};
    side->area.width = min(side->area.width, frame_width_to_fit(*side));
    room->area = (struct rect){area.x, area.y, area.width - side->area.width, area.height};
    struct frame bare = *room;
    bare.rulers = false;
    if (!shows_numbers(*room) && zoom_to_fit(bare) > zoom_to_fit(*room))
        *room = bare;
    int spare = max(0, room->area.width - frame_width_to_fit(*room));
    room->area.width -= spare / 3;
    side->area.x = area.x + room->area.width;
}

/* The legend gets a row. The panel, or else the caption, gets space that the boards can spare. */
static void place_side(struct arrangement *parts, struct rulers rulers, bool has_words,
                       bool insists_on_panel)
{
    enum {
        SHORTEST_WITH_CAPTION = 26
    };
    struct rect area = parts->board.area;
    parts->side = (struct frame){
        .room_size = rect_size(rulers_bounds(rulers)),
        .rulers = true,
        .measures = rulers,
        .row_label_width = ruler_width(&rulers.rows, 0, rulers.rows.length),
        .half_rows = parts->board.half_rows,
        .is_picture = parts->board.is_picture,
        .stretches = true,
    };
    int spare = area.width - 4 * area.height;
    if (has_words && area.width >= NARROWEST_PANEL + NARROWEST_BOARD &&
        (insists_on_panel || spare >= NARROWEST_PANEL)) {
        area.width -= clamp(spare, NARROWEST_PANEL, WIDEST_PANEL);
        parts->panel =
            (struct rect){area.width, area.y, parts->board.area.width - area.width, area.height};
    } else {
        int rows = has_words && area.height >= SHORTEST_WITH_CAPTION ? CAPTION_ROWS : 0;
        area.height = max(0, area.height - rows - 1);
        parts->legend = (struct rect){area.x + 1, area.y + area.height, area.width - 1, 1};
        parts->caption = (struct rect){area.x, parts->legend.y + 1, area.width, rows};
    }
    place_pair(parts, area);
}

struct point arrangement_pane_offset(const struct arrangement *parts, int pane)
{
    return (struct point){parts->panes[pane].x - parts->panes[0].x,
                          parts->panes[pane].y - parts->panes[0].y};
}

struct arrangement arrange(const struct mode *mode, struct rect area, const struct theme *theme,
                           bool insists_on_panel)
{
    const struct room *room = mode->context->room;
    struct mode_outline outline = mode_outline(mode);
    struct rulers measures = mode_rulers(mode, 0);
    struct arrangement parts = {0};
    parts.board = (struct frame){
        .area = area,
        .room_size = {room->grid.width, room->grid.height},
        .rulers = !outline.hides_rulers,
        .measures = measures,
        .row_label_width = ruler_width(&measures.rows, 0, room->grid.height),
        .border = room->rules.border,
        .half_rows = theme_has_pixels(theme) && !theme->graphics,
        .is_picture = theme->graphics,
    };
    if (outline.has_chart) {
        int rows = min(max(SHORTEST_CHART, area.height * 2 / 5), area.height / 2);
        parts.board.area.height -= rows;
        parts.chart = (struct rect){0, area.y + parts.board.area.height, area.width, rows};
    }
    if (outline.panes > 0) {
        if (outline.keeps_panel && mode->context->preferences.panel && place_panel(&parts, true)) {
            place_panes(&parts, outline.panes);
            return parts;
        }
        place_panes_and_legend(&parts, outline.panes);
        return parts;
    }
    if (mode_has_side(mode)) {
        place_side(&parts, outline.side, mode->context->preferences.panel, insists_on_panel);
        return parts;
    }
    /* Only the panel can show the queue that fine steps use, or a solver's progress plot. */
    const struct preferences *preferences = &mode->context->preferences;
    drop_costly_rulers(&parts.board);
    if (!preferences->panel || !place_panel(&parts, insists_on_panel || preferences->fine ||
                                                        outline.plot || outline.keeps_panel))
        place_margins(&parts, preferences->panel);
    return parts;
}
