/*
 * A catalogue of common student bugs, used to explain why a program fails. Most are misconceptions:
 * the program correctly solves a slightly different problem, such as one without diagonal moves. To
 * test for one, we solve that problem too and see whether the program's answer is right for it. The
 * other bugs are recognised by a symptom, such as a path that is printed backwards.
 */
#ifndef TEACH_CHECK_KNOWN_BUGS_H
#define TEACH_CHECK_KNOWN_BUGS_H

#include "teach/check/test_case.h"

/* The task as a program may have understood it. A zeroed struct is the correct task. */
struct misconception {
    struct search_bugs bugs;
    bool changes_moves, only_for_4_way;
    enum moves moves;
    enum corners corners;
    bool swaps_ends;     /* it reads A and B as row and column */
    bool swaps_output;   /* it prints rows for columns */
    bool from_other_end; /* it searches from the opposite end to the right answer */
    bool any_goal_value;
};

struct known_bug {
    const char *words; /* completes the sentence "It looks as if ..." */
    unsigned tasks;    /* bit mask of the tasks that it applies to */
    bool (*shows)(const struct test_case *test_case); /* symptom test; NULL for a misconception */
    bool is_vague;        /* other bugs have that symptom too, so it is tried last */
    bool is_circumstance; /* the symptom depends on the room, not on the answer */
    struct misconception misconception;
};

/* The more likely bugs come first. The last entry has NULL for its words. */
extern const struct known_bug known_bugs[];

/* These bugs are found by experiments and timing (see diagnosis.c), so they are not in the list. */
extern const struct known_bug not_square, near_edge, far_edge, too_slow, endless;

bool known_bug_fits(const struct known_bug *known_bug, const struct test_case *test_case);

/* Returns true if A is on B, or if any agent starts on its goal. */
bool test_case_begins_on_goal(const struct test_case *test_case);

/* Returns true if the answer would be right under the misconception. Used by known_bug_fits. */
bool misconception_fits(const struct misconception *misconception,
                        const struct test_case *test_case);

#endif
