/*
 * The heuristics, and a check of the effect of an inconsistent heuristic on the path.
 *
 * h is admissible if it never overestimates the cost to B. It is consistent if no move lowers it by
 * more than that move costs. Consistency implies admissibility. This A* never reopens a closed
 * cell, so it needs consistency: if h is only admissible, a cell may be closed before the cheapest
 * path to it is known.
 */
#include "search/best_first/best_first.h"

#include <math.h>

#include "base/progress.h"

enum {
    CELLS_BETWEEN_REPORTS = 1 << 12
};

/* Returns the unweighted estimate of the cost to travel `across` columns and `down` rows. */
static double heuristic_cost(const struct best_first *search, int across, int down)
{
    int diagonals = min(across, down);
    switch (search->tuning.heuristic) {
    case HEURISTIC_MANHATTAN:
        return (double)(across + down) * search->straight;
    case HEURISTIC_OCTILE:
        return (double)diagonals * search->diagonal +
               (double)(across + down - 2 * diagonals) * search->straight;
    case HEURISTIC_EUCLIDEAN:
        return sqrt((double)across * across + (double)down * down) * search->straight;
    case HEURISTIC_CHEBYSHEV:
        return (double)max(across, down) * search->straight;
    default:
        return 0;
    }
}

double best_first_h(const struct best_first *search, int cell)
{
    struct point span = space_span(search->space, cell, search->goal);
    return heuristic_cost(search, span.x, span.y);
}

/* Every heuristic here is a metric, so it is consistent unless it overestimates a single move. */
static bool can_be_inconsistent(const struct best_first *search)
{
    double weight = search->tuning.weight;
    bool has_diagonals = search->space->directions > NORTH_EAST;
    return search->evaluation == BY_F &&
           (weight * heuristic_cost(search, 1, 0) > search->straight ||
            (has_diagonals && weight * heuristic_cost(search, 1, 1) > search->diagonal));
}

bool heuristic_is_too_high(const struct best_first *search, int cell)
{
    return search->to_goal && search->to_goal[cell] > 0 &&
           search->tuning.weight * best_first_h(search, cell) >
               (double)search->to_goal[cell] + 1e-6;
}

/* Whether some move from the cell lowers h by more than it costs. */
static bool is_inconsistent_at(const struct best_first *search, int cell)
{
    const struct space *space = search->space;
    for (enum direction way = NORTH; space_is_free(space, cell) && way < space->directions; way++) {
        int next = space_neighbour(space, cell, way);
        if (space_allows(space, cell, way) &&
            search->tuning.weight * (best_first_h(search, cell) - best_first_h(search, next)) >
                (double)best_first_move_cost(search, next, way) + 1e-6)
            return true;
    }
    return false;
}

/* Dijkstra's search, backwards from B. B, and the cells that cannot reach it, are left at 0. */
static bool find_true_costs(struct best_first *search, heap_t *open)
{
    const struct space *space = search->space;
    int64_t *costs = search->to_goal;
    bool goes_on = heap_push(open, 0, search->goal);
    for (int done = 1; goes_on && open->count > 0; done++) {
        struct heap_entry entry = heap_pop(open);
        int cell = entry.value;
        for (enum direction way = NORTH; way < space->directions && goes_on; way++) {
            int from = space_neighbour(space, cell, way);
            int64_t cost = costs[cell] + best_first_move_cost(search, cell, way);
            if ((int64_t)entry.key > costs[cell] || !space_allows(space, cell, way) ||
                from == search->goal || (costs[from] > 0 && costs[from] <= cost))
                continue;
            costs[from] = cost;
            goes_on = heap_push(open, (uint64_t)cost, from);
        }
        if (done % CELLS_BETWEEN_REPORTS == 0)
            goes_on &= progress_report(done, space->size);
    }
    return goes_on;
}

double *best_first_distances(const struct search *search)
{
    struct best_first working;
    heap_t open = {0};
    best_first_init(&working, search);
    working.to_goal = calloc((size_t)search->space.size, sizeof *working.to_goal);
    double *costs = working.to_goal && find_true_costs(&working, &open)
                        ? malloc((size_t)search->space.size * sizeof *costs)
                        : NULL;
    for (int cell = 0; costs && cell < search->space.size; cell++)
        costs[cell] = working.to_goal[cell] > 0 || cell == working.goal
                          ? best_first_shown(&working, (double)working.to_goal[cell])
                          : NAN;
    free(working.to_goal);
    ARRAY_FREE(&open);
    return costs;
}

static bool leads_on(const struct best_first *search, int cell, enum direction way)
{
    int next = space_neighbour(search->space, cell, way);
    return space_allows(search->space, cell, way) &&
           search->to_goal[cell] == search->to_goal[next] + best_first_move_cost(search, next, way);
}

static bool trace_best(const struct best_first *search, path_t *path)
{
    enum direction heading = NORTH;
    int cell = search->start;
    for (; cell != search->goal; cell = space_neighbour(search->space, cell, heading)) {
        if (!ARRAY_PUSH(path, space_point(search->space, cell)))
            return false;
        while (!leads_on(search, cell, heading))
            heading = (heading + 1) % NO_DIRECTION;
    }
    return ARRAY_PUSH(path, space_point(search->space, cell));
}

bool heuristic_audit(struct search *search)
{
    struct best_first *working = search->working;
    heap_t open = {0};
    if (!can_be_inconsistent(working))
        return true;
    working->to_goal = calloc((size_t)search->space.size, sizeof *working->to_goal);
    bool has_costs = working->to_goal && find_true_costs(working, &open);
    ARRAY_FREE(&open);
    if (!has_costs)
        return false;

    int count = 0;
    bool is_inconsistent = false;
    for (int cell = 0; cell < search->space.size; cell++) {
        count += heuristic_is_too_high(working, cell);
        is_inconsistent = is_inconsistent || is_inconsistent_at(working, cell);
    }
    bool is_found = search->outcome == OUTCOME_FOUND;
    double best =
        is_found ? best_first_shown(working, (double)working->to_goal[working->start]) : NAN;
    search->facts[0] = (struct fact){"overestimates", count, true};
    search->facts[1] = (struct fact){"best_cost", best, false};
    if (!is_inconsistent)
        return true;
    const char *subject = working->tuning.weight > 1 ? "With this weight, h" : "This h";
    if (count > 0)
        TEXT_FORMAT(search->warning,
                    "%s is too high in %d cell%s, so the path may cost more than the best.",
                    subject, count, text_plural(count));
    else
        TEXT_FORMAT(search->warning,
                    "%s is inconsistent: a step can lower it by more than the step costs. Closed "
                    "cells are not reopened, so the path may cost more than the best.",
                    subject);
    if (!is_found)
        return true;
    bool costs_more = working->g[working->goal] > working->to_goal[working->start];
    search->promise = costs_more ? "Another path costs less" : "By luck, no path costs less";
    if (costs_more)
        TEXT_FORMAT(search->verdict, "The best path costs %.2f.", best);
    return !costs_more || trace_best(working, &search->best_path);
}
