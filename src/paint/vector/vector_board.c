#include "paint/vector/vector_board.h"

#include <math.h>

#include "base/text.h"

enum {
    SMALLEST_LARGE = 30,
    SMALLEST_FOR_NUMBERS = 14,
    SMALLEST_FOR_SYMBOLS = 8,
    PIXELS_IN_DOT = 4,
};

/* The cast is valid because the scene is the first member of its board. */
static struct vector_board *vector_board_of(const struct scene *scene)
{
    return (struct vector_board *)scene;
}

static struct label label_of(struct tile tile)
{
    struct label label = {tile, ""};
    if (tile.symbol && !tile_is_empty_floor(&tile))
        text_append(label.symbol, sizeof label.symbol, "%s", tile.symbol);
    label.tile.symbol = NULL;
    return label;
}

static void add_piece(struct vector_board *board, struct piece piece)
{
    /* A later path may hide an earlier one, so their roles are collected from the cells later. */
    if (piece.kind != PIECE_WAY || !board->cells || piece.ink.role == ROLE_PATH ||
        piece.ink.role == ROLE_PLAN)
        board->seen |= ROLE_BIT(piece.ink.role);
    board->surface->lacks_memory |= !ARRAY_PUSH(&board->pieces, piece);
}

static void tiles(struct scene *scene, tile_source *source, const void *context, int digits)
{
    struct vector_board *board = vector_board_of(scene);
    struct rect view = scene->cells;
    board->digits = digits;
    if (scene->detail == DETAIL_COLOUR) {
        vector_board_paint_far_ground(board, source, context);
        return;
    }
    board->cells = calloc((size_t)view.width * (size_t)view.height, sizeof *board->cells);
    board->surface->lacks_memory |= !board->cells;
    for (int i = 0; board->cells && i < view.width * view.height; i++) {
        struct tile tile =
            source(context, (struct point){view.x + i % view.width, view.y + i / view.width});
        board->cells[i] =
            (struct vector_board_cell){tile.fill, tile.under, .label = label_of(tile)};
    }
}

static void fill(const struct scene *scene, struct rect cells, struct ink ink)
{
    struct vector_board *board = vector_board_of(scene);
    cells = rect_overlap(cells, scene->cells);
    if (!board->cells)
        add_piece(board, (struct piece){PIECE_FILL, ink, .cells = cells});
    for (int i = 0; board->cells && i < cells.width * cells.height; i++)
        *vector_board_cell_at(
            board, (struct point){cells.x + i % cells.width, cells.y + i / cells.width}) =
            (struct vector_board_cell){.fill = ink, .label.tile.number = NO_NUMBER};
}

static void tint(const struct scene *scene, struct rect cells, struct ink ink)
{
    add_piece(vector_board_of(scene),
              (struct piece){PIECE_TINT, ink, .cells = rect_overlap(cells, scene->cells)});
}

static void label(const struct scene *scene, struct point at, struct tile tile)
{
    struct vector_board_cell *cell = vector_board_cell_at(vector_board_of(scene), at);
    if (cell)
        cell->label = label_of(tile);
}

static void goal(const struct scene *scene, struct point at, struct ink ink, int number)
{
    struct vector_board_cell *cell = vector_board_cell_at(vector_board_of(scene), at);
    if (cell) {
        cell->is_goal = true;
        cell->label = label_of((struct tile){.pen = {ink.role, true, ink.shade}, .number = number});
    }
    if (rect_contains(scene->cells, at))
        add_piece(vector_board_of(scene), (struct piece){PIECE_GOAL, ink, .place = {at.x, at.y}});
}

/* Adds a mark or a token, and hides the labels of the cells that it overlaps. */
static void add_stander(struct vector_board *board, enum piece_kind kind, struct position place,
                        struct tile tile)
{
    static const double reach = 0.75;
    struct point nearest = {(int)lround(place.x), (int)lround(place.y)};
    if (!rect_contains(rect_inset(board->scene.cells, -1, -1), nearest))
        return;
    for (int i = 0; i < 9; i++) {
        struct point at = {nearest.x + i % 3 - 1, nearest.y + i / 3 - 1};
        struct vector_board_cell *cell = vector_board_cell_at(board, at);
        if (cell && hypot(at.x - place.x, at.y - place.y) < reach)
            cell->is_covered = true;
    }
    add_piece(board, (struct piece){kind, tile.fill, .place = place, .label = label_of(tile)});
}

static void mark(const struct scene *scene, struct point at, struct tile tile)
{
    add_stander(vector_board_of(scene), PIECE_MARK, (struct position){at.x, at.y}, tile);
}

static void token(const struct scene *scene, struct point from, struct point to, double fraction,
                  struct tile tile)
{
    add_stander(
        vector_board_of(scene), PIECE_TOKEN,
        (struct position){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction},
        tile);
}

static void callout(const struct scene *scene, struct point cell, bool is_below, const char *words)
{
    add_piece(vector_board_of(scene),
              (struct piece){PIECE_CALLOUT,
                             INK(ROLE_CURSOR),
                             rect_at(cell),
                             {cell.x, cell.y + (is_below ? 0.5 : -0.5)},
                             .label = label_of(tile_of_text(ROLE_CURSOR, words, NO_NUMBER))});
}

static void wall(const struct scene *scene, struct point from, struct point to, struct ink ink)
{
    add_piece(vector_board_of(scene),
              (struct piece){PIECE_WALL, ink, .cells = rect_spanning(from, to)});
}

