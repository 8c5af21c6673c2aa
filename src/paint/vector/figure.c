#include "paint/vector/figure.h"

#include <math.h>

#include "paint/vector/lettering.h"
#include "paint/vector/vector_board.h"

enum {
    USUAL_CELL = 64,
    USUAL_NARROWEST = 720,
    USUAL_WIDEST = 1280,
    CELL_FOR_NUMBERS = 24, /* the page widens, up to a limit, to keep cells this large */
    WIDEST_FOR_NUMBERS = 2000,
    EMS_ACROSS = 58,
    EMS_ACROSS_WITH_CODE = 70,
    CHART_ROWS = 10,
};

/* In ems. */
static const double margin = 1.2;
static const double title_height = 2.4;
static const double ruler_height = 1.7;
static const double sentence_height = 3.2;
static const double caption_height = 6.6;
static const double caption_size = 1.65;
static const double legend_height = 2;
static const double code_width = 16;
static const double code_height = 24;
static const double chart_height = 15;
static const double pane_heading = 2;
static const double pane_sentence = 3;

struct page {
    struct point size;
    double em, ruler_size;
    struct box title, sentence, legend, code, chart;
    struct box boards[MOST_PANES];
    int count;
    double pane_width;
};

static int choose_width(const struct figure *figure, int columns)
{
    const struct grid *grid = &figure->overview->grid;
    int across = columns * (grid->width + 1) + 1;
    if (mode_has_side(figure->mode))
        return USUAL_WIDEST;
    int width = clamp(across * USUAL_CELL, USUAL_NARROWEST, USUAL_WIDEST);
    if (across * CELL_FOR_NUMBERS <= WIDEST_FOR_NUMBERS)
        width = max(width, across * CELL_FOR_NUMBERS);
    return figure->style.has_code && columns == 1 ? width * 4 / 3 : width;
}

/* Takes a strip off the top of what is left. */
static struct box take(struct box *rest, double height)
{
    struct box strip = {rest->x, rest->y, rest->width, height};
    rest->y += height;
    return strip;
}

static bool has_rulers(const struct figure *figure)
{
    struct mode_outline outline = mode_outline(figure->mode);
    return !figure->style.hides_rulers && !outline.hides_rulers && outline.panes == 0;
}

static double row_ruler_width(const struct page *page, const struct figure *figure, int pane)
{
    struct ruler rows = mode_rulers(figure->mode, pane).rows;
    return has_rulers(figure) ? page->ruler_size * (0.64 * ruler_width(&rows, 0, rows.length) + 0.9)
                              : 0;
}

/* The room and the side board each get a square. Returns the height that they take. */
static double place_pair(struct page *page, const struct figure *figure, struct box area)
{
    double above = (pane_heading + has_rulers(figure) * ruler_height) * page->em;
    double left = row_ruler_width(page, figure, SIDE_PANE);
    double side =
        floor(fmax(page->em, fmin((area.width - page->em) / 2 - left, area.height - above)));
    double height = 0;
    page->pane_width = side;
    for (int i = 0; i < page->count; i++) {
        double x = area.x + area.width / 2 + left + (i - 1) * (side + left) + (i - 0.5) * page->em;
        page->boards[i] = vector_board_fit((struct box){x, round(area.y + above), side, side},
                                           rect_size(rulers_bounds(mode_rulers(figure->mode, i))));
        height = fmax(height, above + page->boards[i].height);
    }
    return height;
}

/* Places the boards in the area, and returns the height that they take. */
static double place_boards(struct page *page, const struct figure *figure, struct box area,
                           int columns)
{
    const struct grid *grid = &figure->overview->grid;
    bool has_panes = mode_outline(figure->mode).panes > 0;
    if (mode_has_side(figure->mode))
        return place_pair(page, figure, area);
    double em = page->em;
    double left = row_ruler_width(page, figure, 0);
    double above = has_panes ? pane_heading * em : has_rulers(figure) ? ruler_height * em : 0;
    double below = has_panes && !figure->style.hides_sentence ? pane_sentence * em
                   : has_panes                                ? em
                                                              : 0;
    int rows = divide_up(page->count, columns);
    page->pane_width = (area.width - (columns - 1) * 1.5 * em) / columns;
    double side = fmin((page->pane_width - left) / grid->width,
                       fmax(em, area.height / rows - above - below) / grid->height);
    side = fmin(side >= 4 ? floor(side) : side, round(7 * em));
    double pitch = above + side * grid->height + below;
    for (int i = 0; i < page->count; i++) {
        int row = i / columns;
        double x = area.x + i % columns * (page->pane_width + 1.5 * em);
        page->boards[i] = (struct box){
            round(x + (page->pane_width + left - side * grid->width) / 2),
            round(area.y + row * pitch + above), side * grid->width, side * grid->height};
    }
    return rows * pitch;
}

