/*
 * Marks a downloaded folder of hand-ins (submitted files). Each file is matched to a student (see
 * authors.c) and marked against that student's room. A wrong answer is also compared with the other
 * rooms, to detect copying. If a student has several files, a real answer to the right room is
 * preferred, then the latest file, and then the higher grade.
 */
#ifndef TEACH_CLASS_HAND_INS_H
#define TEACH_CLASS_HAND_INS_H

#include "base/text.h"
#include "teach/class/class.h"
#include "teach/verdict.h"

enum {
    NO_STUDENT = -1
};

struct hand_in {
    char path[TEXT_PATH_SIZE];
    int own_part;     /* offset in `path` of the part that may identify the student */
    long long serial; /* a course system's number for the file, which rises with time; or 0 */
    double time;      /* when the file was changed */

    struct answer answer;
    int author;
    int sender;          /* the student in the file name, if not the author; or NO_STUDENT */
    struct message note; /* any doubt about the author; or empty */
    bool is_marked;
    struct verdict verdict;
    struct error cause; /* why it is not marked */
    bool is_replaced;   /* another hand-in by the same author counts instead */
};

struct marking {
    class_t class;             /* may be empty, if there is one room for all */
    const struct room *shared; /* the room for all; NULL if each student has their own */
    bool trusts_algorithm;     /* if false, assume the wave unless the answer has a table */
    ARRAY(struct hand_in) hand_ins;
};

/* Adds a file, or all files in a folder and the folders in it. */
bool marking_gather(struct marking *marking, const char *path, struct error *error);

/* Reads and marks them all. Fails only when memory runs out. */
bool marking_run(struct marking *marking, struct error *error);

/* Returns the student's hand-in that counts, even if it could not be marked; NULL if none. */
const struct hand_in *marking_hand_in_of(const struct marking *marking, int student);

/* Returns the room to mark the answer against. It shares the original's cells; do not free it. */
struct room marking_room(const struct marking *marking, int student, const struct answer *answer);

/* "right", "wrong", "blank", "unreadable" or "replaced". */
const char *hand_in_status(const struct hand_in *hand_in);

void marking_free(struct marking *marking);

/* Sets the hand-in's author and serial, and its note if the author is in doubt. */
void marking_find_author(const struct marking *marking, struct hand_in *hand_in);

/* Returns the student in `among` whose room the answer fits best; NO_STUDENT if none, or a tie. */
int marking_find_room(const struct marking *marking, const struct answer *answer,
                      const struct students *among);

#endif
