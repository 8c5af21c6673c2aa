/* Whether an arm touches anything. Its links are lines, and its obstacles are square cells. */
#ifndef SEARCH_ARM_COLLISION_H
#define SEARCH_ARM_COLLISION_H

#include "map/arm.h"
#include "map/space.h"

/*
 * Returns the first blocked cell along the arm, which may be outside the room, or NOWHERE. Every
 * pose that is no more than `slack` degrees away at each joint is then clear too.
 */
struct point arm_hit(const struct arm_shape *shape, const struct space *room,
                     struct position angles, double slack);

/* Whether the arm touches nothing while both joints turn steadily by `turn`. */
bool arm_can_turn(const struct arm_shape *shape, const struct space *room, struct position angles,
                  struct position turn);

#endif
