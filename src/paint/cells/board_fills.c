/*
 * Fills each cell with its colour. Zoomed far out, one pixel stands for a block of cells. Sampling
 * one cell of each block would lose thin walls, so the block's share of wall is compared with its
 * neighbours' to decide whether the pixel shows as wall.
 */
#include "paint/cells/board_parts.h"

/* The wall coverage of three rows of pixels, with one extra entry at each end. */
struct strip {
    struct cover *above, *here, *below;
};

static void measure_row(const struct board *board, int y, struct cover *row)
{
    struct rect cells = board->projection.cells;
    int stride = board->projection.scale.stride;
    for (struct point corner = {cells.x - stride, y}; corner.x < cells.x + cells.width + stride;
         corner.x += stride)
        *row++ = grid_contains(&board->overview->grid, corner)
                     ? overview_cover(board->overview, corner, stride)
                     : (struct cover){COVER_FULL, 0};
}

/*
 * A block shows as wall if it is mostly wall, if it holds a pillar in open floor, or if a line of
 * wall runs through it and stands out from a neighbour. Evenly scattered walls, as in a maze, do
 * not count, so that the wave stays visible.
 */
static bool shows_as_wall(struct strip strip, int column, int stride)
{
    int wall = strip.here[column].wall;
    int least = min(min(strip.above[column].wall, strip.below[column].wall),
                    min(strip.here[column - 1].wall, strip.here[column + 1].wall));
    int clear_sides = !strip.above[column].wall + !strip.below[column].wall +
                      !strip.here[column - 1].wall + !strip.here[column + 1].wall;
    return 4 * wall >= 3 * COVER_FULL || (wall > 0 && clear_sides >= 3) ||
           (2 * wall * stride >= COVER_FULL && 4 * least < wall);
}

/* An average would be uniform across a maze, so sample the block's middle to keep some texture. */
static int clutter_of(const struct board *board, struct point corner)
{
    int middle = (board->projection.scale.stride - 1) / 2;
    int walls = 0;
    for (int i = 0; i < 4; i++) {
        struct point cell = {corner.x + middle + i % 2, corner.y + middle + i / 2};
        walls += grid_get(&board->overview->grid, rect_nearest(board->projection.cells, cell)) ==
                 CELL_WALL;
    }
    return min(SHADE_MOST_CLUTTERED, SHADE_CLUTTERED + walls);
}

static struct ink block_fill(const struct board *board, tile_source *source, const void *context,
                             struct point corner, struct cover cover)
{
    struct ink fill =
        scene_open_fill(&board->scene, &board->overview->grid, source, context, corner);
    bool is_dense = 3 * cover.wall > COVER_FULL;
    /* In a maze, adjacent blocks are many rings apart, so the wave's bands would be noise. */
    if (fill.role == ROLE_WAVE && is_dense)
        return wave_ink(fill.shade & ~7, 0);
    if (fill.role != ROLE_FLOOR)
        return fill;
    if (2 * cover.unknown > COVER_FULL)
        return INK(ROLE_UNKNOWN);
    return SHADED_INK(ROLE_FLOOR, is_dense         ? clutter_of(board, corner)
                                  : cover.wall > 0 ? SHADE_CLUTTERED
                                                   : fill.shade & SHADE_CLUTTERED);
}

static void fill_blocks(const struct board *board, tile_source *source, const void *context)
{
    struct cover rows[3][GRID_MAX_SIDE / 2 + 2] = {{{0}}};
    struct strip strip = {rows[0], rows[1], rows[2]};
    struct rect cells = board->projection.cells;
    int stride = board->projection.scale.stride;
    struct point pixel = {0, board->projection.pixels.y};
    measure_row(board, cells.y - stride, strip.here);
    measure_row(board, cells.y, strip.below);
    for (struct point corner = {0, cells.y}; corner.y < cells.y + cells.height;
         corner.y += stride, pixel.y++) {
        strip = (struct strip){strip.here, strip.below, strip.above};
        measure_row(board, corner.y + stride, strip.below);
        for (int column = 1; (corner.x = cells.x + (column - 1) * stride) < cells.x + cells.width;
             column++) {
            struct ink fill = shows_as_wall(strip, column, stride)
                                  ? INK(ROLE_WALL)
                                  : block_fill(board, source, context, corner, strip.here[column]);
            pixel.x = board->projection.pixels.x + column - 1;
            canvas_fill_pixels(board->canvas, rect_at(pixel), board_ink(board, fill));
        }
    }
}

/* Draws the left and top edges, which hold no label. The neighbours supply the other two. */
static void draw_under_rim(const struct board *board, struct rect box, struct ink under)
{
    canvas_fill_pixels(board->canvas, (struct rect){box.x, box.y, 1, box.height}, under);
    if (box.height != 2 * MOST_VALUES)
        canvas_fill_pixels(board->canvas, (struct rect){box.x, box.y, box.width, 1}, under);
}

static void fill_cells(const struct board *board, tile_source *source, const void *context)
{
    const struct projection *projection = &board->projection;
    struct rect cells = projection->cells;
    for (struct point cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            struct rect box = projection_cell(projection, cell);
            struct tile tile = source(context, cell);
            bool has_rim = box.width >= 4 && box.height >= 4 && theme_has_pixels(&board->theme);
            struct ink fill = has_rim ? tile.fill : tile_one_fill(tile);
            /* A chequerboard of single pixels would only shimmer. */
            if (fill.role == ROLE_FLOOR && (box.width == 1 || projection->is_stretched))
                fill.shade &= SHADE_CLUTTERED;
            canvas_fill_pixels(board->canvas, box, board_ink(board, fill));
            if (has_rim && tile.under.role != ROLE_PLAIN)
                draw_under_rim(board, box, tile.under);
        }
    }
}

void board_fill_tiles(const struct board *board, tile_source *source, const void *context)
{
    bool has_blocks = board->projection.scale.stride > 1 && !board->projection.is_stretched;
    (has_blocks ? fill_blocks : fill_cells)(board, source, context);
}
