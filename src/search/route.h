/*
 * An iterator over a search's path or, for a robot that is stuck, over its trail.
 *
 *     for (struct route route = route_begin(search); route_goes_on(&route); route_advance(&route))
 *
 * In a maze, a list of the path's cells can take more memory than the wave. So if no list is
 * stored, the iterator asks the algorithm for each step. route_survey builds the list that way.
 */
#ifndef SEARCH_ROUTE_H
#define SEARCH_ROUTE_H

#include "search/algorithm.h"

struct route {
    struct point at;    /* NOWHERE after the last cell */
    enum direction way; /* direction of the next cell; NO_DIRECTION on the last */
    int step;           /* the number of steps taken so far */

    const struct search *search;
    const path_t *list; /* NULL if the steps come from the algorithm */
};

struct route route_begin(const struct search *search);
void route_advance(struct route *route);

/* Moves to the next cell where the direction changes. */
void route_advance_to_turn(struct route *route);

static inline bool route_goes_on(const struct route *route)
{
    return point_is_placed(route->at);
}

/*
 * An iterator over the straight segments of a route: from turn to turn or, for a whole journey,
 * from corner to corner.
 *
 *     for (struct straight straight = straight_begin(search); straight_next(&straight);)
 */
struct straight {
    struct point from, to; /* initially both are the start, or NOWHERE if there is no route */
    double length;         /* in cell widths; 0 between two stops on one cell */
    double heading;        /* in degrees, clockwise from north, from 0 up to 360 */
    double turn;           /* degrees from the previous heading, in (-180, 180] */
    int stop;              /* the number of the stop at `to`, or 0 */
    bool is_first;
    bool
        has_heading; /* the room says which way the robot faces at A; if not, the first turn is 0 */

    struct route route;
    int done;
};

struct straight straight_begin(const struct search *search);

/* Advances to the next segment. Returns false if there are no more. */
bool straight_next(struct straight *straight);

/* Sets the search's measures, and lists its path if asked. False when memory runs out. */
bool route_survey(struct search *search, bool list_path);

/*
 * Updates the stored path and its measures after a repair. The old path must cross no terrain, and
 * the new one must have the same number of steps. The path is traced again from first_stale_step
 * until it rejoins the old path after last_stale_step.
 */
bool route_mend(struct search *search);

#endif
