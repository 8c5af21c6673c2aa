/* Draws what lies on the cells: paths, numbers and round robots. Sizes are in cells. */
#include "paint/vector/vector_board.h"

#include <math.h>

#include "base/text.h"

static const double bead_radius = 0.36;
static const double token_radius = 0.42;
static const double goal_radius = 0.47; /* larger, so it shows around an agent on the goal */
static const double number_size = 0.38;
static const double smallest_type = 6; /* these three are in pixels */
static const double smallest_mark = 9;
static const double smallest_for_values = 46;

static int colour_of(const struct vector_board *board, struct ink ink)
{
    return palette_colour(&board->surface->theme, ink);
}

static int line_colour(const struct vector_board *board, struct ink ink)
{
    return colour_of(board, ink.role == ROLE_PLAN ? ink : ink_toned(ink, TONE_LINE));
}

static void draw_disc(const struct vector_board *board, struct position middle, double radius,
                      int colour)
{
    board->surface->api->arc(board->surface, middle.x, middle.y, radius, 0, 2 * PI);
    surface_fill_path(board->surface, colour, 1);
}

static void draw_ring(const struct vector_board *board, struct position middle, double radius,
                      double width, int rim, int inside)
{
    draw_disc(board, middle, radius, rim);
    draw_disc(board, middle, radius - width, inside);
}

/* Lanes keep the lines of several agents apart. */
static void trace_line(const struct vector_board *board, const struct piece *piece, int lane)
{
    double offset = 0.09 * lane * board->side;
    for (int i = 0; i < piece->count; i++) {
        struct position at = vector_board_point(board, board->places.items[piece->first + i]);
        board->surface->api->line_to(board->surface, at.x + offset, at.y + offset);
    }
}

/* Agents' paths are thin, and each is offset into a lane so that they lie side by side. */
static void draw_line(const struct vector_board *board, const struct piece *piece)
{
    enum {
        LANES = 5
    };
    struct surface *surface = board->surface;
    bool is_thin = (piece->kind == PIECE_TRACK && piece->ink.role == ROLE_ROBOT) ||
                   piece->ink.role == ROLE_PLAN;
    int lane = piece->ink.role == ROLE_PLAN ? (piece->ink.shade * 2 + 1) % LANES - LANES / 2 : 0;
    double width = is_thin ? fmax(1.2, 0.07 * board->side) : fmax(2.5, 0.14 * board->side);
    /* Zoomed far out, a line needs a halo to stand out among the walls. */
    if (!is_thin && board->scene.detail == DETAIL_COLOUR) {
        trace_line(board, piece, lane);
        surface_stroke_path(surface, palette_paper(&surface->theme), 1, width + 2);
    }
    trace_line(board, piece, lane);
    surface_stroke_path(surface, line_colour(board, piece->ink), 1, width);
}

/* A link has no width for the planner, so it is drawn about as thin as is still an arm. */
static void draw_linkage(const struct vector_board *board, const struct piece *piece)
{
    struct surface *surface = board->surface;
    bool is_pose = piece->label.symbol[0] != '\0';
    int colour = colour_of(board, piece->ink);
    double width = fmax(is_pose ? 1.5 : 3, (is_pose ? 0.12 : 0.22) * board->side);
    trace_line(board, piece, 0);
    surface_stroke_path(surface, colour, is_pose && surface->theme.print ? 0.4 : 1, width);
    for (int i = 0; i < piece->count - 1; i++)
        draw_ring(board, vector_board_point(board, board->places.items[piece->first + i]),
                  (i == 0 ? 1.7 : 1.15) * width, 0.6 * width, colour,
                  palette_paper(&surface->theme));
}

static struct text_style type_for(const struct vector_board *board, double size, struct pen pen,
                                  struct ink fill)
{
    struct text_style style = surface_text_style(board->surface, round(2 * size) / 2, pen, fill);
    style.alignment = ALIGN_CENTRE;
    return style;
}

static void write_values(const struct vector_board *board, struct position middle,
                         const struct vector_board_cell *cell)
{
    char texts[MOST_VALUES][TILE_TEXT_SIZE];
    double side = board->side;
    tile_format_values(&cell->label.tile,
                       !board->scene.has_decimals          ? 0
                       : side >= 1.5 * smallest_for_values ? 2
                                                           : 1,
                       texts);
    for (int i = 0; i < MOST_VALUES; i++) {
        double y = middle.y + (i - 1) * 0.25 * side;
        double reach = (board->scene.has_decimals ? 0.37 : 0.26) * side;
        struct text_style style = type_for(board, 0.19 * side, PEN(ROLE_QUIET), cell->fill);
        style.alignment = ALIGN_LEFT;
        surface_label(board->surface, middle.x - reach, y, side, style,
                      (char[]){cell->label.tile.values[i].letter, '\0'});
        style = type_for(board, (side >= 1.5 * smallest_for_values ? 0.19 : 0.22) * side,
                         PEN_IF(ROLE_PLAIN, i == MOST_VALUES - 1), cell->fill);
        style.alignment = ALIGN_RIGHT;
        surface_label(board->surface, middle.x + reach, y, 2 * reach - 0.16 * side, style,
                      texts[i]);
    }
}

