/* Numbers and symbols: in the cells, and along the rulers. */
#include "paint/cells/board_parts.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

/*
 * Writes the number, or nothing if it does not fit. It has decimals only where the board's longest
 * number, of `most_digits`, would have them too, so that 8.8 never stands beside a rounded 12.
 */
static void append_number(char text[TILE_TEXT_SIZE], const struct tile *tile, int width,
                          int most_digits, const char *before)
{
    char digits[TILE_TEXT_SIZE];
    if (tile->number == NO_NUMBER || text_digit_count(tile->number) > width)
        return;
    int decimals = min(1 + (width > 7), width - most_digits - 1);
    tile_format_number(tile, text_digit_count(tile->number) + 1 + decimals, digits);
    text_append(text, TILE_TEXT_SIZE, "%s%s", before, digits);
}

/*
 * A number alone leaves one column free, to keep apart from the next. A label with a symbol may
 * fill its cell, and drops its blank before its number. A prefix such as "t" never appears alone.
 */
static void format_label(char text[TILE_TEXT_SIZE], const struct tile *tile, int width,
                         int most_digits)
{
    int left = width - (tile->symbol ? canvas_text_width(tile->symbol) : 1);
    text[0] = '\0';
    if (!tile->symbol) {
        append_number(text, tile, width >= 3 ? left : 0, most_digits, "");
    } else if (tile->is_prefix) {
        append_number(text, tile, left, most_digits, tile->symbol);
    } else if (left >= 0) {
        bool has_blank = left > text_digit_count(tile->number);
        bool may_fill = tile->fill.role >= ROLE_START;
        text_format(text, TILE_TEXT_SIZE, "%s", tile->symbol);
        append_number(text, tile,
                      width < 3  ? 0
                      : may_fill ? left - has_blank
                                 : left - 2,
                      most_digits, has_blank ? " " : "");
    }
}

static int centred(struct rect box, int width)
{
    return box.x + (box.width - width + 1) / 2;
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
    if (tile.values[0].letter && draw_values(board, box, &tile))
        return;
    /* In cells too narrow for numbers, omit the less important labels. */
    if (box.width < 3 && tile.pen.role == ROLE_QUIET)
        return;
    char text[TILE_TEXT_SIZE];
    format_label(text, &tile, box.width, board->digits);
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
    int slack = projection->frame.measures.columns.unit == LABEL_METRES ? scale.width / 2 : 0;
    struct position cell = projection_cell_size(projection);
    return (struct position){(widest + 1.0 + 2 * crowded + slack) / cell.x,
                             (crowded ? 4.0 : 2.0) / cell.y};
}

static void draw_column_label(const struct board *board, int x, double spacing, struct pen pen)
{
    const struct projection *projection = &board->projection;
    char text[RULER_TEXT_SIZE];
    if (!ruler_label(&projection->frame.measures.columns, x, spacing, text))
        return;
    struct rect box = projection_cell(projection, (struct point){x, projection->cells.y});
    int width = canvas_text_width(text);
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
    struct point at = {projection->pixels.x - 1 - canvas_text_width(text), box_middle(box).y};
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
