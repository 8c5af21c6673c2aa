/*
 * The interface to a path planning algorithm. The rest of the program uses only what is declared
 * here: how to run the algorithm, and how to read its result as it stood after any step.
 *
 * The table in algorithm.c lists the algorithms. The --algo option, the menu, the compare command,
 * completion and the manual are all derived from that table.
 */
#ifndef SEARCH_ALGORITHM_H
#define SEARCH_ALGORITHM_H

#include "base/ink.h"
#include "search/keep.h"
#include "search/narration.h"
#include "search/result.h"

/* A search is shown in phases. Each algorithm uses only some of them. */
enum phase {
    PHASE_ROOM,   /* the room before the search begins */
    PHASE_WANDER, /* one step per move of a robot's trail, plus one if it ends short of B */
    PHASE_MARK,   /* the walls and B get their numbers, or A is put on the open list */
    PHASE_SPREAD, /* one step per ring of the wave, or per cell */
    PHASE_TRACE,  /* one step per move, while the path is drawn */
    PHASE_WALK,   /* one step per move, while the robot drives the path */
    PHASE_COUNT,
};

/* A finished search, seen as it stood at some moment. */
struct search_state {
    const struct search *search;
    enum phase phase;
    int step;   /* within the phase, from 1 */
    int spread; /* the number of PHASE_SPREAD steps completed */
    bool fine;  /* each PHASE_SPREAD step is a single cell, not a whole ring */
    int stride; /* cells per pixel when zoomed out; the frontier is drawn this many rings wide */
    int band;   /* the number of consecutive rings drawn in the same shade */
    bool hides_hints;   /* nothing shows which cell is next, or where h is too high */
    bool hides_answers; /* a student is being asked to work out the next step */
};

/* A trail that ends short of B has one extra step, in which the robot is shown to be stuck. */
static inline bool search_state_is_stuck(const struct search_state *state)
{
    return state->phase == PHASE_WANDER && state->step > path_steps(&state->search->trail.cells);
}

/* Returns the number of trail moves made so far, or 0 outside PHASE_WANDER. */
static inline int search_state_moves(const struct search_state *state)
{
    return state->phase == PHASE_WANDER ? min(state->step, path_steps(&state->search->trail.cells))
                                        : 0;
}

/* What an algorithm knows of a free cell. A zeroed state is that of a cell not yet reached. */
struct cell_state {
    struct ink ink;   /* ROLE_WAVE for a cell that the algorithm has finished with */
    struct ink under; /* a background mark, shown even if the cell is not reached; or zeros */
    int number;
    double value;                          /* the number before rounding */
    struct cell_value values[MOST_VALUES]; /* for a cell with several values, such as g, h and f */
    int order;                             /* the step that closed it, or 0 while it is open */
    bool is_sum;         /* the number is the last value, and the sum of the others */
    enum direction back; /* direction of the cell that supplied its number */
};

/* Which of a best-first search's values its cells show. */
enum values {
    VALUES_AUTO, /* the value that orders the search; for A*, all three if they fit */
    VALUES_G,
    VALUES_H,
    VALUES_F,
    VALUES_ORDER,
};

/* Ends with NULL. */
extern const char *const value_words[];

/* One step of a best-first search: a row of the expansion table that exams ask for. */
struct expansion {
    int cell, parent; /* the parent of A is NO_CELL */
    double g, h, f;
};

