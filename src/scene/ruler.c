#include "scene/ruler.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

/* A tolerance for floating-point error: 0.15 / 0.05 comes out just under 3. */
static const double rounding = 1e-6;

/* In a rotated map, a ruler shows whichever of x and y changes more along it. */
static struct ruler measure_along(const struct room *room, struct point way, int length)
{
    struct position first = world_position(&room->world, room->grid.height, (struct point){0, 0});
    struct position next = world_position(&room->world, room->grid.height, way);
    bool tells_x = fabs(next.x - first.x) > fabs(next.y - first.y);
    return (struct ruler){length, tells_x ? first.x : first.y,
                          tells_x ? next.x - first.x : next.y - first.y, LABEL_METRES};
}

struct rulers rulers_of(const struct room *room, bool in_metres)
{
    const struct grid *grid = &room->grid;
    struct point first = notation_rulers(room->notation, grid->height, (struct point){0, 0});
    struct point next = notation_rulers(room->notation, grid->height, (struct point){1, 1});
    struct rulers cells = {{grid->width, first.x, next.x - first.x, LABEL_CELLS},
                           {grid->height, first.y, next.y - first.y, LABEL_CELLS}};
    if (!in_metres || !world_is_known(&room->world))
        return cells;
    struct rulers metres = {measure_along(room, (struct point){1, 0}, grid->width),
                            measure_along(room, (struct point){0, 1}, grid->height)};
    /* Very far from the origin, a double lacks the precision to tell two cells apart. */
    return metres.columns.step != 0 && metres.rows.step != 0 ? metres : cells;
}

/* The smallest of ..., 0.5, 1, 2, 5, 10, ... that spans `spacing` cells, and at least one cell. */
static double interval_of(const struct ruler *ruler, double spacing)
{
    double least = fmax(1, spacing) * fabs(ruler->step) * (1 - rounding);
    /* Round angles are the parts of a turn, and must also be whole steps. */
    static const int angles[] = {1, 5, 10, 15, 30, 45, 60, 90, 120, 180, 360};
    for (int i = 0; ruler->unit == LABEL_DEGREES && i < COUNT_OF(angles); i++)
        if (angles[i] >= least && fmod(angles[i], ruler->step) == 0)
            return angles[i];
    double power = pow(10, floor(log10(least)));
    return power * (power >= least ? 1 : 2 * power >= least ? 2 : 5 * power >= least ? 5 : 10);
}

static int decimals_of(double interval)
{
    return max(0, (int)-floor(log10(interval) + rounding));
}

static void format_value(const struct ruler *ruler, double value, double interval,
                         char text[RULER_TEXT_SIZE])
{
    static const char *const units[] = {
        [LABEL_CELLS] = "", [LABEL_METRES] = "m", [LABEL_DEGREES] = "°"};
    text_format(text, RULER_TEXT_SIZE, "%.*f%s", decimals_of(interval), value + 0.0,
                units[ruler->unit]);
}

int ruler_width(const struct ruler *ruler, int first, int count)
{
    int widest = 0;
    for (int end = 0; end < 2; end++) {
        char text[RULER_TEXT_SIZE];
        format_value(ruler, ruler->first + ruler->step * (first + end * (count - 1)),
                     interval_of(ruler, 1), text);
        widest = max(widest, (int)strlen(text) - (ruler->unit == LABEL_DEGREES)); /* ° is 2 bytes */
    }
    return widest;
}

bool ruler_label(const struct ruler *ruler, int cell, double spacing, char text[RULER_TEXT_SIZE])
{
    double interval = interval_of(ruler, spacing);
    double width = fabs(ruler->step);
    double low = ruler->first + ruler->step * cell - width / 2 - rounding * width;
    double value = ceil(low / interval) * interval;
    if (value >= low + width)
        return false;
    format_value(ruler, value, interval, text);
    return true;
}
