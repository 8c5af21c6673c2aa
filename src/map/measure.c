#include "map/measure.h"

#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"

bool measure_require_scale(const struct room *room, struct error *error)
{
    return world_is_known(&room->world) ||
           FAIL(error, "this room has no scale; set the resolution, the width of a cell in metres "
                       "(--resolution)");
}

/* A number, with or without its unit: m, cm or mm. */
static bool scan_metres(const char **text, double *metres)
{
    if (!scan_real(text, metres))
        return false;
    const char *unit = *text + strspn(*text, " ");
    bool is_small = text_starts_with(unit, "cm") || text_starts_with(unit, "mm");
    if (is_small)
        *metres /= *unit == 'c' ? 100 : 1000;
    if (is_small || *unit == 'm')
        *text = unit + 1 + is_small;
    return true;
}

/* Reads two lengths and a separator. If `separators` has a space, any run of blanks will do. */
static bool scan_two(const char **text, const char *separators, struct position *pair)
{
    const char *at = *text;
    if (!scan_metres(&at, &pair->x))
        return false;
    const char *next = at + strspn(at, " \t");
    if (*next && strchr(separators, *next))
        at = next + 1;
    else if (next == at || !strchr(separators, ' '))
        return false;
    if (!scan_metres(&at, &pair->y))
        return false;
    *text = at;
    return true;
}

static bool find_cell(const struct room *room, struct position place, struct point *cell,
                      struct error *error)
{
    const struct grid *grid = &room->grid;
    struct position first = world_offset(&room->world, 0, 0);
    struct position last = world_offset(&room->world, grid->width, grid->height);
    *cell = world_cell(&room->world, grid->height, place);
    return grid_contains(grid, *cell) ||
           FAIL(error, "%gm,%gm is outside the room, which runs from %.2fm,%.2fm to %.2fm,%.2fm",
                place.x, place.y, first.x, first.y, last.x, last.y);
}

bool measure_scan_cell(const struct room *room, const char **text, struct point *cell,
                       bool *in_metres, struct error *error)
{
    const char *start = *text;
    struct position place;
    if (!scan_two(text, ", ", &place))
        return FAIL(error, "expected X,Y, such as 3,4, not '%s'", start + strspn(start, " "));
    size_t length = (size_t)(*text - start);
    *in_metres = memchr(start, 'm', length) != NULL;
    if (*in_metres)
        return measure_require_scale(room, error) && find_cell(room, place, cell, error);
    if (memchr(start, '.', length))
        return FAIL(error, "cells are whole numbers; for metres, write %gm,%gm", place.x, place.y);

    const char *at = start;
    bool is_whole = scan_number(&at, &cell->x);
    at += strspn(at, ", \t");
    return (is_whole && scan_number(&at, &cell->y) && at == *text) ||
           FAIL(error, "expected X,Y, such as 3,4, not '%s'", start + strspn(start, " "));
}

bool measure_parse_cell(const struct room *room, const char *text, struct point *cell,
                        bool *in_metres, struct error *error)
{
    const char *at = text;
    return measure_scan_cell(room, &at, cell, in_metres, error) &&
           (scan_end(at) || FAIL(error, "expected X,Y, such as 3,4, not '%s'", text));
}

static int nearest_cells(const struct room *room, double metres)
{
    static const double far_too_many = 1e8;
    return (int)lround(fmax(-far_too_many, fmin(metres / room->world.resolution, far_too_many)));
}

bool measure_parse_length(const struct room *room, const char *text, int low, int high, int *cells,
                          struct error *error)
{
    const char *at = text;
    double metres;
    if (!strchr(text, 'm') || !scan_metres(&at, &metres) || !scan_end(at))
        return parse_number(text, low, high, cells, error);
    if (!measure_require_scale(room, error))
        return false;
    int count = nearest_cells(room, metres);
    if (count < low || count > high)
        return FAIL(error, "%gm is %d cells of %g m, and this takes from %d to %d", metres, count,
                    room->world.resolution, low, high);
    *cells = count;
    return true;
}

bool measure_parse_size(const struct room *room, const char *text, struct point *size,
                        struct error *error)
{
    const char *at = text;
    struct position metres;
    if (!strchr(text, 'm') || !scan_two(&at, "xX", &metres) || !scan_end(at))
        return parse_size(text, size, error);
    if (!measure_require_scale(room, error))
        return false;
    *size = (struct point){nearest_cells(room, metres.x), nearest_cells(room, metres.y)};
    return true;
}

bool measure_parse_metres(const char *text, double *metres, struct error *error)
{
    const char *at = text;
    return (scan_metres(&at, metres) && scan_end(at) && *metres >= 0) ||
           FAIL(error, "expected a length in metres, such as 0.25, not '%s'", text);
}

bool measure_set_radius(struct room *room, const char *text, struct error *error)
{
    double radius;
    if (!measure_parse_metres(text, &radius, error))
        return false;
    if (!measure_require_scale(room, error))
        return false;
    room->rules.radius = radius;
    room->rules.inflate = 0;
    return true;
}

void measure_describe_size(const struct room *room, struct point size, char *text, size_t length)
{
    double cell = room->world.resolution;
    text_append(text, length, "%dx%d", size.x, size.y);
    if (world_is_known(&room->world))
        text_append(text, length, " cells, %g x %g m", size.x * cell, size.y * cell);
}
