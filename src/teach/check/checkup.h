/* A student's program in a whole set of rooms: what passes, and for what does not, why. */
#ifndef TEACH_CHECK_CHECKUP_H
#define TEACH_CHECK_CHECKUP_H

#include "base/text.h"
#include "teach/check/suspects.h"

/* One way in which the program goes wrong. Rooms that fail alike share one. */
struct defect {
    const struct suspect *suspect; /* NULL if no usual bug fits */
    struct trial *smallest;
    bool is_smallest; /* false if the shrinking ran out of time */
    int first_test;   /* from whose room that was shrunk */
};

enum {
    NO_DEFECT = -1,
    TEST_NAME_SIZE = 100,
};

struct test {
    char name[TEST_NAME_SIZE]; /* no two are the same */
    rooms_t rooms;             /* the program must pass in all of them */
    struct trial *trial;       /* in the first room that fails, or else in the first */
    bool was_skipped;          /* after too many timeouts; it counts as one */
    int defect;
};

/* A checkup with only its assignment is empty. */
struct checkup {
    const struct assignment *assignment;
    ARRAY(struct test) tests;
    ARRAY(struct defect) defects;
    int passed, timeouts_in_a_row;
    bool runs_alone; /* the program has gone wrong beside a copy of itself */
};

/* Takes over the rooms of one test. Fails, saying why, if the task cannot be set in the first. */
bool checkup_add(struct checkup *checkup, const char *name, rooms_t *rooms, struct error *error);

/* Runs the tests one by one, in order. Fails as trial_run does. */
bool checkup_run(struct checkup *checkup, int test, struct error *error);

/* After all have run, finds the defects. That runs the program many more times. */
bool checkup_diagnose(struct checkup *checkup, struct error *error);

/* What is wrong, in a sentence or two, as of the smallest room. */
void defect_describe(const struct defect *defect, struct message *words);
void test_describe(const struct checkup *checkup, const struct test *test, struct message *words);

void checkup_free(struct checkup *checkup);

/* For diagnosis.c. NULL, with the cause, if the trial cannot be prepared. */
struct trial *checkup_new_trial(const struct checkup *checkup, const struct room *room,
                                double solving_seconds, struct error *error);
void checkup_free_trial(struct trial *trial);
void checkup_free_defect(const struct checkup *checkup, const struct defect *defect);

#endif
