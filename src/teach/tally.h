/* Compares a student's grid with one wave, cell by cell. For the marker only. */
#ifndef TEACH_TALLY_H
#define TEACH_TALLY_H

#include "search/search.h"
#include "teach/answer.h"

enum cell_finding {
    FINDING_SLIP,
    FINDING_FOLLOWS, /* it is wrong, but only because of an earlier slip */
    FINDING_RIGHT,
};

struct cell_result {
    enum cell_finding finding;
    struct point source; /* its lowest credited neighbour, which it should follow; or NOWHERE */
};

struct tally {
    int required;     /* cells that must have a number */
    int right;        /* numbers that are those of the key, apart from B's */
    int followed;     /* cells with follow-through credit */
    int wrong;        /* cells that are filled in, and earn nothing */
    int missing;      /* required cells that are left empty, and earn nothing */
    int filled;       /* free cells with a number, apart from B */
    int largest_slip; /* by how much a number differs from what its source implies */
    int walls, numbered_walls;
    struct point first_slip; /* in the order of the wave; NOWHERE if none */
    bool is_mostly_wrong;    /* with too many slips to earn follow-through credit */
    bool is_guesswork;       /* that from the start, so the rest is right by chance */
};

/*
 * `search` is a full flood. `entries` has one for each cell of its grid, and so has `results`,
 * which is filled in. False when memory runs out.
 */
bool tally_grid(struct tally *tally, const struct search *search, const int *entries,
                struct cell_result *results);

/* The number that the student gave the cell, or meant by writing B; ENTRY_BLANK if none. */
int tally_given(const struct search *search, const int *entries, struct point at);

/* Whether the entry is one of the ways to write a wall. */
bool tally_may_be_wall(int entry);

#endif
