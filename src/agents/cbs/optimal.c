#include "agents/cbs/optimal.h"

#include "base/progress.h"
#include "base/text.h"

struct attempt {
    const struct fleet_request *request;
    struct budget budget;
    const struct cbs *tree;
};

/* CBS has no early suboptimal plan to stop at, so here a time limit of 0 means no limit. */
static double check_limits(void *context)
{
    struct attempt *attempt = context;
    return fleet_report(attempt->request, attempt->budget.work, -1,
                        attempt->tree ? attempt->tree->lower_bound : -1);
}

/* Without a solution, CBS may never stop. In a small room, LaCAM quickly proves there is none. */
static bool is_unsolvable(const struct attempt *attempt)
{
    struct fleet_limits limits = {
        .work = 2, .threads = 1, .megabytes = attempt->request->limits.megabytes};
    struct fleet_result first = fleet_solve(
        &(struct fleet_request){attempt->request->room, limits, .wants_first_plan = true});
    solution_free(&first.solution);
    return first.status == FLEET_UNSOLVABLE;
}

static void grow(struct attempt *attempt, struct cbs *tree, const struct problem *problem,
                 bool is_improved)
{
    attempt->tree = tree;
    if (cbs_init(tree, problem, &attempt->budget, is_improved))
        cbs_search(tree, is_improved ? INT_MAX : MOST_SPLITS_SHOWN);
}

static void give_up(const struct attempt *attempt, struct fleet_result *result)
{
    bool lacks_memory = attempt->budget.lacks_memory && !progress_is_stopped();
    result->status = lacks_memory ? FLEET_NO_MEMORY : FLEET_TIMEOUT;
    if (lacks_memory)
        message_set(&result->message, "Memory has run out or reached the limit of %d MB.",
                    attempt->request->limits.megabytes);
    else
        message_set(&result->message, "%s before there was a plan.",
                    progress_is_stopped() ? "Stopped" : "Timeout");
    if (result->lower_bound >= 0)
        TEXT_APPEND(result->message.text, " It is proved that none costs less than %ld.",
                    result->lower_bound);
}

static void conclude(struct attempt *attempt, const struct cbs *tree, struct fleet_result *result)
{
    result->lower_bound = tree->lower_bound;
    if (tree->goal != NO_NODE &&
        budget_got_memory(&attempt->budget,
                          cbs_write_solution(tree, tree->goal, &result->solution))) {
        result->status = FLEET_SOLVED;
        result->cost = result->first_cost = tree->nodes.items[tree->goal].cost;
        message_set(&result->message, "Solved: no plan costs less.");
    } else if (budget_is_over(&attempt->budget)) {
        solution_free(&result->solution);
        give_up(attempt, result);
    }
}

struct fleet_result cbs_solve(const struct fleet_request *request, struct cbs_history *history)
{
    struct attempt attempt = {request,
                              .budget = {.bytes_left = (size_t)request->limits.megabytes << 20,
                                         .check = check_limits,
                                         .context = &attempt}};
    struct fleet_result result = {FLEET_UNSOLVABLE, .cost = -1, .first_cost = -1, .lower_bound = -1,
                                  .message.text =
                                      "Unsolvable: the agents cannot all get past each other."};
    struct cbs_history own = {0};
    struct problem *problem = history ? &history->problem : &own.problem;
    if (!problem_init(problem, request->room, &attempt.budget)) {
        if (problem->unreachable.text[0])
            message_set(&result.message, "Unsolvable: %s.", problem->unreachable.text);
        else
            give_up(&attempt, &result);
        cbs_history_free(&own);
        return result;
    }
    if (history)
        grow(&attempt, &history->tree, problem, false);
    if (history && (history->tree.goal != NO_NODE || budget_is_over(&attempt.budget))) {
        conclude(&attempt, &history->tree, &result);
    } else if (!is_unsolvable(&attempt)) {
        grow(&attempt, &own.tree, problem, true);
        conclude(&attempt, &own.tree, &result);
    }
    cbs_history_free(&own);
    return result;
}

void cbs_history_free(struct cbs_history *history)
{
    cbs_free(&history->tree);
    problem_free(&history->problem);
    *history = (struct cbs_history){0};
}
