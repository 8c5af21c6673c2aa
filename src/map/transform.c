#include "map/transform.h"

#include <math.h>

#include "base/progress.h"
#include "map/tuning.h"

enum {
    GONE = INT_MIN
};

struct turn turn_then(struct turn first, struct turn second)
{
    bool x = second.swaps ? first.reverses_y : first.reverses_x;
    bool y = second.swaps ? first.reverses_x : first.reverses_y;
    return (struct turn){first.swaps != second.swaps, x != second.reverses_x,
                         y != second.reverses_y};
}

struct transform transform_splice(const struct grid *grid, struct splice columns,
                                  struct splice rows)
{
    return (struct transform){
        columns, rows, .window = {0, 0, grid->width + columns.count, grid->height + rows.count}};
}

struct point transform_size(const struct transform *transform)
{
    struct rect window = transform->window;
    return transform->turn.swaps ? (struct point){window.height, window.width}
                                 : (struct point){window.width, window.height};
}

static int splice_forwards(struct splice splice, int line)
{
    if (splice.count >= 0)
        return line > splice.at ? line + splice.count : line;
    return line < splice.at ? line : line + splice.count < splice.at ? GONE : line + splice.count;
}

static int splice_backwards(struct splice splice, int line)
{
    return line < splice.at ? line : max(splice.at, line - splice.count);
}

/* Maps a cell, given relative to the window's corner, to its position after the turn. */
static struct point turn_point(const struct transform *transform, struct point at)
{
    struct turn turn = transform->turn;
    struct point size = transform_size(transform);
    if (turn.swaps)
        at = (struct point){at.y, at.x};
    return (struct point){turn.reverses_x ? size.x - 1 - at.x : at.x,
                          turn.reverses_y ? size.y - 1 - at.y : at.y};
}

struct point transform_point(const struct transform *transform, struct point cell)
{
    if (!point_is_placed(cell))
        return NOWHERE;
    struct rect window = transform->window;
    struct point at = {splice_forwards(transform->columns, cell.x),
                       splice_forwards(transform->rows, cell.y)};
    if (!rect_contains(window, at))
        return NOWHERE;
    return turn_point(transform, (struct point){at.x - window.x, at.y - window.y});
}

bool transform_grid(const struct transform *transform, const struct grid *grid, struct grid *result,
                    struct error *error)
{
    struct rect window = transform->window;
    struct point size = transform_size(transform);
    if (!grid_init(result, size.x, size.y, error))
        return false;
    if (grid->pixels && !(result->pixels = calloc(grid_size(result), sizeof *result->pixels))) {
        grid_free(result);
        return FAIL_NO_MEMORY(error);
    }
    for (struct point at = {0, 0}; progress_goes_on(at.y, window.height); at.y++) {
        struct point from = {0, splice_backwards(transform->rows, window.y + at.y)};
        int to = grid_index(result, turn_point(transform, (struct point){0, at.y}));
        int step = grid_index(result, turn_point(transform, (struct point){1, at.y})) - to;
        for (at.x = 0; at.x < window.width; at.x++, to += step) {
            from.x = splice_backwards(transform->columns, window.x + at.x);
            result->cells[to] =
                (uint8_t)(grid_contains(grid, from) ? grid_get(grid, from) : transform->filling);
            if (grid->pixels && grid_contains(grid, from))
                result->pixels[to] = grid->pixels[grid_index(grid, from)];
        }
    }
    if (!progress_is_stopped())
        return true;
    grid_free(result);
    return FAIL_STOPPED(error);
}

/* Rounds to nanometres, so that shifting a room there and back gives an origin of 0, not 1e-17. */
static double tidy(double metres)
{
    static const double parts = 1e9;
    return round(metres * parts) / parts + 0.0;
}

/* The origin is the window's lower left corner. The yaw stays, since Nav2 ignores it. */
static void move_world(const struct transform *transform, struct world *world, int old_height)
{
    struct rect window = transform->window;
    struct position corner = world_offset(world, window.x, old_height - window.y - window.height);
    world->origin[0] = tidy(corner.x);
    world->origin[1] = tidy(corner.y);
}

static bool move_end(const struct transform *transform, struct point *end)
{
    bool was_placed = point_is_placed(*end);
    *end = transform_point(transform, *end);
    return point_is_placed(*end) || !was_placed;
}

/* A turn is made of up to three reflections, and each of them reverses both of an arm's angles. */
static struct point turn_pose(struct turn turn, struct point pose)
{
    const bool reflects[] = {turn.swaps, turn.reverses_x, turn.reverses_y};
    static const int twice_the_axis[] = {270, 180, 0};
    for (int i = 0; i < COUNT_OF(reflects) && point_is_placed(pose); i++)
        if (reflects[i])
            pose = (struct point){(twice_the_axis[i] - pose.x) % FULL_TURN, -pose.y};
    return pose;
}

static void turn_heading(struct turn turn, struct room *room)
{
    double before = tuning_heading(&room->tuning, &room->world);
    double after = turn.swaps ? 270 - before : before;
    after = turn.reverses_x ? -after : after;
    after = turn.reverses_y ? 180 - after : after;
    if (!isnan(before) && after != before)
        tuning_set_heading(&room->tuning, &room->world, after);
}

int transform_details(const struct transform *transform, struct room *room, int old_height)
{
    int kept = 0;
    for (int i = 0; i < room->agents.count; i++) {
        struct agent_task task = room->agents.items[i];
        task.start = transform_point(transform, task.start);
        task.goal = transform_point(transform, task.goal);
        if (point_is_placed(task.start) && point_is_placed(task.goal))
            room->agents.items[kept++] = task;
    }
    int lost = room->agents.count - kept;
    room->agents.count = kept;
    for (int i = room->stop_count - 1; i >= 0; i--) {
        if (!move_end(transform, &room->stops[i])) {
            room_remove_stop(room, i);
            lost++;
        }
    }
    lost += !move_end(transform, &room->start);
    lost += !move_end(transform, &room->goal);
    lost += !move_end(transform, &room->arm.base);
    turn_heading(transform->turn, room);
    room->arm.start = turn_pose(transform->turn, room->arm.start);
    room->arm.goal = turn_pose(transform->turn, room->arm.goal);
    if (world_is_known(&room->world))
        move_world(transform, &room->world, old_height);
    return lost;
}

enum cell room_background(const struct room *room)
{
    const struct grid *grid = &room->grid;
    for (int i = 0; i < 4; i++) {
        struct point corner = {i % 2 * (grid->width - 1), i / 2 * (grid->height - 1)};
        if (grid_get(grid, corner) != CELL_UNKNOWN)
            return CELL_FLOOR;
    }
    return CELL_UNKNOWN;
}

struct rect room_area_without(const struct room *room, enum cell cell)
{
    struct rect area = grid_area_without(&room->grid, cell);
    for (int i = 0; i < room_end_count(room); i++)
        if (point_is_placed(room_end(room, i)))
            area = rect_union(area, rect_at(room_end(room, i)));
    return area;
}
