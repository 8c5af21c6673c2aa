#include "map/notation.h"

#include <ctype.h>
#include <string.h>

/* In a path, these letters are also moves. */
#define MOVE_LETTERS "NESWUDLR"

const char *const wall_mark_words[] = {"auto", "1", "X", "#", "-1", NULL};

bool notation_is_usual(struct notation notation)
{
    return notation.goal == GOAL_IS_2 && notation.wall == WALL_MARK_AUTO &&
           notation.y_axis == Y_DOWN && !notation.row_first && notation.count_from == 0 &&
           !notation.ends[0];
}

struct notation notation_for_angles(struct notation course, struct point first_angles, int step)
{
    course.y_axis = Y_UP;
    course.row_first = false;
    course.angle_step = step;
    course.first_angles = first_angles;
    return course;
}

const char *notation_wall(struct notation notation)
{
    if (notation.wall != WALL_MARK_AUTO)
        return wall_mark_words[notation.wall];
    return notation.goal == GOAL_IS_2 ? "1" : "X";
}

static struct point in_order(struct notation notation, struct point pair)
{
    return notation.row_first ? (struct point){pair.y, pair.x} : pair;
}

struct point notation_rulers(struct notation notation, int height, struct point at)
{
    int row = notation.y_axis == Y_UP ? height - 1 - at.y : at.y;
    if (notation.angle_step > 0)
        return point_add(notation.first_angles,
                         (struct point){at.x * notation.angle_step, row * notation.angle_step});
    return (struct point){at.x + notation.count_from, row + notation.count_from};
}

struct point notation_name(struct notation notation, int height, struct point at)
{
    return in_order(notation, notation_rulers(notation, height, at));
}

struct point notation_cell(struct notation notation, int height, struct point name)
{
    struct point rulers = in_order(notation, name);
    int row = rulers.y - notation.count_from;
    return (struct point){rulers.x - notation.count_from,
                          notation.y_axis == Y_UP ? height - 1 - row : row};
}

struct position notation_name_position(struct notation notation, int height, struct position at)
{
    double column = at.x + notation.count_from;
    double row = (notation.y_axis == Y_UP ? height - 1 - at.y : at.y) + notation.count_from;
    return notation.row_first ? (struct position){row, column} : (struct position){column, row};
}

struct cell_text notation_text(struct notation notation, int height, struct point at)
{
    struct cell_text text;
    struct point name = notation_name(notation, height, at);
    TEXT_FORMAT(text.text, notation.has_brackets ? "(%d,%d)" : "%d,%d", name.x, name.y);
    return text;
}

const char *notation_pattern(struct notation notation)
{
    return notation.row_first ? "ROW,COLUMN" : "X,Y";
}

struct message notation_explain(struct notation notation)
{
    struct message words;
    const char *side = notation.y_axis == Y_UP ? "bottom" : "top";
    if (notation.row_first)
        message_set(&words, "Rows are counted from the %s, and columns from the left", side);
    else
        message_set(&words, "X is the column, and Y is the row, counted from the %s", side);
    TEXT_APPEND(words.text, notation.count_from == 1 ? ", beginning at 1." : ".");
    return words;
}

struct notation notation_mistaken(struct notation notation, enum cell_convention convention)
{
    if (convention == CELLS_SWAPPED)
        notation.row_first = !notation.row_first;
    if (convention == CELLS_ROWS_REVERSED)
        notation.y_axis = notation.y_axis == Y_UP ? Y_DOWN : Y_UP;
    if (convention == CELLS_OFF_BY_ONE)
        notation.count_from = 1 - notation.count_from;
    return notation;
}

const char *notation_name_mistake(struct notation notation, enum cell_convention convention)
{
    if (convention == CELLS_SWAPPED)
        return notation.row_first ? "cells written as column,row" : "cells written as row,column";
    if (convention == CELLS_OFF_BY_ONE)
        return notation.count_from == 1 ? "cells counted from 0" : "cells counted from 1";
    return "rows counted from the other end";
}

static bool is_capital(char character)
{
    return character >= 'A' && character <= 'Z';
}

bool notation_check_ends(const char *text, struct error *error)
{
    if (strlen(text) != 3 || !is_capital(text[0]) || text[1] != ',' || !is_capital(text[2]) ||
        text[0] == text[2])
        return FAIL(error, "expected two different capital letters, such as S,G, not '%s'", text);
    return !strchr(text, 'X') || FAIL(error, "X stands for a wall; choose another letter");
}

static const char *letter_of(char capital)
{
    static const char letters[][2] = {"A", "B", "C", "D", "E", "F", "G", "H", "I",
                                      "J", "K", "L", "M", "N", "O", "P", "Q", "R",
                                      "S", "T", "U", "V", "W", "X", "Y", "Z"};
    return letters[capital - 'A'];
}

const char *notation_start(struct notation notation)
{
    return notation.ends[0] ? letter_of(notation.ends[0]) : "A";
}

const char *notation_goal(struct notation notation)
{
    return notation.ends[0] ? letter_of(notation.ends[2]) : "B";
}

/* "A*" and "A.room" are other words, but "A's" is not. */
static bool is_word(const char *text, const char *letter)
{
    return (letter == text || strchr(" (", letter[-1])) &&
           strchr(" ,;:!?')", letter[1] == '.' ? letter[2] : letter[1]);
}

void notation_rename_ends(struct notation notation, char *words)
{
    for (char *at = words; notation.ends[0] && *at; at++) {
        bool opens_quote = *at == '"' || (*at == '\'' && (at == words || at[-1] == ' '));
        if (opens_quote && strchr(at + 1, *at))
            at = strchr(at + 1, *at);
        else if ((*at == 'A' || *at == 'B') && is_word(words, at))
            *at = notation.ends[*at == 'A' ? 0 : 2];
    }
}

/*
 * A line names each end at most once. Since S may also mean south, an end's letter is taken for a
 * move if there are other moves beside it, unless the line has both ends.
 */
void notation_read_ends(struct notation notation, char *line)
{
    char *text = strchr(line, ':') ? strrchr(line, ':') + 1 : line;
    char *start = NULL;
    char *goal = NULL;
    int moves = 0;
    for (char *at = text; notation.ends[0] && *at; at++) {
        if ((at > text && isalpha((unsigned char)at[-1])) || isalpha((unsigned char)at[1]))
            continue;
        start = !start && *at == notation.ends[0] ? at : start;
        goal = *at == notation.ends[2] ? at : goal;
        moves += strchr(MOVE_LETTERS, *at) != NULL;
    }
    if (!(start && goal) && (moves > 1 || !strpbrk(text, "0123456789.#*_")))
        return;
    if (start)
        *start = 'A';
    if (goal)
        *goal = 'B';
}
