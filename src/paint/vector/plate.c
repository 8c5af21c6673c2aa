#include "paint/vector/plate.h"

#include <math.h>

#include "base/text.h"

enum {
    SMALLEST_FOR_NUMBERS = 14,
    SMALLEST_FOR_SYMBOLS = 8,
    PIXELS_IN_DOT = 4,
};

/* A scene that a plate paints is its first member. */
static struct plate *plate_of(const struct scene *scene)
{
    return (struct plate *)scene;
}

static struct label label_of(struct tile tile)
{
    struct label label = {tile, ""};
    if (tile.symbol && !tile_is_empty_floor(&tile))
        text_append(label.symbol, sizeof label.symbol, "%s", tile.symbol);
    label.tile.symbol = NULL;
    return label;
}

static void add_piece(struct plate *plate, struct piece piece)
{
    /* A later way may hide an earlier one, so the cells tell which are seen. */
    if (piece.kind != PIECE_WAY || !plate->cells || piece.ink.role == ROLE_PATH)
        plate->seen |= ROLE_BIT(piece.ink.role);
    plate->surface->lacks_memory |= !ARRAY_PUSH(&plate->pieces, piece);
}

static void tiles(struct scene *scene, tile_source *source, const void *context, int digits)
{
    struct plate *plate = plate_of(scene);
    struct rect view = scene->cells;
    plate->digits = digits;
    if (scene->detail == DETAIL_COLOUR) {
        plate_paint_far_ground(plate, source, context);
        return;
    }
    plate->cells = calloc((size_t)view.width * (size_t)view.height, sizeof *plate->cells);
    plate->surface->lacks_memory |= !plate->cells;
    for (int i = 0; plate->cells && i < view.width * view.height; i++) {
        struct tile tile =
            source(context, (struct point){view.x + i % view.width, view.y + i / view.width});
        plate->cells[i] = (struct plate_cell){tile.fill, tile.under, .label = label_of(tile)};
    }
}

static void fill(const struct scene *scene, struct rect cells, struct ink ink)
{
    struct plate *plate = plate_of(scene);
    cells = rect_overlap(cells, scene->cells);
    if (!plate->cells)
        add_piece(plate, (struct piece){PIECE_FILL, ink, .cells = cells});
    for (int i = 0; plate->cells && i < cells.width * cells.height; i++)
        *plate_cell_at(plate,
                       (struct point){cells.x + i % cells.width, cells.y + i / cells.width}) =
            (struct plate_cell){.fill = ink, .label.tile.number = NO_NUMBER};
}

static void tint(const struct scene *scene, struct rect cells, struct ink ink)
{
    add_piece(plate_of(scene),
              (struct piece){PIECE_TINT, ink, .cells = rect_overlap(cells, scene->cells)});
}

static void label(const struct scene *scene, struct point at, struct tile tile)
{
    struct plate_cell *cell = plate_cell_at(plate_of(scene), at);
    if (cell)
        cell->label = label_of(tile);
}

static void outline(const struct scene *scene, struct point at, struct ink ink)
{
    struct plate_cell *cell = plate_cell_at(plate_of(scene), at);
    if (cell)
        cell->is_outlined = true;
    if (rect_contains(scene->cells, at))
        add_piece(plate_of(scene), (struct piece){PIECE_OUTLINE, ink, .place = {at.x, at.y}});
}

/* What stands on the board hides the labels that it touches. */
static void add_stander(struct plate *plate, enum piece_kind kind, struct position place,
                        struct tile tile)
{
    static const double reach = 0.75;
    struct point nearest = {(int)lround(place.x), (int)lround(place.y)};
    if (!rect_contains(rect_inset(plate->scene.cells, -1, -1), nearest))
        return;
    for (int i = 0; i < 9; i++) {
        struct point at = {nearest.x + i % 3 - 1, nearest.y + i / 3 - 1};
        struct plate_cell *cell = plate_cell_at(plate, at);
        if (cell && hypot(at.x - place.x, at.y - place.y) < reach)
            cell->is_covered = true;
    }
    add_piece(plate, (struct piece){kind, tile.fill, .place = place, .label = label_of(tile)});
}

static void mark(const struct scene *scene, struct point at, struct tile tile)
{
    add_stander(plate_of(scene), PIECE_MARK, (struct position){at.x, at.y}, tile);
}

static void token(const struct scene *scene, struct point from, struct point to, double fraction,
                  struct tile tile)
{
    add_stander(
        plate_of(scene), PIECE_TOKEN,
        (struct position){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction},
        tile);
}

