/*
 * A micromouse in its maze, by the rules of the simulator mms (github.com/mackorone/mms). It moves
 * in half steps, which are our cells: from the middle of a square to the middle of an edge, and on.
 */
#ifndef MOUSE_MOUSE_H
#define MOUSE_MOUSE_H

#include "map/direction.h"
#include "map/maze.h"

/* Distances are in half steps, as in mms from 1.2.0 on. A long move's effective distance is less,
 * since it is driven fast. */
struct odometer {
    double distance, effective;
    int turns;
};

static inline double odometer_squares(struct odometer odometer)
{
    return odometer.distance / 2;
}

/* Headings count eighths of a circle, clockwise from north. */
struct mouse {
    const struct grid *maze;
    struct point at;
    int heading;
    bool has_crashed; /* in its last motion */
    int motions, crashes;

    struct odometer total, run, best_run, first_arrival;
    bool is_on_run, has_arrived;
    bool owes_penalty; /* for a reset; it pays when its next run begins */
};

struct mouse mouse_in(const struct grid *maze);

/* Whether anything blocks within so many half steps, that many eighths to its right. */
bool mouse_senses_wall(const struct mouse *mouse, int eighths, int half_steps);

void mouse_turn(struct mouse *mouse, int eighths);

/* Goes as far as it can. False if it has crashed. */
bool mouse_move(struct mouse *mouse, int half_steps);

void mouse_reset(struct mouse *mouse);

/* Lower is better. */
double mouse_score(const struct mouse *mouse);

enum direction mouse_direction(int heading);

/* The fewest squares from the start to the goal, or -1 if there is no way. False without memory. */
bool mouse_find_shortest(const struct grid *maze, int *squares);

#endif
