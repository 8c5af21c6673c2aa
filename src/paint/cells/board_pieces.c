/* Draws what lies on top of the cells: paths, markers, agents and the cursor. */
#include "paint/cells/board_parts.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/utf8.h"

/* An arrow goes at the edge where the path leaves the cell, or after the label in a short cell. */
static struct point arrow_place(struct rect box, struct point step)
{
    struct point middle = box_middle(box);
    if (box.height < 6)
        return (struct point){box.x + box.width - 1, middle.y};
    return (struct point){step.x < 0 ? box.x : box.x + box.width - 1, middle.y + step.y};
}

/* A path fills whole cells, so it covers no number and diagonals do not look like stairs. */
static void draw_step(const struct board *board, struct point from, struct point to, struct ink ink)
{
    struct rect box = projection_cell(&board->projection, from);
    canvas_fill_pixels(board->canvas, box, board_ink(board, ink));
    if (line_length(from, to) == 1 && box.width != 3 && board_has_text(board))
        canvas_text(board->canvas, arrow_place(box, point_subtract(to, from)), PEN(ROLE_PLAIN),
                    scene_arrow(direction_between(from, to)));
}

void board_ribbon(const struct scene *scene, const struct point *cells, int count, struct ink ink)
{
    if (ink.role == ROLE_PLAN && board_has_text(board_of(scene))) {
        board_line(board_of(scene), cells, count, (struct pen){ink.role, false, ink.shade});
        return;
    }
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

/* Where a pixel stands for many cells, it is hard to find, so it gets a flag with its letter. */
void board_mark(const struct scene *scene, struct point cell, struct tile tile)
{
    const struct board *board = board_of(scene);
    struct rect box = projection_cell(&board->projection, cell);
    struct rect clip = board->canvas->clip;
    if (!rect_contains(scene->cells, cell))
        return;
    scene->fill(scene, rect_at(cell), tile.fill);
    scene->label(scene, cell, tile);
    bool is_tiny = scene->stride > 1 || (board->projection.is_stretched && !board_has_text(board));
    if (!is_tiny || scene->is_minimap || clip.height < 3 || clip.width < 3)
        return;
    struct rect flag = {clamp(box.x - 1, clip.x, clip.x + clip.width - 3),
                        box.y / 2 + (box.y / 2 > clip.y ? -1 : 1), 3, 1};
    canvas_fill(board->canvas, flag, tile.fill);
    canvas_text(board->canvas, (struct point){flag.x + 1, flag.y}, tile.pen,
                tile.symbol ? tile.symbol : "•");
}

/* Writes a remark to the left or the right of a box, if it would cover only empty floor. */
static void draw_remark(struct canvas *canvas, struct rect box, struct pen pen, const char *remark)
{
    int width = canvas_text_width(remark) + 1;
    const int columns[] = {box.x - width, box.x + box.width};
    for (int side = 0; side < COUNT_OF(columns); side++) {
        struct point at = {columns[side], box_middle(box).y};
        while (at.x < columns[side] + width && rect_contains(canvas->clip, at) &&
               canvas_at(canvas, at)->glyph == ' ' &&
               canvas_at(canvas, at)->lower.role <= ROLE_WAVE)
            at.x++;
        if (at.x == columns[side] + width) {
            canvas_text(canvas, (struct point){columns[side] + side, at.y}, pen, remark);
            return;
        }
    }
}

void board_token(const struct scene *scene, struct point from, struct point to, double fraction,
                 struct tile tile)
{
    const struct board *board = board_of(scene);
    struct rect box = projection_cell(&board->projection, from);
    struct rect end = projection_cell(&board->projection, to);
    /* A label cannot sit between two text rows, so the token may have to move by whole rows. */
    int row = theme_has_pixels(&board->theme) && board_is_tall(board) ? 1 : min(2, box.height);
    box.x += (int)lround((end.x - box.x) * fraction);
    box.y += (int)lround((end.y - box.y) * fraction / row) * row;

    struct rect shown = rect_overlap(box, board->projection.pixels);
    if (shown.width == 0 || shown.height == 0)
        return;
    canvas_fill_pixels(board->canvas, box, board_ink(board, tile.fill));
    if (board_has_text(board))
        board_label(board, box, tile);
    if (tile.remark && scene->detail >= DETAIL_NUMBERS)
        draw_remark(board->canvas, box, (struct pen){ROLE_AGENT, true, tile.fill.shade},
                    tile.remark);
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

/* Each pixel is one that the link truly crosses, so a link that clears a wall is not drawn on it.
 */
static void draw_link(const struct board *board, struct position from, struct position to,
                      int width, struct ink ink)
{
    static const double nudge = 1e-6; /* keeps a link along the edge of a pixel on one side of it */
    int steps = max(1, line_length(pixel_of(board, from), pixel_of(board, to)));
    double offset = (width - 1) / 2.0 / projection_cell_size(&board->projection).x - nudge;
    for (int step = 0; step <= steps; step++) {
        struct point corner =
            pixel_of(board, (struct position){from.x + (to.x - from.x) * step / steps - offset,
                                              from.y + (to.y - from.y) * step / steps - offset});
        tint_blanks(
            board->canvas,
            rect_overlap(rect_of(corner, (struct point){width, width}), board->projection.pixels),
            ink_toned(ink, TONE_BARE));
    }
}

void board_linkage(const struct scene *scene, const struct position *joints, int count,
                   struct tile hand)
{
    const struct board *board = board_of(scene);
    int width = hand.symbol ? 1 : max(1, board->projection.scale.width / 3);
    for (int i = 1; i < count; i++)
        draw_link(board, joints[i - 1], joints[i], width, hand.fill);
    for (int i = 0; !hand.symbol && i < count - 1; i++)
        draw_link(board, joints[i], joints[i], width + (i == 0), INK(ROLE_ACCENT));
    if (hand.symbol)
        board_mark(
            scene,
            (struct point){(int)lround(joints[count - 1].x), (int)lround(joints[count - 1].y)},
            hand);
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

/* A goal is its agent's number in parentheses, or without them if they do not fit. */
void board_goal(const struct scene *scene, struct point cell, struct ink ink, int number)
{
    const struct board *board = board_of(scene);
    struct rect box = projection_cell(&board->projection, cell);
    int digits = text_digit_count(number);
    char text[TILE_TEXT_SIZE];
    if (!rect_contains(scene->cells, cell))
        return;
    TEXT_FORMAT(text, digits + 2 <= box.width ? "(%d)" : "%d", number);
    if (board_has_text(board))
        board_label(board, box,
                    (struct tile){.pen = {ink.role, true, ink.shade},
                                  .symbol = digits <= box.width ? text : "◎",
                                  .number = NO_NUMBER});
    else
        canvas_fill_pixels(board->canvas, box, board_ink(board, ink));
}

/* A cursor of one pixel hides no other cell. Pointers at the board's edges lead the eye to it. */
static void draw_dot(const struct board *board, struct rect box)
{
    struct rect pixels = board->projection.pixels;
    struct pen pen = BOLD_PEN(ROLE_CURSOR);
    canvas_tint_pixels(board->canvas, box, INK(ROLE_CURSOR));
    /* Among degrees, a covered digit would turn a label into another angle. */
    if (!board->projection.is_stretched)
        canvas_text(board->canvas, (struct point){box.x, pixels.y / 2 - 1}, pen, "▼");
    canvas_text(board->canvas, (struct point){box.x, divide_up(pixels.y + pixels.height, 2)}, pen,
                "▲");
    canvas_text(board->canvas, (struct point){pixels.x - 1, box.y / 2}, pen, "▶");
    canvas_text(board->canvas, (struct point){pixels.x + pixels.width, box.y / 2}, pen, "◀");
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

void board_cursor(const struct board *board, struct point cell, bool has_tool)
{
    struct rect own = projection_cell(&board->projection, cell);
    struct rect outer = canvas_clip(board->canvas, board->projection.frame.area);
    bool has_pixels = theme_has_pixels(&board->theme);
    /* The cursor goes around a label, so in a narrow cell it borrows the neighbours' columns. */
    struct rect box = own.width < 3 ? rect_inset(own, -1, 0) : own;
    box.width += own.width == 3;
    if (board->projection.frame.rulers)
        board_mark_rulers(board, cell);

    if (board_is_tall(board) && has_pixels)
        draw_frame(board->canvas, box, INK(ROLE_CURSOR));
    else if (own.height == 1 && has_pixels)
        draw_dot(board, own);
    else
        draw_brackets(board->canvas, box);
    if (has_tool && own.height > 1)
        canvas_text(board->canvas, (struct point){box.x, box_middle(box).y}, BOLD_PEN(ROLE_PLAIN),
                    "✎");
    board->canvas->clip = outer;
}
