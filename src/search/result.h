/* The result of a search: the algorithm's own data, and the path or the reason there is none. */
#ifndef SEARCH_RESULT_H
#define SEARCH_RESULT_H

#include "base/ink.h"
#include "base/text.h"
#include "map/path.h"
#include "map/room.h"
#include "map/space.h"

enum outcome {
    OUTCOME_FOUND,
    OUTCOME_BAD_ENDS, /* A or B is missing, outside the room or on a wall */
    OUTCOME_MARGIN_COVERS_START,
    OUTCOME_MARGIN_COVERS_GOAL,
    OUTCOME_MARGIN_CLOSES_DOOR,
    OUTCOME_DIAGONAL_GAP, /* the only way is a diagonal that the rules forbid */
    OUTCOME_WALLED_OFF,
    OUTCOME_STUCK, /* there may be a path, but the robot's trail ends short of B */
};

/* Measurements of the path or, for a robot that is stuck, of its trail. */
struct measures {
    int steps, turns, diagonals;
    double length; /* the distance driven, in cell widths: a diagonal is the square root of 2 */
    double cost;   /* the sum of the steps' costs, each times the terrain that it enters */
};

/* A letter that marks a place on a trail, shown from the given move onwards. */
struct pin {
    int move;
    char letter[2];
    enum role role;
};

/* The cells visited by a robot that senses as it moves. Empty for algorithms that plan first. */
struct trail {
    path_t cells;
    ARRAY(uint8_t) visits; /* for each of `cells`: 1 on the first visit, 2 on the second, ... */
    ARRAY(struct pin) pins;
    int loop_length;      /* the number of final moves that would repeat for ever */
    const char *stuck_as; /* the status of OUTCOME_STUCK, in one word: "loop" */
};

/* A cell that changed between wall and floor after the robot had made `move` moves. */
struct late_edit {
    struct point at;
    int move;
};

typedef ARRAY(struct late_edit) late_edits_t;

enum {
    END_NAME_SIZE = 16
};

/* All zeros are the defaults. */
struct search_options {
    const late_edits_t *late_edits; /* sorted by move, or NULL; must outlive the search */
    /* What messages call the two ends, such as "stop 2". Empty names stand for A and B. */
    char start_name[END_NAME_SIZE], goal_name[END_NAME_SIZE];
    struct joins joins;
    bool follows_parents; /* the path is the one that a table of expansions gives */
    bool defers_reason;   /* if there is no path, the caller will call diagnose_no_path later */
};

/* A statistic that is specific to one algorithm. */
struct fact {
    const char *key; /* its name in JSON */
    double value;    /* NAN for none */
    bool is_count;
};

enum {
    MOST_FACTS = 4
};

/* A cell of a path where a robot turns, or stops. */
struct corner {
    struct point at;
    int step; /* its index in the path */
    int stop; /* the stop's number, from 1; 0 if it is not a stop */
};

typedef ARRAY(struct corner) corners_t;

/* The members point at each other, so a search must not be moved or copied. */
struct search {
    const struct algorithm *algorithm;
    struct grid grid; /* the room's own cells, which must outlive the search */
    struct point start, goal;
    struct rules rules;
    struct notation notation;
    struct world world;
    struct tuning tuning;
    struct search_options options;
    struct space space;
    bool has_run;             /* false if skipped because A or B is unusable */
    bool lacks_reason;        /* there is no path, and the floods that say why have been deferred */
    bool is_rescue;           /* it starts where another search's robot got stuck */
    bool is_known_walled_off; /* walled off before the last repair, and no wall removed since */

    /* The algorithm fills these in. */
    void *working; /* private record of when it reached each cell, and with what values */
    enum outcome outcome;
    struct message reason; /* the outcome in words, unless OUTCOME_FOUND */
    path_t path;           /* start to B; empty if not found, or perhaps with KEEP_VALUES */
    struct trail trail;
    int visited;     /* the number of cells numbered, closed or stood on */
    bool has_spread; /* it has a PHASE_SPREAD, which is `steps` steps long */
    int steps;
    int largest_number; /* the highest cell number; 0 if it does not number cells */

    /* The algorithm fills these in where they apply. */
    const char *promise;                   /* overrides narrator.promise */
    path_t best_path;                      /* a lowest-cost path, if `path` costs more */
    int first_stale_step, last_stale_step; /* steps to trace again after a repair */
    char warning[200];                     /* a sentence that applies from the start */
    char verdict[200];                     /* a sentence that applies only at the end */
    struct fact facts[MOST_FACTS];

    struct measures measures;
    corners_t corners;     /* whole journeys only; a smoothed path runs straight between them */
    struct search *rescue; /* the wave that has taken over from a stuck robot, or NULL */
};

/* Returns the search that gives the final outcome: the rescue wave if there is one. */
static inline const struct search *search_final(const struct search *search)
{
    return search->rescue ? search->rescue : search;
}

/* Whether a robot's trail ends short of B. */
static inline bool search_trail_fails(const struct search *search)
{
    return search->trail.cells.count > 0 && search->outcome != OUTCOME_FOUND;
}

/* Converts a cell to the coordinates that the user sees, as room_name does. */
static inline struct point search_name(const struct search *search, struct point at)
{
    return notation_name(search->notation, search->grid.height, at);
}

static inline struct point search_rulers(const struct search *search, struct point at)
{
    return notation_rulers(search->notation, search->grid.height, at);
}

static inline struct cell_text search_cell(const struct search *search, struct point at)
{
    return notation_text(search->notation, search->grid.height, at);
}

#endif
