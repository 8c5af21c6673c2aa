#include "teach/check/test_case.h"

#include <math.h>

#include "agents/cbs/optimal.h"
#include "base/progress.h"
#include "host/clock.h"
#include "map/tuning.h"
#include "search/search.h"
#include "search/wave.h"

const char *const test_case_status_words[] = {"passed", "failed", "crashed", "timeout"};

/* Only the fleet solver can prove that there is no plan, so it goes first. */
static bool solve_agents(struct test_case *test_case, double seconds, struct error *error)
{
    struct fleet_request request = {&test_case->room, default_fleet_limits, clock_seconds(),
                                    .wants_first_plan = true};
    request.limits.seconds = seconds;
    struct fleet_result result = fleet_solve(&request);
    if (result.status == FLEET_SOLVED && test_case->assignment->wants_optimal) {
        solution_free(&result.solution);
        result = cbs_solve(&request, NULL);
    }
    test_case->right = result.solution;
    if (progress_is_stopped())
        return FAIL_STOPPED(error);
    return result.status <= FLEET_UNSOLVABLE ||
           FAIL(error, "it is too hard to judge answers in: wavefront has found no %splan in %g s",
                test_case->assignment->wants_optimal ? "cheapest " : "", seconds);
}

static bool solve_journey(struct test_case *test_case)
{
    const struct room *room = &test_case->room;
    enum task task = test_case->assignment->task;
    struct step_costs costs = tuning_step_costs(&room->tuning);
    struct search search;
    if (!search_run(&search, room, KEEP_PATH))
        return false;
    bool solved = true;
    for (int i = 0; solved && i < search.path.count; i++)
        solved = solution_add(&test_case->right, 0, search.path.items[i]);
    search_free(&search);
    return solved &&
           distance_field_compute(&test_case->costs, &room->grid, room->rules,
                                  (struct search_bugs){.flat_diagonals = task != TASK_CHEAPEST,
                                                       .diagonal = costs.diagonal / costs.straight},
                                  task == TASK_WAVE ? room->goal : room->start);
}

bool test_case_prepare(struct test_case *test_case, const struct assignment *assignment,
                       const struct room *room, double solving_seconds, struct error *error)
{
    *test_case = (struct test_case){assignment, .place = NOWHERE};
    if (!assignment_set_in(assignment, room, &test_case->room, error))
        return false;
    if (assignment->task == TASK_AGENTS)
        return solve_agents(test_case, solving_seconds, error);
    return solve_journey(test_case) || FAIL_UNFINISHED(error);
}

/* Returns the output limit, which allows for a number and a visit for every cell, plus a log. */
static int output_megabytes(const struct room *room)
{
    return 4 + (int)(grid_size(&room->grid) * 64 >> 20);
}

/* This step cannot be interrupted, so a program that the user has stopped still shows its log. */
static bool take_run(struct test_case *test_case, struct child *child)
{
    struct progress unwatched;
    bool has_answered = child->ending.kind == ENDED_BY_ITSELF && child->ending.number == 0;
    if (!has_answered) {
        test_case->status =
            child->ending.kind >= ENDED_FOR_TIME ? TEST_CASE_TIMEOUT : TEST_CASE_CRASHED;
        child_describe_ending(child, &test_case->fault);
    }
    progress_begin(&unwatched, (struct watcher){0});
    bool is_judged =
        reply_read(&test_case->reply, child, test_case->assignment->task, &test_case->room) &&
        (!has_answered || test_case_judge(test_case));
    progress_end(&unwatched);
    return is_judged;
}

bool test_case_run(struct test_case *test_case, double seconds, struct error *error)
{
    struct program program = test_case->assignment->program;
    struct child child;
    char *input = assignment_input(test_case->assignment, &test_case->room);
    if (!input)
        return FAIL_NO_MEMORY(error);
    program.seconds = seconds;
    double began = clock_seconds();
    bool ran = child_run(&child, &program, input, output_megabytes(&test_case->room), error);
    test_case->seconds = clock_seconds() - began;
    ran = ran && (take_run(test_case, &child) || FAIL_NO_MEMORY(error));
    child_free(&child);
    free(input);
    return ran;
}

void test_case_free(struct test_case *test_case)
{
    reply_free(&test_case->reply);
    distance_field_free(&test_case->costs);
    solution_free(&test_case->right);
    room_free(&test_case->room);
    free(test_case->entries);
    test_case->entries = NULL;
}

int test_case_right_number(const struct test_case *test_case, struct point at)
{
    double cost = distance_field_at(&test_case->costs, at);
    return isinf(cost) ? ENTRY_BLANK
                       : notation_value(test_case->room.notation, WAVE_GOAL + (int)cost);
}

int test_case_given_number(const struct test_case *test_case, struct point at)
{
    int entry = test_case->entries[grid_index(&test_case->room.grid, at)];
    if (point_equal(at, test_case->room.goal))
        return entry_is_number(entry) ? entry : test_case_right_number(test_case, at);
    return entry_is_number(entry) && entry != 0 ? entry : ENTRY_BLANK;
}
