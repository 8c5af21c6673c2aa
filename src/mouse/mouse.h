/*
 * A micromouse in its maze, following the rules of the simulator mms (github.com/mackorone/mms). It
 * moves in half steps, from the middle of a square to the middle of an edge, and so on. A half step
 * is one grid cell. A run begins when the mouse leaves the start and ends at the goal. The score is
 * the best run's turns plus effective distance, plus a tenth of that sum for all driving.
 */
#ifndef MOUSE_MOUSE_H
#define MOUSE_MOUSE_H

#include "map/direction.h"
#include "map/maze.h"
#include "map/room.h"

/*
 * Distances are in half steps, as in mms 1.2.0 and later. A long move's effective distance is less
 * than its length, because the mouse can drive it faster.
 */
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
    struct rect goal;
    struct point at;
    int heading;
    bool has_crashed; /* in its last motion */
    int motions, crashes;

    struct odometer total, run, best_run, first_arrival;
    bool is_on_run, has_arrived;
    bool owes_penalty; /* a reset's penalty is added when the next run begins */
};

/* The squares that the maze marks as its goal. A B in the middle stands for all of the middle. */
struct rect mouse_goal(const struct room *maze);

struct mouse mouse_in(const struct grid *maze, struct rect goal);

/* True if there is a wall within `half_steps`, looking `eighths` clockwise from the heading. */
bool mouse_senses_wall(const struct mouse *mouse, int eighths, int half_steps);

void mouse_turn(struct mouse *mouse, int eighths);

/* Moves forward, stopping early at a wall. Returns false if the mouse crashed. */
bool mouse_move(struct mouse *mouse, int half_steps);

void mouse_reset(struct mouse *mouse);

/* Lower is better. */
double mouse_score(const struct mouse *mouse);

enum direction mouse_direction(int heading);

/* Finds the shortest distance to the goal in squares, or -1 if none. False if out of memory. */
bool mouse_find_shortest(const struct grid *maze, struct rect goal, int *squares);

#endif
