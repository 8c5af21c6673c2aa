#include "teach/check/trial.h"

#include <math.h>

#include "agents/cbs/optimal.h"
#include "base/clock.h"
#include "search/search.h"
#include "search/wave.h"

const char *const trial_status_words[] = {"passed", "failed", "crashed", "timeout"};

struct patience {
    double began, seconds;
    struct job *job;
};

static double seconds_used(void *context)
{
    return clock_seconds() - ((const struct patience *)context)->began;
}

static bool goes_on(void *context, struct fleet_news news)
{
    const struct patience *patience = context;
    return seconds_used(context) < patience->seconds && job_report(patience->job, 0, 0);
}

/* Only the fleet solver can prove that there is no plan, so it goes first. */
static bool solve_agents(struct trial *trial, struct patience patience, struct error *error)
{
    struct fleet_request request = {&trial->room, default_fleet_limits, seconds_used, goes_on,
                                    &patience};
    request.limits.seconds = 0;
    struct fleet_result result = fleet_solve(&request);
    if (result.status == FLEET_SOLVED && trial->assignment->wants_optimal) {
        solution_free(&result.solution);
        request.limits.seconds = patience.seconds;
        result = cbs_solve(&request, NULL);
    }
    trial->right = result.solution;
    return result.status <= FLEET_UNSOLVABLE ||
           FAIL(error, "it is too hard to judge answers in: wavefront has found no %splan in %g s",
                trial->assignment->wants_optimal ? "cheapest " : "", patience.seconds);
}

static bool solve_journey(struct trial *trial)
{
    const struct room *room = &trial->room;
    enum task task = trial->assignment->task;
    struct search search;
    if (!search_run(&search, room, KEEP_PATH))
        return false;
    bool solved = true;
    for (int i = 0; solved && i < search.path.count; i++)
        solved = solution_add(&trial->right, 0, search.path.items[i]);
    search_free(&search);
    return solved && reckon(&trial->costs, &room->grid, room->rules,
                            (struct quirks){.flat_diagonals = task != TASK_CHEAPEST},
                            task == TASK_WAVE ? room->goal : room->start);
}

bool trial_prepare(struct trial *trial, const struct assignment *assignment,
                   const struct room *room, double solving_seconds, struct job *job,
                   struct error *error)
{
    *trial = (struct trial){assignment, .place = NOWHERE};
    if (!assignment_set_in(assignment, room, &trial->room, error))
        return false;
    if (assignment->task == TASK_AGENTS)
        return solve_agents(trial, (struct patience){clock_seconds(), solving_seconds, job}, error);
    return solve_journey(trial) || FAIL_NO_MEMORY(error);
}

/* Enough for a number and a visit for every cell, and a log. */
static int output_megabytes(const struct room *room)
{
    return 4 + (int)(grid_size(&room->grid) * 64 >> 20);
}

static bool take_run(struct trial *trial, struct child *child)
{
    bool has_answered = child->ending.kind == ENDED_BY_ITSELF && child->ending.number == 0;
    if (!has_answered) {
        trial->status = child->ending.kind >= ENDED_FOR_TIME ? TRIAL_TIMEOUT : TRIAL_CRASHED;
        child_describe_ending(child, &trial->fault);
    }
    return reply_read(&trial->reply, child, trial->assignment->task, &trial->room) &&
           (!has_answered || trial_judge(trial));
}

bool trial_run(struct trial *trial, double seconds, struct job *job, struct error *error)
{
    struct program program = trial->assignment->program;
    struct child child;
    char *input = assignment_input(trial->assignment, &trial->room);
    if (!input)
        return FAIL_NO_MEMORY(error);
    program.seconds = seconds;
    double began = clock_seconds();
    bool ran = child_run(&child, &program, input, output_megabytes(&trial->room), job, error);
    trial->seconds = clock_seconds() - began;
    ran = ran && (take_run(trial, &child) || FAIL_NO_MEMORY(error));
    child_free(&child);
    free(input);
    return ran;
}

void trial_free(struct trial *trial)
{
    reply_free(&trial->reply);
    reckoning_free(&trial->costs);
    solution_free(&trial->right);
    room_free(&trial->room);
    free(trial->entries);
    trial->entries = NULL;
}

int trial_right_number(const struct trial *trial, struct point at)
{
    double cost = reckoning_at(&trial->costs, at);
    return isinf(cost) ? ENTRY_BLANK
                       : numbering_value(trial->room.numbering, WAVE_GOAL + (int)cost);
}

int trial_given_number(const struct trial *trial, struct point at)
{
    int entry = trial->entries[grid_index(&trial->room.grid, at)];
    if (point_equal(at, trial->room.goal))
        return entry_is_number(entry) ? entry : trial_right_number(trial, at);
    return entry_is_number(entry) && entry != 0 ? entry : ENTRY_BLANK;
}
