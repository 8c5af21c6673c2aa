/* The rules that a room is solved under. */
#ifndef MAP_RULES_H
#define MAP_RULES_H

#include "map/grid.h"

enum moves {
    MOVES_8,
    MOVES_4,
};

/* How many of the two cells beside a diagonal move may be blocked. */
enum corners {
    CORNERS_CUT,     /* one */
    CORNERS_SQUEEZE, /* both */
    CORNERS_AVOID,   /* neither */
};

/* The first row of the table in search/algorithm.c. */
enum {
    ALGORITHM_WAVE
};

enum unknown_rule {
    UNKNOWN_BLOCKS,
    UNKNOWN_IS_FREE,
};

/* All zeros are the defaults. */
struct rules {
    enum moves moves;
    enum corners corners;
    bool border;   /* the room is surrounded by walls, which get a margin too */
    int inflate;   /* the width of the margin around walls */
    bool full;     /* the search continues after it has found the path */
    int algorithm; /* an index into the table in search/algorithm.c */
    enum unknown_rule unknown;
    double radius; /* of a round robot, in metres; its margin is united with that of `inflate` */
    double reach;  /* the radius in cells, computed by room_rules; never saved */
    bool smooth;   /* the path is straightened */
    bool on_water; /* the robot starts on water, and so cannot leave it; never saved */
};

static inline bool rules_have_margin(const struct rules *rules)
{
    return rules->inflate > 0 || rules->radius > 0;
}

static inline bool cell_blocks(enum cell cell, const struct rules *rules)
{
    return cell == CELL_WALL || (cell == CELL_WATER) != rules->on_water ||
           (cell == CELL_UNKNOWN && rules->unknown == UNKNOWN_BLOCKS);
}

enum heuristic {
    HEURISTIC_AUTO, /* octile, or without diagonals, Manhattan */
    HEURISTIC_ZERO,
    HEURISTIC_MANHATTAN,
    HEURISTIC_OCTILE,
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_CHEBYSHEV,
};

/* Which of several open cells with the same value is closed first. */
enum ties {
    TIES_AUTO, /* for A* the lowest h, and for the others the oldest */
    TIES_LOW_H,
    TIES_HIGH_H,
    TIES_OLDEST,
    TIES_NEWEST,
    TIES_READING,
};

/* The settings that only some algorithms have. */
struct tuning {
    enum heuristic heuristic;
    double weight; /* the factor on the heuristic h */
    enum ties ties;
    char neighbours[96], step_costs[32]; /* empty for the defaults; see tuning.h */
    char heading[16]; /* which way the robot faces at A, or empty; see tuning.h */
    double attraction, repulsion;
    int sight;
};

/* How homework in a room is graded. Both are percentages. */
struct scheme {
    int path_share;       /* of the grade, for a right path */
    int misunderstanding; /* of what the answer would earn if its question had been the one set */
};

/* Dead-reckoning error: the standard deviations of a robot's errors per cell driven. */
struct drift {
    int heading_degrees, distance_percent;
};

enum crowd_mode {
    MODE_REDUCE_COLLISIONS, /* every reservation is hard */
    MODE_REDUCE_WAITS,      /* a waiting agent has only a soft reservation */
};

enum {
    MOVE_COST = 1000, /* the unit of the soft penalty */
    DEEPEST_WINDOW = 200,
};

/* The rules for agents. Corners, border and margin are the room's. */
struct crowd_rules {
    enum moves moves;
    int depth; /* how many ticks ahead agents plan around each other */
    enum crowd_mode mode;
    int soft_penalty;
    bool right_hand, cooperate, roam;
    bool leave;      /* an agent leaves the room when it reaches its goal */
    char order[200]; /* "random", or the agents that plan first, as in "3,1" */
};

#endif
