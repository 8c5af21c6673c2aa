#include "paint/cells/projection.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

/* The scales, as square as whole characters allow. Three columns hold two digits and a gap. */
static const struct scale scales[] = {
    {1, 1, 1024}, {1, 1, 512}, {1, 1, 256}, {1, 1, 192}, {1, 1, 128}, {1, 1, 96},  {1, 1, 64},
    {1, 1, 48},   {1, 1, 32},  {1, 1, 24},  {1, 1, 16},  {1, 1, 12},  {1, 1, 10},  {1, 1, 8},
    {1, 1, 6},    {1, 1, 5},   {1, 1, 4},   {1, 1, 3},   {1, 1, 2},   {1, 1, 1},   {2, 2, 1},
    {3, 2, 1},    {3, 4, 1},   {4, 4, 1},   {5, 4, 1},   {5, 6, 1},   {6, 6, 1},   {7, 6, 1},
    {7, 8, 1},    {8, 8, 1},   {9, 8, 1},   {9, 10, 1},  {10, 10, 1}, {11, 10, 1}, {11, 12, 1},
    {13, 12, 1},  {13, 14, 1}, {15, 14, 1}, {18, 18, 1}, {22, 22, 1},
};

static struct scale scale_of(struct frame frame, int zoom)
{
    struct scale scale = scales[zoom];
    scale.height = frame.is_picture ? scale.width : scale.height;
    return scale;
}

static int zoom_largest(void)
{
    return COUNT_OF(scales) - 1;
}

int zoom_of_single_pixels(void)
{
    int zoom = 0;
    while (scales[zoom].stride > 1)
        zoom++;
    return zoom;
}

bool zoom_shows_numbers(int zoom)
{
    return scales[zoom].width >= 3;
}

/*
 * A cell with an even number of rows has no middle row for its number, unless the whole board is
 * moved down by half a row.
 */
static bool is_shifted(struct frame frame, struct scale scale)
{
    return frame.half_rows && scale.height % 4 == 0;
}

/* The pixels left for cells, beside the rulers and a rim for the border. */
static struct rect usable_pixels(struct frame frame, struct scale scale)
{
    int left = frame.rulers ? frame.row_label_width + 1 : 0;
    int top = frame.rulers ? 1 : 0;
    struct rect pixels = {frame.area.x + left, 2 * (frame.area.y + top), frame.area.width - left,
                          2 * (frame.area.height - top)};
    return rect_inset(pixels, 1, is_shifted(frame, scale) ? 1 : frame.border ? 2 : 0);
}

static struct point cells_that_fit(struct frame frame, struct scale scale)
{
    struct rect pixels = usable_pixels(frame, scale);
    return (struct point){max(1, pixels.width / scale.width) * scale.stride,
                          max(1, pixels.height / scale.height) * scale.stride};
}

static struct point pixel_size(struct point cells, struct scale scale)
{
    return (struct point){divide_up(cells.x, scale.stride) * scale.width,
                          divide_up(cells.y, scale.stride) * scale.height};
}

int zoom_to_fit(struct frame frame)
{
    int zoom = zoom_largest();
    for (; zoom > 0; zoom--) {
        struct rect usable = usable_pixels(frame, scale_of(frame, zoom));
        struct point size = pixel_size(frame.room_size, scale_of(frame, zoom));
        if ((size.x <= usable.width && size.y <= usable.height) ||
            (scales[zoom].stride >= max(frame.room_size.x, frame.room_size.y) &&
             scales[zoom].width == 1))
            break;
    }
    return zoom;
}

int zoom_beside(struct frame frame, int zoom, int by)
{
    int next = zoom;
    while (next + by >= 0 && next + by <= zoom_largest() &&
           memcmp((struct scale[]){scale_of(frame, next)}, (struct scale[]){scale_of(frame, zoom)},
                  sizeof(struct scale)) == 0)
        next += by;
    return next;
}

static bool is_stretched(struct frame frame)
{
    return frame.stretches && !zoom_shows_numbers(zoom_to_fit(frame));
}

static struct projection stretch(struct frame frame)
{
    struct point cells = frame.room_size;
    struct rect usable = usable_pixels(frame, (struct scale){1, 1, 1});
    usable.height -= frame.is_picture; /* the last row's label reaches below that row */
    double side = fmin((double)usable.width / cells.x, (double)usable.height / cells.y);
    struct point size = {max(1, (int)(side * cells.x + 0.01)),
                         max(1, (int)(side * cells.y + 0.01))};
    int whole = clamp((int)side, 1, 2);
    return (struct projection){frame,
                               zoom_of_single_pixels() + whole - 1,
                               {whole, whole, max(1, cells.x / size.x)},
                               {0, 0, cells.x, cells.y},
                               {usable.x + (usable.width - size.x) / 2,
                                usable.y + max(0, usable.height - size.y) / 4 * 2, size.x, size.y},
                               .is_stretched = true};
}

int frame_width_to_fit(struct frame frame)
{
    struct scale scale = scale_of(frame, zoom_to_fit(frame));
    return frame.area.width - usable_pixels(frame, scale).width +
           project(frame, (struct camera){.zoom = ZOOM_FIT}).pixels.width;
}

