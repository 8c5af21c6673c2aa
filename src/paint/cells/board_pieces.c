/* Draws what lies on top of the cells: paths, markers, agents and the cursor. */
#include "paint/cells/board_parts.h"

#include <math.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/utf8.h"

/* An arrow goes at the edge where the path leaves the cell, or after the label in a short cell. */
static struct point arrow_place(struct rect box, struct point step)
{
    struct point middle = box_middle(box);
    if (box.height < 6)
        return (struct point){box.x + box.width - 1, middle.y};
    return (struct point){step.x < 0 ? box.x : box.x + box.width - 1, middle.y + step.y};
}

/* If another plan has already drawn an arrow in the cell, returns a glyph that shows both. */
static const char *join_arrows(const struct canvas *canvas, struct point at, enum direction way)
{
    uint32_t there = rect_contains(canvas->clip, at) ? canvas_at(canvas, at)->glyph : ' ';
    const char *own = scene_arrow(way);
    const char *rest = own;
    bool is_level = way == EAST || way == WEST;
    if (!wcschr(L"↑→↓←↗↘↙↖↔↕+", (wchar_t)there) || there == utf8_next(&rest))
        return own;
    if (direction_is_diagonal(way) || !wcschr(is_level ? L"←→↔" : L"↑↓↕", (wchar_t)there))
        return "+";
    return is_level ? "↔" : "↕";
}

static void draw_step(const struct board *board, struct point from, struct point to, struct ink ink)
{
    struct rect box = projection_cell(&board->projection, from);
    const char *arrow = point_equal(from, to) ? NULL : scene_arrow(direction_between(from, to));
    bool is_plan = ink.role == ROLE_AGENT;
    if (is_plan && arrow)
        arrow = join_arrows(board->canvas, box_middle(box), direction_between(from, to));
    /* A path fills whole cells, so it covers no number and diagonals do not look like stairs. */
    canvas_fill_pixels(board->canvas, box,
                       board_ink(board, is_plan ? SHADED_INK(ROLE_HARD_CLAIM, ink.shade) : ink));
    if (arrow && is_plan && box.width > 1)
        canvas_text(board->canvas, box_middle(box), (struct pen){ink.role, true, ink.shade}, arrow);
    else if (arrow && box.width != 3 && box.width > 1 && ink.role != ROLE_HARD_CLAIM)
        canvas_text(board->canvas, arrow_place(box, (struct point){to.x - from.x, to.y - from.y}),
                    PEN(ROLE_PLAIN), arrow);
}

void board_ribbon(const struct scene *scene, const struct point *cells, int count, struct ink ink)
{
    /* Zoomed far out, a winding path crosses each pixel many times. Draw each pixel once. */
    int stride = scene->stride;
    int columns = scene->cells.width / stride + 2;
    int rows = scene->cells.height / stride + 2;
    struct point first = {scene->cells.x / stride, scene->cells.y / stride};
    bool *is_drawn =
        stride > 1 && count / stride > 4 * columns ? calloc((size_t)rows, (size_t)columns) : NULL;
    for (int i = scene_next_on_path(scene, cells, count, -1); i < count;
         i = scene_next_on_path(scene, cells, count, i)) {
        if (!rect_contains(scene->cells, cells[i]))
            continue;
        int block = (cells[i].y / stride - first.y) * columns + cells[i].x / stride - first.x;
        if (!is_drawn || !is_drawn[block])
            draw_step(board_of(scene), cells[i], cells[min(i + 1, count - 1)], ink);
        if (is_drawn)
            is_drawn[block] = true;
    }
    free(is_drawn);
}

