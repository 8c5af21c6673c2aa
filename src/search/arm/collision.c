/*
 * Two clear poses do not make a clear move, because a link can sweep over a wall's corner between
 * them. Testing a few more poses would not prove it either. But we know how far any point of a link
 * can travel during a move. If the middle pose is further than that from every wall, the whole move
 * is clear. Otherwise we ask the same of a shorter part of the move (F. Schwarzer, M. Saha and
 * J.-C. Latombe, "Exact Collision Checking of Robot Paths", 2002).
 */
#include "search/arm/collision.h"

#include <math.h>

/* A link that is nearer to a wall than this, in cells, touches it. */
static const double contact = 1e-4;

/* Several times quicker than floor(), which is a call of the library on some processors. */
static int round_down(double value)
{
    return (int)value - (value < (int)value);
}

/* The x of the link's point that is nearest to the height y. */
static double x_near(struct position from, struct position to, double y, double if_level)
{
    double share = (y - from.y) / (to.y - from.y);
    return from.y == to.y ? if_level
           : share <= 0   ? from.x
           : share >= 1   ? to.x
                          : from.x + share * (to.x - from.x);
}

/*
 * Goes row by row along the link, and returns the first blocked cell within `margin` of it. Rows
 * and columns are multiplied by `way`, so that both count upwards.
 */
static struct point link_hit(const struct space *room, struct position from, struct position to,
                             double margin)
{
    double reach = 0.5 + margin + contact;
    struct point way = {from.x <= to.x ? 1 : -1, from.y <= to.y ? 1 : -1};
    from = (struct position){way.x * from.x, way.y * from.y};
    to = (struct position){way.x * to.x, way.y * to.y};
    for (int row = -round_down(reach - from.y); row <= to.y + reach; row++) {
        double enters = x_near(from, to, row - reach, from.x);
        double leaves = x_near(from, to, row + reach, to.x);
        for (int column = -round_down(reach - enters); column <= leaves + reach; column++)
            if (!space_can_stand(room, (struct point){way.x * column, way.y * row}))
                return (struct point){way.x * column, way.y * row};
    }
    return NOWHERE;
}

/* How far a point of each link can travel when the joints turn by these angles. */
static struct position travel_of(const struct arm_shape *shape, struct position turn)
{
    double elbow = shape->lengths[0] * fabs(turn.x) * PI / 180;
    return (struct position){elbow, elbow + shape->lengths[1] * fabs(turn.x + turn.y) * PI / 180};
}

static struct point hit_within(const struct arm_shape *shape, const struct space *room,
                               struct position angles, struct position margins)
{
    struct position places[ARM_PLACES];
    arm_place(shape, angles, places);
    struct point hit = link_hit(room, places[0], places[1], margins.x);
    return point_is_placed(hit) ? hit : link_hit(room, places[1], places[2], margins.y);
}

struct point arm_hit(const struct arm_shape *shape, const struct space *room,
                     struct position angles, double slack)
{
    return hit_within(shape, room, angles, travel_of(shape, (struct position){slack, slack}));
}

bool arm_can_turn(const struct arm_shape *shape, const struct space *room, struct position angles,
                  struct position turn)
{
    /* The move is checked from its start, in pieces that are halved or doubled as needed. */
    double piece = 1;
    for (double done = 0; done < 1;) {
        double half = fmin(piece, 1 - done) / 2;
        struct position middle = {angles.x + (done + half) * turn.x,
                                  angles.y + (done + half) * turn.y};
        struct position travel = travel_of(shape, (struct position){half * turn.x, half * turn.y});
        if (!point_is_placed(hit_within(shape, room, middle, travel))) {
            done += 2 * half;
            piece = 4 * half;
        } else if (travel.y < contact || point_is_placed(arm_hit(shape, room, middle, 0))) {
            return false;
        } else {
            piece = half;
        }
    }
    return true;
}
