#include "search/route.h"

#include <math.h>

#include "base/progress.h"
#include "map/tuning.h"

enum {
    STEPS_BETWEEN_REPORTS = 1 << 14
};

static void look_ahead(struct route *route)
{
    const struct search *search = route->search;
    const struct space *space = &search->space;
    if (!route->list)
        route->way = search->algorithm->way_on(search, space_index(space, route->at), route->way);
    else if (route->step >= path_steps(route->list))
        route->way = NO_DIRECTION;
    else if (space->neighbours)
        route->way = space_direction(space, space_index(space, route->at),
                                     space_index(space, route->list->items[route->step + 1]));
    else
        route->way = path_direction(route->list, route->step);
}

struct route route_begin(const struct search *search)
{
    const path_t *list = search_trail_fails(search) ? &search->trail.cells : &search->path;
    struct route route = {NOWHERE, NO_DIRECTION, 0, search, list->count > 0 ? list : NULL};
    if (route.list || search->outcome == OUTCOME_FOUND) {
        route.at = search->start;
        look_ahead(&route);
    }
    return route;
}

void route_advance(struct route *route)
{
    if (route->way == NO_DIRECTION) {
        route->at = NOWHERE;
        return;
    }
    route->at = space_step(&route->search->space, route->at, route->way);
    route->step++;
    look_ahead(route);
}

void route_advance_to_turn(struct route *route)
{
    enum direction way = route->way;
    do
        route_advance(route);
    while (route_goes_on(route) && route->way == way);
}

struct straight straight_begin(const struct search *search)
{
    struct route route = route_begin(search);
    double heading = tuning_heading(&search->tuning, &search->world);
    return (struct straight){route.at,
                             route.at,
                             .heading = isnan(heading) ? 0 : heading,
                             .has_heading = !isnan(heading),
                             .route = route,
                             .stop = search->corners.count > 0 ? search->corners.items[0].stop : 0};
}

/* Rounding makes the eight grid directions whole degrees, and parallel segments equal. */
static double heading_of(struct point from, struct point to)
{
    struct point span = point_subtract(to, from);
    return fmod(round(1e6 * atan2(span.x, -span.y) * 180 / PI) / 1e6 + 360, 360);
}

/* By default, the robot starts out facing its first real move, so skip any stops on the start cell.
 */
static double first_heading(const struct straight *straight)
{
    const corners_t *corners = &straight->route.search->corners;
    for (int i = 0; i < corners->count; i++)
        if (!point_equal(corners->items[i].at, straight->from))
            return heading_of(straight->from, corners->items[i].at);
    return 0;
}

bool straight_next(struct straight *straight)
{
    const corners_t *corners = &straight->route.search->corners;
    if (corners->count > 0 ? straight->done + 1 == corners->count
                           : straight->route.way == NO_DIRECTION)
        return false;
    straight->is_first = straight->done++ == 0;
    straight->from = straight->to;
    if (corners->count > 0) {
        straight->to = corners->items[straight->done].at;
        straight->stop = corners->items[straight->done].stop;
    } else {
        route_advance_to_turn(&straight->route);
        straight->to = straight->route.at;
    }

    if (straight->is_first && !straight->has_heading)
        straight->heading =
            corners->count > 0 ? first_heading(straight) : heading_of(straight->from, straight->to);
    double heading = point_equal(straight->from, straight->to)
                         ? straight->heading
                         : heading_of(straight->from, straight->to);
    straight->turn = 180 - fmod(540 + straight->heading - heading, 360);
    if (fabs(straight->turn) < 0.005) /* only the rounding of a yaw in radians */
        straight->turn = 0;
    straight->heading = heading;
    straight->length = hypot(straight->to.x - straight->from.x, straight->to.y - straight->from.y);
    return true;
}

bool route_survey(struct search *search, bool list_path)
{
    /* Straight and diagonal steps are summed separately as integers, to avoid rounding errors. */
    long long steps[2] = {0, 0};
    long long costs[2] = {0, 0};
    struct step_costs each = tuning_step_costs(&search->tuning);
    int turns = 0;
    enum direction came = NO_DIRECTION;
    struct route route = route_begin(search);
    for (; route_goes_on(&route); route_advance(&route)) {
        if (list_path && !route.list && !ARRAY_PUSH(&search->path, route.at))
            return false;
        if ((route.step + 1) % STEPS_BETWEEN_REPORTS == 0 && !progress_report(99, 99))
            return false;
        if (came != NO_DIRECTION) {
            steps[direction_is_diagonal(came)]++;
            costs[direction_is_diagonal(came)] += cell_cost(grid_get(&search->grid, route.at));
            turns += route.way != came && route.way != NO_DIRECTION;
        }
        came = route.way;
    }
    search->measures =
        (struct measures){(int)(steps[0] + steps[1]), turns, (int)steps[1],
                          (double)steps[0] + (double)steps[1] * SQRT2,
                          (double)costs[0] * each.straight + (double)costs[1] * each.diagonal};
    return true;
}

bool route_mend(struct search *search)
{
    path_t *path = &search->path;
    struct measures *measures = &search->measures;
    int step = min(search->first_stale_step, path_steps(path));
    struct point old_at = path->items[step];
    enum direction came = step > 0 ? path_direction(path, step - 1) : NO_DIRECTION;
    enum direction old_came = came;
    bool crosses_terrain = false;
    for (; step < path_steps(path); step++) {
        struct point at = path->items[step];
        if (step > search->last_stale_step && came == old_came && point_equal(at, old_at))
            break;
        enum direction way =
            search->algorithm->way_on(search, space_index(&search->space, at), came);
        enum direction old_way = direction_between(old_at, path->items[step + 1]);
        measures->turns += (way != came) - (old_way != old_came);
        measures->diagonals += direction_is_diagonal(way) - direction_is_diagonal(old_way);
        old_at = path->items[step + 1];
        path->items[step + 1] = point_add(at, direction_step(way));
        crosses_terrain |= cell_is_terrain(grid_get(&search->grid, path->items[step + 1]));
        came = way;
        old_came = old_way;
    }
    measures->cost = measures->length =
        (double)(measures->steps - measures->diagonals) + (double)measures->diagonals * SQRT2;
    return !crosses_terrain || route_survey(search, true);
}
