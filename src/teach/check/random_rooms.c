/*
 * The student's program must be started once for every room, so there cannot be many rooms, and a
 * bug that shows in one random room out of thirty would often be missed. Each room is therefore the
 * hardest of several random candidates.
 *
 * For one robot, a room is hard if it has few optimal paths and many that are only a little worse,
 * because a planner that is nearly right is then likely to take a worse one. For agents, a room is
 * hard if they get in each other's way.
 */
#include "teach/check/bank.h"

#include <math.h>

#include "agents/cbs/optimal.h"
#include "teach/distance_field.h"

enum {
    CANDIDATES = 24,
    MOST_CELLS = 16 * 16,
};

struct kind {
    const char *name;
    struct point size;
    int wall_percent;
    int costliest; /* highest terrain cost, in the task `cheapest` */
    int robots;
};

static const struct kind journeys[RANDOM_KINDS] = {
    {"small", {8, 7}, 30, 3, 1},   {"open", {16, 12}, 15, 2, 1},   {"medium", {12, 12}, 25, 9, 1},
    {"dense", {16, 16}, 35, 4, 1}, {"larger", {16, 16}, 25, 9, 1}, {"densest", {16, 14}, 42, 6, 1},
};

/* A student's program may search the moves of all agents at once, so these are tiny. */
static const struct kind crowds[RANDOM_KINDS] = {
    {"narrow", {5, 2}, 10, 1, 2},  {"small", {4, 3}, 20, 1, 2},   {"dense", {4, 4}, 30, 1, 2},
    {"crowded", {4, 3}, 15, 1, 3}, {"crowded", {5, 3}, 30, 1, 3}, {"crowded", {4, 4}, 35, 1, 3},
};

static const struct kind *kind_of(enum task task, int kind)
{
    return task == TASK_AGENTS ? &crowds[kind] : &journeys[kind];
}

const char *random_room_kind_name(enum task task, int kind)
{
    return kind_of(task, kind)->name;
}

static bool scatter(enum task task, const struct kind *kind, struct point size, struct rng *rng,
                    struct room *room, struct error *error)
{
    int order[MOST_CELLS] = {0};
    if (!grid_init(&room->grid, size.x, size.y, error))
        return false;
    for (int i = 0; i < size.x * size.y; i++) {
        bool is_terrain = task == TASK_CHEAPEST && rng_percent(rng, 70);
        room->grid.cells[i] = rng_percent(rng, kind->wall_percent) ? CELL_WALL
                              : is_terrain
                                  ? (uint8_t)rng_between(rng, CELL_CHEAPEST, kind->costliest)
                                  : CELL_FLOOR;
        order[i] = i;
    }
    rng_shuffle(rng, order, size.x * size.y);
    for (int i = 0; i < 2 * kind->robots; i += 2) {
        struct point start = {order[i] % size.x, order[i] / size.x};
        struct point goal = {order[i + 1] % size.x, order[i + 1] / size.x};
        grid_set(&room->grid, start, CELL_FLOOR);
        grid_set(&room->grid, goal, CELL_FLOOR);
        if (task != TASK_AGENTS) {
            room->start = start;
            room->goal = goal;
        } else if (!room_add_agent(room, (struct agent_task){start, .goal = goal}, error)) {
            return false;
        }
    }
    return true;
}

/*
 * The rate_ functions set `hardness`, which is negative if the room is unusable. They return false
 * if memory runs out.
 */

