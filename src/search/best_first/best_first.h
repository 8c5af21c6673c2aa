/*
 * The record of a best-first search. As with the wave, the result is the history. Each cell
 * remembers when it was closed and its final g; whether it was open at some step, and with what g,
 * follows from its neighbours.
 */
#ifndef SEARCH_BEST_FIRST_BEST_FIRST_H
#define SEARCH_BEST_FIRST_BEST_FIRST_H

#include <stdint.h>

#include "base/heap.h"
#include "search/algorithm.h"

/*
 * Costs are whole numbers, so that equal ways tie exactly, on every machine. The ratio is the
 * square root of 2 to seven places, and the costliest way across the largest room still fits in 41
 * bits.
 */
enum {
    COST_STRAIGHT = 2378,
    COST_DIAGONAL = 3363,
    COST_UNKNOWN = -1,
};

/* Which of a cell's values decides when it is expanded. */
enum evaluation {
    BY_G,      /* Dijkstra */
    BY_H,      /* greedy best-first */
    BY_F,      /* A* */
    BY_LATEST, /* depth-first: no value, but which was opened last */
};

struct best_first {
    const struct space *space;
    const struct grid *terrain;
    enum evaluation evaluation;
    struct tuning tuning; /* with what "auto" stands for as its heuristic */
    double fineness;      /* of a key, where h need not be whole */
    int start, goal;

    heap_t open;     /* a cell whose g was lowered is in it twice; the later copy is passed over */
    unsigned pushes; /* onto it, so far */
    int open_count;  /* without those copies */

    int64_t *g;        /* final once the cell is closed; 0 for a cell never opened, and for A */
    int *closed_at;    /* the step, from 1; 0 if never */
    ARRAY(int) closed; /* the cell of each step */
    ARRAY(int) open_counts; /* after each step */

    int64_t *to_goal; /* the true cost from each cell, where h can be too high; or NULL */
};

/* As an algorithm's `run` and `free`, where the working is a struct best_first. */
bool best_first_run(struct search *search, enum keep keep);
void best_first_free(void *working);

/* The two loops. False when memory runs out, or the work is stopped. */
bool search_best_first(struct best_first *search, bool full);
bool search_depth_first(struct best_first *search, bool full);

/* For them: closes the cell, and after it has been expanded, notes that. They fail likewise. */
bool best_first_close(struct best_first *search, int cell);
bool best_first_note_step(struct best_first *search);

/* Of a move into the cell. The way back has the same length, so either direction will do. */
static inline int64_t best_first_move_cost(const struct best_first *search, int into,
                                           enum direction way)
{
    int terrain = cell_cost(grid_get(search->terrain, space_point(search->space, into)));
    return (int64_t)terrain * (direction_is_diagonal(way) ? COST_DIAGONAL : COST_STRAIGHT);
}

/* How it is worked out from those two, in words. Not for HEURISTIC_AUTO. */
const char *heuristic_recipe(enum heuristic heuristic);

double best_first_h(const struct best_first *search, int cell);

/* If h can be inconsistent, finds where it is too high, and what that cost. False as above. */
bool heuristic_audit(struct search *search);
bool heuristic_is_too_high(const struct best_first *search, int cell);

/* The cell's g after so many steps, or COST_UNKNOWN; and the way back to its parent. */
int64_t best_first_g_at(const struct best_first *search, int cell, int step, enum direction *back);

/* What is known of a cell that is open or closed after so many steps. */
struct expansion best_first_values(const struct best_first *search, int cell, int step);

/* The first `most` open cells after so many steps, in the order that they would be closed in. */
int best_first_list_open(const struct best_first *search, int step, struct expansion *open,
                         int most);

extern const struct examination best_first_examination;

static inline bool best_first_is_closed(const struct best_first *search, int cell, int step)
{
    return search->closed_at[cell] > 0 && search->closed_at[cell] <= step;
}

static inline double cost_in_cells(double cost)
{
    return cost / COST_STRAIGHT;
}

#endif
