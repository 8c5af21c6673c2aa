/*
 * The record of a best-first search. As with the wave, the final result also holds the history.
 * Each cell stores its final g and the step at which it was closed. Whether it was open at an
 * earlier step, and with what g, is derived from the neighbours that were closed by then.
 */
#ifndef SEARCH_BEST_FIRST_BEST_FIRST_H
#define SEARCH_BEST_FIRST_BEST_FIRST_H

#include <stdint.h>

#include "base/heap.h"
#include "map/tuning.h"
#include "search/algorithm.h"

/*
 * Costs are integers, so that equally long paths tie exactly on every machine. The ratio of the two
 * costs is the square root of 2 to seven digits, and the costliest path across the largest room
 * still fits in 41 bits. Other step costs are scaled to integers that are no larger.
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
    BY_OLDEST, /* breadth-first: the cell that was opened first, whatever its values */
    BY_LATEST, /* depth-first: the most recently opened cell, whatever its values */
};

struct best_first {
    const struct space *space;
    const struct grid *terrain; /* NULL if every step costs the same */
    int straight, diagonal;     /* the costs of a step */
    double unit;                /* the cost of a straight step, as the user sees it */
    struct neighbour_order order;
    enum evaluation evaluation;
    struct tuning tuning; /* with HEURISTIC_AUTO replaced by the actual heuristic */
    double fineness;      /* scale factor for heap keys, to preserve fractions of h */
    int start, goal;
    bool follows_parents;

    heap_t open;     /* a cell is added again when its g is lowered; stale entries are skipped */
    unsigned pushes; /* the number of entries added to `open` so far */
    int open_count;  /* the number of open cells, not counting stale entries */

    int64_t *g;        /* final once the cell is closed; 0 for a cell never opened, and for A */
    int *closed_at;    /* the step that closed each cell, from 1; 0 if never closed */
    ARRAY(int) closed; /* the cell closed at each step */
    ARRAY(int) open_counts; /* open_count after each step */

    int64_t *to_goal; /* true cost from each cell to B; NULL unless h can be inconsistent */
};

/* Fills in all that does not change while the search runs. */
void best_first_init(struct best_first *working, const struct search *search);

/* The `run` and `free` operations of struct algorithm. `working` is a struct best_first. */
bool best_first_run(struct search *search, enum keep keep);
void best_first_free(void *working);

/* The main loops. They return false if memory runs out or the work is stopped. */
bool search_best_first(struct best_first *search, bool full);
bool search_breadth_first(struct best_first *search, bool full);
bool search_depth_first(struct best_first *search, bool full);

/* The loops call these to close a cell, and to record the step after expanding it. */
bool best_first_close(struct best_first *search, int cell);
bool best_first_note_step(struct best_first *search);

/* Returns the cost of a move into the cell. `way` may be the move's direction or its opposite. */
static inline int64_t best_first_move_cost(const struct best_first *search, int into,
                                           enum direction way)
{
    int terrain = search->terrain
                      ? cell_cost(grid_get(search->terrain, space_point(search->space, into)))
                      : 1;
    return (int64_t)terrain * (direction_is_diagonal(way) ? search->diagonal : search->straight);
}

/* Describes how h is computed from the column and row distances. */
struct message heuristic_recipe(const struct best_first *search);

double best_first_h(const struct best_first *search, int cell);

/*
 * If h can be inconsistent, finds where it overestimates and whether the path costs more as a
 * result. Returns false if memory runs out or the work is stopped.
 */
bool heuristic_audit(struct search *search);
bool heuristic_is_too_high(const struct best_first *search, int cell);

/* The `distances` operation of struct examination. */
double *best_first_distances(const struct search *search);

/* Returns the cell's g after `step` steps, or COST_UNKNOWN. Sets `back` to point to its parent. */
int64_t best_first_g_at(const struct best_first *search, int cell, int step, enum direction *back);

/* Returns the parent, g, h and f of a cell that is open or closed after `step` steps. */
struct expansion best_first_values(const struct best_first *search, int cell, int step);

/* Lists up to `most` cells that are open after `step` steps, best first. Returns the count. */
int best_first_list_open(const struct best_first *search, int step, struct expansion *open,
                         int most);

extern const struct examination best_first_examination;

static inline bool best_first_is_closed(const struct best_first *search, int cell, int step)
{
    return search->closed_at[cell] > 0 && search->closed_at[cell] <= step;
}

/* Whether the order comes from a queue or a stack, and not from the cells' values. */
static inline bool best_first_is_uninformed(const struct best_first *search)
{
    return search->evaluation >= BY_OLDEST;
}

/* Converts a cost to the user's units. */
static inline double best_first_shown(const struct best_first *search, double cost)
{
    return cost / search->straight * search->unit;
}

#endif
