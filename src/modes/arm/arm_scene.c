/* Draws the arm in its room, and the search in the grid of angles. */
#include "modes/arm/arm_player.h"

#include <math.h>

enum {
    TRACE_PLACES = 6 /* for each step, since the hand moves along a curve */
};

/* Gives a shade to the wall cell and to all that touch it within `area`. */
static bool spread_shade(struct arm_player *player, struct rect area, struct point first, int shade)
{
    const struct grid *grid = &player->base.room.grid;
    path_t found = {0};
    bool has_memory = ARRAY_PUSH(&found, first);
    player->wall_shades[grid_index(grid, first)] = (uint8_t)shade;
    for (int i = 0; i < found.count; i++) {
        for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
            struct point at = point_add(found.items[i], direction_step(way));
            if (!rect_contains(area, at) || space_can_stand(&player->space.workspace, at) ||
                player->wall_shades[grid_index(grid, at)])
                continue;
            player->wall_shades[grid_index(grid, at)] = (uint8_t)shade;
            has_memory &= ARRAY_PUSH(&found, at);
        }
    }
    ARRAY_FREE(&found);
    return has_memory;
}

/*
 * A wall's shade comes from its direction from the base, so that drawing one wall seldom changes
 * the others. If that shade is taken, the wall gets the next one that is free.
 */
static int choose_shade(struct point from_base, unsigned *taken)
{
    int shade = (int)((atan2(from_base.y, from_base.x) + PI) / (2 * PI) * WALL_SHADES);
    for (int tried = 0; tried < WALL_SHADES && *taken >> shade % WALL_SHADES & 1; tried++)
        shade++;
    *taken |= 1U << shade % WALL_SHADES;
    return 1 + shade % WALL_SHADES;
}

bool arm_shade_walls(struct arm_player *player)
{
    const struct configurations *space = &player->space;
    const struct grid *grid = &player->base.room.grid;
    int reach = (int)ceil(space->shape.lengths[0] + space->shape.lengths[1]);
    struct rect area = rect_overlap(rect_inset(rect_at(space->shape.base), -2 * reach, -2 * reach),
                                    grid_bounds(grid));
    unsigned taken = 0;
    player->wall_shades = calloc(grid_size(grid), 1);
    player->shadow_shades = calloc(grid_size(&space->angles.grid), 1);
    if (!player->wall_shades || !player->shadow_shades)
        return false;
    for (size_t i = 0; i < grid_size(&space->angles.grid); i++) {
        struct point hit = space->hits[i];
        if (!grid_contains(grid, hit))
            continue;
        if (!player->wall_shades[grid_index(grid, hit)] &&
            !spread_shade(player, area, hit,
                          choose_shade(point_subtract(hit, space->shape.base), &taken)))
            return false;
        player->shadow_shades[i] = player->wall_shades[grid_index(grid, hit)];
    }
    return true;
}

struct search_frame arm_frame(const struct mode *mode)
{
    const struct arm_player *player = arm_player_of(mode);
    struct moment moment = timeline_moment(&player->timeline, mode_status(mode).frame);
    struct search_frame frame = {mode->context, &player->timeline, moment,
                                 timeline_state(&player->timeline, moment),
                                 .wall_shades = player->shadow_shades};
    frame.state.hides_hints = !mode->context->preferences.hints;
    return frame;
}

static int steps_made(const struct mode *mode)
{
    struct search_frame frame = arm_frame(mode);
    return timeline_steps_done(frame.timeline, frame.moment, PHASE_WALK);
}

struct point arm_shown_cell(const struct mode *mode)
{
    const struct configurations *space = &arm_player_of(mode)->space;
    if (mode->context->side.has_focus)
        return mode_side_cursor(mode);
    if (steps_made(mode) > 0)
        return space->search.path.items[steps_made(mode)];
    if (point_is_placed(space->angles.start))
        return space->angles.start;
    struct point cell = mode_side_cursor(mode);
    /* An arm that has no A yet is shown in a clear pose, if it has one. */
    struct point pose = configurations_reach(
        space, arm_hand_cell(&space->shape, (struct point){0, 0}), (struct point){0, 0});
    if (point_is_placed(pose))
        arm_find_cell(&space->shape, pose, &cell, &(struct error){0});
    return cell;
}

/* The angles after `steps` steps of the path, which need not be a whole number. */
static struct position angles_on_path(const struct configurations *space, double steps)
{
    const path_t *path = &space->search.path;
    int step = min((int)steps, path_steps(path) - 1);
    struct point from = arm_pose_at(&space->shape, path->items[step]);
    struct point turn =
        arm_turn_between(&space->shape, from, arm_pose_at(&space->shape, path->items[step + 1]));
    return (struct position){from.x + (steps - step) * turn.x, from.y + (steps - step) * turn.y};
}