static struct page lay_out(const struct figure *figure)
{
    const struct figure_style *style = &figure->style;
    struct mode_outline outline = mode_outline(figure->mode);
    struct page page = {.count = mode_board_count(figure->mode)};
    int columns = page.count == 3 ? 3 : min(page.count, 2);
    page.size.x = style->width ? style->width : choose_width(figure, columns);
    double em = page.em = (double)page.size.x /
                          (style->has_code || style->height ? EMS_ACROSS_WITH_CODE : EMS_ACROSS);
    page.ruler_size = 0.8 * em;

    struct box rest = {margin * em, margin * em / 2, page.size.x - 2 * margin * em, 0};
    double words = figure->caption                              ? caption_height
                   : style->hides_sentence || outline.panes > 0 ? 0
                                                                : sentence_height;
    /* A slide is too short for the chart to go under the board. */
    bool is_chart_beside = outline.has_chart && style->height && !style->has_code;
    double chart = outline.has_chart && !is_chart_beside ? chart_height : 0;
    double below = (words + (style->hides_legend ? 0 : legend_height) + chart + margin) * em;
    page.title = take(&rest, style->hides_title ? margin * em / 2 : title_height * em);
    struct box area = {rest.x, rest.y, rest.width,
                       style->height ? style->height - rest.y - below : 1.25 * page.size.x};
    bool has_code = style->has_code && outline.panes == 0;
    area.width -= has_code ? (code_width + margin) * em : 0;
    area.width /= is_chart_beside ? 2 : 1;
    double height = place_boards(&page, figure, area, columns);
    if (style->height) {
        area.y += fmax(0, area.height - height) / 2;
        place_boards(&page, figure, area, columns);
    }
    height = style->height ? area.height : fmax(height, has_code ? code_height * em : 0);
    if (has_code)
        page.code = (struct box){area.x + area.width + margin * em, rest.y + em / 2,
                                 code_width * em, height - em / 2};
    struct box beside = {area.x + area.width + margin * em, rest.y, area.width - margin * em,
                         height};
    rest.y += height + margin * em / 2;
    page.chart = is_chart_beside ? beside : take(&rest, chart * em);
    page.legend = take(&rest, style->hides_legend ? 0 : legend_height * em);
    page.sentence = take(&rest, words * em);
    page.size.y = style->height ? style->height : (int)ceil(rest.y + margin * em / 2);
    return page;
}

struct point figure_size(const struct figure *figure)
{
    return lay_out(figure).size;
}

/* Draws one board, and returns the roles that are visible on it. */
static roles_t draw_board(struct surface *surface, const struct figure *figure,
                          const struct page *page, int pane)
{
    const struct room *room = figure->mode->context->room;
    struct rulers rulers = mode_rulers(figure->mode, pane);
    bool is_side = mode_is_side(figure->mode, pane);
    struct vector_board board = vector_board_begin(surface, is_side ? NULL : figure->overview,
                                                   rulers_bounds(rulers), page->boards[pane]);
    board.scene.glide = figure->glide;
    board.scene.cursor = figure->cursor;
    mode_give_scene(figure->mode, pane, &board.scene);
    vector_board_end(&board);
    if ((room->rules.border && !is_side) || surface->theme.print)
        vector_board_border(&board, room->rules.border && !is_side);
    if (has_rulers(figure))
        vector_board_rulers(
            &board,
            is_side ? page->ruler_size
                    : fmin(page->ruler_size, fmax(0.6 * page->ruler_size, board.side / 2)),
            rulers, NOWHERE);
    return board.seen;
}

