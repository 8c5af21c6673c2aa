/* Numbers and symbols: in the cells, and along the rulers. */
#include "paint/cells/board_parts.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

/* Leaves one column free. A number that is too long shows its last digits, as in the year '99. */
static void format_number(char text[TILE_TEXT_SIZE], const struct tile *tile, int width)
{
    char digits[TILE_TEXT_SIZE];
    int excess = text_digit_count(tile->number) - (width - 1);
    tile_format_number(tile, min(width - 1, text_digit_count(tile->number) + 2 + (width > 8)),
                       excess > 0 ? digits : text);
    if (excess > 0)
        text_format(text, TILE_TEXT_SIZE, "'%s", digits + excess);
}

/* A number beside a symbol is omitted if it would touch the symbol or the next cell's label. */
static void format_label(char text[TILE_TEXT_SIZE], const struct tile *tile, int width,
                         bool may_fill)
{
    text[0] = '\0';
    if (tile->symbol) {
        int length = canvas_text_width(tile->symbol);
        if (length <= width)
            text_format(text, TILE_TEXT_SIZE, "%s", tile->symbol);
        int left = width + may_fill - length - !tile->is_prefix;
        if (tile->number != NO_NUMBER && text_digit_count(tile->number) < left) {
            char number[TILE_TEXT_SIZE];
            format_number(number, tile, left);
            text_append(text, TILE_TEXT_SIZE, "%s%s", tile->is_prefix ? "" : " ", number);
        }
    } else if (tile->number != NO_NUMBER && width >= 3) {
        format_number(text, tile, width);
    }
}

/* If a decimal point does not fit, the tenths digit is a subscript: 14₇ is 14.7. */
static void add_low_tenth(char text[TILE_TEXT_SIZE], const struct tile *tile, int width)
{
    long tenths = lround(10 * (tile->number + (double)tile->rest));
    char low[UTF8_SIZE];
    utf8_encode(U'₀' + (uint32_t)(tenths % 10), low);
    if (!strchr(text, '.') && tenths % 10 && text_digit_count((int)(tenths / 10)) + 1 < width)
        text_format(text, TILE_TEXT_SIZE, "%ld%s", tenths / 10, low);
}

static int centred(struct rect box, int width)
{
    return box.x + (box.width - width + 1) / 2;
}

static bool draw_in_pixels(const struct board *board, struct rect box, const char *text)
{
    int width = big_font_width(text) * board->magnify;
    if (width <= 0 || width > box.width)
        return false;
    struct point at = {box.x + (box.width - width) / 2,
                       box.y + (box.height - BIG_FONT_HEIGHT * board->magnify + 1) / 2};
    big_font_draw(board->canvas, at, board->magnify, text);
    return true;
}

static bool draw_in_lines(const struct board *board, struct rect box, const char *text)
{
    int width = (int)strlen(text) * LINE_FONT_WIDTH;
    if (!board->has_line_font || width >= box.width || !line_font_has(text))
        return false;
    struct point at = {box.x + (box.width - width) / 2, box_middle(box).y - 1};
    line_font_draw(board->canvas, at, PEN(ROLE_PLAIN), text);
    return true;
}

/* A symbol is drawn large with its number small in the corner; a number alone is drawn large. */
static bool draw_large(const struct board *board, struct rect box, const struct tile *tile)
{
    char number[TILE_TEXT_SIZE] = "";
    if (tile->pen.role != ROLE_PLAIN || tile->is_prefix ||
        (!board->has_line_font && !board->magnify))
        return false;
    if (tile->number != NO_NUMBER)
        tile_format_number(tile, box.width, number);
    const char *text = tile->symbol ? tile->symbol : number;
    if (!draw_in_pixels(board, box, text) && !draw_in_lines(board, box, text))
        return false;
    int length = (int)strlen(number);
    if (tile->symbol && box.width >= 2 * length + 3 + (board->magnify > 0))
        canvas_text(board->canvas,
                    (struct point){box.x + box.width - length, (box.y + box.height) / 2 - 1},
                    tile->pen, number);
    return true;
}

