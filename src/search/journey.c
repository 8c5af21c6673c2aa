#include "search/journey.h"

#include <math.h>

#include "base/progress.h"
#include "search/algorithm.h"
#include "search/route.h"

/*
 * Path smoothing by string pulling. From each corner, the path goes straight to the last cell that
 * is in line of sight. Botea, Müller and Schaeffer apply this smoothing after their search (2004).
 */

enum {
    /* After this many hidden cells in a row, assume that the rest of the path is hidden too. */
    MOST_HIDDEN = 64
};

struct sums {
    double cost; /* from the start of the path */
    int changes; /* the number of terrain changes since the start of the path */
};

struct smoother {
    const struct search *search;
    corners_t cells;         /* the path, with an extra cell to go around each cut corner */
    ARRAY(struct sums) sums; /* running totals for each of those cells */
};

static int terrain_at(const struct search *search, struct point at)
{
    return search->algorithm->uses_terrain ? cell_cost(grid_get(&search->grid, at)) : 1;
}

/* Returns the distance from the segment between two cell centres to a wall's nearest corner. */
static double distance_to_wall(struct point from, struct point to, struct point wall)
{
    struct position span = {to.x - from.x, to.y - from.y};
    double nearest = INFINITY;
    for (int i = 0; i < 4; i++) {
        struct position corner = {wall.x - from.x + (i % 2 ? 0.5 : -0.5),
                                  wall.y - from.y + (i / 2 ? 0.5 : -0.5)};
        double along =
            (corner.x * span.x + corner.y * span.y) / (span.x * span.x + span.y * span.y);
        along = fmax(0, fmin(along, 1));
        nearest = fmin(nearest, hypot(corner.x - along * span.x, corner.y - along * span.y));
    }
    return nearest;
}

static bool is_beside_obstacle(const struct space *space, struct point at)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        if (!space_is_free(space, space_neighbour(space, space_index(space, at), way)))
            return true;
    return false;
}

/*
 * Returns true if the line keeps the robot's radius clear of the walls near cell `at`. The margin
 * protects only cell centres, and a line can pass up to 0.7 from a centre. So for a cell next to
 * the margin, this measures the distance from the line to each wall just beyond the radius.
 */
static bool keeps_radius(const struct search *search, struct point from, struct point to,
                         struct point at)
{
    const struct space *space = &search->space;
    double reach = search->rules.reach;
    int rows =
        reach > 0 && is_beside_obstacle(space, at) ? (int)fmin(reach + 2, GRID_MAX_SIDE) : -1;
    for (int down = -rows; down <= rows; down++) {
        int inner = (int)sqrt(fmax(0, reach * reach - down * down));
        int outer = (int)sqrt(fmax(0, (reach + 2) * (reach + 2) - down * down));
        for (int i = 2 * inner; i <= 2 * outer + 1; i++) {
            struct point wall = {at.x + (i % 2 ? i / 2 : -i / 2), at.y + down};
            if (grid_contains(&search->grid, wall) &&
                space->ground[space_index(space, wall)] == GROUND_WALL &&
                distance_to_wall(from, to, wall) < reach - 1e-9)
                return false;
        }
    }
    return true;
}

/*
 * A shortcut may enter costly terrain only in the path cells that it replaces, unless those cells
 * all have the same cost and the new cell costs no more.
 */
static bool may_enter(const struct smoother *smoother, int first, int last, struct point at)
{
    const struct corner *cells = smoother->cells.items;
    int terrain = terrain_at(smoother->search, at);
    bool is_uniform = smoother->sums.items[first].changes == smoother->sums.items[last].changes;
    if (terrain == 1 || (is_uniform && terrain <= terrain_at(smoother->search, cells[first].at)))
        return true;
    while (first <= last && !point_equal(cells[first].at, at))
        first++;
    return first <= last;
}

static bool cuts_corner(const struct space *space, struct point at, struct point step)
{
    return !space_can_stand(space, (struct point){at.x + step.x, at.y}) ||
           !space_can_stand(space, (struct point){at.x, at.y + step.y});
}

/*
 * Returns true if a straight line from `first` to `last` crosses only legal cells, and costs no
 * more than the part of the path that it replaces.
 */
