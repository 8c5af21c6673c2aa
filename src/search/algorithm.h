/*
 * An algorithm that finds a way from A to B. All that the rest of the program knows of one is here:
 * how to run it, and how to read its result as it stood after any step.
 *
 * The table in algorithm.c lists them. --algo, N, compare, completion and the manual come from it.
 */
#ifndef SEARCH_ALGORITHM_H
#define SEARCH_ALGORITHM_H

#include "base/ink.h"
#include "search/keep.h"
#include "search/narration.h"
#include "search/result.h"

/* A search is shown in acts. Each algorithm has some of them. */
enum act {
    ACT_ROOM,   /* the bare room */
    ACT_WANDER, /* a step for each move of a trail, and one to find the robot stuck */
    ACT_MARK,   /* the 1s and the 2, or the opening of A */
    ACT_SPREAD, /* a step for each ring of the wave, or for each cell */
    ACT_TRACE,  /* a step for each move of the path */
    ACT_WALK,   /* likewise */
    ACT_COUNT,
};

/* A finished search, seen as it stood at some moment. */
struct search_state {
    const struct search *search;
    enum act act;
    int step;   /* within the act, from 1 */
    int spread; /* how many steps of ACT_SPREAD lie behind */
    bool fine;  /* those steps are fine ones */
    int stride; /* far out, so many cells share a pixel, and what is new must be as wide to show */
    int band;   /* and so many rings share a shade */
    bool hides_answers; /* a student is to work out the next step */
};

/* A robot that is stuck has one more step than moves, in which that is found out. */
static inline bool search_state_is_stuck(const struct search_state *state)
{
    return state->act == ACT_WANDER && state->step > path_steps(&state->search->trail.cells);
}

/* Of a trail. */
static inline int search_state_moves(const struct search_state *state)
{
    return state->act == ACT_WANDER ? min(state->step, path_steps(&state->search->trail.cells)) : 0;
}

/* What an algorithm knows of a free cell. A zeroed state is that of a cell not yet reached. */
struct cell_state {
    struct ink ink;   /* ROLE_WAVE for a cell that it is done with */
    struct ink under; /* a mark on the ground, reached or not; or zeros */
    int number;
    double value;                          /* the number before rounding, */
    struct cell_value values[MOST_VALUES]; /* if the number is one of several, such as g, h and f */
    bool is_sum;                           /* it is the last of those, and the sum of the others */
    enum direction back;                   /* to the cell that its number came from */
};

/* One step of a search that closes cell after cell: a row of the table that exams ask for. */
struct expansion {
    int cell, parent; /* A has NO_CELL for a parent */
    double g, h, f;
};

/* What such a search offers for that table, and for practice. */
struct examination {
    struct expansion (*expansion)(const struct search *search, int step);
    /* The values that a student gives for a cell, such as "ghf". */
    const char *(*letters)(const struct search *search);
    /* Says why this cell is not the next to close. True if it only loses a tie. */
    bool (*explain_choice)(const struct search_state *state, int cell, struct error *reason);
    /* Says how that value of the next cell is worked out. */
    void (*explain_value)(const struct search_state *state, char letter, struct error *reason);
};

struct algorithm {
    const char *name;       /* as typed: "astar" */
    const char *title;      /* as read: "A*" */
    const char *help;       /* one line, for the manual */
    const char *invitation; /* what Space will do: "search from A" */
    const char *promise;    /* what can be said of its path: "no path is cheaper" */
    const char *tuned_by;   /* the names of the settings that are its own, between spaces */

    int variant;             /* tells apart the rows that share their functions */
    bool heeds_terrain;      /* and the length of a diagonal */
    bool has_sheet;          /* students can be set it on paper, and marked */
    bool has_values;         /* its cells have g, h and f */
    bool marks_walls;        /* obstacles get a number too */
    bool moves_straight;     /* whatever the rules allow */
    bool traces_from_goal;   /* its path is found backwards */
    bool runs_without_ends;  /* it does what it can, though A or B cannot be stood on */
    bool has_decimals;       /* its cells' values are not whole, under any rules */
    bool numbers_from_walls; /* so A has a number like any other cell */
    bool finds_out; /* it lacks the map, so it paints the walls too, and takes late edits */

    /*
     * Fills in the search, whose `working` is so many zeroed bytes. False when memory runs out, or
     * the work is stopped. `free` gives back what the working holds, even after that.
     */
    size_t working_size;
    bool (*run)(struct search *search, enum keep keep);
    void (*free)(void *working);

    void (*write_pseudocode)(struct narration *narration, const struct search_state *state);
    /* Says what the step did, and lights its lines. The bare room and the drive are told for it. */
    void (*narrate)(struct narration *narration, const struct search_state *state);
    /* Goes on from "X,Y" with what there is to say about a free cell. */
    void (*explain)(struct narration *narration, const struct search_state *state, int cell);

    /* The rest may be NULL. */

    const struct examination *examination;
    /* What a cell shows. The way back is worked out only if asked for. */
    struct cell_state (*cell)(const struct search_state *state, int cell, bool with_way_back);
    /* The cell's final number, for printing; NO_NUMBER if it has none. */
    int (*number)(const struct search *search, int cell);
    /* For one whose step is many cells: the same moment of ACT_SPREAD in the other kind of step. */
    int (*convert_step)(const struct search *search, int step, bool to_fine);
    /* For one that has no fine steps, and yet visits many cells in one: how many, by that step. */
    int (*count_visited)(const struct search *search, int step);
    /* For one that need not list its path: the way on from a cell of it; NO_DIRECTION at B. */
    enum direction (*way_on)(const struct search *search, int cell, enum direction heading);
    /* For one that can `run` again on its old working: the cell has become free, or blocked. */
    void (*take_change)(struct search *search, int cell);
};

/* Whether any of the values that it shows are not whole. */
bool search_has_decimals(const struct search *search);

enum {
    FIRST_ALGORITHMS = 5 /* those that one key goes through, and that are compared unasked */
};

/* The rows of the table, by the number that a room's rules hold; NULL past the last. */
const struct algorithm *algorithm_at(int row);
const char *algorithm_name(int row);
const char *algorithm_help(int row);
/* There must be one of that name. */
int algorithm_row(const char *name);

#endif
