#include "agents/corridor.h"

/* Two adjacent places that move along a corridor together. */
struct pair {
    int behind, ahead;
};

enum passage_kind {
    DEAD_END,
    CORRIDOR,
    JUNCTION,
};

/* A one-cell dead end is no place to step aside if an agent is parked on its goal there. */
static bool is_taken_niche(const struct corridor_view *view, int place)
{
    int exits[NO_DIRECTION];
    int occupant = view->occupant(view->planner, place);
    if (occupant == NOBODY || view->goal(view->planner, occupant) != place)
        return false;
    return view->neighbours(view->planner, place, exits) == 1;
}

/* Classifies the passage ahead of the pair. If it is a corridor, advances the pair one step. */
static enum passage_kind walk(const struct corridor_view *view, struct pair *pair)
{
    int exits[NO_DIRECTION];
    int count = view->neighbours(view->planner, pair->ahead, exits);
    int onward = pair->behind;
    for (int i = 0; i < count; i++) {
        if (exits[i] == pair->behind || is_taken_niche(view, exits[i]))
            continue;
        if (onward != pair->behind)
            return JUNCTION;
        onward = exits[i];
    }
    if (onward == pair->behind)
        return DEAD_END;
    *pair = (struct pair){pair->ahead, onward};
    return CORRIDOR;
}

/* Simulates the push for as long as it brings the pusher closer to its goal. */
bool corridor_swap_required(const struct corridor_view *view, int pusher, int other, int from,
                            int to)
{
    struct pair pair = {from, to};
    enum passage_kind passage = CORRIDOR;
    while (passage == CORRIDOR && view->is_downhill(view->planner, pusher, pair.behind, pair.ahead))
        passage = walk(view, &pair);
    if (passage == JUNCTION)
        return false;
    bool stays_in_way = passage == DEAD_END || pair.behind == view->goal(view->planner, pusher);
    return stays_in_way && view->is_downhill(view->planner, other, pair.ahead, pair.behind);
}

bool corridor_swap_possible(const struct corridor_view *view, int from, int to)
{
    struct pair pair = {to, from};
    enum passage_kind passage = CORRIDOR;
    while (passage == CORRIDOR && pair.ahead != to) /* the corridor may be a loop */
        passage = walk(view, &pair);
    return passage == JUNCTION;
}
