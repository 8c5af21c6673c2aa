#include "teach/check/trial.h"

#include <math.h>

#include "agents/cbs/optimal.h"
#include "base/progress.h"
#include "host/clock.h"
#include "search/search.h"
#include "search/wave.h"

const char *const trial_status_words[] = {"passed", "failed", "crashed", "timeout"};

/* Only the fleet solver can prove that there is no plan, so it goes first. */
static bool solve_agents(struct trial *trial, double seconds, struct error *error)
{
    struct fleet_request request = {&trial->room, default_fleet_limits, clock_seconds(),
                                    .wants_first_plan = true};
    request.limits.seconds = seconds;
    struct fleet_result result = fleet_solve(&request);
    if (result.status == FLEET_SOLVED && trial->assignment->wants_optimal) {
        solution_free(&result.solution);
        result = cbs_solve(&request, NULL);
    }
    trial->right = result.solution;
    if (progress_is_stopped())
        return FAIL_STOPPED(error);
    return result.status <= FLEET_UNSOLVABLE ||
           FAIL(error, "it is too hard to judge answers in: wavefront has found no %splan in %g s",
                trial->assignment->wants_optimal ? "cheapest " : "", seconds);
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
                   const struct room *room, double solving_seconds, struct error *error)
{
    *trial = (struct trial){assignment, .place = NOWHERE};
    if (!assignment_set_in(assignment, room, &trial->room, error))
        return false;
    if (assignment->task == TASK_AGENTS)
        return solve_agents(trial, solving_seconds, error);
    return solve_journey(trial) || FAIL_UNFINISHED(error);
}

/* Enough for a number and a visit for every cell, and a log. */
static int output_megabytes(const struct room *room)
{
    return 4 + (int)(grid_size(&room->grid) * 64 >> 20);
}

/* This is not interrupted, so a program that the user has stopped still shows its log. */
static bool take_run(struct trial *trial, struct child *child)
{
    struct progress unwatched;
    bool has_answered = child->ending.kind == ENDED_BY_ITSELF && child->ending.number == 0;
    if (!has_answered) {
        trial->status = child->ending.kind >= ENDED_FOR_TIME ? TRIAL_TIMEOUT : TRIAL_CRASHED;
        child_describe_ending(child, &trial->fault);
    }
    progress_begin(&unwatched, (struct watcher){0});
    bool is_judged = reply_read(&trial->reply, child, trial->assignment->task, &trial->room) &&
                     (!has_answered || trial_judge(trial));
    progress_end(&unwatched);
    return is_judged;
}

bool trial_run(struct trial *trial, double seconds, struct error *error)
{
    struct program program = trial->assignment->program;
    struct child child;
    char *input = assignment_input(trial->assignment, &trial->room);
    if (!input)
        return FAIL_NO_MEMORY(error);
    program.seconds = seconds;
    double began = clock_seconds();
    bool ran = child_run(&child, &program, input, output_megabytes(&trial->room), error);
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
