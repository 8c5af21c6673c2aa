#include "paint/cells/board_parts.h"

/* Draws the border wall where the room ends, and an arrow where it continues out of view. */
static void draw_rim(const struct board *board)
{
    const struct projection *projection = &board->projection;
    struct rect cells = projection->cells;
    struct rect pixels = projection->pixels;
    struct point size = projection->frame.room_size;
    struct rect room = projection_area(projection, (struct rect){0, 0, size.x, size.y});
    if (projection->frame.border && !projection->frame.is_picture) {
        struct rect frame = rect_overlap(rect_inset(room, -1, -1), rect_inset(pixels, -1, -1));
        frame.width -= cells.x + cells.width < size.x;
        frame.height -= cells.y + cells.height < size.y;
        frame = rect_overlap(frame, (struct rect){frame.x + (cells.x > 0), frame.y + (cells.y > 0),
                                                  frame.width, frame.height});
        canvas_fill_pixels(board->canvas, frame, INK(ROLE_WALL));
    }

    struct pen pen = BOLD_PEN(ROLE_ACCENT);
    int middle = box_middle(pixels).y;
    int right = pixels.x + pixels.width;
    if (cells.x > 0)
        canvas_text(board->canvas, (struct point){pixels.x - 1, middle}, pen, "◀");
    if (cells.x + cells.width < size.x)
        canvas_text(board->canvas, (struct point){right, middle}, pen, "▶");
    if (cells.y > 0)
        canvas_text(board->canvas, (struct point){right, (pixels.y + 1) / 2}, pen, "▲");
    if (cells.y + cells.height < size.y)
        canvas_text(board->canvas, (struct point){right, (pixels.y + pixels.height) / 2 - 1}, pen,
                    "▼");
}

static struct rect visible_pixels(const struct board *board, struct rect cells)
{
    cells = rect_overlap(cells, board->projection.cells);
    if (cells.width == 0 || cells.height == 0)
        return (struct rect){0};
    return projection_area(&board->projection, cells);
}

static void tint(const struct scene *scene, struct rect cells, struct ink ink)
{
    const struct board *board = board_of(scene);
    canvas_tint_pixels(board->canvas, visible_pixels(board, cells), ink);
}

static void fill(const struct scene *scene, struct rect cells, struct ink ink)
{
    const struct board *board = board_of(scene);
    canvas_fill_pixels(board->canvas, visible_pixels(board, cells), board_ink(board, ink));
}

static void label(const struct scene *scene, struct point cell, struct tile tile)
{
    const struct board *board = board_of(scene);
    if (scene->detail > DETAIL_COLOUR && rect_contains(scene->cells, cell))
        board_label(board, projection_cell(&board->projection, cell), tile);
}

static void callout(const struct scene *scene, struct point cell, bool is_below, const char *words)
{
    const struct board *board = board_of(scene);
    struct rect view = board->projection.pixels;
    struct rect box = projection_cell(&board->projection, cell);
    int width = canvas_text_width(words) + 2;
    int row = is_below ? (box.y + box.height) / 2 : divide_up(box.y, 2) - 1;
    struct point at = {
        max(view.x, min(box.x + (box.width - width) / 2, view.x + view.width - width)),
        clamp(row, view.y / 2, (view.y + view.height - 1) / 2)};
    canvas_fill(board->canvas, (struct rect){at.x, at.y, width, 1}, INK(ROLE_CURSOR));
    canvas_format(board->canvas, at, BOLD_PEN(ROLE_PLAIN), " %s ", words);
}

static void tiles(struct scene *scene, tile_source *source, const void *context, int digits)
{
    struct board *board = (struct board *)scene;
    board->digits = digits;
    struct rect cells = scene->cells;
    board_fill_tiles(board, source, context);
    if (scene->detail == DETAIL_COLOUR)
        return;
    for (struct point cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++)
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++)
            label(scene, cell, source(context, cell));
}

static struct scene scene_for(const struct projection *projection)
{
    int width = projection->scale.width;
    return (struct scene){
        .cells = projection->cells,
        .stride = projection->scale.stride,
        .cells_in_dot = projection->scale.stride,
        .detail = width >= 5                             ? DETAIL_LARGE
                  : zoom_shows_numbers(projection->zoom) ? DETAIL_NUMBERS
                  : width > 1                            ? DETAIL_SYMBOLS
                                                         : DETAIL_COLOUR,
        .glide = 1,
        .tiles = tiles,
        .fill = fill,
        .tint = tint,
        .label = label,
        .mark = board_mark,
        .goal = board_goal,
        .path = board_ribbon,
        .token = board_token,
        .track = board_track,
        .linkage = board_linkage,
        .wall = board_wall,
        .callout = callout,
        .square = board_square,
    };
}

struct board board_begin(struct canvas *canvas, const struct theme *theme,
                         const struct projection *projection, const struct overview *overview)
{
    struct board board = {
        .scene = scene_for(projection),
        .canvas = canvas,
        .theme = *theme,
        .projection = *projection,
        .overview = overview,

        .outer_clip = canvas_clip(canvas, projection->frame.area),
    };
    if (projection->frame.rulers)
        board_rulers(&board);
    draw_rim(&board);

    struct rect pixels = projection->pixels;
    int top = pixels.y / 2;
    canvas_clip(canvas, (struct rect){pixels.x, top, pixels.width,
                                      divide_up(pixels.y + pixels.height, 2) - top});
    return board;
}

void board_end(struct board *board)
{
    board->canvas->clip = board->outer_clip;
}
