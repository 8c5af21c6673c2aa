#include "paint/cells/panel.h"

/* Sections keep their place from frame to frame, so that the eye need not hunt for them. */
enum {
    SENTENCE_ROWS = 4,
    LIST_ROWS = 2,
    CELL_ROWS = 3,
    FEWEST_TABLE_ROWS = 3,
    NARROWEST_SENTENCE = 18,
    LEGEND_COLUMN = 13,
    HEIGHT_FOR_CODE = 14,
    ROOMY_HEIGHT = 32,
};

/* Removes rows from the top of `area`, and returns them. */
static struct rect take_rows(struct rect *area, int rows)
{
    struct rect taken = *area;
    taken.height = clamp(rows, 0, area->height);
    area->y += taken.height;
    area->height -= taken.height;
    return taken;
}

static void draw_code(struct canvas *canvas, struct rect *area, const struct narration *narration,
                      int gap)
{
    for (int line = 0; narration->code[line][0]; line++) {
        bool lit = narration->lit_lines >> line & 1;
        struct rect rows =
            take_rows(area, canvas_paragraph_height(narration->code[line], area->width - 2));
        if (rows.height == 0)
            return;
        if (lit) {
            canvas_fill(canvas, rect_inset(rows, -1, 0), INK(ROLE_LIT));
            canvas_text(canvas, (struct point){rows.x - 1, rows.y}, BOLD_PEN(ROLE_PLAIN), "▶");
        }
        canvas_format(canvas, (struct point){rows.x, rows.y}, PEN(lit ? ROLE_PLAIN : ROLE_QUIET),
                      "%d", line + 1);
        rows.x += 2;
        rows.width -= 2;
        canvas_paragraph(canvas, rows, PEN_IF(ROLE_PLAIN, lit), narration->code[line]);
        take_rows(area, narration->code[line + 1][0] ? gap : 0);
    }
}

static void draw_rule(struct canvas *canvas, struct rect *area, const char *heading)
{
    struct rect row = take_rows(area, 1);
    struct point at = {row.x, row.y};
    if (row.height == 0)
        return;
    if (*heading)
        at = canvas_format(canvas, at, PEN(ROLE_ACCENT), "%s ", heading);
    while (at.x < row.x + row.width)
        at = canvas_text(canvas, at, PEN(ROLE_QUIET), "─");
}

/* Draws text in `rows` to `most_rows` rows taken from `area`. An ellipsis marks any cut. */
static void draw_text(struct canvas *canvas, struct rect *area, struct pen pen, const char *text,
                      int rows, int most_rows)
{
    int needed = canvas_paragraph_height(text, area->width);
    struct rect place = take_rows(area, min(max(rows, needed), most_rows));
    canvas_paragraph(canvas, place, pen, text);
    if (needed > place.height && place.height > 0)
        canvas_text(canvas, (struct point){place.x + place.width, place.y + place.height - 1}, pen,
                    "…");
}

/* Each row starts with a swatch of the colour that its item has on the board. */
static void draw_table(struct canvas *canvas, struct rect area, const struct narration *narration)
{
    for (int i = 0; i < min(area.height, narration->row_count); i++) {
        const struct list_row *row = &narration->rows[i];
        canvas_fill(canvas, (struct rect){area.x, area.y + i, 1, 1}, INK(row->role));
        canvas_text_within(canvas, (struct point){area.x + 2, area.y + i},
                           PEN_IF(i == 0 ? ROLE_QUIET : ROLE_PLAIN, i == 1), row->text,
                           area.width - 1);
    }
}

/* Draws as many of the log's last lines as fit, wrapped. */
static void draw_log(struct canvas *canvas, struct rect area, const struct narration *narration)
{
    enum {
        MOST_ROWS_FOR_LINE = 3
    };
    char line[256];
    int first = narration->log_count;
    for (int rows = 0; first > 0; first--) {
        line[0] = '\0';
        text_append_inert(line, sizeof line, narration->log[first - 1]);
        rows += clamp(canvas_paragraph_height(line, area.width), 1, MOST_ROWS_FOR_LINE);
        if (rows > area.height)
            break;
    }
    for (int i = min(first, narration->log_count - 1); i < narration->log_count; i++) {
        line[0] = '\0';
        text_append_inert(line, sizeof line, narration->log[i]);
        draw_text(canvas, &area, PEN(ROLE_PLAIN), line, 1, MOST_ROWS_FOR_LINE);
    }
}

