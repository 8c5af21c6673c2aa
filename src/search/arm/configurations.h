/*
 * An arm's configuration space (T. Lozano-Pérez, "Spatial Planning: A Configuration Space
 * Approach", 1983).
 *
 * The whole arm is one point in the grid of its angles. A cell of that grid is blocked if the arm
 * touches a wall in that pose, so each wall casts a shadow there. The grid is then a room like any
 * other, and the ordinary algorithms plan in it. Only its legal moves differ: an edge joins the
 * opposite one if the joint turns freely, and a move is barred if the arm would graze a wall.
 */
#ifndef SEARCH_ARM_CONFIGURATIONS_H
#define SEARCH_ARM_CONFIGURATIONS_H

#include "search/search.h"

/* The members point at each other, so this must not be moved or copied. */
struct configurations {
    struct arm_shape shape;
    struct space workspace; /* the room that the arm stands in */
    struct room angles;     /* the grid of angles; it has A or B only if that pose is usable */
    struct point *hits;     /* for each of its cells: what the arm touches, or NOWHERE */
    uint8_t *barred;        /* for each of its cells: see struct joins */
    struct error problem;   /* why there can be no search; empty if A or B is merely missing */
    struct search search;
};

/* These return false if memory runs out or the work is stopped. Free the struct either way. */
bool configurations_map(struct configurations *space, const struct room *room);
bool configurations_search(struct configurations *space, enum keep keep);

void configurations_free(struct configurations *space);

/* What the arm touches in the pose of that cell, as in "the wall at (3,4)"; empty for nothing. */
struct message configurations_name_hit(const struct configurations *space, const struct room *room,
                                       struct point cell);

/*
 * Returns the clear pose that brings the hand nearest to a cell of the room, or NOWHERE. Of two
 * such poses it takes the one that is more like `from`, so that the elbow does not flip.
 */
struct point configurations_reach(const struct configurations *space, struct point target,
                                  struct point from);

#endif
