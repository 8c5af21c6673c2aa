/* What is drawn around the cells: the border, the cursor and the rulers. */
#include "paint/vector/vector_board.h"

#include <math.h>

static void draw_frame(const struct vector_board *board, struct box box, double width,
                       struct ink ink)
{
    struct surface *surface = board->surface;
    surface->api->rectangle(surface, box_grown(box, -width / 2));
    surface_stroke_path(surface, palette_colour(&surface->theme, ink), 1, width);
}

void vector_board_border(const struct vector_board *board, bool is_wall)
{
    int far_out =
        2 + (int)(32 / board->side); /* puts the frame out of sight where the room continues */
    double width = is_wall ? fmin(6, fmax(3, round(board->side / 8))) : 1;
    draw_frame(
        board,
        box_grown(vector_board_area(
                      board, rect_overlap(rect_inset(board->scene.cells, -far_out, -far_out),
                                          board->overview ? grid_bounds(&board->overview->grid)
                                                          : board->scene.cells)),
                  width),
        width, INK(ROLE_WALL));
}

void vector_board_cursor(const struct vector_board *board, struct rect cells, bool has_tool)
{
    enum {
        SMALLEST = 13
    };
    struct box box = vector_board_area(board, cells);
    draw_frame(board, box_grown(box, round(fmax(0, SMALLEST - box.width) / 2)),
               fmax(2, round(board->side / 16)) * (has_tool ? 2 : 1), INK(ROLE_CURSOR));
}

static struct text_style ruler_type(const struct vector_board *board, double size, bool is_marked,
                                    enum alignment alignment)
{
    struct text_style style = surface_text_style(
        board->surface, size, is_marked ? BOLD_PEN(ROLE_CURSOR) : PEN(ROLE_QUIET), INK(ROLE_PLAIN));
    style.alignment = alignment;
    return style;
}

void vector_board_rulers(const struct vector_board *board, double size, struct rulers rulers,
                         struct point marked)
{
    struct rect view = board->scene.cells;
    double widest = size * (0.64 * ruler_width(&rulers.columns, view.x, view.width) +
                            (board->side < size ? 1.6 : 0.45));
    double tallest = (board->side < size ? 2.2 : 1.2) * size;
    char text[RULER_TEXT_SIZE];
    for (int x = view.x; x < view.x + view.width; x++)
        if (ruler_label(&rulers.columns, x, widest / board->scale.x, text))
            surface_label(board->surface, vector_board_point(board, (struct position){x, 0}).x,
                          board->box.y - 1.1 * size, INFINITY,
                          ruler_type(board, size, x == marked.x, ALIGN_CENTRE), text);
    for (int y = view.y; y < view.y + view.height; y++)
        if (ruler_label(&rulers.rows, y, tallest / board->scale.y, text))
            surface_label(board->surface, board->box.x - 0.75 * size,
                          vector_board_point(board, (struct position){0, y}).y, INFINITY,
                          ruler_type(board, size, y == marked.y, ALIGN_RIGHT), text);
}
