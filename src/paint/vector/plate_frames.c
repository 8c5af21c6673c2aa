/* What is drawn around the cells: the border, the cursor and the rulers. */
#include "paint/vector/plate.h"

#include <math.h>

static void draw_frame(const struct plate *plate, struct box box, double width, struct ink ink)
{
    struct surface *surface = plate->surface;
    surface->api->rectangle(surface, box_grown(box, -width / 2));
    surface_stroke_path(surface, palette_colour(&surface->theme, ink), 1, width);
}

void plate_border(const struct plate *plate, bool is_wall)
{
    int far_out =
        2 + (int)(32 / plate->side); /* where the room goes on, the frame is out of sight */
    double width = is_wall ? fmin(6, fmax(3, round(plate->side / 8))) : 1;
    draw_frame(
        plate,
        box_grown(plate_area(plate, rect_overlap(rect_inset(plate->scene.cells, -far_out, -far_out),
                                                 grid_bounds(&plate->overview->grid))),
                  width),
        width, INK(ROLE_WALL));
}

void plate_cursor(const struct plate *plate, struct rect cells)
{
    enum {
        SMALLEST = 13
    };
    struct box box = plate_area(plate, cells);
    draw_frame(plate, box_grown(box, round(fmax(0, SMALLEST - box.width) / 2)),
               fmax(2, round(plate->side / 16)), INK(ROLE_CURSOR));
}

static struct text_style ruler_type(const struct plate *plate, double size, bool is_marked,
                                    enum alignment alignment)
{
    struct text_style style = surface_text_style(
        plate->surface, size, is_marked ? BOLD_PEN(ROLE_CURSOR) : PEN(ROLE_QUIET), INK(ROLE_PLAIN));
    style.alignment = alignment;
    return style;
}

void plate_rulers(const struct plate *plate, double size, struct rulers rulers, struct point marked)
{
    struct rect view = plate->scene.cells;
    double widest = size * (0.64 * ruler_width(&rulers.columns, view.x, view.width) +
                            (plate->side < size ? 1.6 : 0.45));
    double tallest = (plate->side < size ? 2.2 : 1.2) * size;
    char text[RULER_TEXT_SIZE];
    for (int x = view.x; x < view.x + view.width; x++)
        if (ruler_label(&rulers.columns, x, widest / plate->scale.x, text))
            surface_label(plate->surface, plate_point(plate, (struct position){x, 0}).x,
                          plate->box.y - 1.1 * size, INFINITY,
                          ruler_type(plate, size, x == marked.x, ALIGN_CENTRE), text);
    for (int y = view.y; y < view.y + view.height; y++)
        if (ruler_label(&rulers.rows, y, tallest / plate->scale.y, text))
            surface_label(plate->surface, plate->box.x - 0.75 * size,
                          plate_point(plate, (struct position){0, y}).y, INFINITY,
                          ruler_type(plate, size, y == marked.y, ALIGN_RIGHT), text);
}
