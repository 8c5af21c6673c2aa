#include "agents/lacam/fleet.h"

#include <math.h>

#include "agents/lacam/strategy.h"
#include "agents/lns/lns.h"
#include "agents/roster.h"
#include "base/job.h"
#include "base/progress.h"
#include "host/clock.h"

enum {
    MOST_THREADS = 64,
    MILLION = 1000000,
};

const struct fleet_limits default_fleet_limits = {.seconds = 10, .threads = 1, .megabytes = 2048};

#define FIELD(name) offsetof(struct fleet_limits, name)

const struct setting fleet_settings[] = {
    {"time", "Solve for this many seconds; 10 by default, and 0 stops at the first plan",
     SETTING_REALS, FIELD(seconds), .high = 1, .placeholder = "SECONDS",
     .label = "Time limit in seconds"},
    {"work", "Stop after N million steps instead, which makes a run on one thread repeatable",
     SETTING_NUMBER, FIELD(work), .high = 999999999, .label = "Work limit"},
    {"threads", "Improve the plan on N cores", SETTING_NUMBER, FIELD(threads), .low = 1,
     .high = MOST_THREADS, .label = "Number of threads"},
    {"memory", "Let the solver use at most N megabytes; 2048 by default", SETTING_NUMBER,
     FIELD(megabytes), .low = 1, .high = MILLION, .label = "Memory limit", .unit = "megabyte"},
    {0},
};

/* The calling thread also searches, and it checks the limits on behalf of all threads. */
struct solver {
    const struct fleet_request *request;
    struct problem problem;
    long lower_bound; /* NO_COST until the problem is ready */
    struct pool pool;
    struct budget budget;
    atomic_int millionths_spent;
    struct message failure; /* of prioritised planning */
};

struct helper {
    struct solver *solver;
    struct budget budget;
    struct job job;
};

const char *fleet_status_name(enum fleet_status status)
{
    static const char *const names[] = {[FLEET_SOLVED] = "solved",
                                        [FLEET_UNSOLVABLE] = "unsolvable",
                                        [FLEET_TIMEOUT] = "timeout",
                                        [FLEET_NO_MEMORY] = "memory",
                                        [FLEET_FAILED] = "failed"};
    return names[status];
}

bool fleet_check_room(const struct room *room, struct error *error)
{
    static const char only_for[] = "a whole plan is only for agents that";
    if (room->agents.count == 0)
        return FAIL(error, "the room has no agents");
    if (room->crowd.moves != MOVES_4)
        return FAIL(error, "%s make no diagonal moves", only_for);
    if (room->crowd.roam)
        return FAIL(error, "%s have one goal each, and these roam", only_for);
    if (room->crowd.leave)
        return FAIL(error, "%s stay on their goals, and these leave", only_for);
    for (int i = 0; i < room->agents.count; i++)
        if (room->agents.items[i].speed != SPEED_1)
            return FAIL(error, "%s have speed 1, and agent %d has speed %s", only_for, i + 1,
                        speed_words[room->agents.items[i].speed]);
    return true;
}

static void extend_plot(struct plot *plot, double spent, long cost, long lower_bound)
{
    plot->cost = cost;
    plot->lower_bound = lower_bound;
    /* Until there is a plan, delay each column to the end of its slice, as a plan may yet come. */
    double last = spent * PLOT_COLUMNS - (cost == NO_COST);
    for (int column = plot->columns; column < PLOT_COLUMNS && column <= last; column++) {
        plot->costs[column] = cost == NO_COST ? 0 : cost;
        plot->columns = column + 1;
    }
}

double fleet_report(const struct fleet_request *request, long long work, long cost,
                    long lower_bound)
{
    /* A little time is kept back for checking and writing the plan. */
    static const double usable_time = 0.98;
    const struct fleet_limits *limits = &request->limits;
    double spent = limits->work > 0 ? (double)work / MILLION / limits->work
                   : limits->seconds > 0
                       ? (clock_seconds() - request->began) / (usable_time * limits->seconds)
                       : 0;
    if (request->plot)
        extend_plot(request->plot, spent, cost, lower_bound);
    int percent = (int)(100 * fmin(spent, 1));
    if (lower_bound == NO_COST)
        progress_step(percent, 100, "preparing");
    else if (cost == NO_COST)
        progress_step(percent, 100, "no plan yet, lower bound %ld", lower_bound);
    else
        progress_step(percent, 100, "cost %ld, lower bound %ld", cost, lower_bound);
    return progress_is_stopped() ? 1 : fmin(spent, 1);
}

static double check_limits(void *context)
{
    struct solver *solver = context;
    long cost = solver->pool.best_cost;
    double spent = fleet_report(solver->request, solver->budget.work, cost, solver->lower_bound);
    if (cost != NO_COST && cost == solver->lower_bound)
        spent = 1;
    solver->millionths_spent = (int)(spent * MILLION);
    return spent;
}

static double follow_leader(void *context)
{
    const struct solver *solver = context;
    return (double)solver->millionths_spent / MILLION;
}

static void help(void *context)
{
    struct helper *helper = context;
    strategy_improve(&helper->solver->problem, &helper->budget, &helper->solver->pool);
}

