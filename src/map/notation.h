/*
 * A course's notation: how it writes a cell, the two ends, the goal's number and a wall. It changes
 * only what people read and write. The planners, room files and JSON have one convention, in which
 * a cell is X,Y from 0 at the top left, and the ends are A and B.
 */
#ifndef MAP_NOTATION_H
#define MAP_NOTATION_H

#include "base/error.h"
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
struct notation {
    enum goal_value goal;
    enum wall_mark wall;
    enum y_axis y_axis;
    bool row_first;
    int count_from;    /* 0 or 1 */
    char ends[4];      /* such as "S,G"; empty for A and B */
    bool has_brackets; /* sentences write (7,4), as on the screen; this is never saved */

    /* In an arm's grid of angles, a cell is named by its degrees. These are never saved. */
    int angle_step;            /* 0 in a room */
    struct point first_angles; /* of the bottom left cell */
};

#define USUAL_NOTATION ((struct notation){0})

/* Ends with NULL. */
extern const char *const wall_mark_words[];

bool notation_is_usual(struct notation notation);

/* The course's notation, for a grid of angles. */
struct notation notation_for_angles(struct notation course, struct point first_angles, int step);

/* Converts one of the wave's internal numbers to the number that is displayed. */
static inline int notation_value(struct notation notation, int number)
{
    return number - (int)notation.goal;
}

const char *notation_wall(struct notation notation);

/* Cells. `height` is that of the room. */

/* The numbers on the rulers beside a cell: its column as x, and its row as y. */
struct point notation_rulers(struct notation notation, int height, struct point at);

/* A cell's name is the two numbers that are written for it, in their order. */
struct point notation_name(struct notation notation, int height, struct point at);
struct point notation_cell(struct notation notation, int height, struct point name);

/* The same for a place between the middles of cells. */
struct position notation_name_position(struct notation notation, int height, struct position at);

/* A value, so that a call can be an argument: printf("%s", notation_text(...).text). */
struct cell_text {
    char text[28];
};

struct cell_text notation_text(struct notation notation, int height, struct point at);

/* "X,Y" or "ROW,COLUMN". */
const char *notation_pattern(struct notation notation);

/* Explains that pattern in a sentence. */
struct message notation_explain(struct notation notation);

/* The usual ways to write a cell other than as the course asks. */
enum cell_convention {
    CELLS_AS_ASKED,
    CELLS_SWAPPED,
    CELLS_ROWS_REVERSED,
    CELLS_OFF_BY_ONE,
    CELL_CONVENTIONS,
};

struct notation notation_mistaken(struct notation notation, enum cell_convention convention);

/* Such as "cells counted from 1". */
const char *notation_name_mistake(struct notation notation, enum cell_convention convention);

/* The ends. */

bool notation_check_ends(const char *text, struct error *error);
const char *notation_start(struct notation notation);
const char *notation_goal(struct notation notation);

/*
 * The program's own words always say A and B, and pass through this once on their way to the
 * reader. It changes each A or B that is a word by itself, outside quotation marks. So no sentence
 * for the user begins with the article "A". Titles, notes and captions must not be given to it.
 */
void notation_rename_ends(struct notation notation, char *words);

/* The reverse, for a line of a student's grid, table or path. */
void notation_read_ends(struct notation notation, char *line);

#endif
