/* Runs a student's program on a set of tests, and records which fail and why. */
#ifndef TEACH_CHECK_TEST_RUN_H
#define TEACH_CHECK_TEST_RUN_H

#include "base/text.h"
#include "teach/check/known_bugs.h"

/* One way in which the program goes wrong. Tests that fail in the same way share a defect. */
struct defect {
    const struct known_bug *known_bug; /* NULL if no known bug fits */
    struct test_case *smallest;
    bool is_smallest; /* false if the shrinking ran out of time */
    int first_test;   /* index of the test whose room was shrunk */
};

enum {
    NO_DEFECT = -1,
    TEST_NAME_SIZE = 100,
};

struct test {
    char name[TEST_NAME_SIZE];   /* no two are the same */
    rooms_t rooms;               /* the program must pass in all of them */
    struct test_case *test_case; /* the first room that failed, or else the first room */
    bool was_skipped;            /* skipped after too many timeouts; counts as a timeout */
    int defect;
};

/* To start a test run, set `assignment` and zero the rest. */
struct test_run {
    const struct assignment *assignment;
    ARRAY(struct test) tests;
    ARRAY(struct defect) defects;
    int passed, timeouts_in_a_row;
    bool runs_alone; /* it failed only when run in parallel, so run one copy at a time */
};

/* Adds a test and takes ownership of its rooms. Fails if the first room does not suit the task. */
bool test_run_add(struct test_run *test_run, const char *name, rooms_t *rooms, struct error *error);

/* Runs one test. Call it for each test in order. Fails as test_case_run does. */
bool test_run_perform(struct test_run *test_run, int test, struct error *error);

/* Finds the defects once all tests have run. This runs the program many more times. */
bool test_run_diagnose(struct test_run *test_run, struct error *error);

/* Describes the defect in a sentence or two, as it appears in the smallest failing room. */
void defect_describe(const struct defect *defect, struct message *words);
void test_describe(const struct test_run *test_run, const struct test *test, struct message *words);

void test_run_free(struct test_run *test_run);

/* These are shared with diagnosis.c. The first returns NULL and sets `error` if it fails. */
struct test_case *test_run_new_test_case(const struct test_run *test_run, const struct room *room,
                                         double solving_seconds, struct error *error);
void test_run_free_test_case(struct test_case *test_case);
void test_run_free_defect(const struct test_run *test_run, const struct defect *defect);

#endif