/* Draws the symbol above its number. The number is omitted if it would be too small. */
static void write_label(const struct vector_board *board, struct position middle, double diameter,
                        const struct label *label, struct ink fill, double size)
{
    const struct tile *tile = &label->tile;
    char number[TILE_TEXT_SIZE] = "";
    char text[sizeof label->symbol + TILE_TEXT_SIZE];
    int decimals =
        board->side >= 2 * smallest_for_values ? 2 : board->side >= 0.6 * smallest_for_values;
    if (tile->number != NO_NUMBER)
        tile_format_number(tile, text_digit_count(tile->number) + 1 + decimals, number);
    if (size < smallest_type)
        return;
    if (label->symbol[0] && number[0] && !tile->is_prefix && 0.5 * size >= 1.3 * smallest_type) {
        surface_label(board->surface, middle.x, middle.y + 0.27 * diameter, 0.6 * diameter,
                      type_for(board, 0.5 * size, PEN(tile->pen.role), fill), number);
        middle.y -= 0.11 * diameter;
        size *= 0.88;
    }
    text_format(text, sizeof text, "%s%s", label->symbol,
                label->symbol[0] && !tile->is_prefix ? "" : number);
    surface_label(board->surface, middle.x, middle.y, 0.8 * diameter,
                  type_for(board, size, tile->pen, fill), text);
}

static void draw_cell_label(const struct vector_board *board, struct position middle,
                            const struct vector_board_cell *cell)
{
    const struct theme *theme = &board->surface->theme;
    struct label label = cell->label;
    double side = board->side;
    /* All numbers use the font size at which the longest one fits. */
    int characters =
        board->digits + (board->scene.has_decimals && side >= 0.6 * smallest_for_values ? 2 : 0);
    double size = side * fmin(side < 30 ? 0.5 : number_size, 1.25 / fmax(1, characters));
    if (label.tile.values[0].letter && side >= smallest_for_values) {
        write_values(board, middle, cell);
        return;
    }
    if (cell->is_goal) {
        write_label(board, middle, 1.5 * token_radius * side, &label, INK(ROLE_FLOOR),
                    number_size * side);
        return;
    }
    /* A tick is written over its plan's line, so it needs a clear patch. */
    if (label.tile.pen.role == ROLE_TICK && size >= smallest_type)
        draw_disc(board, middle, 0.3 * side, colour_of(board, INK(ROLE_FLOOR)));
    label.tile.pen.bold &= label.symbol[0] != '\0' && !label.tile.is_prefix;
    if (cell->bead.role == ROLE_PLAIN || size < smallest_type ||
        (!label.symbol[0] && label.tile.number == NO_NUMBER)) {
        write_label(board, middle, side, &label, cell->fill,
                    label.tile.pen.role == ROLE_QUIET ? 0.85 * size : size);
        return;
    }
    int inside = colour_of(board, cell->bead);
    double radius = (side < 30 || characters > 2 ? token_radius + 0.03 : bead_radius) * side;
    draw_ring(board, middle, radius, fmax(1, 0.04 * side), line_colour(board, cell->bead),
              theme->light && side >= 30 ? colour_mix(inside, palette_paper(theme), 190) : inside);
    write_label(board, middle, 2 * radius, &label, theme->light ? INK(ROLE_FLOOR) : cell->bead,
                0.92 * size);
}

/* Draws a mark or token as a disc. A rim in the page's colour separates it from the cells. */
static void draw_stander(const struct vector_board *board, const struct piece *piece)
{
    struct position middle = vector_board_point(board, piece->place);
    struct label label = piece->label;
    bool is_robot = piece->ink.role == ROLE_ROBOT;
    bool is_smaller = is_robot || piece->ink.role == ROLE_AGENT || piece->kind == PIECE_HAND;
    double radius =
        fmax((is_smaller ? bead_radius : token_radius) * board->side * (1 + board->is_maze),
             piece->kind != PIECE_TOKEN ? fmax(smallest_mark, board->box.width / 90)
             : is_robot                 ? smallest_mark / 2
                                        : 1.5);
    double rim = radius > 4 ? fmax(1, radius / 14) : 0;
    struct box box = board->box;
    if (piece->kind == PIECE_MARK && radius > board->side / 2 &&
        fmin(box.width, box.height) > 2 * radius)
        middle =
            (struct position){fmin(fmax(middle.x, box.x + radius), box.x + box.width - radius),
                              fmin(fmax(middle.y, box.y + radius), box.y + box.height - radius)};
    draw_ring(board, middle, radius + rim, rim, palette_paper(&board->surface->theme),
              colour_of(board, piece->ink));
    write_label(board, middle, 2 * radius, &label, piece->ink, 1.1 * radius);
}