static void square(const struct scene *scene, struct point middle, struct tile tile)
{
    vector_board_of(scene)->is_maze = true;
    add_piece(vector_board_of(scene),
              (struct piece){PIECE_SQUARE, tile.fill, .place = {middle.x, middle.y},
                             .label = label_of(tile)});
}

static void add_place(struct vector_board *board, struct position place)
{
    board->surface->lacks_memory |= !ARRAY_PUSH(&board->places, place);
}

static void end_line(struct vector_board *board, enum piece_kind kind, struct ink ink, int first)
{
    if (board->places.count > first)
        add_piece(board,
                  (struct piece){kind, ink, .first = first, .count = board->places.count - first});
}

/* Parts of the path that are out of view are skipped, so the line is split there. */
static void path(const struct scene *scene, const struct point *cells, int count, struct ink ink)
{
    struct vector_board *board = vector_board_of(scene);
    int first = board->places.count;
    for (int i = scene_next_on_path(scene, cells, count, -1), last = i; i < count;
         last = i, i = scene_next_on_path(scene, cells, count, i)) {
        struct vector_board_cell *cell = vector_board_cell_at(board, cells[i]);
        if (i > last + scene->stride || line_length(cells[last], cells[i]) > i - last) {
            end_line(board, PIECE_WAY, ink, first);
            first = board->places.count;
        }
        add_place(board, (struct position){cells[i].x, cells[i].y});
        if (cell && ink.role != ROLE_PLAN)
            cell->bead = ink;
        if (cell)
            cell->label = (struct label){.tile.number = NO_NUMBER};
    }
    end_line(board, PIECE_WAY, ink, first);
}

static void track(const struct scene *scene, const struct position *places, int count,
                  struct ink ink, struct tile end)
{
    struct vector_board *board = vector_board_of(scene);
    int first = board->places.count;
    for (int i = 0; i < count; i++)
        add_place(board, places[i]);
    end_line(board, PIECE_TRACK, ink, first);
    if (end.symbol)
        add_stander(board, PIECE_TOKEN, places[count - 1], end);
}

static void linkage(const struct scene *scene, const struct position *joints, int count,
                    struct tile hand)
{
    struct vector_board *board = vector_board_of(scene);
    int first = board->places.count;
    for (int i = 0; i < count; i++)
        add_place(board, joints[i]);
    add_piece(board, (struct piece){PIECE_LINKAGE, hand.fill, .first = first,
                                    .count = board->places.count - first, .label = label_of(hand)});
    if (hand.symbol)
        add_stander(board, PIECE_HAND, joints[count - 1], hand);
}

struct box vector_board_fit(struct box slot, struct point cells)
{
    double side = fmin(slot.width / cells.x, slot.height / cells.y);
    return (struct box){round(slot.x + (slot.width - side * cells.x) / 2), slot.y,
                        round(side * cells.x), round(side * cells.y)};
}

struct vector_board vector_board_begin(struct surface *surface, const struct overview *overview,
                                       struct rect cells, struct box box)
{
    struct position scale = {box.width / cells.width, box.height / cells.height};
    double side = fmin(scale.x, scale.y);
    struct scene scene = {
        .cells = cells,
        .stride = max(1, (int)lround(1 / side)),
        .cells_in_dot = PIXELS_IN_DOT / side,
        .detail = side >= SMALLEST_LARGE         ? DETAIL_LARGE
                  : side >= SMALLEST_FOR_NUMBERS ? DETAIL_NUMBERS
                  : side >= SMALLEST_FOR_SYMBOLS ? DETAIL_SYMBOLS
                                                 : DETAIL_COLOUR,
        .glide = 1,
        .tiles = tiles,
        .fill = fill,
        .tint = tint,
        .label = label,
        .goal = goal,
        .mark = mark,
        .path = path,
        .token = token,
        .track = track,
        .linkage = linkage,
        .wall = wall,
        .callout = callout,
        .square = square,
    };
    return (struct vector_board){scene, surface, overview, box, scale, .side = side};
}

static roles_t roles_in_sight(const struct vector_board_cell *cell)
{
    return cell->is_covered
               ? 0
               : ROLE_BIT(cell->fill.role) | ROLE_BIT(cell->under.role) |
                     ROLE_BIT(cell->bead.role) |
                     (cell->label.tile.pen.role == ROLE_TICK ? ROLE_BIT(ROLE_TICK) : 0);
}

void vector_board_end(struct vector_board *board)
{
    struct rect view = board->scene.cells;
    for (int i = 0; board->cells && i < view.width * view.height; i++)
        board->seen |= roles_in_sight(&board->cells[i]);
    if (board->cells)
        vector_board_paint_ground(board);
    vector_board_paint_pieces(board);
    free(board->cells);
    board->cells = NULL;
    ARRAY_FREE(&board->pieces);
    ARRAY_FREE(&board->places);
}

/* Edges fall on whole pixels, so that they are sharp. */
struct box vector_board_area(const struct vector_board *board, struct rect cells)
{
    struct position first =
        vector_board_point(board, (struct position){cells.x - 0.5, cells.y - 0.5});
    double left = round(first.x);
    double top = round(first.y);
    return (struct box){
        left, top, fmax(cells.width > 0, round(first.x + cells.width * board->scale.x) - left),
        fmax(cells.height > 0, round(first.y + cells.height * board->scale.y) - top)};
}

struct position vector_board_point(const struct vector_board *board, struct position place)
{
    struct rect view = board->scene.cells;
    return (struct position){board->box.x + (place.x - view.x + 0.5) * board->scale.x,
                             board->box.y + (place.y - view.y + 0.5) * board->scale.y};
}
