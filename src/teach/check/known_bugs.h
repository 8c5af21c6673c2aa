/*
 * The usual bugs. Most are another misconception of the rules, which an answer fits if it is right
 * by that misconception. The rest are known by a symptom.
 */
#ifndef TEACH_CHECK_KNOWN_BUGS_H
#define TEACH_CHECK_KNOWN_BUGS_H

#include "teach/check/test_case.h"

/* The task as a program may have understood it. All zeros are the true one. */
struct misconception {
    struct search_bugs bugs;
    bool changes_moves, only_for_4_way;
    enum moves moves;
    enum corners corners;
    bool swaps_ends;     /* it reads A and B as row and column */
    bool swaps_output;   /* it prints rows for columns */
    bool from_other_end; /* it spreads from the end that the right answer does not */
    bool any_goal_value;
};

struct known_bug {
    const char *words; /* they go on from "It looks as if " */
    unsigned tasks;    /* a bit for each */
    bool (*shows)(
        const struct test_case *test_case); /* its symptom; NULL if it is a misconception */
    bool is_vague;        /* other bugs have that symptom too, so it is tried last */
    bool is_circumstance; /* it is the room that shows it, whatever the answer */
    struct misconception misconception;
};

/* The likelier come first. Ends with an entry that has no words. */
extern const struct known_bug known_bugs[];

/* These are found by trying other rooms. */
extern const struct known_bug not_square, near_edge, far_edge, too_slow, endless;

bool known_bug_fits(const struct known_bug *known_bug, const struct test_case *test_case);

/* A, or some agent. */
bool test_case_begins_on_goal(const struct test_case *test_case);

/* For known_bug_fits: whether the answer would be right if the task were so. */
bool misconception_fits(const struct misconception *misconception,
                        const struct test_case *test_case);

#endif
