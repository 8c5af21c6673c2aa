/* A student's program in a whole set of rooms: what passes, and for what does not, why. */
#ifndef TEACH_CHECK_TEST_RUN_H
#define TEACH_CHECK_TEST_RUN_H

#include "base/text.h"
#include "teach/check/known_bugs.h"

/* One way in which the program goes wrong. Rooms that fail alike share one. */
struct defect {
    const struct known_bug *known_bug; /* NULL if no usual bug fits */
    struct test_case *smallest;
    bool is_smallest; /* false if the shrinking ran out of time */
    int first_test;   /* from whose room that was shrunk */
};

enum {
    NO_DEFECT = -1,
    TEST_NAME_SIZE = 100,
};

struct test {
    char name[TEST_NAME_SIZE];   /* no two are the same */
    rooms_t rooms;               /* the program must pass in all of them */
    struct test_case *test_case; /* in the first room that fails, or else in the first */
    bool was_skipped;            /* after too many timeouts; it counts as one */
    int defect;
};

/* A test run with only its assignment is empty. */
struct test_run {
    const struct assignment *assignment;
    ARRAY(struct test) tests;
    ARRAY(struct defect) defects;
    int passed, timeouts_in_a_row;
    bool runs_alone; /* the program has gone wrong beside a copy of itself */
};

/* Takes over the rooms of one test. Fails, saying why, if the task cannot be set in the first. */
bool test_run_add(struct test_run *test_run, const char *name, rooms_t *rooms, struct error *error);

/* Runs the tests one by one, in order. Fails as test_case_run does. */
bool test_run_run(struct test_run *test_run, int test, struct error *error);

/* After all have run, finds the defects. That runs the program many more times. */
bool test_run_diagnose(struct test_run *test_run, struct error *error);

/* What is wrong, in a sentence or two, as of the smallest room. */
void defect_describe(const struct defect *defect, struct message *words);
void test_describe(const struct test_run *test_run, const struct test *test, struct message *words);

void test_run_free(struct test_run *test_run);

/* For diagnosis.c. NULL, with the cause, if the test case cannot be prepared. */
struct test_case *test_run_new_test_case(const struct test_run *test_run, const struct room *room,
                                         double solving_seconds, struct error *error);
void test_run_free_test_case(struct test_case *test_case);
void test_run_free_defect(const struct test_run *test_run, const struct defect *defect);

#endif
