/* Any right answer passes, whatever its ties. A wrong one is told where it first goes wrong. */
#include "teach/check/trial.h"

#include <math.h>
#include <string.h>

#include "agents/audit.h"
#include "search/search.h"
#include "search/wave/reasons.h"
#include "teach/marker.h"

/* True, since the judging itself has worked. */
#define REJECT(trial, its_flaw, ...)                                                               \
    ((trial)->status = TRIAL_FAILED, (trial)->flaw = (its_flaw),                                   \
     message_set(&(trial)->fault, __VA_ARGS__), true)

static bool judge_wave(struct trial *trial)
{
    const struct answer *answer = &trial->reply.answer;
    struct point size = {trial->room.grid.width, trial->room.grid.height};
    struct verdict verdict;
    struct error cause;
    if (answer->rows.count == 0)
        return REJECT(trial, FLAW_NO_ANSWER, "it printed no numbered rows");
    trial->entries = calloc(grid_size(&trial->room.grid), sizeof *trial->entries);
    if (!trial->entries)
        return false;
    if (!grid_text_find_numbers(&answer->rows,
                                &(struct fitted_grid){size, .entries = trial->entries})) {
        grid_text_explain_misfit(&answer->rows, size, &cause);
        free(trial->entries);
        trial->entries = NULL;
        return REJECT(trial, FLAW_NO_ANSWER, "%s", cause.text);
    }
    if (!marker_mark(&trial->room, answer, &verdict, NULL, &cause))
        return false;
    if (!point_is_placed(verdict.first_cell))
        return true;
    trial->place = verdict.first_cell;
    return REJECT(trial, FLAW_NUMBER, "%s%s", verdict.first.text,
                  trial_right_number(trial, trial->place) == ENTRY_BLANK
                      ? "; floor that is not reached is 0, and a wall is 1"
                      : "");
}

/* True, with the verdict given, unless there is a path for each robot to be judged. */
static bool settles_without_paths(struct trial *trial, int wanted)
{
    const struct reply *reply = &trial->reply;
    int count = reply->paths.paths.count;
    if (reply->says_no_path && count > 0)
        return REJECT(trial, FLAW_NO_ANSWER, "it printed both a path and 'no path'");
    if (reply->says_no_path)
        return trial->right.paths.count == 0 ||
               REJECT(trial, FLAW_GIVES_UP, "it says that there is no path, but there is one");
    if (count < wanted && reply->unreadable[0])
        return REJECT(trial, FLAW_NO_ANSWER, "%s", reply->unreadable);
    if (count == 0)
        return REJECT(trial, FLAW_NO_ANSWER, "it printed no 'path' line, and no 'no path'");
    return count != wanted && REJECT(trial, FLAW_NO_ANSWER, "it printed %d path%s, and not %d",
                                     count, text_plural(count), wanted);
}

static bool reject_move(struct trial *trial, struct point from, struct point to)
{
    struct search search;
    struct error reason = {0};
    if (!search_run(&search, &trial->room, KEEP_VALUES))
        return false;
    judge_move(&search, from, to, &reason);
    search_free(&search);
    return REJECT(trial, FLAW_MOVE, "step %d of the path breaks the rules: %s", trial->step,
                  reason.text);
}

static bool reject_dearer(struct trial *trial, const path_t *path, double cost)
{
    double least = reckoning_at(&trial->costs, trial->room.goal);
    double so_far = 0;
    for (trial->step = 0; trial->step < path_steps(path);) {
        trial->place = path->items[++trial->step];
        so_far += reckoning_move(&trial->costs, path->items[trial->step - 1], trial->place);
        if (cost_exceeds(so_far, reckoning_at(&trial->costs, trial->place)))
            break;
    }
    if (trial->assignment->task == TASK_PATH)
        return REJECT(trial, FLAW_DEARER, "the path takes %.0f steps, but %.0f will do", cost,
                      least);
    return REJECT(trial, FLAW_DEARER, "the path costs %.2f, but there is one for %.2f", cost,
                  least);
}

static bool judge_path(struct trial *trial)
{
    const path_t *path = &trial->reply.paths.paths.items[0];
    struct point start = trial->room.start;
    struct point goal = trial->room.goal;
    struct point at = trial->place = path->items[0];
    double cost = 0;
    if (!point_equal(at, start))
        return REJECT(trial, FLAW_START, "the path begins at %d,%d, but A is %d,%d", at.x, at.y,
                      start.x, start.y);
    while (trial->step < path_steps(path)) {
        trial->place = path->items[++trial->step];
        cost += reckoning_move(&trial->costs, at, trial->place);
        if (isinf(cost))
            return reject_move(trial, at, trial->place);
        at = trial->place;
    }
    if (!point_equal(at, goal))
        return REJECT(trial, FLAW_END, "the path ends at %d,%d, but B is %d,%d", at.x, at.y, goal.x,
                      goal.y);
    trial->place = NOWHERE;
    return !cost_exceeds(cost, reckoning_at(&trial->costs, goal)) ||
           reject_dearer(trial, path, cost);
}

static bool judge_plan(struct trial *trial)
{
    findings_t findings = {0};
    bool judged = audit_solution(&trial->reply.paths, &trial->room, 1, &findings);
    if (judged && findings.count > 0) {
        const struct finding *finding = &findings.items[0];
        trial->place = finding->blame.at;
        trial->step = finding->tick;
        memcpy(trial->agents_at_odds, finding->blame.agents, sizeof trial->agents_at_odds);
        judged = REJECT(trial, FLAW_PLAN, "%s", finding->words);
    } else if (judged && trial->assignment->wants_optimal) {
        long cost = solution_totals(&trial->reply.paths).cost;
        long least = solution_totals(&trial->right).cost;
        judged = cost == least ||
                 REJECT(trial, FLAW_DEARER, "the sum of costs is %ld, but there is a plan for %ld",
                        cost, least);
    }
    ARRAY_FREE(&findings);
    return judged;
}

bool trial_judge(struct trial *trial)
{
    if (trial->assignment->task == TASK_WAVE)
        return judge_wave(trial);
    if (trial->assignment->task == TASK_AGENTS)
        return settles_without_paths(trial, trial->room.agents.count) || judge_plan(trial);
    return settles_without_paths(trial, 1) || judge_path(trial);
}