/* The corner stays on a multiple of the stride, so that pixels keep their cells while scrolling. */
static int first_in_view(int wanted, int room, int fitting, int stride)
{
    return divide_up(clamp(wanted, 0, room - fitting), stride) * stride;
}

struct projection project(struct frame frame, struct camera camera)
{
    if (is_stretched(frame))
        return stretch(frame);
    int zoom = camera.zoom == ZOOM_FIT ? zoom_to_fit(frame) : camera.zoom;
    struct scale scale = scale_of(frame, zoom);
    struct point fitting = cells_that_fit(frame, scale);
    struct rect cells = {
        first_in_view(camera.corner.x, frame.room_size.x, fitting.x, scale.stride),
        first_in_view(camera.corner.y, frame.room_size.y, fitting.y, scale.stride),
        fitting.x,
        fitting.y,
    };
    cells = rect_overlap(cells, (struct rect){0, 0, frame.room_size.x, frame.room_size.y});

    struct rect usable = usable_pixels(frame, scale);
    struct point size = pixel_size((struct point){cells.width, cells.height}, scale);
    struct rect pixels = {usable.x + max(0, usable.width - size.x) / 2,
                          usable.y + max(0, usable.height - size.y) / 4 * 2, size.x, size.y};
    return (struct projection){frame, zoom, scale, cells, pixels, false};
}

static int divide_down(int dividend, int divisor)
{
    return dividend >= 0 ? dividend / divisor : -divide_up(-dividend, divisor);
}

struct position projection_cell_size(const struct projection *projection)
{
    struct scale scale = projection->scale;
    if (projection->is_stretched)
        return (struct position){(double)projection->pixels.width / projection->cells.width,
                                 (double)projection->pixels.height / projection->cells.height};
    return (struct position){(double)scale.width / scale.stride,
                             (double)scale.height / scale.stride};
}

static struct point stretched_corner(const struct projection *projection, struct point cell)
{
    struct rect pixels = projection->pixels;
    return (struct point){pixels.x + cell.x * pixels.width / projection->cells.width,
                          pixels.y + cell.y * pixels.height / projection->cells.height};
}

struct rect projection_cell(const struct projection *projection, struct point cell)
{
    struct scale scale = projection->scale;
    if (projection->is_stretched) {
        struct point corner = stretched_corner(projection, cell);
        struct point next = stretched_corner(projection, (struct point){cell.x + 1, cell.y + 1});
        return (struct rect){corner.x, corner.y, max(1, next.x - corner.x),
                             max(1, next.y - corner.y)};
    }
    return (struct rect){
        projection->pixels.x +
            divide_down(cell.x - projection->cells.x, scale.stride) * scale.width,
        projection->pixels.y +
            divide_down(cell.y - projection->cells.y, scale.stride) * scale.height,
        scale.width,
        scale.height,
    };
}

struct rect projection_area(const struct projection *projection, struct rect cells)
{
    struct rect first = projection_cell(projection, (struct point){cells.x, cells.y});
    struct rect last = projection_cell(
        projection, (struct point){cells.x + cells.width - 1, cells.y + cells.height - 1});
    return (struct rect){first.x, first.y, last.x + last.width - first.x,
                         last.y + last.height - first.y};
}

struct point projection_cell_at(const struct projection *projection, struct point screen)
{
    struct scale scale = projection->scale;
    struct point cell = {
        projection->cells.x +
            divide_down(screen.x - projection->pixels.x, scale.width) * scale.stride,
        projection->cells.y +
            divide_down(2 * screen.y + 1 - projection->pixels.y, scale.height) * scale.stride,
    };
    if (projection->is_stretched) {
        struct position size = projection_cell_size(projection);
        cell = (struct point){(int)floor((screen.x + 0.5 - projection->pixels.x) / size.x),
                              (int)floor((2 * screen.y + 1 - projection->pixels.y) / size.y)};
    }
    return rect_nearest(projection->cells, cell);
}

bool projection_covers(const struct projection *projection, struct point screen)
{
    return rect_contains(projection->pixels, (struct point){screen.x, 2 * screen.y}) ||
           rect_contains(projection->pixels, (struct point){screen.x, 2 * screen.y + 1});
}

static int follow(int first, int fitting, int stride, int cell)
{
    int lookahead = min(2, (fitting / stride - 1) / 4) * stride;
    int aligned = cell - cell % stride;
    return clamp(first, aligned + stride + lookahead - fitting, aligned - lookahead);
}

struct point projection_follow(const struct projection *projection, struct point cell)
{
    struct point fitting = cells_that_fit(projection->frame, projection->scale);
    int stride = projection->scale.stride;
    return (struct point){follow(projection->cells.x, fitting.x, stride, cell.x),
                          follow(projection->cells.y, fitting.y, stride, cell.y)};
}

bool projection_shows_whole_room(const struct projection *projection)
{
    return projection->cells.width == projection->frame.room_size.x &&
           projection->cells.height == projection->frame.room_size.y;
}