static bool is_shortcut(const struct smoother *smoother, int first, int last)
{
    const struct search *search = smoother->search;
    struct point from = smoother->cells.items[first].at;
    struct point to = smoother->cells.items[last].at;
    struct point span = {abs(to.x - from.x), abs(to.y - from.y)};
    struct point step = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    double terrain = 0;
    int entered = 0;
    for (struct point done = {0, 0}, at = from; !point_equal(at, to); entered++) {
        /* Negative if the line leaves this cell sideways, and 0 if through its corner. */
        int side = (1 + 2 * done.x) * span.y - (1 + 2 * done.y) * span.x;
        if ((side == 0 && cuts_corner(&search->space, at, step)) ||
            !keeps_radius(search, from, to, at))
            return false;
        done = point_add(done, (struct point){side <= 0, side >= 0});
        at = (struct point){from.x + done.x * step.x, from.y + done.y * step.y};
        if (!space_can_stand(&search->space, at) || !may_enter(smoother, first, last, at))
            return false;
        terrain += terrain_at(search, at);
    }
    return (entered == 0 || keeps_radius(search, from, to, to)) &&
           hypot(span.x, span.y) * terrain / max(1, entered) <
               smoother->sums.items[last].cost - smoother->sums.items[first].cost + 1e-6;
}

static bool add_cell(struct smoother *smoother, struct point at, int step)
{
    struct sums sum = {0, 0};
    if (smoother->cells.count > 0) {
        struct point before = ARRAY_LAST(&smoother->cells).at;
        int terrain = terrain_at(smoother->search, at);
        sum = ARRAY_LAST(&smoother->sums);
        sum.cost += hypot(at.x - before.x, at.y - before.y) * terrain;
        sum.changes += terrain != terrain_at(smoother->search, before);
    }
    return ARRAY_PUSH(&smoother->cells, (struct corner){at, .step = step}) &&
           ARRAY_PUSH(&smoother->sums, sum);
}

/* Copies the path. A diagonal that cuts a corner is routed around it, except through terrain. */
static bool lay_smoother(struct smoother *smoother)
{
    const struct search *search = smoother->search;
    const struct point *path = search->path.items;
    for (int i = 0; i < search->path.count; i++) {
        if (i > 0 &&
            cuts_corner(&search->space, path[i - 1], point_subtract(path[i], path[i - 1]))) {
            struct point beside = {path[i].x, path[i - 1].y};
            if (!space_can_stand(&search->space, beside))
                beside = (struct point){path[i - 1].x, path[i].y};
            if (terrain_at(search, beside) == 1 && !add_cell(smoother, beside, i - 1))
                return false;
        }
        if (!add_cell(smoother, path[i], i))
            return false;
    }
    return true;
}

static int last_in_sight(const struct smoother *smoother, int first)
{
    int last = first + 1;
    for (int i = last + 1; i < smoother->cells.count && i - last <= MOST_HIDDEN; i++)
        last = is_shortcut(smoother, first, i) ? i : last;
    return last;
}

/*
 * Chooses the next corner. The furthest visible cell is often just around a wall and sees little of
 * the remaining path, so earlier cells are tried too, in case one of them sees further.
 */
static int next_corner(const struct smoother *smoother, int first)
{
    enum {
        TRIES = 16
    };
    int furthest = last_in_sight(smoother, first);
    int best = furthest;
    int end = smoother->cells.count - 1;
    int reach = furthest < end ? last_in_sight(smoother, furthest) : end;
    int stride = divide_up(furthest - first, TRIES);
    for (int i = furthest - stride; i > first && reach < end; i -= stride) {
        int seen = is_shortcut(smoother, first, i) ? last_in_sight(smoother, i) : 0;
        if (seen > reach) {
            reach = seen;
            best = i;
        }
    }
    return best;
}

/*
 * Lists the corners of the smoothed path. The search must have found and stored a path. No shortcut
 * touches a wall or the margin, even at a point. Returns false if memory runs out or the work is
 * stopped.
 */
static bool smooth_path(const struct search *search, corners_t *corners)
{
    struct smoother smoother = {.search = search};
    bool done = lay_smoother(&smoother);
    for (int i = 0; done && i < smoother.cells.count;) {
        done = progress_report(99, 99) && ARRAY_PUSH(corners, smoother.cells.items[i]);
        i = i + 1 < smoother.cells.count ? next_corner(&smoother, i) : i + 1;
    }
    ARRAY_FREE(&smoother.cells);
    ARRAY_FREE(&smoother.sums);
    return done;
}

static struct point end_of(const struct room *room, int leg)
{
    return leg == 0 ? room->start : leg > room->stop_count ? room->goal : room->stops[leg - 1];
}