enum {
    SWATCH_WIDTH = 3
};

static void draw_item(struct canvas *canvas, struct point at, struct legend_item item)
{
    bool is_line = item.symbol && role_is_line(item.ink.role);
    if (!is_line)
        canvas_fill(canvas, (struct rect){at.x, at.y, SWATCH_WIDTH, 1}, item.ink);
    if (item.symbol)
        canvas_text(
            canvas,
            (struct point){at.x + (SWATCH_WIDTH + 1 - canvas_text_width(item.symbol)) / 2, at.y},
            (struct pen){is_line ? item.ink.role : ROLE_PLAIN, true, item.ink.shade}, item.symbol);
    canvas_text(canvas, (struct point){at.x + SWATCH_WIDTH + 1, at.y}, PEN(ROLE_QUIET),
                item.meaning);
}

/* In a row that is too short, A and B are left out, since they come first and explain themselves.
 */
static void draw_legend_row(struct canvas *canvas, struct rect row, const struct legend *legend)
{
    int widths[ROLE_COUNT];
    int total = 0;
    for (int i = 0; i < legend->count; i++)
        total += widths[i] = SWATCH_WIDTH + 1 + canvas_text_width(legend->items[i].meaning) + 1;
    bool is_short = total > row.width + 1;
    int gap = total + legend->count <= row.width;
    for (int i = 0; i < legend->count; i++) {
        enum role role = legend->items[i].ink.role;
        if (is_short && (role == ROLE_START || role == ROLE_GOAL))
            continue;
        draw_item(canvas, rect_corner(row), legend->items[i]);
        row.x += widths[i] + gap;
    }
}

void panel_draw_legend(struct canvas *canvas, struct rect area, const struct legend *legend)
{
    struct rect outer = canvas_clip(canvas, area);
    int pitch = area.height >= 2 * legend->count - 1 ? 2 : 1;
    if (area.height == 1)
        draw_legend_row(canvas, area, legend);
    for (int i = 0; area.height > 1 && i < legend->count; i++)
        draw_item(canvas, (struct point){area.x, area.y + i * pitch}, legend->items[i]);
    canvas->clip = outer;
}

/* Draws the legend in columns at the bottom of the area. */
static void draw_legend(struct canvas *canvas, struct rect area, const struct legend *legend)
{
    int columns = max(1, (area.width + 1) / LEGEND_COLUMN);
    int rows = divide_up(legend->count, columns);
    for (int i = 0; area.height >= rows && i < legend->count; i++)
        draw_item(canvas,
                  (struct point){area.x + i % columns * LEGEND_COLUMN,
                                 area.y + area.height - rows + i / columns},
                  legend->items[i]);
}

void panel_draw_lit_line(struct canvas *canvas, struct rect area, const struct narration *narration)
{
    int line = 0;
    while (narration->code[line][0] && !(narration->lit_lines >> line & 1))
        line++;
    struct point at = {area.x + 1, area.y};
    if (!narration->code[line][0]) {
        const char *title = narration->room->title;
        canvas_text_within(canvas, at, PEN(ROLE_ACCENT), *title ? title : narration->heading,
                           area.width - 1);
        return;
    }
    canvas_fill(canvas, area, INK(ROLE_LIT));
    at = canvas_format(canvas, at, PEN(ROLE_PLAIN), "%d. ", line + 1);
    canvas_text_within(canvas, at, BOLD_PEN(ROLE_PLAIN), narration->code[line],
                       area.x + area.width - at.x);
}