static void improve(struct solver *solver)
{
    int helper_count = solver->request->limits.threads - 1;
    struct helper helpers[MOST_THREADS];
    solver->budget.bytes_left /= (size_t)helper_count + 1;
    for (int i = 0; i < helper_count; i++) {
        helpers[i] = (struct helper){solver, .budget = {{rng_next(&solver->budget.rng)},
                                                        .bytes_left = solver->budget.bytes_left,
                                                        .check = follow_leader,
                                                        .context = solver}};
        job_try_start(&helpers[i].job, help, &helpers[i]);
    }
    strategy_improve(&solver->problem, &solver->budget, &solver->pool);
    solver->millionths_spent = MILLION;
    for (int i = 0; i < helper_count; i++)
        job_finish(&helpers[i].job);
}

static void plan_in_order(struct solver *solver)
{
    const struct room *room = solver->request->room;
    struct budget *budget = &solver->budget;
    int *order = budget_allocate(budget, room->agents.count, sizeof *order);
    if (!order)
        return;
    roster_list_order(&room->crowd, room->agents.count, order);
    if (text_equal(room->crowd.order, "random"))
        rng_shuffle(&budget->rng, order, room->agents.count);
    int planned = prioritised_plan(&solver->problem, order, budget, &solver->pool.best);
    if (planned == room->agents.count)
        solver->pool.best_cost = solver->pool.first_cost = solver->pool.best.cost;
    else if (!budget_is_over(budget) && planned == 1)
        message_set(&solver->failure,
                    "agent %d has no path around agent %d, which planned before it", order[1] + 1,
                    order[0] + 1);
    else if (!budget_is_over(budget))
        message_set(&solver->failure,
                    "agent %d has no path around the %d agents that planned before it",
                    order[planned] + 1, planned);
    free(order);
}

static enum fleet_status find_and_improve(struct solver *solver)
{
    const struct fleet_request *request = solver->request;
    struct budget *budget = &solver->budget;
    enum lacam_end end = LACAM_GAVE_UP;
    pool_init(&solver->pool, request->room->agents.count, budget);
    if (problem_init(&solver->problem, request->room, budget)) {
        solver->lower_bound = solver->problem.lower_bound;
        if (request->is_prioritised)
            plan_in_order(solver);
        else
            end = strategy_find(&solver->problem, budget, &solver->pool);
    }
    if (solver->pool.best_cost != NO_COST) {
        bool has_time = request->limits.work != 0 || request->limits.seconds != 0;
        if (has_time && !request->wants_first_plan && !request->is_prioritised &&
            solver->pool.best_cost > solver->lower_bound)
            improve(solver);
        return FLEET_SOLVED;
    }
    if (solver->failure.text[0])
        return FLEET_FAILED;
    if (end == LACAM_EXHAUSTED || solver->problem.unreachable.text[0])
        return FLEET_UNSOLVABLE;
    return budget->lacks_memory && !progress_is_stopped() ? FLEET_NO_MEMORY : FLEET_TIMEOUT;
}

static bool write_solution(const struct solver *solver, struct solution *solution)
{
    const struct problem *problem = &solver->problem;
    for (int agent = 0; agent < problem->agents; agent++) {
        const vertex_path_t *path = &solver->pool.best.paths[agent];
        for (int tick = 0; tick < path->count; tick++)
            if (!solution_add(solution, agent,
                              space_point(&problem->space, problem->cells[path->items[tick]])))
                return false;
    }
    return true;
}

static void describe(const struct solver *solver, struct fleet_result *result)
{
    struct message *message = &result->message;
    int megabytes = solver->request->limits.megabytes;
    if (result->status == FLEET_SOLVED && result->cost == result->lower_bound)
        message_set(message, "Solved: no plan costs less.");
    else if (result->status == FLEET_SOLVED && solver->budget.lacks_memory)
        message_set(message, "Solved, but improving the plan needs more than the limit of %d MB.",
                    megabytes);
    else if (result->status == FLEET_SOLVED)
        message_set(message, "Solved: the plan costs %ld, and would cost %ld if agents never met.",
                    result->cost, result->lower_bound);
    else if (solver->problem.unreachable.text[0])
        message_set(message, "Unsolvable: %s.", solver->problem.unreachable.text);
    else if (result->status == FLEET_UNSOLVABLE)
        message_set(message,
                    "Unsolvable: every arrangement that the agents can reach has been tried.");
    else if (result->status == FLEET_FAILED)
        message_set(message, "This order fails: %s. Another order may work.", solver->failure.text);
    else if (result->status == FLEET_NO_MEMORY)
        message_set(message, "No plan yet, and memory has run out or reached the limit of %d MB.",
                    megabytes);
    else
        message_set(message, "%s before there was a plan. There may still be one.",
                    progress_is_stopped() ? "Stopped" : "Timeout");
}

struct fleet_result fleet_solve(const struct fleet_request *request)
{
    struct solver solver = {request, .lower_bound = NO_COST,
                            .budget = {{(uint64_t)request->room->seed},
                                       .bytes_left = (size_t)request->limits.megabytes << 20,
                                       .check = check_limits,
                                       .context = &solver}};
    struct fleet_result result = {find_and_improve(&solver), .cost = NO_COST,
                                  .first_cost = NO_COST};
    if (result.status == FLEET_SOLVED)
        result.status = write_solution(&solver, &result.solution) ? FLEET_SOLVED : FLEET_NO_MEMORY;
    if (result.status == FLEET_SOLVED) {
        result.cost = solver.pool.best_cost;
        result.first_cost = solver.pool.first_cost;
    } else {
        solution_free(&result.solution);
    }
    result.lower_bound = solver.lower_bound;
    describe(&solver, &result);
    problem_free(&solver.problem);
    pool_free(&solver.pool);
    return result;
}
