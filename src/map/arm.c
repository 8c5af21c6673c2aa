#include "map/arm.h"

#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"

enum {
    LONGEST_LINK = 500,
    LARGEST_STEP = 90,
};

/* Moves past any blanks and the word, if the word comes next. */
static bool skip(const char **text, const char *word)
{
    const char *at = *text + strspn(*text, " \t");
    bool is_there = text_starts_with(at, word);
    *text = is_there ? at + strlen(word) : *text;
    return is_there;
}

static bool skip_degrees(const char **text)
{
    return skip(text, "deg") || skip(text, "°");
}

static bool read_links(const char *text, double lengths[2])
{
    return scan_real(&text, &lengths[0]) && skip(&text, ",") && scan_real(&text, &lengths[1]) &&
           scan_end(text);
}

bool arm_check_links(const char *text, struct error *error)
{
    double lengths[2];
    if (!*text || text_equal(text, "none"))
        return true;
    if (!read_links(text, lengths))
        return FAIL(error, "expected the lengths of two links, such as 4,3, not '%s'", text);
    return (fmin(lengths[0], lengths[1]) >= 0.5 && fmax(lengths[0], lengths[1]) <= LONGEST_LINK) ||
           FAIL(error, "a link is from 0.5 to %d cells long", LONGEST_LINK);
}

static bool read_limit(const char **text, int *angle)
{
    bool is_read = scan_number(text, angle);
    skip_degrees(text);
    return is_read;
}

static bool read_joint(const char **text, struct joint *joint)
{
    *joint = (struct joint){0, FULL_TURN - 1, .wraps = !**text || skip(text, "any")};
    return joint->wraps ||
           (read_limit(text, &joint->low) && skip(text, "..") && read_limit(text, &joint->high));
}

static bool read_limits(const char *text, struct joint joints[2])
{
    bool is_empty = !*text;
    return read_joint(&text, &joints[0]) && (is_empty || skip(&text, ",")) &&
           read_joint(&text, &joints[1]) && scan_end(text);
}

bool arm_check_limits(const char *text, struct error *error)
{
    struct joint joints[2];
    if (!read_limits(text, joints))
        return FAIL(error, "expected a range for each joint, such as 0..180,any, not '%s'", text);
    for (int i = 0; i < 2; i++) {
        if (joints[i].low > joints[i].high)
            return FAIL(error, "write joint %d's lower limit first, as in -90..90", i + 1);
        if (joints[i].low < -FULL_TURN || joints[i].high > FULL_TURN ||
            joints[i].high - joints[i].low > FULL_TURN)
            return FAIL(error, "a joint's limits are from -360 to 360, and at most 360 apart");
    }
    return true;
}

bool arm_check_step(const char *text, struct error *error)
{
    int step;
    return parse_number(text, 1, LARGEST_STEP, &step, error) &&
           (FULL_TURN % step == 0 ||
            FAIL(error, "the step must divide 360, as 1, 2, 5, 10, 15 and 30 do"));
}

bool arm_names_pose(const char *text)
{
    return strstr(text, "deg") || strstr(text, "°");
}

bool arm_parse_pose(const char *text, struct point *pose, struct error *error)
{
    const char *at = text;
    return (scan_number(&at, &pose->x) && skip_degrees(&at) && skip(&at, ",") &&
            scan_number(&at, &pose->y) && skip_degrees(&at) && scan_end(at)) ||
           FAIL(error, "expected a pose in whole degrees, such as 90deg,-30deg, not '%s'", text);
}

struct arm_shape arm_shape_of(const struct arm *arm)
{
    struct arm_shape shape = {.step = arm->step, .base = arm->base};
    read_links(arm->links, shape.lengths);
    read_limits(arm->limits, shape.joints);
    for (int i = 0; i < 2; i++) {
        struct joint *joint = &shape.joints[i];
        joint->first = (int)ceil((double)joint->low / arm->step) * arm->step;
        joint->count = max(0, joint->high - joint->first) / arm->step + 1;
    }
    return shape;
}

struct point arm_pose_at(const struct arm_shape *shape, struct point cell)
{
    const struct joint *joints = shape->joints;
    return (struct point){joints[0].first + cell.x * shape->step,
                          joints[1].first + (joints[1].count - 1 - cell.y) * shape->step};
}

void arm_round_poses(struct arm *arm)
{
    struct point *poses[] = {&arm->start, &arm->goal};
    for (int i = 0; i < COUNT_OF(poses); i++)
        if (point_is_placed(*poses[i]))
            *poses[i] = (struct point){arm->step * (int)lround((double)poses[i]->x / arm->step),
                                       arm->step * (int)lround((double)poses[i]->y / arm->step)};
}

/* Adds or takes away whole turns, so that the angle is from `low` up to a turn more. */
static int turned_above(int angle, int low)
{
    return low + ((angle - low) % FULL_TURN + FULL_TURN) % FULL_TURN;
}

static bool find_index(const struct arm_shape *shape, int which, int given, int *index,
                       struct error *error)
{
    struct joint joint = shape->joints[which];
    int angle = given >= joint.low && given <= joint.high ? given : turned_above(given, joint.low);
    *index = (angle - joint.first) / shape->step;
    if (angle > joint.high)
        return FAIL(error, "%d° is outside joint %d's limits of %d° to %d°", given, which + 1,
                    joint.low, joint.high);
    return angle % shape->step == 0 ||
           FAIL(error, "%d° is not a multiple of the angle step, %d°", given, shape->step);
}

bool arm_find_cell(const struct arm_shape *shape, struct point pose, struct point *cell,
                   struct error *error)
{
    struct point index;
    if (!find_index(shape, 0, pose.x, &index.x, error) ||
        !find_index(shape, 1, pose.y, &index.y, error))
        return false;
    *cell = (struct point){index.x, shape->joints[1].count - 1 - index.y};
    return true;
}

struct point arm_turn_between(const struct arm_shape *shape, struct point from, struct point to)
{
    struct point turn = point_subtract(to, from);
    return (struct point){shape->joints[0].wraps ? turned_above(turn.x, -FULL_TURN / 2) : turn.x,
                          shape->joints[1].wraps ? turned_above(turn.y, -FULL_TURN / 2) : turn.y};
}

void arm_place(const struct arm_shape *shape, struct position angles,
               struct position places[ARM_PLACES])
{
    const double headings[2] = {angles.x * PI / 180, (angles.x + angles.y) * PI / 180};
    places[0] = (struct position){shape->base.x, shape->base.y};
    /* Rows are counted downwards, so a positive sine lowers y. */
    for (int i = 0; i < 2; i++)
        places[i + 1] = (struct position){places[i].x + shape->lengths[i] * cos(headings[i]),
                                          places[i].y - shape->lengths[i] * sin(headings[i])};
}

struct point arm_hand_cell(const struct arm_shape *shape, struct point pose)
{
    struct position places[ARM_PLACES];
    arm_place(shape, (struct position){pose.x, pose.y}, places);
    return (struct point){(int)lround(places[2].x), (int)lround(places[2].y)};
}
