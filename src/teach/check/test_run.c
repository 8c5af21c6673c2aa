#include "teach/check/test_run.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "agents/lacam/fleet.h"
#include "base/job.h"
#include "base/progress.h"

enum {
    MOST_TIMEOUTS_IN_A_ROW = 3,
    MOST_AT_ONCE = 4,
};

struct test_case *test_run_new_test_case(const struct test_run *test_run, const struct room *room,
                                         double solving_seconds, struct error *error)
{
    struct test_case *test_case = malloc(sizeof *test_case);
    if (!test_case)
        error_no_memory(error);
    else if (test_case_prepare(test_case, test_run->assignment, room, solving_seconds, error))
        return test_case;
    test_run_free_test_case(test_case);
    return NULL;
}

void test_run_free_test_case(struct test_case *test_case)
{
    if (test_case)
        test_case_free(test_case);
    free(test_case);
}

static bool has_test(const struct test_run *test_run, const char *name)
{
    for (int i = 0; i < test_run->tests.count; i++)
        if (text_equal(test_run->tests.items[i].name, name))
            return true;
    return false;
}

bool test_run_add(struct test_run *test_run, const char *name, rooms_t *rooms, struct error *error)
{
    struct test test = {.rooms = *rooms, .defect = NO_DEFECT};
    char plain[TEST_NAME_SIZE - sizeof "-1234567890"] = "";
    text_append_inert(plain, sizeof plain, name);
    TEXT_FORMAT(test.name, "%s", plain);
    for (int number = 2; has_test(test_run, test.name); number++)
        TEXT_FORMAT(test.name, "%s-%d", plain, number);
    test.test_case =
        test_run_new_test_case(test_run, &rooms->items[0], default_fleet_limits.seconds, error);
    if (!test.test_case)
        return FAIL_WITHIN(error, "%s: ", name);
    if (ARRAY_PUSH(&test_run->tests, test)) {
        *rooms = (rooms_t){0};
        return true;
    }
    test_run_free_test_case(test.test_case);
    return FAIL_NO_MEMORY(error);
}

/* The rooms of one test, which several threads take in turn until one fails. */
struct batch {
    const struct test_run *test_run;
    const struct test *test;
    struct test_case **passed; /* one per room; NULL if that room has not passed */
    atomic_int next;
    atomic_bool has_failure;
};

/* Runs the program in one room. Returns NULL and sets `error` if it cannot be run. */
static struct test_case *run_in(const struct test_run *test_run, const struct room *room,
                                struct error *error)
{
    struct test_case *test_case =
        test_run_new_test_case(test_run, room, default_fleet_limits.seconds, error);
    if (!test_case || test_case_run(test_case, test_run->assignment->program.seconds, error))
        return test_case;
    test_run_free_test_case(test_case);
    return NULL;
}

static void work_on_batch(void *context)
{
    struct batch *batch = context;
    for (int i; !batch->has_failure && (i = batch->next++) < batch->test->rooms.count;) {
        struct test_case *test_case =
            run_in(batch->test_run, &batch->test->rooms.items[i], &(struct error){0});
        if (test_case && test_case->status == TEST_CASE_PASSED) {
            batch->passed[i] = test_case;
        } else {
            batch->has_failure = true;
            test_run_free_test_case(test_case);
        }
    }
}

/* Most of each run is the program's start-up time, so several rooms are run in parallel. */
static void run_side_by_side(struct batch *batch)
{
    struct job jobs[MOST_AT_ONCE] = {0};
    int count = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_AT_ONCE);
    for (int i = 0; i < count; i++)
        job_start(&jobs[i], work_on_batch, batch);
    for (int i = 0; i < count; i++)
        job_finish(&jobs[i]);
}

/* A parallel failure is confirmed by a run on its own, since copies may share a file or a core. */
static bool run_test(struct test_run *test_run, struct test *test, struct error *error)
{
    int count = test->rooms.count;
    struct batch batch = {test_run, test,
                          .passed = calloc((size_t)count, sizeof(struct test_case *))};
    if (!batch.passed)
        return FAIL_NO_MEMORY(error);
    if (count > 1 && !test_run->runs_alone && test_run->timeouts_in_a_row == 0)
        run_side_by_side(&batch);
    bool has_run = true;
    for (int i = 0; i < count; i++) {
        struct test_case *test_case = batch.passed[i];
        if (!test_case && has_run && test->test_case->status == TEST_CASE_PASSED)
            has_run = (test_case = run_in(test_run, &test->rooms.items[i], error)) != NULL;
        if (test_case && (i == 0 || test_case->status != TEST_CASE_PASSED)) {
            test_run_free_test_case(test->test_case);
            test->test_case = test_case;
        } else {
            test_run_free_test_case(test_case);
        }
    }
    test_run->runs_alone |= batch.has_failure && test->test_case->status == TEST_CASE_PASSED;
    free(batch.passed);
    return has_run;
}

bool test_run_perform(struct test_run *test_run, int index, struct error *error)
{
    struct test *test = &test_run->tests.items[index];
    if (test_run->timeouts_in_a_row == MOST_TIMEOUTS_IN_A_ROW) {
        test->was_skipped = true;
        test->test_case->status = TEST_CASE_TIMEOUT;
        return true;
    }
    progress_step(index, test_run->tests.count, "test %d of %d", index + 1, test_run->tests.count);
    if (!run_test(test_run, test, error))
        return false;
    test_run->timeouts_in_a_row =
        test->test_case->status == TEST_CASE_TIMEOUT ? test_run->timeouts_in_a_row + 1 : 0;
    test_run->passed += test->test_case->status == TEST_CASE_PASSED;
    return true;
}

void defect_describe(const struct defect *defect, struct message *words)
{
    message_set(words, "%s.", defect->smallest->fault.text);
    words->text[0] = (char)toupper((unsigned char)words->text[0]);
    char *guess = words->text + strlen(words->text);
    if (defect->known_bug)
        TEXT_APPEND(words->text, " It looks as if %s%s", defect->known_bug->words,
                    text_ends_with(defect->known_bug->words, "?") ? "" : ".");
    notation_rename_ends(defect->smallest->room.notation, guess);
}

void test_describe(const struct test_run *test_run, const struct test *test, struct message *words)
{
    if (test->was_skipped)
        message_set(words, "It was not run, since it had run out of time in %d tests in a row.",
                    MOST_TIMEOUTS_IN_A_ROW);
    else if (test->defect == NO_DEFECT)
        message_set(words, "The answer is right.");
    else
        defect_describe(&test_run->defects.items[test->defect], words);
    const struct test_case *shown =
        test->defect == NO_DEFECT ? NULL : test_run->defects.items[test->defect].smallest;
    if (shown && shown->flaw == FLAW_NO_ANSWER && shown->reply.excerpt[0])
        TEXT_APPEND(words->text, " It printed:\n%s", shown->reply.excerpt);
}

void test_run_free_defect(const struct test_run *test_run, const struct defect *defect)
{
    if (defect->smallest != test_run->tests.items[defect->first_test].test_case)
        test_run_free_test_case(defect->smallest);
}

void test_run_free(struct test_run *test_run)
{
    for (int i = 0; i < test_run->defects.count; i++)
        test_run_free_defect(test_run, &test_run->defects.items[i]);
    for (int i = 0; i < test_run->tests.count; i++) {
        test_run_free_test_case(test_run->tests.items[i].test_case);
        rooms_free(&test_run->tests.items[i].rooms);
    }
    ARRAY_FREE(&test_run->defects);
    ARRAY_FREE(&test_run->tests);
}
