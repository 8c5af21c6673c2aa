/*
 * Checks a table of expansions row by row. Comparing it with the answer key would not work, since
 * ties may be broken in any order and one wrong value changes the later rows. Instead, the search
 * is replayed with the student's own cells and values, and each row is judged against the rows
 * above it. This gives follow-through credit and accepts any tie-breaking.
 *
 * A grid that is numbered in order, and a program's visits, are tables without values. So are those
 * of breadth-first and depth-first search, where a cell's priority comes from when it was opened.
 */
#ifndef TEACH_REPLAY_H
#define TEACH_REPLAY_H

#include "base/heap.h"
#include "map/tuning.h"
#include "teach/distance_field.h"
#include "teach/verdict.h"

/* The state of one cell during the replay. */
struct standing {
    bool is_closed;
    bool is_excused;     /* it was passed over, and that has already cost a mark */
    int order;           /* the row that closed it */
    int rows;            /* number of table rows that name this cell */
    double g;            /* the student's value, once the cell is closed */
    struct point parent; /* the student's parent, once the cell is closed */
    double believed;     /* the priority (f, h or g) that its row gives it; or NAN */
};

/* The task as the student may have understood it. */
struct table_variant {
    struct room room;
    double unit; /* the cost of a straight step in the table */
    enum cell_convention cells;
    bool has_flat_diagonals;
    bool has_long_diagonals; /* a diagonal step costs 1.5 */
    bool ignores_neighbour_order;
    bool keeps_first_parent; /* depth-first search puts a cell on the stack only once */
    struct deviations deviations;
};

struct table_score {
    int rows, wrong_rows; /* counted up to the row that closes B */
    int slips;            /* the wrong rows, and one more if the table ends too soon */
    int followed;         /* rows that are wrong only because of an earlier slip */
    int misordered_rows;  /* rows that close a cell while a lower-valued one is open */
    int overlooked;       /* those lower-valued cells that are never closed */
    int lost;             /* marks lost for slips and for missing rows */
    double most_share;    /* cap on the share of the marks, from the number of right rows */
    bool lacks_parents;
    bool is_one_chain; /* each row's cell is reached from that of the row above */
    bool is_guesswork; /* wrong so early and often that any right rows are luck */
};

/* The caller sets the first four members and zeroes the rest. */
struct replay {
    struct table_variant variant;
    const struct answer *answer;
    struct review *review; /* may be NULL */
    int most_slips;        /* the replay stops once there are more slips than this */

    struct table_score score;
    struct error first;

    struct search key;
    struct distance_field truth;
    struct standing *cells;
    heap_t open;               /* by priority; it may hold a cell more than once */
    double slack;              /* a factor on the tolerance for rounding */
    double g_weight, h_weight; /* the weights of g and h in a cell's priority */
    bool has_h, is_uninformed, lacks_memory;
    int row, first_wrong_row;
    bool row_has_slip;
    bool has_gap; /* a row closes a cell that is not open */
    struct point last_closed;
};

static inline struct standing *standing_of(const struct replay *replay, struct point at)
{
    return &replay->cells[grid_index(&replay->variant.room.grid, at)];
}

/* Returns false if memory runs out. The replay must be freed even then. */
bool replay_run(struct replay *replay);
void replay_free(struct replay *replay);

/* Whether B is open or closed after the rows. */
bool replay_has_reached_goal(const struct replay *replay);

#endif
