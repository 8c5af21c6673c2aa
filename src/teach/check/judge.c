/* Accepts any right answer, however it breaks ties, and finds the first error in a wrong one. */
#include "teach/check/test_case.h"

#include <math.h>
#include <string.h>

#include "agents/audit.h"
#include "map/tuning.h"
#include "search/search.h"
#include "search/wave/reasons.h"
#include "teach/marker.h"

/* Records a wrong answer. It evaluates to true, because the judging itself succeeded. */
#define REJECT(test_case, its_flaw, ...)                                                           \
    ((test_case)->status = TEST_CASE_FAILED, (test_case)->flaw = (its_flaw),                       \
     message_set(&(test_case)->fault, __VA_ARGS__), true)

static bool judge_wave(struct test_case *test_case)
{
    const struct answer *answer = &test_case->reply.answer;
    struct point size = {test_case->room.grid.width, test_case->room.grid.height};
    struct verdict verdict;
    struct error cause;
    if (answer->rows.count == 0)
        return REJECT(test_case, FLAW_NO_ANSWER, "it printed no numbered rows");
    test_case->entries = calloc(grid_size(&test_case->room.grid), sizeof *test_case->entries);
    if (!test_case->entries)
        return false;
    if (!grid_text_find_numbers(&answer->rows,
                                &(struct fitted_grid){size, .entries = test_case->entries})) {
        grid_text_explain_misfit(&answer->rows, size, &cause);
        free(test_case->entries);
        test_case->entries = NULL;
        return REJECT(test_case, FLAW_NO_ANSWER, "%s", cause.text);
    }
    if (!mark_wave(&test_case->room, answer, &verdict, NULL, &cause))
        return false;
    if (!point_is_placed(verdict.first_cell))
        return true;
    test_case->place = verdict.first_cell;
    return REJECT(test_case, FLAW_NUMBER, "%s%s", verdict.first.text,
                  test_case_right_number(test_case, test_case->place) == ENTRY_BLANK
                      ? "; floor that is not reached is 0, and a wall is 1"
                      : "");
}

/* Returns true if the verdict is already decided, or false if each robot has a path to judge. */
static bool settles_without_paths(struct test_case *test_case, int wanted)
{
    const struct reply *reply = &test_case->reply;
    int count = reply->paths.paths.count;
    if (reply->says_no_path && count > 0)
        return REJECT(test_case, FLAW_NO_ANSWER, "it printed both a path and 'no path'");
    if (reply->says_no_path)
        return test_case->right.paths.count == 0 ||
               REJECT(test_case, FLAW_GIVES_UP, "it says that there is no path, but there is one");
    if (count < wanted && reply->unreadable[0])
        return REJECT(test_case, FLAW_NO_ANSWER, "%s", reply->unreadable);
    if (count == 0)
        return REJECT(test_case, FLAW_NO_ANSWER, "it printed no 'path' line, and no 'no path'");
    return count != wanted && REJECT(test_case, FLAW_NO_ANSWER, "it printed %d path%s, and not %d",
                                     count, text_plural(count), wanted);
}

static bool reject_move(struct test_case *test_case, struct point from, struct point to)
{
    struct search search;
    struct error reason = {0};
    if (!search_run(&search, &test_case->room, KEEP_VALUES))
        return false;
    judge_move(&search, from, to, &reason);
    search_free(&search);
    return REJECT(test_case, FLAW_MOVE, "step %d of the path breaks the rules: %s", test_case->step,
                  reason.text);
}

static bool reject_costlier(struct test_case *test_case, const path_t *path, double cost)
{
    double least = distance_field_at(&test_case->costs, test_case->room.goal);
    double unit = tuning_step_costs(&test_case->room.tuning).straight;
    double so_far = 0;
    for (test_case->step = 0; test_case->step < path_steps(path);) {
        test_case->place = path->items[++test_case->step];
        so_far += distance_field_move(&test_case->costs, path->items[test_case->step - 1],
                                      test_case->place);
        if (cost_exceeds(so_far, distance_field_at(&test_case->costs, test_case->place)))
            break;
    }
    if (test_case->assignment->task == TASK_PATH)
        return REJECT(test_case, FLAW_COSTS_MORE, "the path takes %.0f steps, but %.0f will do",
                      cost, least);
    return REJECT(test_case, FLAW_COSTS_MORE, "the path costs %.2f, but there is one for %.2f",
                  unit * cost, unit * least);
}

static bool judge_path(struct test_case *test_case)
{
    const path_t *path = &test_case->reply.paths.paths.items[0];
    struct point start = test_case->room.start;
    struct point goal = test_case->room.goal;
    struct point at = test_case->place = path->items[0];
    double cost = 0;
    if (!point_equal(at, start))
        return REJECT(test_case, FLAW_START, "the path begins at %d,%d, but A is %d,%d",
                      ROOM_NAME(&test_case->room, at), ROOM_NAME(&test_case->room, start));
    while (test_case->step < path_steps(path)) {
        test_case->place = path->items[++test_case->step];
        cost += distance_field_move(&test_case->costs, at, test_case->place);
        if (isinf(cost))
            return reject_move(test_case, at, test_case->place);
        at = test_case->place;
    }
    if (!point_equal(at, goal))
        return REJECT(test_case, FLAW_END, "the path ends at %d,%d, but B is %d,%d",
                      ROOM_NAME(&test_case->room, at), ROOM_NAME(&test_case->room, goal));
    test_case->place = NOWHERE;
    return assignment_takes_any_path(test_case->assignment, &test_case->room) ||
           !cost_exceeds(cost, distance_field_at(&test_case->costs, goal)) ||
           reject_costlier(test_case, path, cost);
}

static bool judge_plan(struct test_case *test_case)
{
    findings_t findings = {0};
    bool judged = audit_solution(&test_case->reply.paths, &test_case->room, 1, &findings);
    if (judged && findings.count > 0) {
        const struct finding *finding = &findings.items[0];
        test_case->place = finding->blame.at;
        test_case->step = finding->tick;
        memcpy(test_case->agents_at_odds, finding->blame.agents, sizeof test_case->agents_at_odds);
        judged = REJECT(test_case, FLAW_PLAN, "%s", finding->words);
    } else if (judged && test_case->assignment->wants_optimal) {
        long cost = solution_totals(&test_case->reply.paths).cost;
        long least = solution_totals(&test_case->right).cost;
        judged = cost == least ||
                 REJECT(test_case, FLAW_COSTS_MORE,
                        "the sum of costs is %ld, but there is a plan for %ld", cost, least);
    }
    ARRAY_FREE(&findings);
    return judged;
}

static bool judge(struct test_case *test_case)
{
    if (test_case->assignment->task == TASK_WAVE)
        return judge_wave(test_case);
    if (test_case->assignment->task == TASK_AGENTS)
        return settles_without_paths(test_case, test_case->room.agents.count) ||
               judge_plan(test_case);
    return settles_without_paths(test_case, 1) || judge_path(test_case);
}

bool test_case_judge(struct test_case *test_case)
{
    bool is_judged = judge(test_case) && (test_case->status != TEST_CASE_PASSED ||
                                          test_case->assignment->algorithm == ANY_ALGORITHM ||
                                          test_case_judge_visits(test_case));
    notation_rename_ends(test_case->room.notation, test_case->fault.text);
    return is_judged;
}
