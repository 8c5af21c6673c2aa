/* One run of a student's program in one room, and the verdict on it. */
#ifndef TEACH_CHECK_TEST_CASE_H
#define TEACH_CHECK_TEST_CASE_H

#include "agents/solution.h"
#include "teach/answer.h"
#include "teach/check/assignment.h"
#include "teach/distance_field.h"

/* reply.c reads what a student's program has printed. */

struct visit {
    struct point at;
    double value; /* NAN if it gave none */
};

/* A zeroed reply is empty. */
struct reply {
    struct answer answer;  /* the numbered rows */
    struct solution paths; /* one for each `path` line */
    bool says_no_path;
    char unreadable[200]; /* the message about a path line that cannot be read; or empty */
    ARRAY(struct visit) visits;
    ARRAY(const char *)
    log;               /* other lines, then stderr; they point into `output` and `errors` */
    char excerpt[600]; /* the first lines of its output, safe to show */
    chars_t output, errors;
};

/* Takes ownership of the child's output. Returns false if memory runs out. */
bool reply_read(struct reply *reply, struct child *child, enum task task, const struct room *room);
void reply_free(struct reply *reply);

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
    FLAW_NO_ANSWER, /* no answer, or an unreadable one */
    FLAW_NUMBER,
    FLAW_GIVES_UP, /* it says that there is no path */
    FLAW_START,
    FLAW_MOVE,
    FLAW_END,
    FLAW_COSTS_MORE,
    FLAW_ORDER, /* the path is right, but the visits are not those of the algorithm */
    FLAW_PLAN,  /* the agents' plan breaks a rule */
};

/* A test case has pointers into itself, so it must not be moved or copied. */
struct test_case {
    const struct assignment *assignment;
    struct room room; /* the room as it was given to the program */

    /* A right answer. */
    struct solution right;       /* has no paths if the room has no solution */
    struct distance_field costs; /* from B for the wave, and otherwise from A; not for agents */

    struct reply reply;
    int *entries; /* the program's numbers; NULL unless they form a grid of the room's size */
    double seconds;

    enum test_case_status status;
    enum flaw flaw;
    struct message fault;  /* a description, such as "the path ends at 1,2, ..." */
    struct point place;    /* first wrong cell, possibly outside the room; or NOWHERE */
    int step;              /* the step or tick of that error */
    int agents_at_odds[2]; /* the agents to blame for a FLAW_PLAN */
};

/*
 * Adapts the room to the task and computes a right answer, spending at most `solving_seconds` on a
 * plan for agents. Fails with a reason if it cannot. The test case must be freed even then.
 */
bool test_case_prepare(struct test_case *test_case, const struct assignment *assignment,
                       const struct room *room, double solving_seconds, struct error *error);

/* Runs and judges the program. Fails only if it cannot be started or memory runs out. */
bool test_case_run(struct test_case *test_case, double seconds, struct error *error);

void test_case_free(struct test_case *test_case);

/* Judges the reply, for test_case_run. Returns false if memory runs out. */
bool test_case_judge(struct test_case *test_case);

/* The part of that for an assignment that names an algorithm. */
bool test_case_judge_visits(struct test_case *test_case);

/* Returns the correct wave number for a cell, or ENTRY_BLANK if the wave does not reach it. */
int test_case_right_number(const struct test_case *test_case, struct point at);

/* Returns the number that the program gave a cell, or ENTRY_BLANK if it gave none. */
int test_case_given_number(const struct test_case *test_case, struct point at);

#endif
