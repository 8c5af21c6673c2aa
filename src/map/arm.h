/*
 * An arm of two links, which a room may hold in place of a robot that drives.
 *
 * A pose is a pair of angles in degrees. The first, x, is counter-clockwise from the right, as seen
 * on screen. The second, y, is relative to the first link. The planner uses only the poses whose
 * angles are multiples of the arm's step. They form the grid of angles, in which the first angle
 * grows to the right and the second upwards.
 */
#ifndef MAP_ARM_H
#define MAP_ARM_H

#include "base/error.h"
#include "base/geometry.h"

enum {
    FULL_TURN = 360,
    ARM_TEXT_LIMIT = 47,
    ARM_PLACES = 3, /* the base, the elbow and the hand */
};

/* The arm as it is saved. The two lists are kept as the user wrote them. */
struct arm {
    char links[ARM_TEXT_LIMIT + 1];  /* the two lengths in cells; empty if the room has no arm */
    char limits[ARM_TEXT_LIMIT + 1]; /* empty if both joints turn freely */
    int step;
    struct point base;
    struct point start, goal; /* the poses A and B; NOWHERE until placed */
};

bool arm_check_links(const char *text, struct error *error);
bool arm_check_limits(const char *text, struct error *error);
bool arm_check_step(const char *text, struct error *error);

/* Moves A and B to the nearest multiples of the angle step. */
void arm_round_poses(struct arm *arm);

/* Whether the text is meant as a pose, such as 90deg,-30deg, and not as a cell. */
bool arm_names_pose(const char *text);
bool arm_parse_pose(const char *text, struct point *pose, struct error *error);

struct joint {
    int low, high; /* its limits */
    int first;     /* the least multiple of the step within them */
    int count;     /* how many multiples there are, but at least 1 */
    bool wraps;
};

/* The same arm, in numbers. */
struct arm_shape {
    double lengths[2];
    struct joint joints[2];
    int step;
    struct point base;
};

struct arm_shape arm_shape_of(const struct arm *arm);

static inline struct point arm_grid_size(const struct arm_shape *shape)
{
    return (struct point){shape->joints[0].count, shape->joints[1].count};
}

/* These convert between a pose and its cell in the grid of angles, which it may lack. */
struct point arm_pose_at(const struct arm_shape *shape, struct point cell);
bool arm_find_cell(const struct arm_shape *shape, struct point pose, struct point *cell,
                   struct error *error);

/* The angles between two poses, the short way round for a joint that wraps. */
struct point arm_turn_between(const struct arm_shape *shape, struct point from, struct point to);

/* Where the base, the elbow and the hand are, in cells. The angles need not be whole. */
void arm_place(const struct arm_shape *shape, struct position angles,
               struct position places[ARM_PLACES]);

/* The cell of the room that holds the hand, which may be outside it. */
struct point arm_hand_cell(const struct arm_shape *shape, struct point pose);

#endif
