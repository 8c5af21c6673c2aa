#include "search/arm/configurations.h"

#include <math.h>
#include <string.h>

#include "base/progress.h"
#include "search/arm/collision.h"

enum {
    FIRST_SQUARE = 8 /* the side of the largest squares that are tested at once; a power of 2 */
};

static struct position angles_at(const struct configurations *space, struct point cell)
{
    struct point pose = arm_pose_at(&space->shape, cell);
    return (struct position){pose.x, pose.y};
}

/* The grid of angles is searched under the room's rules, except for those about walls. */
static bool lay_out(struct configurations *space, const struct room *room)
{
    const struct joint *joints = space->shape.joints;
    struct point size = arm_grid_size(&space->shape);
    struct room *angles = &space->angles;
    *angles = room_blank();
    angles->rules = (struct rules){room->rules.moves, .full = room->rules.full,
                                   .algorithm = room->rules.algorithm};
    angles->tuning = room->tuning;
    angles->notation = notation_for_angles(
        room->notation, (struct point){joints[0].first, joints[1].first}, space->shape.step);
    TEXT_FORMAT(angles->note, "%s", room->note);
    if (!grid_init(&angles->grid, size.x, size.y, &(struct error){0}))
        return false;
    space->hits = malloc(grid_size(&angles->grid) * sizeof *space->hits);
    space->barred = calloc(grid_size(&angles->grid), sizeof *space->barred);
    for (size_t i = 0; space->hits && i < grid_size(&angles->grid); i++)
        space->hits[i] = NOWHERE;
    return space->hits && space->barred;
}

/* Returns a bit for each direction in which the first half of a move touches something. */
static uint8_t find_barred(const struct configurations *space, struct position angles)
{
    uint8_t barred = 0;
    double half = space->shape.step / 2.0;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        struct position turn = {half * direction_step(way).x, -half * direction_step(way).y};
        barred |= (uint8_t)(!arm_can_turn(&space->shape, &space->workspace, angles, turn) << way);
    }
    return barred;
}

static void examine_pose(struct configurations *space, struct point cell)
{
    int index = grid_index(&space->angles.grid, cell);
    struct position angles = angles_at(space, cell);
    space->hits[index] = arm_hit(&space->shape, &space->workspace, angles, 0);
    if (point_is_placed(space->hits[index]))
        grid_set(&space->angles.grid, cell, CELL_WALL);
    else if (point_is_placed(
                 arm_hit(&space->shape, &space->workspace, angles, space->shape.step / 2.0)))
        space->barred[index] = find_barred(space, angles);
}

/* Most poses are so far from the walls that one test clears a whole square, with all its moves. */
/* NOLINTNEXTLINE(misc-no-recursion): each call halves the square. */
static void examine_square(struct configurations *space, struct point corner, int side)
{
    if (!grid_contains(&space->angles.grid, corner))
        return;
    if (side == 1) {
        examine_pose(space, corner);
        return;
    }
    double to_middle = (side - 1) * space->shape.step / 2.0;
    struct position first = angles_at(space, corner);
    struct position middle = {first.x + to_middle, first.y - to_middle};
    if (!point_is_placed(
            arm_hit(&space->shape, &space->workspace, middle, side * space->shape.step / 2.0)))
        return;
    for (int i = 0; i < 4; i++)
        examine_square(space,
                       (struct point){corner.x + i % 2 * side / 2, corner.y + i / 2 * side / 2},
                       side / 2);
}

struct message configurations_name_hit(const struct configurations *space, const struct room *room,
                                       struct point cell)
{
    struct point hit = space->hits[grid_index(&space->angles.grid, cell)];
    struct message name = {0};
    if (grid_contains(&room->grid, hit))
        message_set(&name, "the %s at " CELL_FORMAT,
                    cell_blocks(grid_get(&room->grid, hit), &room->rules) ? "wall" : "margin",
                    ROOM_NAME(room, hit));
    else if (point_is_placed(hit))
        message_set(&name, "the room's edge");
    return name;
}

