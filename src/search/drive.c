#include "search/drive.h"

#include <math.h>

#include "base/progress.h"
#include "search/journey.h"

enum {
    CHECKS_PER_STEP = 16
};

/* The sum of twelve uniform numbers is very nearly normal, and needs no library function. */
static double normal(struct rng *rng)
{
    double sum = 0;
    for (int i = 0; i < 12; i++)
        sum += rng_fraction(rng);
    return sum - 6;
}

static bool is_in_wall(const struct room *room, struct position at)
{
    /* An exact diagonal touches the corner that it cuts, which does not count as a crash. */
    static const double graze = 1e-6;
    struct point cell = {(int)lround(at.x), (int)lround(at.y)};
    if (fabs(at.x - cell.x) > 0.5 - graze && fabs(at.y - cell.y) > 0.5 - graze)
        return false;
    return grid_contains(&room->grid, cell) ? cell_blocks(grid_get(&room->grid, cell), &room->rules)
                                            : room->rules.border;
}

/* Moves by the offset, or as far as the first wall. False on a crash. */
static bool advance(const struct room *room, struct position *at, struct position by)
{
    struct position from = *at;
    for (int i = 1; i <= CHECKS_PER_STEP; i++) {
        *at = (struct position){from.x + by.x * i / CHECKS_PER_STEP,
                                from.y + by.y * i / CHECKS_PER_STEP};
        if (is_in_wall(room, *at))
            return false;
    }
    return true;
}

bool drive_path(struct drive *drive, const struct room *room, const path_t *path, struct rng *rng)
{
    drive->track.count = 0;
    drive->crashed = false;
    if (path->count == 0)
        return true;

    struct position at = {path->items[0].x, path->items[0].y};
    double skew = 0;
    bool ok = ARRAY_PUSH(&drive->track, at);
    for (int i = 1; ok && i < path->count; i++) {
        struct point span = point_subtract(path->items[i], path->items[i - 1]);
        int steps = max(abs(span.x), abs(span.y));
        for (int step = 0; ok && step < steps && !drive->crashed; step++) {
            skew += normal(rng) * room->drift.heading_degrees * PI / 180;
            double stretch = 1 + normal(rng) * room->drift.distance_percent / 100;
            double x = span.x * stretch / steps;
            double y = span.y * stretch / steps;
            struct position by = {x * cos(skew) - y * sin(skew), x * sin(skew) + y * cos(skew)};
            drive->crashed = !advance(room, &at, by);
            ok = ARRAY_PUSH(&drive->track, at);
        }
    }
    return ok;
}

static bool repeat_drive(struct margin_trials *result, const struct room *room, const path_t *path)
{
    struct rng rng = {(uint64_t)room->seed};
    struct drive drive = {0};
    double missed_by = 0;
    bool ok = true;
    /* Without drift every drive is identical, so one drive stands for all of them. */
    bool drifts = room->drift.heading_degrees > 0 || room->drift.distance_percent > 0;
    int drives = drifts ? result->trials : 1;
    for (int trial = 0; path->count > 0 && trial < drives; trial++) {
        ok = progress_report(trial, drives) && drive_path(&drive, room, path, &rng);
        if (!ok)
            break;
        struct position end = ARRAY_LAST(&drive.track);
        result->crashes += drive.crashed;
        missed_by += drive.crashed ? 0 : hypot(end.x - room->goal.x, end.y - room->goal.y);
    }
    result->mean_miss = missed_by / max(1, drives - result->crashes);
    result->crashes *= drifts ? 1 : result->trials;
    ARRAY_FREE(&drive.track);
    return ok;
}

/* A round robot touches a wall when its middle enters the margin of its radius. */
static bool grow_walls(const struct room *room, struct grid *grown)
{
    struct rules rules = room_rules(room);
    struct space space;
    rules.inflate = 0;
    bool ok = space_init(&space, &room->grid, &rules) &&
              grid_init(grown, room->grid.width, room->grid.height, &(struct error){0});
    for (struct point at = {0, 0}; ok && at.y < grown->height; at.y++)
        for (at.x = 0; at.x < grown->width; at.x++)
            grown->cells[grid_index(grown, at)] =
                space_can_stand(&space, at) ? CELL_FLOOR : CELL_WALL;
    space_free(&space);
    return ok;
}

bool drive_trials(struct margin_trials *result, const struct room *room, int margin, int trials)
{
    struct room variant = *room;
    struct journey journey;
    const struct search *route = &journey.whole;
    path_t corners = {0};
    struct grid grown = {0};
    bool is_round = room->rules.radius > 0;
    variant.rules.inflate = is_round ? 0 : margin;
    variant.rules.radius += is_round ? margin * room->world.resolution : 0;
    bool ok = journey_run(&journey, &variant, KEEP_PATH);
    variant.rules = route->rules;
    *result = (struct margin_trials){margin, route->path.count > 0, path_steps(&route->path),
                                     .trials = route->path.count > 0 ? trials : 0};
    for (int i = 0; ok && i < route->corners.count; i++)
        ok = ARRAY_PUSH(&corners, route->corners.items[i].at);
    if (ok && is_round) {
        ok = grow_walls(room, &grown);
        variant.grid = grown;
    }
    ok = ok && repeat_drive(result, &variant, &corners);
    grid_free(&grown);
    ARRAY_FREE(&corners);
    journey_free(&journey);
    return ok;
}
