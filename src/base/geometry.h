/* Points and rectangles. X is the column and Y the row, from 0 at the top left. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <limits.h>
#include <stdbool.h>

/* Standard C has no M_PI and no M_SQRT2. */
#define PI 3.14159265358979323846
#define SQRT2 1.41421356237309504880

struct point {
    int x, y;
};

/* A place that need not be the middle of a cell: in cells, metres or pixels. */
struct position {
    double x, y;
};

struct rect {
    int x, y, width, height;
};

/* The position of something that has not been placed yet. */
#define NOWHERE ((struct point){INT_MIN, INT_MIN})

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

/* Returns `low` if `low` is greater than `high`. */
static inline int clamp(int value, int low, int high)
{
    return max(low, min(value, high));
}

static inline int divide_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool point_is_placed(struct point point)
{
    return !point_equal(point, NOWHERE);
}

static inline struct point point_add(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_subtract(struct point a, struct point b)
{
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline struct point rect_corner(struct rect rect)
{
    return (struct point){rect.x, rect.y};
}

static inline struct point rect_size(struct rect rect)
{
    return (struct point){rect.width, rect.height};
}

static inline long long rect_area(struct rect rect)
{
    return (long long)rect.width * rect.height;
}

static inline struct rect rect_of(struct point corner, struct point size)
{
    return (struct rect){corner.x, corner.y, size.x, size.y};
}

static inline bool rect_equal(struct rect a, struct rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool rect_contains(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

static inline struct rect rect_at(struct point point)
{
    return (struct rect){point.x, point.y, 1, 1};
}

/* The smallest rectangle that holds both points. */
static inline struct rect rect_spanning(struct point a, struct point b)
{
    int left = min(a.x, b.x);
    int top = min(a.y, b.y);
    return (struct rect){left, top, max(a.x, b.x) - left + 1, max(a.y, b.y) - top + 1};
}

static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    int left = max(a.x, b.x);
    int top = max(a.y, b.y);
    return (struct rect){left, top, max(0, min(a.x + a.width, b.x + b.width) - left),
                         max(0, min(a.y + a.height, b.y + b.height) - top)};
}

/* The smallest rectangle that contains both rectangles. An empty rectangle is ignored. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    if (a.width == 0 || b.width == 0)
        return a.width == 0 ? b : a;
    return rect_spanning((struct point){min(a.x, b.x), min(a.y, b.y)},
                         (struct point){max(a.x + a.width, b.x + b.width) - 1,
                                        max(a.y + a.height, b.y + b.height) - 1});
}

/* Negative amounts grow the rectangle. */
static inline struct rect rect_inset(struct rect rect, int dx, int dy)
{
    return (struct rect){rect.x + dx, rect.y + dy, max(0, rect.width - 2 * dx),
                         max(0, rect.height - 2 * dy)};
}

/* The point of a non-empty rectangle that is nearest to `point`. */
static inline struct point rect_nearest(struct rect rect, struct point point)
{
    return (struct point){clamp(point.x, rect.x, rect.x + rect.width - 1),
                          clamp(point.y, rect.y, rect.y + rect.height - 1)};
}

/* The Chebyshev distance: the number of moves between the points if diagonals are allowed. */
int line_length(struct point from, struct point to);

/* The point `step` moves along the straight line, for 0 <= step <= line_length(). */
struct point line_point(struct point from, struct point to, int step);

#endif