static void wall(const struct scene *scene, struct point from, struct point to, struct ink ink)
{
    add_piece(plate_of(scene), (struct piece){PIECE_WALL, ink, .cells = rect_spanning(from, to)});
}

static void square(const struct scene *scene, struct point middle, struct tile tile)
{
    plate_of(scene)->is_maze = true;
    add_piece(plate_of(scene),
              (struct piece){PIECE_SQUARE, tile.fill, .place = {middle.x, middle.y},
                             .label = label_of(tile)});
}

static void add_place(struct plate *plate, struct position place)
{
    plate->surface->lacks_memory |= !ARRAY_PUSH(&plate->places, place);
}

static void end_line(struct plate *plate, enum piece_kind kind, struct ink ink, int first)
{
    if (plate->places.count > first)
        add_piece(plate,
                  (struct piece){kind, ink, .first = first, .count = plate->places.count - first});
}

/* Where the way is out of view it is skipped, so the line breaks there. */
static void path(const struct scene *scene, const struct point *cells, int count, struct ink ink)
{
    struct plate *plate = plate_of(scene);
    int first = plate->places.count;
    for (int i = scene_next_on_path(scene, cells, count, -1), last = i; i < count;
         last = i, i = scene_next_on_path(scene, cells, count, i)) {
        struct plate_cell *cell = plate_cell_at(plate, cells[i]);
        if (i > last + scene->stride) {
            end_line(plate, PIECE_WAY, ink, first);
            first = plate->places.count;
        }
        add_place(plate, (struct position){cells[i].x, cells[i].y});
        if (cell && ink.role != ROLE_AGENT)
            cell->bead = ink;
        if (cell)
            cell->label = (struct label){.tile.number = NO_NUMBER};
    }
    end_line(plate, PIECE_WAY, ink, first);
}

static void track(const struct scene *scene, const struct position *places, int count,
                  struct ink ink, struct tile end)
{
    struct plate *plate = plate_of(scene);
    int first = plate->places.count;
    for (int i = 0; i < count; i++)
        add_place(plate, places[i]);
    end_line(plate, PIECE_TRACK, ink, first);
    if (end.symbol)
        add_stander(plate, PIECE_TOKEN, places[count - 1], end);
}

struct plate plate_begin(struct surface *surface, const struct overview *overview,
                         struct rect cells, struct box box)
{
    struct position scale = {box.width / cells.width, box.height / cells.height};
    double side = fmin(scale.x, scale.y);
    struct scene scene = {
        .cells = cells,
        .stride = max(1, (int)lround(1 / side)),
        .cells_in_dot = PIXELS_IN_DOT / side,
        .detail = side >= SMALLEST_FOR_NUMBERS   ? DETAIL_NUMBERS
                  : side >= SMALLEST_FOR_SYMBOLS ? DETAIL_SYMBOLS
                                                 : DETAIL_COLOUR,
        .glide = 1,
        .tiles = tiles,
        .fill = fill,
        .tint = tint,
        .label = label,
        .outline = outline,
        .mark = mark,
        .path = path,
        .token = token,
        .track = track,
        .wall = wall,
        .square = square,
    };
    return (struct plate){scene, surface, overview, box, scale, .side = side};
}

static roles_t roles_in_sight(const struct plate_cell *cell)
{
    return cell->is_covered
               ? 0
               : ROLE_BIT(cell->fill.role) | ROLE_BIT(cell->under.role) | ROLE_BIT(cell->bead.role);
}

void plate_end(struct plate *plate)
{
    struct rect view = plate->scene.cells;
    for (int i = 0; plate->cells && i < view.width * view.height; i++)
        plate->seen |= roles_in_sight(&plate->cells[i]);
    if (plate->cells)
        plate_paint_ground(plate);
    plate_paint_pieces(plate);
    free(plate->cells);
    plate->cells = NULL;
    ARRAY_FREE(&plate->pieces);
    ARRAY_FREE(&plate->places);
}

/* Edges fall on whole pixels, so that they are sharp. */
struct box plate_area(const struct plate *plate, struct rect cells)
{
    struct position first = plate_point(plate, (struct position){cells.x - 0.5, cells.y - 0.5});
    double left = round(first.x);
    double top = round(first.y);
    return (struct box){
        left, top, fmax(cells.width > 0, round(first.x + cells.width * plate->scale.x) - left),
        fmax(cells.height > 0, round(first.y + cells.height * plate->scale.y) - top)};
}

struct position plate_point(const struct plate *plate, struct position place)
{
    struct rect view = plate->scene.cells;
    return (struct position){plate->box.x + (place.x - view.x + 0.5) * plate->scale.x,
                             plate->box.y + (place.y - view.y + 0.5) * plate->scale.y};
}
