/*
 * Draws an agent's plan as a thin line of box-drawing characters, from the middle of one cell to
 * the middle of the next. Each character is the set of directions in which a line leaves it, so a
 * new line joins or crosses an earlier one by adding its own directions to that set.
 */
#include <stdlib.h>

#include "paint/cells/board_parts.h"

/* The index has one bit for each of north, east, south and west. */
static const uint32_t junctions[] = U" │─╰││╭├─╯─┴╮┤┬┼";

static unsigned directions_at(const struct canvas *canvas, struct point at)
{
    const struct canvas_cell *cell = canvas_at(canvas, at);
    unsigned directions = 15;
    while (directions > 0 && junctions[directions] != cell->glyph)
        directions--;
    return directions;
}

static void join(struct canvas *canvas, struct point at, struct pen pen, unsigned directions)
{
    if (rect_contains(canvas->clip, at))
        canvas_glyph(canvas, at, pen, junctions[directions | directions_at(canvas, at)]);
}

static bool is_straight(struct point from, struct point to)
{
    return !point_equal(from, to) && (from.x == to.x || from.y == to.y);
}

/* Draws the characters that lie between the middles of two cells. */
static void draw_link(struct canvas *canvas, struct point from, struct point to, struct pen pen)
{
    int rows = abs(to.y - from.y);
    if (is_straight(from, to)) {
        for (int i = 1; i < line_length(from, to); i++)
            join(canvas, line_point(from, to, i), pen,
                 rows ? 1 << NORTH | 1 << SOUTH : 1 << EAST | 1 << WEST);
        return;
    }
    uint32_t slant = (to.x > from.x) == (to.y > from.y) ? U'╲' : U'╱';
    for (int i = 1; i < rows; i++)
        canvas_glyph(canvas,
                     (struct point){from.x + (to.x - from.x) * i / rows,
                                    from.y + (to.y - from.y) * i / rows},
                     pen, slant);
}

void board_line(const struct board *board, const struct point *cells, int count, struct pen pen)
{
    const struct scene *scene = &board->scene;
    unsigned directions = 0; /* of the lines that meet in the current cell */
    for (int i = scene_next_on_path(scene, cells, count, -1); i < count;
         i = scene_next_on_path(scene, cells, count, i)) {
        struct point next = cells[min(i + 1, count - 1)];
        struct point from = box_middle(projection_cell(&board->projection, cells[i]));
        if (i + 1 < count && point_equal(cells[i], next))
            continue;
        if (is_straight(cells[i], next))
            directions |= 1U << direction_between(cells[i], next);
        if (directions)
            join(board->canvas, from, pen, directions);
        else
            canvas_glyph(board->canvas, from, pen, U'•');
        draw_link(board->canvas, from, box_middle(projection_cell(&board->projection, next)), pen);
        directions = is_straight(cells[i], next) ? 1U << direction_between(next, cells[i]) : 0;
    }
}
