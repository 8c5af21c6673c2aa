/* A folder of hand-ins, as it was downloaded: whose each one is, and its marks. */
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
    int own_part;     /* of the path: where the names begin that the student or a system chose */
    long long serial; /* a course system's number for the file, which rises with time; or 0 */
    double time;      /* when the file was changed */

    struct answer answer;
    int author;
    int sender;          /* whom the file's own name points to, if that is another; or NO_STUDENT */
    struct message note; /* a doubt about that; or empty */
    bool is_marked;
    struct verdict verdict;
    struct error cause; /* why it is not marked */
    bool is_replaced;   /* by another of its author's */
};

struct marking {
    class_t class;             /* may be empty, if there is one room for all */
    const struct room *shared; /* that room; NULL if each has their own */
    bool trusts_algorithm;     /* of the rooms. If not, it is the wave, unless a table comes in */
    ARRAY(struct hand_in) hand_ins;
};

/* Adds a file, or all files in a folder and the folders in it. */
bool marking_gather(struct marking *marking, const char *path, struct error *error);

/* Reads and marks them all. Fails only when memory runs out. */
bool marking_run(struct marking *marking, struct error *error);

/* The student's that counts, even if it could not be marked; NULL if there is none. */
const struct hand_in *marking_hand_in_of(const struct marking *marking, int student);

/* The room that it is marked in. It borrows the cells. */
struct room marking_room(const struct marking *marking, int student, const struct answer *answer);

/* "right", "wrong", "blank", "unreadable" or "replaced". */
const char *hand_in_status(const struct hand_in *hand_in);

void marking_free(struct marking *marking);

/* For marking_run: sets its author and its serial, and its note if there is a doubt. */
void marking_find_author(const struct marking *marking, struct hand_in *hand_in);

/* Likewise: of these, the one whose room the answer fits best, if it fits; or NO_STUDENT. */
int marking_find_room(const struct marking *marking, const struct answer *answer,
                      const struct students *among);

#endif