/* Draws the tile's values, such as g, h and f, one per row. Returns false if they do not fit. */
static bool draw_values(const struct board *board, struct rect box, const struct tile *tile)
{
    char texts[MOST_VALUES][TILE_TEXT_SIZE];
    int digits = max(2, text_digit_count((int)tile->values[MOST_VALUES - 1].value));
    int spare = box.width - (int)strlen(" g  ") - digits; /* for a point and decimals */
    int decimals = board->scene.has_decimals ? min(2, spare - 1) : 0;
    if (box.height < 2 * MOST_VALUES || spare < 0 || (board->scene.has_decimals && decimals < 1))
        return false;
    tile_format_values(tile, decimals, texts);
    int width = digits + (decimals > 0) + decimals;
    for (int i = 0; i < MOST_VALUES; i++) {
        struct point at = {centred(box, width + 2), box_middle(box).y - 1 + i};
        at = canvas_format(board->canvas, at, PEN(ROLE_QUIET), "%c ", tile->values[i].letter);
        canvas_format(board->canvas, at, PEN_IF(ROLE_PLAIN, i == MOST_VALUES - 1), "%*s", width,
                      texts[i]);
    }
    return true;
}

void board_label(const struct board *board, struct rect box, struct tile tile)
{
    /* With enough colours, the chequered floor is its own grid. */
    if (tile_is_empty_floor(&tile) && (board->theme.colours >= 256 && !board->theme.print))
        return;
    if (tile_is_empty_floor(&tile))
        tile.pen = PEN(ROLE_QUIET);
    if ((tile.values[0].letter && draw_values(board, box, &tile)) || draw_large(board, box, &tile))
        return;
    /* In cells too narrow for numbers, omit the less important labels. */
    if (box.width < 3 && tile.pen.role == ROLE_QUIET)
        return;
    char text[TILE_TEXT_SIZE];
    /* Without colours there is no fill whose edge a label could crowd. */
    format_label(text, &tile, box.width, board->theme.colours == 0);
    if (board->scene.has_decimals && board->theme.unicode && !tile.symbol &&
        tile.number != NO_NUMBER)
        add_low_tenth(text, &tile, box.width);
    int width = canvas_text_width(text);
    struct point at = {box.width == 2 ? box.x : centred(box, width), box_middle(box).y};
    /* Three columns cannot centre two digits, so all numbers keep to the right. */
    if (box.width == 3 && !tile.symbol)
        at.x = box.x + box.width - width;
    canvas_text(board->canvas, at, tile.pen, text);
}

/* How many cells apart the labels of the columns and of the rows must be. */
static struct position label_spacing(const struct projection *projection)
{
    struct scale scale = projection->scale;
    int widest = ruler_width(&projection->frame.measures.columns, projection->cells.x,
                             projection->cells.width);
    bool crowded = scale.width == 1;
    /* A round distance in metres can fall anywhere in a cell, so labels need extra spacing. */
    int slack = projection->frame.measures.columns.in_metres ? scale.width / 2 : 0;
    return (struct position){(widest + 1.0 + 2 * crowded + slack) * scale.stride / scale.width,
                             (crowded ? 4.0 : 2.0) * scale.stride / scale.height};
}

static void draw_column_label(const struct board *board, int x, double spacing, struct pen pen)
{
    const struct projection *projection = &board->projection;
    char text[RULER_TEXT_SIZE];
    if (!ruler_label(&projection->frame.measures.columns, x, spacing, text))
        return;
    struct rect box = projection_cell(projection, (struct point){x, projection->cells.y});
    int width = (int)strlen(text);
    int rim = projection->frame.border;
    struct point at = {max(box.x, centred(box, width)), (projection->pixels.y - rim) / 2 - 1};
    if (at.x + width <= projection->pixels.x + projection->pixels.width + 1)
        canvas_text(board->canvas, at, pen, text);
}

static void draw_row_label(const struct board *board, int y, double spacing, struct pen pen)
{
    const struct projection *projection = &board->projection;
    char text[RULER_TEXT_SIZE];
    if (!ruler_label(&projection->frame.measures.rows, y, spacing, text))
        return;
    struct rect box = projection_cell(projection, (struct point){projection->cells.x, y});
    struct point at = {projection->pixels.x - 1 - (int)strlen(text), box_middle(box).y};
    canvas_text(board->canvas, at, pen, text);
}

void board_rulers(const struct board *board)
{
    struct rect cells = board->projection.cells;
    struct position spacing = label_spacing(&board->projection);
    for (int x = cells.x; x < cells.x + cells.width; x++)
        draw_column_label(board, x, spacing.x, PEN(ROLE_QUIET));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        draw_row_label(board, y, spacing.y, PEN(ROLE_QUIET));
}

void board_mark_rulers(const struct board *board, struct point cell)
{
    struct position spacing = label_spacing(&board->projection);
    draw_column_label(board, cell.x, spacing.x, BOLD_PEN(ROLE_CURSOR));
    draw_row_label(board, cell.y, spacing.y, BOLD_PEN(ROLE_CURSOR));
}