/* Zoomed far out, one pixel is hard to find, so a flag with the letter is drawn next to it. */
void board_mark(const struct scene *scene, struct point cell, struct tile tile)
{
    const struct board *board = board_of(scene);
    struct rect box = projection_cell(&board->projection, cell);
    struct rect clip = board->canvas->clip;
    if (!rect_contains(scene->cells, cell))
        return;
    scene->fill(scene, rect_at(cell), tile.fill);
    scene->label(scene, cell, tile);
    if (scene->detail > DETAIL_COLOUR || scene->is_minimap || clip.height < 3 || clip.width < 3)
        return;
    struct rect flag = {clamp(box.x - 1, clip.x, clip.x + clip.width - 3),
                        box.y / 2 + (box.y / 2 > clip.y ? -1 : 1), 3, 1};
    canvas_fill(board->canvas, flag, tile.fill);
    canvas_text(board->canvas, (struct point){flag.x + 1, flag.y}, tile.pen,
                tile.symbol ? tile.symbol : "•");
}

void board_token(const struct scene *scene, struct point from, struct point to, double fraction,
                 struct tile tile)
{
    const struct board *board = board_of(scene);
    struct rect box = projection_cell(&board->projection, from);
    struct rect end = projection_cell(&board->projection, to);
    /* A label cannot sit between two text rows, so the token may have to move by whole rows. */
    int row = theme_has_pixels(&board->theme) && board_is_tall(board) && !board->has_line_font
                  ? 1
                  : min(2, box.height);
    box.x += (int)lround((end.x - box.x) * fraction);
    box.y += (int)lround((end.y - box.y) * fraction / row) * row;

    struct rect shown = rect_overlap(box, board->projection.pixels);
    if (shown.width == 0 || shown.height == 0)
        return;
    canvas_fill_pixels(board->canvas, box, board_ink(board, tile.fill));
    if (box.width > 1)
        board_label(board, box, tile);
}

static struct point pixel_of(const struct board *board, struct position place)
{
    const struct projection *projection = &board->projection;
    struct scale scale = projection->scale;
    double x = (place.x + 0.5 - projection->cells.x) * scale.width / scale.stride;
    double y = (place.y + 0.5 - projection->cells.y) * scale.height / scale.stride;
    return (struct point){projection->pixels.x + (int)floor(x),
                          projection->pixels.y + (int)floor(y)};
}

/* Tints only pixels that have no text, since colouring part of a label could make it misread. */
static void tint_blanks(struct canvas *canvas, struct rect pixels, struct ink ink)
{
    for (int i = 0; i < pixels.width * pixels.height; i++) {
        struct point pixel = {pixels.x + i % pixels.width, pixels.y + i / pixels.width};
        struct point at = {pixel.x, pixel.y / 2};
        if (rect_contains(canvas->clip, at) && canvas_at(canvas, at)->glyph == ' ')
            canvas_tint_pixels(canvas, rect_at(pixel), ink);
    }
}

void board_track(const struct scene *scene, const struct position *places, int count,
                 struct ink ink, struct tile end)
{
    const struct board *board = board_of(scene);
    for (int i = 1; i < count; i++) {
        struct point from = pixel_of(board, places[i - 1]);
        struct point to = pixel_of(board, places[i]);
        for (int step = 0; step <= line_length(from, to); step++)
            tint_blanks(board->canvas, rect_at(line_point(from, to, step)),
                        ink_toned(ink, TONE_BARE));
    }
    if (!end.symbol)
        return;
    struct point pixel = pixel_of(board, places[count - 1]);
    struct point at = {pixel.x, pixel.y / 2};
    int reach = board->projection.scale.width / 6;
    canvas_fill_pixels(board->canvas,
                       rect_inset((struct rect){at.x, 2 * at.y, 1, 2}, -1 - reach, -reach),
                       end.fill);
    canvas_text(board->canvas, at, end.pen, end.symbol);
}

void board_wall(const struct scene *scene, struct point from, struct point to, struct ink ink)
{
    const struct board *board = board_of(scene);
    canvas_fill_pixels(board->canvas,
                       rect_spanning(pixel_of(board, (struct position){from.x, from.y}),
                                     pixel_of(board, (struct position){to.x, to.y})),
                       board_ink(board, ink));
}

