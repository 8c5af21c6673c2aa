/* Records a robot's trail as it moves. The record is for display; it is not the robot's memory. */
#ifndef SEARCH_ROBOTS_FOOTSTEPS_H
#define SEARCH_ROBOTS_FOOTSTEPS_H

#include "search/algorithm.h"

enum {
    LONGEST_TRAIL = 50000000 /* a robot is stopped as "too-long" after this many moves */
};

struct footsteps {
    struct search *search;
    int cell; /* where the robot stands */
    uint8_t *visits;
    bool has_failed; /* memory has run out, or the work was stopped */
};

/* Puts the robot on A. */
struct footsteps footsteps_begin(struct search *search);

/* False once the robot is at B, is stuck or has found that there is no path, or after a failure. */
bool footsteps_go_on(const struct footsteps *robot);

/* Moves the robot one cell, unless footsteps_go_on is false. */
void footsteps_move(struct footsteps *robot, enum direction way);

/* Marks the robot's current position with a letter. */
void footsteps_pin(struct footsteps *robot, char letter, enum role role);

/* Ends the trail here. `words` follows the robot's name in the message, as in "is in a loop". */
void footsteps_get_stuck(struct footsteps *robot, const char *status, const char *words);
void footsteps_find_no_path(struct footsteps *robot);

/* If the trail ends at B, copies it to the path. Returns the value for `run` to return. */
bool footsteps_end(struct footsteps *robot);

/* For narrations: "up", "down and left". */
const char *direction_name(enum direction way);

/* For an algorithm's `explain`: how often the robot has been on the cell so far. */
void footsteps_explain(struct narration *narration, const struct search_state *state, int cell);

#endif