static bool check_fit(const struct configurations *space, const struct room *room,
                      struct error *error)
{
    const struct algorithm *algorithm = algorithm_at(room->rules.algorithm);
    const struct grid *grid = &space->angles.grid;
    for (int i = 0; i < 2; i++)
        if (space->shape.joints[i].first > space->shape.joints[i].high)
            return FAIL(error, "no multiple of the angle step is within joint %d's limits", i + 1);
    if (!point_is_placed(room->arm.base))
        return FAIL(error, "the arm has no base");
    if (!memchr(grid->cells, CELL_FLOOR, grid_size(grid)))
        return FAIL(error, "the arm does not fit: it touches a wall or the edge in every pose");
    return algorithm_can_be_set(algorithm) ||
           FAIL(error, "%s cannot move an arm; choose the wave, Dijkstra or A*", algorithm->title);
}

/* Returns the cell of a pose. If the pose cannot be used, it notes why and returns NOWHERE. */
static struct point place_end(struct configurations *space, const struct room *room,
                              struct point pose, const char *name)
{
    struct point cell;
    struct error why;
    if (!point_is_placed(pose))
        return NOWHERE;
    if (arm_find_cell(&space->shape, pose, &cell, &why)) {
        struct message hit = configurations_name_hit(space, room, cell);
        if (!hit.text[0])
            return cell;
        error_set(&why, "the arm hits %s", hit.text);
    }
    if (!space->problem.text[0])
        error_set(&space->problem, "in the pose %s at %d°,%d°, %s", name, pose.x, pose.y, why.text);
    return NOWHERE;
}

bool configurations_map(struct configurations *space, const struct room *room)
{
    struct rules rules = room_rules(room);
    *space = (struct configurations){.shape = arm_shape_of(&room->arm)};
    /* Without a base, the arm stands outside the room, and every pose is blocked. */
    if (!point_is_placed(space->shape.base))
        space->shape.base = (struct point){-1, -1};
    if (!space_init(&space->workspace, &room->grid, &rules) || !lay_out(space, room))
        return false;
    const struct grid *grid = &space->angles.grid;
    for (struct point cell = {0, 0}; cell.y < grid->height; cell.y += FIRST_SQUARE) {
        if (!progress_report(cell.y, grid->height))
            return false;
        for (cell.x = 0; cell.x < grid->width; cell.x += FIRST_SQUARE)
            examine_square(space, cell, FIRST_SQUARE);
    }
    if (!check_fit(space, room, &space->problem)) {
        space->angles.rules.algorithm = ALGORITHM_WAVE;
        return true;
    }
    space->angles.start = place_end(space, room, room->arm.start, "A");
    space->angles.goal = place_end(space, room, room->arm.goal, "B");
    return true;
}

bool configurations_search(struct configurations *space, enum keep keep)
{
    const struct joint *joints = space->shape.joints;
    struct search *search = &space->search;
    struct search_options options = {.joins = {joints[0].wraps, joints[1].wraps, space->barred}};
    if (!search_run_with(search, &space->angles, keep, options))
        return false;
    if (space->problem.text[0]) {
        message_set(&search->reason, "%s", space->problem.text);
    } else if (search->outcome != OUTCOME_FOUND && search->outcome != OUTCOME_BAD_ENDS) {
        search->outcome = OUTCOME_WALLED_OFF;
        message_set(&search->reason, "every way from A to B meets a wall%s",
                    joints[0].wraps && joints[1].wraps ? "" : " or a joint's limit");
    }
    return true;
}

void configurations_free(struct configurations *space)
{
    search_free(&space->search);
    space_free(&space->workspace);
    room_free(&space->angles);
    free(space->hits);
    free(space->barred);
    *space = (struct configurations){0};
}

struct point configurations_reach(const struct configurations *space, struct point target,
                                  struct point from)
{
    static const double cells_per_degree = 0.002; /* the miss that is worth a degree less turning */
    const struct grid *grid = &space->angles.grid;
    struct point best = NOWHERE;
    double least = INFINITY;
    for (int i = 0; i < (int)grid_size(grid); i++) {
        struct point cell = {i % grid->width, i / grid->width};
        struct point pose = arm_pose_at(&space->shape, cell);
        struct point turn = arm_turn_between(&space->shape, from, pose);
        struct position places[ARM_PLACES];
        arm_place(&space->shape, angles_at(space, cell), places);
        double miss = hypot(places[2].x - target.x, places[2].y - target.y) +
                      cells_per_degree * (abs(turn.x) + abs(turn.y));
        if (grid->cells[i] == CELL_FLOOR && miss < least) {
            least = miss;
            best = pose;
        }
    }
    return best;
}