/* Draws a maze square. Its text appears, cut to fit, if a whole text row fits between the walls. */
void board_square(const struct scene *scene, struct point middle, struct tile tile)
{
    const struct board *board = board_of(scene);
    struct rect box = rect_spanning(pixel_of(board, (struct position){middle.x - 1, middle.y - 1}),
                                    pixel_of(board, (struct position){middle.x + 1, middle.y + 1}));
    struct rect inside = rect_inset(box, 1, 1);
    /* Include the top and left edges, so that no gap shows between squares of one colour. */
    canvas_fill_pixels(board->canvas, (struct rect){box.x, box.y, box.width - 1, box.height - 1},
                       board_ink(board, tile.fill));
    if (!tile.symbol || inside.height < 3)
        return;
    int width = min(inside.width, canvas_text_width(tile.symbol));
    canvas_text_within(board->canvas,
                       (struct point){inside.x + (inside.width - width + 1) / 2,
                                      (inside.y + inside.height / 2) / 2},
                       tile.pen, tile.symbol, width);
}

static void draw_frame(struct canvas *canvas, struct rect box, struct ink ink)
{
    const struct rect sides[] = {
        {box.x, box.y, box.width, 1},
        {box.x, box.y + box.height - 1, box.width, 1},
        {box.x, box.y, 1, box.height},
        {box.x + box.width - 1, box.y, 1, box.height},
    };
    for (int i = 0; i < COUNT_OF(sides); i++)
        (sides[i].height == 1 ? tint_blanks : canvas_tint_pixels)(canvas, sides[i], ink);
}

void board_frame(const struct board *board, struct rect cells, struct ink ink)
{
    draw_frame(board->canvas, projection_area(&board->projection, cells), ink);
}

void board_outline(const struct scene *scene, struct point cell, struct ink ink)
{
    const struct board *board = board_of(scene);
    struct rect box = projection_cell(&board->projection, cell);
    if (!rect_contains(board->projection.cells, cell))
        return;
    if (box.width >= 5 && box.height >= 6 && theme_has_pixels(&board->theme))
        draw_frame(board->canvas, box, ink);
    else if (box.width == 1)
        canvas_fill_pixels(board->canvas, box,
                           board_ink(board, SHADED_INK(ROLE_HARD_CLAIM, ink.shade)));
}

/* Zoomed far out, a full frame would hide the neighbours. Corners never cover A, B or an agent. */
static void draw_corners(struct canvas *canvas, struct rect box)
{
    for (int i = 0; i < 4; i++) {
        struct point pixel = {box.x + i % 2 * (box.width - 1), box.y + i / 2 * (box.height - 1)};
        if (canvas_role_at(canvas, pixel) < ROLE_START)
            canvas_tint_pixels(canvas, rect_at(pixel), INK(ROLE_CURSOR));
    }
}

static void draw_brackets(struct canvas *canvas, struct rect box)
{
    int row = box_middle(box).y;
    struct point ends[] = {{box.x, row}, {box.x + box.width - 1, row}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        canvas_fill(canvas, rect_at(ends[i]), INK(ROLE_CURSOR));
        canvas_glyph(canvas, ends[i], BOLD_PEN(ROLE_PLAIN), (uint32_t) "[]"[i]);
    }
}

void board_cursor(const struct board *board, struct point cell)
{
    struct rect box = projection_cell(&board->projection, cell);
    struct rect outer = canvas_clip(board->canvas, board->projection.frame.area);
    /* The cursor goes around a label, so in a narrow cell it borrows the neighbours' columns. */
    if (box.width == 3)
        box.width = 4;
    else if (box.width < 3)
        box = rect_inset(box, -1, 0);

    if (board_is_tall(board) && theme_has_pixels(&board->theme))
        draw_frame(board->canvas, box, INK(ROLE_CURSOR));
    else if (box.height == 1 && theme_has_pixels(&board->theme))
        draw_corners(board->canvas, rect_inset(box, 0, -1));
    else
        draw_brackets(board->canvas, box);
    if (board->projection.frame.rulers)
        board_mark_rulers(board, cell);
    board->canvas->clip = outer;
}