void journey_name_end(const struct room *room, int leg, char name[END_NAME_SIZE])
{
    text_format(name, END_NAME_SIZE,
                leg == 0                 ? "A"
                : leg > room->stop_count ? "B"
                                         : "stop %d",
                leg);
}

static bool add_turns(const struct search *leg, corners_t *corners)
{
    for (struct route route = route_begin(leg); route_goes_on(&route);
         route_advance_to_turn(&route))
        if (!ARRAY_PUSH(corners, (struct corner){route.at, .step = route.step}))
            return false;
    return true;
}

/* Appends a leg. Its first cell is the previous leg's last, so that cell is listed only once. */
static bool join_leg(struct search *whole, const struct search *leg, int number)
{
    corners_t corners = {0};
    int steps = path_steps(&whole->path);
    bool joined = leg->rules.smooth ? smooth_path(leg, &corners) : add_turns(leg, &corners);
    /* Two stops on one cell get a corner each. */
    if (joined && whole->corners.count > 0 && ARRAY_LAST(&whole->corners).stop > 0) {
        struct corner same = ARRAY_LAST(&whole->corners);
        joined = ARRAY_PUSH(&whole->corners, same);
    }
    if (whole->corners.count > 0)
        ARRAY_LAST(&whole->corners).stop = number;
    for (int i = number > 0; joined && i < corners.count; i++)
        joined =
            ARRAY_PUSH(&whole->corners,
                       (struct corner){corners.items[i].at, .step = steps + corners.items[i].step});
    for (int i = number > 0; joined && i < leg->path.count; i++)
        joined = ARRAY_PUSH(&whole->path, leg->path.items[i]);
    whole->visited += leg->visited;
    ARRAY_FREE(&corners);
    return joined;
}

static void measure_smooth(struct search *whole)
{
    whole->measures.length = whole->measures.turns = 0;
    for (struct straight straight = straight_begin(whole); straight_next(&straight);) {
        whole->measures.length += straight.length;
        whole->measures.turns += !straight.is_first && straight.turn != 0;
    }
}

/* So far, `whole` has only what join_leg has added. The rest comes from the last leg. */
static bool sum_up(struct journey *journey, const struct room *room)
{
    struct search *whole = &journey->whole;
    struct search joined = *whole;
    *whole = journey->legs[journey->count - 1];
    whole->best_path = (path_t){0};
    whole->path = joined.path;
    whole->corners = joined.corners;
    if (whole->outcome != OUTCOME_FOUND) {
        whole->path.count = whole->corners.count = 0;
        return true;
    }
    whole->start = room->start;
    whole->trail = (struct trail){0};
    whole->visited = joined.visited;
    if (room->stop_count > 0) {
        whole->verdict[0] = '\0';
        whole->facts[0].key = NULL;
    }
    if (!route_survey(whole, false))
        return false;
    if (room->rules.smooth)
        measure_smooth(whole);
    return true;
}

bool journey_run(struct journey *journey, const struct room *room, enum keep keep)
{
    struct room leg = room_without_agents(room);
    *journey =
        (struct journey){.legs = calloc((size_t)room->stop_count + 1, sizeof *journey->legs)};
    /* A smoothed path cannot squeeze between two walls that touch at a corner. */
    if (leg.rules.smooth && leg.rules.corners == CORNERS_SQUEEZE)
        leg.rules.corners = CORNERS_CUT;
    for (bool goes_on = journey->legs != NULL; goes_on;) {
        struct search *search = &journey->legs[journey->count];
        struct search_options options = {0};
        leg.start = end_of(room, journey->count);
        journey_name_end(room, journey->count, options.start_name);
        leg.goal = end_of(room, ++journey->count);
        journey_name_end(room, journey->count, options.goal_name);
        if (!search_run_with(search, &leg, keep < KEEP_PATH ? KEEP_PATH : keep, options) ||
            (search->outcome == OUTCOME_FOUND &&
             !join_leg(&journey->whole, search, journey->count - 1)))
            return false;
        goes_on = search->outcome == OUTCOME_FOUND && journey->count <= room->stop_count;
        if (goes_on && keep == KEEP_VALUES)
            search_free(search);
    }
    return journey->legs && sum_up(journey, room);
}

void journey_free(struct journey *journey)
{
    for (int i = 0; i < journey->count; i++)
        search_free(&journey->legs[i]);
    free(journey->legs);
    ARRAY_FREE(&journey->whole.path);
    ARRAY_FREE(&journey->whole.corners);
    *journey = (struct journey){0};
}
