/*
 * Courses differ in how they number the goal, walls and rows. These settings change only what
 * people read and write: the display, worksheets and marking. The planner, the coordinates in files
 * and JSON always use one convention.
 */
#ifndef MAP_NUMBERING_H
#define MAP_NUMBERING_H

#include <stdbool.h>

#include "base/geometry.h"
#include "base/text.h"

enum goal_value {
    GOAL_IS_2,
    GOAL_IS_1,
    GOAL_IS_0,
};

enum wall_mark {
    WALL_MARK_AUTO, /* 1, unless the wave uses that number; then X */
    WALL_MARK_1,
    WALL_MARK_X,
    WALL_MARK_HASH,
    WALL_MARK_MINUS_1,
};

enum y_axis {
    Y_DOWN,
    Y_UP,
};

/* All zeros are the defaults. */
struct numbering {
    enum goal_value goal;
    enum wall_mark wall;
    enum y_axis y_axis;
    bool has_brackets; /* sentences write (7,4), as on the screen; this is never saved */
};

/* Ends with NULL. */
extern const char *const wall_mark_words[];

static inline bool numbering_is_usual(struct numbering numbering)
{
    return numbering.goal == GOAL_IS_2 && numbering.wall == WALL_MARK_AUTO &&
           numbering.y_axis != Y_UP;
}

/* Converts one of the wave's internal numbers to the number that is displayed. */
static inline int numbering_value(struct numbering numbering, int number)
{
    return number - (int)numbering.goal;
}

static inline const char *numbering_wall(struct numbering numbering)
{
    if (numbering.wall != WALL_MARK_AUTO)
        return wall_mark_words[numbering.wall];
    return numbering.goal == GOAL_IS_2 ? "1" : "X";
}

/* Converts an internal row to the displayed row number, or back: it is its own inverse. */
static inline int numbering_row(struct numbering numbering, int height, int y)
{
    return numbering.y_axis == Y_UP ? height - 1 - y : y;
}

/* A value, so that a call can be an argument: printf("%s", numbering_cell(...).text). */
struct cell_text {
    char text[28];
};

/* How a sentence names a cell of a room that has `height` rows. */
static inline struct cell_text numbering_cell(struct numbering numbering, int height,
                                              struct point at)
{
    struct cell_text name;
    TEXT_FORMAT(name.text, numbering.has_brackets ? "(%d,%d)" : "%d,%d", at.x,
                numbering_row(numbering, height, at.y));
    return name;
}

#endif
