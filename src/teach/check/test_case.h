/* One run of a student's program in one room, and the verdict on it. */
#ifndef TEACH_CHECK_TEST_CASE_H
#define TEACH_CHECK_TEST_CASE_H

#include "teach/check/reply.h"
#include "teach/distance_field.h"

enum test_case_status {
    TEST_CASE_PASSED,
    TEST_CASE_FAILED,
    TEST_CASE_CRASHED,
    TEST_CASE_TIMEOUT,
};

/* "passed", "failed", "crashed" and "timeout". */
extern const char *const test_case_status_words[];

/* How an answer is wrong. */
enum flaw {
    FLAW_NONE,
    FLAW_NO_ANSWER, /* or one that cannot be read */
    FLAW_NUMBER,
    FLAW_GIVES_UP, /* it says that there is no path */
    FLAW_START,
    FLAW_MOVE,
    FLAW_END,
    FLAW_COSTS_MORE,
    FLAW_PLAN, /* the checker refuses it */
};

/* Its parts point at each other, so it must stay where it was made. */
struct test_case {
    const struct assignment *assignment;
    struct room room; /* as the program was told it */

    /* A right answer. */
    struct solution right;       /* it has no paths if there are none */
    struct distance_field costs; /* from B for the wave, and otherwise from A; not for agents */

    struct reply reply;
    int *entries; /* its numbers, if they make a grid of the room's size; else NULL */
    double seconds;

    enum test_case_status status;
    enum flaw flaw;
    struct message fault;  /* in words, as "the path ends at 1,2, ..." */
    struct point place;    /* where it goes wrong first, perhaps outside the room; or NOWHERE */
    int step;              /* and at which step or tick */
    int agents_at_odds[2]; /* of FLAW_PLAN */
};

/*
 * Sets the task in the room, and finds a right answer, with so long for agents. Fails, saying why,
 * if it cannot. The test case must be freed even then.
 */
bool test_case_prepare(struct test_case *test_case, const struct assignment *assignment,
                       const struct room *room, double solving_seconds, struct error *error);

/* Runs and judges the program. Fails only if that cannot be started, or memory runs out. */
bool test_case_run(struct test_case *test_case, double seconds, struct error *error);

void test_case_free(struct test_case *test_case);

/* For test_case_run: gives a reply its verdict. False when memory runs out. */
bool test_case_judge(struct test_case *test_case);

/* The wave's number for a cell, or ENTRY_BLANK where it has none. */
int test_case_right_number(const struct test_case *test_case, struct point at);

/* The program's own, likewise. */
int test_case_given_number(const struct test_case *test_case, struct point at);

#endif
