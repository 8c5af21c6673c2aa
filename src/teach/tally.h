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
    struct point source; /* the lowest credited neighbour; or NOWHERE */
};

struct tally {
    int required;     /* cells that must have a number */
    int right;        /* numbers that match the key, not counting B's */
    int followed;     /* cells with follow-through credit */
    int wrong;        /* cells that are filled in, and earn nothing */
    int missing;      /* required cells that are left empty, and earn nothing */
    int filled;       /* free cells with a number, apart from B */
    int largest_slip; /* largest difference between a number and its source's number + 1 */
    int walls, numbered_walls;
    struct point first_slip; /* the slip nearest to B; NOWHERE if there is none */
    bool is_mostly_wrong;    /* too many slips to earn follow-through credit */
    bool is_guesswork;       /* mostly wrong from the first rings, so right cells are luck */
};

/*
 * `search` must have flooded the whole room. `entries` (the student's grid) and `results` (the
 * output) each have one item per cell. Returns false if memory runs out.
 */
bool tally_grid(struct tally *tally, const struct search *search, const int *entries,
                struct cell_result *results);

/* Returns the student's entry for a cell, or ENTRY_BLANK. The goal's number may be left implied. */
int tally_given(const struct search *search, const int *entries, struct point at);

/* Whether the entry is one of the ways to write a wall. */
bool tally_may_be_wall(int entry);

#endif
