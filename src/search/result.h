/* One room, solved by one algorithm: its working, the path, and the reason when there is none. */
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

/* Of the path or, for a robot that is stuck, of its trail. */
struct measures {
    int steps, turns, diagonals;
    double length; /* the distance driven, in cell widths: a diagonal is the square root of 2 */
    double cost;   /* the same, with each step multiplied by the terrain that it enters */
};

/* A place on a trail that is worth a letter, from the move that it comes with. */
struct pin {
    int move;
    char letter[2];
    enum role role;
};

/* Where a robot has gone that feels its way, rather than plans it. Empty for any other. */
struct trail {
    path_t cells;
    ARRAY(uint8_t) visits; /* for each: 1 on coming to a new cell, 2 on coming back, and so on */
    ARRAY(struct pin) pins;
    int loop_length;      /* the last so many moves would repeat for ever */
    const char *stuck_as; /* the status of OUTCOME_STUCK, in one word: "loop" */
};

/* A cell that became a wall, or floor, only when a robot had made so many moves. */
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
    const late_edits_t *late_edits; /* in order of move, or NULL; they must outlive the search */
    /* What messages call the two ends, such as "stop 2". Empty names stand for A and B. */
    char start_name[END_NAME_SIZE], goal_name[END_NAME_SIZE];
};

/* Something that only one algorithm has to report. */
struct fact {
    const char *key; /* in JSON */
    double value;    /* NAN for none */
    bool is_count;
};

enum {
    MOST_FACTS = 4
};

/* A cell of a path where a robot turns, or stops. */
struct corner {
    struct point at;
    int step; /* of the path */
    int stop; /* its number, from 1; or 0 */
};

typedef ARRAY(struct corner) corners_t;

/* Its parts point at each other, so a search must stay where it was made. */
struct search {
    const struct algorithm *algorithm;
    struct grid grid; /* the room's own cells, which must outlive the search */
    struct point start, goal;
    struct rules rules;
    struct numbering numbering;
    struct world world;
    struct tuning tuning;
    struct search_options options;
    struct space space;
    bool has_run;             /* it does not without A and B, unless its algorithm says so */
    bool is_rescue;           /* it starts where another is stuck */
    bool is_known_walled_off; /* it was before its last repair, and no wall has gone since */

    /* The algorithm fills these in. */
    void *working; /* its own record of when it reached each cell, and with what values */
    enum outcome outcome;
    struct message reason; /* the outcome in words, unless found */
    path_t path;           /* from the start to B; empty unless found, and see KEEP_VALUES */
    struct trail trail;
    int visited;     /* cells that it numbered, closed or stood on */
    bool has_spread; /* it has set out over the room, in so many steps: */
    int steps;
    int largest_number; /* that it counted up to; 0 if it does not count */

    /* And these, if it has any. */
    const char *promise;                         /* in place of the algorithm's */
    path_t best_path;                            /* where its own may be costlier */
    int first_doubtful_step, last_doubtful_step; /* of a path that it has kept through a repair */
    char warning[200];                           /* that holds from the start, as a sentence */
    char verdict[200];                           /* that only the end can tell, likewise */
    struct fact facts[MOST_FACTS];

    struct measures measures;
    corners_t corners; /* only of a whole journey. If it is smooth, the robot goes straight between
                          them */
    struct search *rescue; /* the wave that has taken over from a stuck robot, or NULL */
};

/* The search whose outcome stands in the end. */
static inline const struct search *search_final(const struct search *search)
{
    return search->rescue ? search->rescue : search;
}

/* Whether a robot's trail ends short of B. */
static inline bool search_trail_fails(const struct search *search)
{
    return search->trail.cells.count > 0 && search->outcome != OUTCOME_FOUND;
}

/* As room_name. */
static inline struct point search_name(const struct search *search, struct point at)
{
    return (struct point){at.x, numbering_row(search->numbering, search->grid.height, at.y)};
}

#endif
