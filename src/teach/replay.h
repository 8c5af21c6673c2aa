/*
 * The search is replayed with the student's own cells and values, so each row is judged by the rows
 * above it. That gives follow-through credit, and lets every tie be broken either way.
 */
#ifndef TEACH_REPLAY_H
#define TEACH_REPLAY_H

#include "teach/distance_field.h"
#include "teach/verdict.h"

struct standing {
    bool is_closed;
    bool is_excused;     /* it has been overlooked, and that has cost its mark */
    int rows;            /* that name it */
    double g;            /* the student's, once closed */
    struct point parent; /* likewise */
    double believed;     /* the value by which its row is chosen, wherever that row is; or NAN */
};

/* The task as the student may have understood it. */
struct table_variant {
    struct room room;
    int unit; /* the cost of a straight step in the table */
    enum cell_convention cells;
    bool has_flat_diagonals;
    bool has_long_diagonals; /* of 1.5 */
    struct deviations deviations;
};

struct table_score {
    int rows, wrong_rows; /* up to the row of B */
    int slips;            /* the wrong rows, and one more if the table ends too soon */
    int followed;         /* rows that are wrong only because of an earlier slip */
    int misordered_rows;  /* that close a cell while one with a lower value is open */
    int overlooked;       /* such cells that are never closed */
    int lost;             /* marks, for the slips and for missing rows */
    double most_share;    /* of the marks, that so few right rows can earn */
    bool lacks_parents;
    bool is_one_chain; /* each row's cell is reached from that of the row above */
    bool is_guesswork; /* so much is wrong from the start that the rest is right by chance */
};

/* The caller sets the first four, and leaves the rest zeroed. */
struct replay {
    struct table_variant variant;
    const struct answer *answer;
    struct review *review; /* may be NULL */
    int most_slips;        /* after more, it stops */

    struct table_score score;
    struct error first;

    struct search key;
    struct distance_field truth;
    struct standing *cells;
    double g_weight, h_weight; /* in the value by which the next cell is chosen */
    bool has_h, lacks_memory;
    int row, first_wrong_row;
    bool row_has_slip;
    bool has_gap; /* a row closes a cell that is not open */
    struct point last_closed;
};

static inline struct standing *standing_of(const struct replay *replay, struct point at)
{
    return &replay->cells[grid_index(&replay->variant.room.grid, at)];
}

/* False when memory runs out. It must be freed even then. */
bool replay_run(struct replay *replay);
void replay_free(struct replay *replay);

#endif
