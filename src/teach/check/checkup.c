#include "teach/check/checkup.h"

#include <ctype.h>
#include <unistd.h>

#include "agents/lacam/fleet.h"
#include "base/job.h"
#include "base/progress.h"

enum {
    MOST_TIMEOUTS_IN_A_ROW = 3,
    MOST_AT_ONCE = 4,
};

struct trial *checkup_new_trial(const struct checkup *checkup, const struct room *room,
                                double solving_seconds, struct error *error)
{
    struct trial *trial = malloc(sizeof *trial);
    if (!trial)
        error_no_memory(error);
    else if (trial_prepare(trial, checkup->assignment, room, solving_seconds, error))
        return trial;
    checkup_free_trial(trial);
    return NULL;
}

void checkup_free_trial(struct trial *trial)
{
    if (trial)
        trial_free(trial);
    free(trial);
}

static bool has_test(const struct checkup *checkup, const char *name)
{
    for (int i = 0; i < checkup->tests.count; i++)
        if (text_equal(checkup->tests.items[i].name, name))
            return true;
    return false;
}

bool checkup_add(struct checkup *checkup, const char *name, rooms_t *rooms, struct error *error)
{
    struct test test = {.rooms = *rooms, .defect = NO_DEFECT};
    char plain[TEST_NAME_SIZE - sizeof "-1234567890"] = "";
    text_append_inert(plain, sizeof plain, name);
    TEXT_FORMAT(test.name, "%s", plain);
    for (int number = 2; has_test(checkup, test.name); number++)
        TEXT_FORMAT(test.name, "%s-%d", plain, number);
    test.trial = checkup_new_trial(checkup, &rooms->items[0], default_fleet_limits.seconds, error);
    if (!test.trial)
        return FAIL_WITHIN(error, "%s: ", name);
    if (ARRAY_PUSH(&checkup->tests, test)) {
        *rooms = (rooms_t){0};
        return true;
    }
    checkup_free_trial(test.trial);
    return FAIL_NO_MEMORY(error);
}

/* The rooms of one test, which several threads take in turn until one fails. */
struct batch {
    const struct checkup *checkup;
    const struct test *test;
    struct trial **passed; /* by room; NULL if it has not passed */
    atomic_int next;
    atomic_bool has_failure;
};

/* NULL, with the cause, if it cannot be run. */
static struct trial *run_in(const struct checkup *checkup, const struct room *room,
                            struct error *error)
{
    struct trial *trial = checkup_new_trial(checkup, room, default_fleet_limits.seconds, error);
    if (!trial || trial_run(trial, checkup->assignment->program.seconds, error))
        return trial;
    checkup_free_trial(trial);
    return NULL;
}

static void work_on_batch(void *context)
{
    struct batch *batch = context;
    for (int i; !batch->has_failure && (i = batch->next++) < batch->test->rooms.count;) {
        struct trial *trial =
            run_in(batch->checkup, &batch->test->rooms.items[i], &(struct error){0});
        if (trial && trial->status == TRIAL_PASSED) {
            batch->passed[i] = trial;
        } else {
            batch->has_failure = true;
            checkup_free_trial(trial);
        }
    }
}

/* Most of a run is the program's start, so several run at once. */
static void run_side_by_side(struct batch *batch)
{
    struct job jobs[MOST_AT_ONCE] = {0};
    int count = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_AT_ONCE);
    for (int i = 0; i < count; i++)
        job_start(&jobs[i], work_on_batch, batch);
    for (int i = 0; i < count; i++)
        job_finish(&jobs[i]);
}

/* A failure counts only if it also happens alone, since two copies may share a file or a core. */
static bool run_test(struct checkup *checkup, struct test *test, struct error *error)
{
    int count = test->rooms.count;
    struct batch batch = {checkup, test, .passed = calloc((size_t)count, sizeof(struct trial *))};
    if (!batch.passed)
        return FAIL_NO_MEMORY(error);
    if (count > 1 && !checkup->runs_alone && checkup->timeouts_in_a_row == 0)
        run_side_by_side(&batch);
    bool has_run = true;
    for (int i = 0; i < count; i++) {
        struct trial *trial = batch.passed[i];
        if (!trial && has_run && test->trial->status == TRIAL_PASSED)
            has_run = (trial = run_in(checkup, &test->rooms.items[i], error)) != NULL;
        if (trial && (i == 0 || trial->status != TRIAL_PASSED)) {
            checkup_free_trial(test->trial);
            test->trial = trial;
        } else {
            checkup_free_trial(trial);
        }
    }
    checkup->runs_alone |= batch.has_failure && test->trial->status == TRIAL_PASSED;
    free(batch.passed);
    return has_run;
}

bool checkup_run(struct checkup *checkup, int index, struct error *error)
{
    struct test *test = &checkup->tests.items[index];
    if (checkup->timeouts_in_a_row == MOST_TIMEOUTS_IN_A_ROW) {
        test->was_skipped = true;
        test->trial->status = TRIAL_TIMEOUT;
        return true;
    }
    progress_step(index, checkup->tests.count, "test %d of %d", index + 1, checkup->tests.count);
    if (!run_test(checkup, test, error))
        return false;
    checkup->timeouts_in_a_row =
        test->trial->status == TRIAL_TIMEOUT ? checkup->timeouts_in_a_row + 1 : 0;
    checkup->passed += test->trial->status == TRIAL_PASSED;
    return true;
}

void defect_describe(const struct defect *defect, struct message *words)
{
    message_set(words, "%s.", defect->smallest->fault.text);
    words->text[0] = (char)toupper((unsigned char)words->text[0]);
    if (defect->suspect)
        TEXT_APPEND(words->text, " It looks as if %s%s", defect->suspect->words,
                    text_ends_with(defect->suspect->words, "?") ? "" : ".");
}

void test_describe(const struct checkup *checkup, const struct test *test, struct message *words)
{
    if (test->was_skipped)
        message_set(words, "It was not run, since it had run out of time in %d tests in a row.",
                    MOST_TIMEOUTS_IN_A_ROW);
    else if (test->defect == NO_DEFECT)
        message_set(words, "The answer is right.");
    else
        defect_describe(&checkup->defects.items[test->defect], words);
    const struct trial *shown =
        test->defect == NO_DEFECT ? NULL : checkup->defects.items[test->defect].smallest;
    if (shown && shown->flaw == FLAW_NO_ANSWER && shown->reply.excerpt[0])
        TEXT_APPEND(words->text, " It printed:\n%s", shown->reply.excerpt);
}

void checkup_free_defect(const struct checkup *checkup, const struct defect *defect)
{
    if (defect->smallest != checkup->tests.items[defect->first_test].trial)
        checkup_free_trial(defect->smallest);
}

void checkup_free(struct checkup *checkup)
{
    for (int i = 0; i < checkup->defects.count; i++)
        checkup_free_defect(checkup, &checkup->defects.items[i]);
    for (int i = 0; i < checkup->tests.count; i++) {
        checkup_free_trial(checkup->tests.items[i].trial);
        rooms_free(&checkup->tests.items[i].rooms);
    }
    ARRAY_FREE(&checkup->defects);
    ARRAY_FREE(&checkup->tests);
}