void panel_draw(struct canvas *canvas, struct rect area, const struct narration *narration,
                const struct plot *plot, const struct legend *legend)
{
    struct rect outer = canvas_clip(canvas, area);
    /* A table has priority over blank rows between the lines of code. */
    int gap = area.height >= ROOMY_HEIGHT;
    int code_gap = gap && area.height >= ROOMY_HEIGHT + (narration->row_count > 0 ? 12 : 0);
    bool has_list = narration->list_heading[0] != '\0';
    area = rect_inset(area, 1, gap);

    draw_rule(canvas, &area, narration->heading);
    if (plot) {
        plot_draw(canvas, take_rows(&area, area.height / 2), plot);
        draw_rule(canvas, &area, "");
    } else if (area.height >= HEIGHT_FOR_CODE && narration->code[0][0]) {
        take_rows(&area, code_gap);
        draw_code(canvas, &area, narration, code_gap);
        take_rows(&area, code_gap);
        draw_rule(canvas, &area, "");
    }
    draw_text(canvas, &area, BOLD_PEN(ROLE_PLAIN), narration->sentence,
              has_list && !gap ? 2 : SENTENCE_ROWS, area.height);
    if (has_list)
        draw_rule(canvas, &area, narration->list_heading);
    /* When rows are scarce, omit the horizontal rule below a table; its swatches set it apart. */
    bool has_rule = gap || narration->row_count == 0;
    if (narration->row_count > 0) {
        int below = gap ? 1 + CELL_ROWS + 1 + divide_up(legend->count, 2) : CELL_ROWS;
        draw_table(canvas, take_rows(&area, max(FEWEST_TABLE_ROWS, area.height - below)),
                   narration);
    } else if (narration->log_count > 0) {
        int below = 1 + CELL_ROWS + divide_up(legend->count, 2);
        draw_log(canvas, take_rows(&area, max(FEWEST_TABLE_ROWS, area.height - below)), narration);
    } else if (has_list) {
        int rows = LIST_ROWS + 2 * gap;
        draw_text(canvas, &area, PEN(ROLE_PLAIN), narration->list, rows, rows);
    }
    if (area.height > has_rule && narration->cell[0]) {
        if (has_rule)
            draw_rule(canvas, &area, "");
        draw_text(canvas, &area, PEN(ROLE_PLAIN), narration->cell, gap ? CELL_ROWS : 1,
                  area.height);
    }
    draw_legend(canvas, area, legend);
    canvas->clip = outer;
}

void panel_draw_caption(struct canvas *canvas, struct rect area, const struct narration *narration)
{
    area = rect_inset(area, 1, 0);
    draw_text(canvas, &area, BOLD_PEN(ROLE_PLAIN), narration->sentence, 1, area.height);
    if (narration->list_heading[0] && area.height > 0) {
        struct point at = canvas_format(canvas, (struct point){area.x, area.y}, PEN(ROLE_ACCENT),
                                        "%s: ", narration->list_heading);
        canvas_text_within(canvas, at, PEN(ROLE_PLAIN), narration->list,
                           area.x + area.width - at.x);
    } else {
        draw_text(canvas, &area, PEN(ROLE_PLAIN), narration->cell, 1, area.height);
    }
}

void panel_draw_pane(struct canvas *canvas, struct rect pane, struct rect board,
                     const struct narration *narration)
{
    struct rect outer = canvas_clip(canvas, pane);
    struct point at = {pane.x + 1, pane.y};
    at = canvas_format(canvas, at, BOLD_PEN(ROLE_ACCENT), "%s  ", narration->heading);
    int right = board.x + board.width + 1;
    struct rect beside = {right, board.y + 1, pane.x + pane.width - right - 1, board.height - 1};
    struct rect below = {pane.x + 1, board.y + board.height, pane.width - 2,
                         pane.y + pane.height - board.y - board.height};
    struct rect words = beside.width >= NARROWEST_SENTENCE ? beside : below;

    /* A score that does not fit after a long name goes above the sentence. */
    int spare = pane.x + pane.width - at.x;
    if (canvas_text_width(narration->progress) > spare && words.height > 0)
        draw_text(canvas, &words, BOLD_PEN(ROLE_PLAIN), narration->progress, 1, words.height);
    else
        canvas_text_within(canvas, at, BOLD_PEN(ROLE_PLAIN), narration->progress, spare);
    canvas_paragraph(canvas, words, PEN(ROLE_PLAIN), narration->sentence);
    canvas->clip = outer;
}