/* Scores 0.5 for each cell on an optimal path, and 1 for each cell on a slightly worse path. */
static bool rate_journey(enum task task, const struct room *room, double *hardness)
{
    struct rules rules = {room->rules.moves, .corners = room->rules.corners};
    struct search_bugs bugs = {.flat_diagonals = task != TASK_CHEAPEST};
    struct distance_field from_start = {0};
    struct distance_field from_goal = {0};
    bool has_costs = distance_field_compute(&from_start, &room->grid, rules, bugs, room->start) &&
                     distance_field_compute(&from_goal, &room->grid, rules, bugs, room->goal);
    double best = has_costs ? distance_field_at(&from_start, room->goal) : INFINITY;
    *hardness = isinf(best) ? -1 : 0;
    for (int i = 0; !isinf(best) && i < from_start.order.count; i++) {
        struct point at = from_start.order.items[i];
        double excess =
            distance_field_at(&from_start, at) + distance_field_at(&from_goal, at) - best;
        *hardness += excess < 1e-6 ? 0.5 : excess < 2.5 ? 1 : 0;
    }
    distance_field_free(&from_start);
    distance_field_free(&from_goal);
    return has_costs;
}

/*
 * Sets `steps` to the length of the agent's shortest path, or INFINITY if it has none. With
 * `avoids_others`, the other agents' starts and goals count as walls.
 */
static bool measure_alone(const struct room *room, int agent, bool avoids_others, double *steps)
{
    uint8_t cells[MOST_CELLS];
    struct grid grid = {room->grid.width, room->grid.height, .cells = cells};
    const struct agent_task *agents = room->agents.items;
    struct distance_field costs;
    array_copy(cells, room->grid.cells, (int)grid_size(&grid), sizeof *cells);
    for (int other = 0; avoids_others && other < room->agents.count; other++) {
        grid_set(&grid, agents[other].start, other == agent ? CELL_FLOOR : CELL_WALL);
        grid_set(&grid, agents[other].goal, other == agent ? CELL_FLOOR : CELL_WALL);
    }
    bool has_costs = distance_field_compute(&costs, &grid, (struct rules){.moves = MOVES_4},
                                            (struct search_bugs){0}, agents[agent].start);
    *steps = has_costs ? distance_field_at(&costs, agents[agent].goal) : INFINITY;
    distance_field_free(&costs);
    return has_costs;
}

/*
 * Each agent must be able to reach its goal without crossing another's start or goal, so that
 * planning them one after another can succeed. The hardness is the time that they lose to each
 * other.
 */
static bool rate_crowd(const struct room *room, double *hardness)
{
    double alone = 0;
    *hardness = -1;
    for (int agent = 0; agent < room->agents.count; agent++) {
        double steps;
        if (!measure_alone(room, agent, true, &steps))
            return false;
        if (isinf(steps))
            return true;
        if (!measure_alone(room, agent, false, &steps))
            return false;
        alone += steps;
    }
    struct room plain = *room;
    plain.rules = (struct rules){0};
    plain.crowd.moves = MOVES_4;
    struct fleet_request request = {&plain, .limits = default_fleet_limits};
    request.limits.work = 1;
    struct fleet_result result = cbs_solve(&request, NULL);
    solution_free(&result.solution);
    if (result.status == FLEET_SOLVED)
        *hardness = (double)result.cost - alone;
    return result.status != FLEET_NO_MEMORY;
}

bool random_room_make(enum task task, int kind_number, struct rng *rng, struct room *room,
                      struct error *error)
{
    const struct kind *kind = kind_of(task, kind_number);
    struct point size =
        rng_percent(rng, 50) ? kind->size : (struct point){kind->size.y, kind->size.x};
    struct room model = *room;
    double most = -1;
    for (int usable = 0; usable < CANDIDATES;) {
        struct room candidate = model;
        double hardness = -1;
        bool is_rated = scatter(task, kind, size, rng, &candidate, error) &&
                        ((task == TASK_AGENTS ? rate_crowd(&candidate, &hardness)
                                              : rate_journey(task, &candidate, &hardness)) ||
                         FAIL_NO_MEMORY(error));
        usable += hardness >= 0;
        if (is_rated && hardness > most) {
            struct room easier = *room;
            *room = candidate;
            candidate = easier;
            most = hardness;
        }
        room_free(&candidate);
        if (!is_rated)
            return false;
    }
    return true;
}