static void draw_heading(struct surface *surface, struct box box, struct text_style style,
                         const char *name, const char *remark)
{
    struct text_style quiet =
        surface_text_style(surface, 0.72 * style.size, PEN(ROLE_QUIET), INK(ROLE_PLAIN));
    double y = box.y + box.height / 2;
    double used = surface_label(surface, box.x, y, 0.55 * box.width, style, name);
    quiet.alignment = ALIGN_RIGHT;
    surface_label(surface, box.x + box.width, y + 0.1 * style.size, box.width - used - style.size,
                  quiet, remark);
}

static void draw_pane_words(struct surface *surface, const struct figure *figure,
                            const struct page *page, int pane)
{
    struct narration narration = {figure->mode->context->room, .is_for_file = true};
    struct box board = page->boards[pane];
    double em = page->em;
    double width = fmin(page->pane_width, fmax(board.width, 18 * em));
    double left = board.x + (board.width - width) / 2;
    mode_narrate_pane(figure->mode, pane, &narration);
    double top = board.y - (pane_heading + has_rulers(figure) * ruler_height) * em;
    draw_heading(surface, (struct box){left, top, width, pane_heading * em},
                 surface_text_style(surface, em, BOLD_PEN(ROLE_ACCENT), INK(ROLE_PLAIN)),
                 narration.heading, narration.progress);
    if (!figure->style.hides_sentence)
        surface_paragraph(surface,
                          (struct box){left, board.y + board.height + 0.4 * em, width,
                                       (pane_sentence - 0.6) * em},
                          surface_text_style(surface, 0.8 * em, PEN(ROLE_PLAIN), INK(ROLE_PLAIN)),
                          narration.sentence);
}

static void draw_words(struct surface *surface, const struct figure *figure,
                       const struct page *page, roles_t seen)
{
    const struct mode *mode = figure->mode;
    const struct room *room = mode->context->room;
    struct narration narration = {room, .is_for_file = true};
    struct text_style style =
        surface_text_style(surface, page->em, PEN(ROLE_PLAIN), INK(ROLE_PLAIN));
    char remark[256] = "";
    mode_narrate(mode, &narration, figure->cursor);
    struct legend legend = legend_of(&narration, seen, true);
    mode_describe_frame(mode, remark, sizeof remark);
    TEXT_APPEND(remark, "%s", mode_summary(mode).rules);
    if (!figure->style.hides_title)
        draw_heading(
            surface, page->title,
            surface_text_style(surface, 1.2 * page->em, BOLD_PEN(ROLE_PLAIN), INK(ROLE_PLAIN)),
            room->title[0] ? room->title : figure->name, remark);
    if (page->legend.height > 0)
        figure_draw_legend(surface, page->legend, page->em, &legend);
    /* A slide's caption replaces the sentence, so move the sentence to the code panel's list. */
    if (figure->caption && !narration.list_heading[0])
        TEXT_FORMAT(narration.list, "%s", narration.sentence);
    if (page->code.height > 0)
        figure_draw_code(surface, page->code, page->em, &narration, mode_outline(mode).plot);
    style.alignment = ALIGN_CENTRE;
    struct box words = page->sentence;
    words.y += 0.4 * page->em;
    words.height -= 0.4 * page->em;
    if (figure->caption)
        lettering_draw_caption(surface, words, caption_size * page->em, figure->caption);
    else if (words.height > 0)
        surface_paragraph(surface, words, style, narration.sentence);
}

void figure_draw(struct surface *surface, const struct figure *figure)
{
    const struct mode *mode = figure->mode;
    struct page page = lay_out(figure);
    roles_t seen = 0;
    surface_fill(surface, (struct box){0, 0, page.size.x, page.size.y}, 0,
                 palette_paper(&surface->theme));
    if (figure->is_text_alone) {
        lettering_draw_page(surface, (struct box){0, 0, page.size.x, page.size.y}, figure->caption);
        return;
    }
    for (int pane = 0; pane < page.count; pane++) {
        seen |= draw_board(surface, figure, &page, pane);
        if (page.count > 1 || mode_outline(mode).panes > 0)
            draw_pane_words(surface, figure, &page, pane);
    }
    if (page.chart.height > 0) {
        struct chart chart = {.most_rows = CHART_ROWS};
        mode->kind->give_chart(mode, &chart, figure->cursor);
        figure_draw_chart(surface, page.chart, page.em, &chart, mode->context->room);
    }
    draw_words(surface, figure, &page, seen);
}
