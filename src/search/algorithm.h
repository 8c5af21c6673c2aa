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

/* A search is shown in phases. Each algorithm has some of them. */
enum phase {
    PHASE_ROOM,   /* the bare room */
    PHASE_WANDER, /* a step for each move of a trail, and one to find the robot stuck */
    PHASE_MARK,   /* the 1s and the 2, or the opening of A */
    PHASE_SPREAD, /* a step for each ring of the wave, or for each cell */
    PHASE_TRACE,  /* a step for each move of the path */
    PHASE_WALK,   /* likewise */
    PHASE_COUNT,
};

/* A finished search, seen as it stood at some moment. */
struct search_state {
    const struct search *search;
    enum phase phase;
    int step;   /* within the phase, from 1 */
    int spread; /* how many steps of PHASE_SPREAD lie behind */
    bool fine;  /* those steps are fine ones */
    int stride; /* far out, so many cells share a pixel, and what is new must be as wide to show */
    int band;   /* and so many rings share a shade */
    bool hides_answers; /* a student is to work out the next step */
};

/* A robot that is stuck has one more step than moves, in which that is found out. */
static inline bool search_state_is_stuck(const struct search_state *state)
{
    return state->phase == PHASE_WANDER && state->step > path_steps(&state->search->trail.cells);
}

/* Of a trail. */
static inline int search_state_moves(const struct search_state *state)
{
    return state->phase == PHASE_WANDER ? min(state->step, path_steps(&state->search->trail.cells))
                                        : 0;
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

/* What the numbers on an algorithm's cells mean. That decides how they are drawn and printed. */
enum cell_numbers {
    NUMBERS_PLAIN,      /* whole numbers on free cells, or none at all */
    NUMBERS_FROM_GOAL,  /* steps from B; the walls are numbered too, and A is not */
    NUMBERS_FROM_WALLS, /* steps from the nearest wall; the walls and A are numbered too */
    NUMBERS_COSTS,      /* g, h and f; the path is then traced back from B */
    NUMBERS_HEIGHTS,    /* real numbers */
};

/* The words that explain an algorithm while it is stepped. */
struct narrator {
    const char *invitation; /* what Space will do: "search from A" */
    const char *promise;    /* what can be said of its path: "no path is cheaper"; may be NULL */
    void (*write_pseudocode)(struct narration *narration, const struct search_state *state);
    /* Says what the step did, and highlights its lines. The mode narrates the first and last phase.
     */
    void (*narrate)(struct narration *narration, const struct search_state *state);
    /* Continues the text "X,Y" with what there is to say about a free cell. */
    void (*explain)(struct narration *narration, const struct search_state *state, int cell);
};

struct algorithm {
    const char *name;     /* as typed: "astar" */
    const char *title;    /* as read: "A*" */
    const char *help;     /* one line, for the manual */
    const char *tuned_by; /* the names of its own settings, between spaces; may be NULL */
    struct narrator narrator;

    int variant; /* tells apart the rows that share their functions */
    enum cell_numbers numbers;
    bool uses_terrain;   /* it counts the cost of terrain, and the length of a diagonal */
    bool has_sheet;      /* students can be set it on paper, and marked */
    bool moves_straight; /* it never moves diagonally, whatever the rules allow */
    bool explores;       /* it starts without the map, so it draws the walls that it has seen */

    /*
     * Fills in the search, whose `working` points at `working_size` zeroed bytes. Returns false if
     * memory runs out or the user cancels. `free` releases what those bytes own, even after that.
     */
    size_t working_size;
    bool (*run)(struct search *search, enum keep keep);
    void (*free)(void *working);

    /* The rest may be NULL. */

    const struct examination *examination;
    /* What a cell shows. The way back is worked out only if asked for. */
    struct cell_state (*cell)(const struct search_state *state, int cell, bool with_way_back);
    /* The cell's final number, for printing; NO_NUMBER if it has none. */
    int (*number)(const struct search *search, int cell);
    /* Converts a step of PHASE_SPREAD between whole rings and single cells ("fine" steps). */
    int (*convert_step)(const struct search *search, int step, bool to_fine);
    /* How many cells are visited by that step. Needed only if a step visits many, and is not fine.
     */
    int (*count_visited)(const struct search *search, int step);
    /* The next move from a cell of the path, or NO_DIRECTION at B. The path then need not be
     * stored. */
    enum direction (*way_on)(const struct search *search, int cell, enum direction heading);
    /* Notes that a cell has become free or blocked, so that `run` can repair its old result. */
    void (*take_change)(struct search *search, int cell);
};

/* Such an algorithm also runs when A or B is missing or blocked, and numbers what it can. */
static inline bool algorithm_numbers_walls(const struct algorithm *algorithm)
{
    return algorithm->numbers == NUMBERS_FROM_GOAL || algorithm->numbers == NUMBERS_FROM_WALLS;
}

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