static void add_trace(const struct configurations *space, const struct scene *scene, double steps)
{
    ARRAY(struct position) trace = {0};
    struct position places[ARM_PLACES];
    for (int i = 0; i <= (int)ceil(steps * TRACE_PLACES); i++) {
        arm_place(&space->shape, angles_on_path(space, fmin(steps, (double)i / TRACE_PLACES)),
                  places);
        if (!ARRAY_PUSH(&trace, places[2]))
            break;
    }
    scene->track(scene, trace.items, trace.count, INK(ROLE_TRAIL), (struct tile){0});
    ARRAY_FREE(&trace);
}

static void add_arm(const struct configurations *space, const struct scene *scene,
                    struct position angles, enum role role, const char *letter)
{
    struct position places[ARM_PLACES];
    arm_place(&space->shape, angles, places);
    scene->linkage(scene, places, ARM_PLACES, tile_of_text(role, letter, NO_NUMBER));
}

static void add_end(const struct configurations *space, const struct scene *scene,
                    struct point pose, enum role role, const char *letter)
{
    if (point_is_placed(pose))
        add_arm(space, scene, (struct position){pose.x, pose.y}, role, letter);
}

static struct tile room_tile(const void *context, struct point at)
{
    const struct arm_player *player = context;
    const struct grid *grid = &player->base.room.grid;
    const struct space *workspace = &player->space.workspace;
    enum ground ground = workspace->ground[space_index(workspace, at)];
    struct tile tile = ground == GROUND_FREE ? tile_of_ground(at, grid_get(grid, at))
                                             : tile_of_obstacle(at, grid_get(grid, at), ground);
    if (tile.fill.role == ROLE_WALL)
        tile.fill.shade = player->wall_shades[grid_index(grid, at)];
    return tile;
}

static void give_room(const struct mode *mode, struct scene *scene)
{
    const struct arm_player *player = arm_player_of(mode);
    const struct configurations *space = &player->space;
    const struct room *room = &player->base.room;
    struct point cell = arm_shown_cell(mode);
    struct point pose = arm_pose_at(&space->shape, cell);
    struct point hit = space->hits[grid_index(&space->angles.grid, cell)];
    struct position angles = {pose.x, pose.y};
    scene->tiles(scene, room_tile, player, 2);
    if (!point_is_placed(room->arm.base))
        return;
    if (steps_made(mode) > 0 && !mode->context->side.has_focus) {
        double steps = steps_made(mode) - 1 + scene->glide;
        angles = angles_on_path(space, steps);
        add_trace(space, scene, steps);
    }
    if (point_is_placed(hit))
        scene->mark(scene, rect_nearest(grid_bounds(&room->grid), hit),
                    tile_of_text(ROLE_CRASH, "×", NO_NUMBER));
    add_end(space, scene, room->arm.start, ROLE_START, notation_start(room->notation));
    add_end(space, scene, room->arm.goal, ROLE_GOAL, notation_goal(room->notation));
    add_arm(space, scene, angles, ROLE_ROBOT, NULL);
}

/* With large steps, a shadow can pass between two clear poses. It is drawn as a thin wall. */
static void add_barred_moves(const struct space *space, const struct scene *scene)
{
    for (int cell = 0; cell < space->size; cell++) {
        struct point at = space_point(space, cell);
        for (enum direction way = EAST; way <= SOUTH; way++) {
            struct position ends[2] = {{at.x + 0.5, at.y + 0.5}, {at.x + 0.5, at.y + 0.5}};
            *(way == EAST ? &ends[1].y : &ends[1].x) -= 1;
            if (space_is_free(space, cell) && !space_allows(space, cell, way) &&
                space_can_stand(space, point_add(at, direction_step(way))))
                scene->track(scene, ends, COUNT_OF(ends), INK(ROLE_WALL), (struct tile){0});
        }
    }
}

void arm_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    struct point cursor = mode_side_cursor(mode);
    if (pane != SIDE_PANE) {
        give_room(mode, scene);
        return;
    }
    search_frame_give_scene(arm_frame(mode), scene);
    if (scene->detail >= DETAIL_NUMBERS)
        add_barred_moves(&arm_player_of(mode)->space.search.space, scene);
    if (mode->context->side.has_focus && scene->detail >= DETAIL_NUMBERS)
        scene->tint(scene, rect_at(cursor), INK(ROLE_SELECTION));
    else if (mode->context->side.has_focus)
        scene->mark(scene, cursor, tile_of_text(ROLE_ROBOT, "◆", NO_NUMBER));
}
