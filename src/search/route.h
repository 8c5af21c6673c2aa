/*
 * A walk along what a search has found: its path or, for a robot that is stuck, its trail.
 *
 *     for (struct route route = route_begin(search); route_goes_on(&route); route_advance(&route))
 *
 * In a maze, a list of the path's cells can outweigh the wave. So where there is no list, the route
 * asks the algorithm for each step, which is also how the list is made.
 */
#ifndef SEARCH_ROUTE_H
#define SEARCH_ROUTE_H

#include "search/algorithm.h"

struct route {
    struct point at;    /* NOWHERE after the last cell */
    enum direction way; /* to the next cell; NO_DIRECTION on the last */
    int step;           /* how many lie behind */

    const struct search *search;
    const path_t *list; /* NULL while asking */
};

struct route route_begin(const struct search *search);
void route_advance(struct route *route);

/* Moves to the next cell where the way changes. */
void route_advance_to_turn(struct route *route);

static inline bool route_goes_on(const struct route *route)
{
    return point_is_placed(route->at);
}

/*
 * The same walk in straight parts: from turn to turn or, for a whole journey, from corner to
 * corner.
 *
 *     for (struct straight straight = straight_begin(search); straight_next(&straight);)
 */
struct straight {
    struct point from,
        to;         /* before the first part, both are the start, or NOWHERE without a route */
    double length;  /* in cell widths; 0 between two stops on one cell */
    double heading; /* in degrees, clockwise from north, from 0 up to 360 */
    double turn;    /* from the part before, over -180 and up to 180; 0 for the first */
    int stop;       /* the number of the stop at `to`, or 0 */
    bool is_first;

    struct route route;
    int done;
};

struct straight straight_begin(const struct search *search);

/* False after the last. */
bool straight_next(struct straight *straight);

/* Sets the search's measures, and lists its path if asked. False when memory runs out. */
bool route_survey(struct search *search, bool list_path);

/*
 * The same for a listed path that has crossed no terrain, and keeps its number of steps. It is
 * traced again from its first doubtful step, until it joins its old self after the last.
 */
bool route_mend(struct search *search);

#endif