static void draw_maze_piece(const struct vector_board *board, const struct piece *piece)
{
    struct position middle = vector_board_point(board, piece->place);
    struct box box = {middle.x - board->scale.x, middle.y - board->scale.y, 2 * board->scale.x,
                      2 * board->scale.y};
    int colour = colour_of(board, piece->ink);
    if (piece->kind == PIECE_WALL) {
        double half = fmax(0.75, (piece->ink.role == ROLE_WALL ? 0.09 : 0.13) * board->side);
        box = box_grown(vector_board_area(board, piece->cells), half - board->side / 2);
    }
    surface_fill(board->surface, box, 0, colour);
    if (piece->kind == PIECE_SQUARE)
        write_label(board, middle, box.width, &piece->label, piece->ink, 0.7 * board->side);
}

static void draw_flat_piece(const struct vector_board *board, const struct piece *piece)
{
    struct box box = vector_board_area(board, piece->cells);
    double radius = fmax(2.5, goal_radius * board->side);
    if (piece->kind == PIECE_FILL || piece->kind == PIECE_TINT) {
        board->surface->api->rectangle(board->surface, box);
        surface_fill_path(board->surface, colour_of(board, piece->ink),
                          piece->kind == PIECE_TINT ? 0.55 : 1);
    } else if (piece->kind == PIECE_SQUARE || piece->kind == PIECE_WALL) {
        draw_maze_piece(board, piece);
    } else if (piece->kind == PIECE_LINKAGE) {
        draw_linkage(board, piece);
    } else if (piece->kind == PIECE_GOAL) {
        draw_ring(board, vector_board_point(board, piece->place), radius, fmax(1, radius / 8),
                  colour_of(board, piece->ink), colour_of(board, INK(ROLE_FLOOR)));
    } else {
        draw_line(board, piece);
    }
}

/* Whether a later piece covers this one. If text is always on top, its label would show through. */
static bool is_under_another(const struct vector_board *board, int index)
{
    enum {
        MOST_COMPARED = 300
    };
    const struct piece *pieces = board->pieces.items;
    for (int i = index + 1;
         board->surface->has_text_on_top && i < min(board->pieces.count, index + MOST_COMPARED);
         i++)
        if (pieces[i].kind >= PIECE_MARK && pieces[i].kind != PIECE_CALLOUT &&
            hypot(pieces[i].place.x - pieces[index].place.x,
                  pieces[i].place.y - pieces[index].place.y) < bead_radius)
            return true;
    return false;
}

/* A speech bubble, with its tip at the piece's place. */
static void draw_callout(const struct vector_board *board, const struct piece *piece)
{
    struct surface *surface = board->surface;
    struct box view = board->box;
    double size = fmax(12, fmin(0.42 * board->side, view.width / 24));
    struct text_style style = surface_text_style(surface, size, BOLD_PEN(ROLE_PLAIN), piece->ink);
    int colour = palette_colour(&surface->theme, piece->ink);
    double way = piece->place.y > piece->cells.y ? 1 : -1;
    double width =
        fmin(view.width,
             surface_measure(surface, 2 * view.width, style, piece->label.symbol).width + size);
    struct position tip = vector_board_point(board, piece->place);
    struct box bubble = {tip.x - width / 2, tip.y + (1.25 * way - 0.85) * size, width, 1.7 * size};
    bubble.x = fmax(view.x, fmin(bubble.x, view.x + view.width - width));
    bubble.y = fmax(view.y, fmin(bubble.y, view.y + view.height - bubble.height));
    surface->api->move_to(surface, tip.x, tip.y);
    surface->api->line_to(surface, tip.x - 0.45 * size, tip.y + way * size / 2);
    surface->api->line_to(surface, tip.x + 0.45 * size, tip.y + way * size / 2);
    surface_fill_path(surface, colour, 1);
    surface_fill(surface, bubble, size / 3, colour);
    surface_label(surface, bubble.x + size / 2, bubble.y + bubble.height / 2, width - size / 2,
                  style, piece->label.symbol);
}

void vector_board_paint_pieces(const struct vector_board *board)
{
    struct rect view = board->scene.cells;
    struct box box = vector_board_area(board, view);
    board->surface->api->clip(board->surface, box);
    for (enum piece_kind kind = PIECE_FILL; kind < PIECE_MARK; kind++)
        for (int i = 0; i < board->pieces.count; i++)
            if (board->pieces.items[i].kind == kind)
                draw_flat_piece(board, &board->pieces.items[i]);
    for (int i = 0; board->cells && i < view.width * view.height; i++) {
        struct point at = {view.x + i % view.width, view.y + i / view.width};
        if (!board->cells[i].is_covered)
            draw_cell_label(board, vector_board_point(board, (struct position){at.x, at.y}),
                            &board->cells[i]);
    }
    for (int i = 0; i < board->pieces.count; i++)
        if (board->pieces.items[i].kind == PIECE_CALLOUT)
            draw_callout(board, &board->pieces.items[i]);
        else if (board->pieces.items[i].kind >= PIECE_MARK && !is_under_another(board, i))
            draw_stander(board, &board->pieces.items[i]);
    board->surface->api->unclip(board->surface);
}