/* The operations that a best-first search provides for the expansion table and for practice. */
struct examination {
    struct expansion (*expansion)(const struct search *search, int step);
    /* Returns one letter for each value that a student must give for a cell, such as "ghf" or "".
     */
    const char *(*letters)(const struct search *search);
    /* Explains why the cell is not closed next. Returns true if it only loses a tie-break. */
    bool (*explain_choice)(const struct search_state *state, int cell, struct error *reason);
    /* Explains how the value named by `letter` is computed for the next cell to be closed. */
    void (*explain_value)(const struct search_state *state, char letter, struct error *reason);
    /*
     * Returns the least cost from each cell of the space to B, which is the distance transform, or
     * NAN where there is no way. It needs no A. The caller frees it; NULL if memory runs out.
     */
    double *(*distances)(const struct search *search);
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
    const char *invitation; /* what playing will do: "search from A" */
    const char *promise;    /* the guarantee about its path: "No path costs less"; may be NULL */
    void (*write_pseudocode)(struct narration *narration, const struct search_state *state);
    /* Describes the step and highlights its code. The mode narrates the first and last phases. */
    void (*narrate)(struct narration *narration, const struct search_state *state);
    /* Appends a description of a free cell to narration->cell, which already names it. */
    void (*explain)(struct narration *narration, const struct search_state *state, int cell);
};

struct algorithm {
    const char *name;     /* as typed by the user: "astar" */
    const char *title;    /* within a sentence: "the wave" */
    const char *label;    /* in a menu or a heading: "Wavefront" */
    const char *help;     /* one line, for the menu and the manual */
    const char *tuned_by; /* space-separated names of its own settings; may be NULL */
    struct narrator narrator;

    int variant; /* distinguishes algorithms that share the same functions */
    enum cell_numbers numbers;
    bool uses_terrain;   /* it counts the cost of terrain, and the length of a diagonal */
    bool moves_straight; /* it never moves diagonally, whatever the rules allow */
    bool explores;       /* it starts without the map, and draws only the walls it has seen */

    /*
     * `run` fills in the search, whose `working` points at `working_size` zeroed bytes. It returns
     * false if memory runs out or the user cancels. `free` releases whatever those bytes own, and
     * is called even after a failed run.
     */
    size_t working_size;
    bool (*run)(struct search *search, enum keep keep);
    void (*free)(void *working);

    /* The remaining members may be NULL. */

    const struct examination *examination;
    /* Returns what to draw in a cell. `back` need only be set if `with_way_back` is true. */
    struct cell_state (*cell)(const struct search_state *state, int cell, bool with_way_back);
    /* The cell's final number, for printing; NO_NUMBER if it has none. */
    int (*number)(const struct search *search, int cell);
    /* Converts a step of PHASE_SPREAD between whole rings and single cells ("fine" steps). */
    int (*convert_step)(const struct search *search, int step, bool to_fine);
    /*
     * Counts the cells visited up to the step. Needed only if a step visits several cells and the
     * algorithm has no convert_step.
     */
    int (*count_visited)(const struct search *search, int step);
    /*
     * Returns the next move from a cell of the path, or NO_DIRECTION at B. An algorithm that
     * provides this does not have to store its path.
     */
    enum direction (*way_on)(const struct search *search, int cell, enum direction heading);
    /* Notes that a cell has become free or blocked, so that `run` can repair its old result. */
    void (*take_change)(struct search *search, int cell);
};

/* An algorithm that numbers the walls runs even when A or B is missing or blocked. */
static inline bool algorithm_numbers_walls(const struct algorithm *algorithm)
{
    return algorithm->numbers == NUMBERS_FROM_GOAL || algorithm->numbers == NUMBERS_FROM_WALLS;
}

/* Worksheets, marking and practice are for the wave and the searches that close cells in turn. */
static inline bool algorithm_can_be_set(const struct algorithm *algorithm)
{
    return algorithm->examination || algorithm->convert_step;
}

/* Returns true if the search can show values that are not integers. */
bool search_has_decimals(const struct search *search);

enum {
    FIRST_ALGORITHMS = 5 /* how many algorithms :cycle goes through and compare uses by default */
};

/* Looks up a row of the table, such as rules.algorithm. Returns NULL past the last row. */
const struct algorithm *algorithm_at(int row);
const char *algorithm_name(int row);
const char *algorithm_label(int row);
const char *algorithm_help(int row);
/* Returns the row of the named algorithm, which must exist. */
int algorithm_row(const char *name);

#endif
