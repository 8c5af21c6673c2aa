/* What marking finds, and the parts of marking that do not depend on the algorithm. */
#ifndef TEACH_VERDICT_H
#define TEACH_VERDICT_H

#include "search/result.h"
#include "teach/answer.h"

enum path_verdict {
    PATH_NONE,
    PATH_RIGHT,
    PATH_WRONG,
    PATH_UNREADABLE,
};

/* "none", "right", "wrong" and "unreadable". */
extern const char *const path_verdict_words[];

enum {
    MISTAKES_SIZE = 256,
    GUESSWORK_PERCENT = 15, /* the most that an answer earns if it is right only by chance */
};

struct verdict {
    bool is_blank;      /* nothing has been filled in */
    bool is_unreadable; /* all is right but the path, which cannot be read */
    bool is_for_other_room;
    bool is_misunderstood; /* it answers another question, and so earns at most half */
    enum path_verdict path;
    int marks, out_of;
    int followed;                 /* wrong cells or rows that got follow-through credit */
    struct error first;           /* the first wrong cell or step, and why; empty if all is right */
    struct point first_cell;      /* of a wave; or NOWHERE */
    char mistakes[MISTAKES_SIZE]; /* the usual mistakes that explain the answer, by name */
};

/* "blank", "unreadable", "wrong" or "right". */
const char *verdict_status(const struct verdict *verdict);

/* For a gradebook, to two decimals: four fifths go by the marks, and one for a right path. */
double verdict_grade(const struct verdict *verdict, double out_of);

/* Records that it is the answer to another room. `detail` follows those words. */
void verdict_set_other_room(struct verdict *verdict, const char *detail);

enum column {
    COLUMN_STEP,
    COLUMN_CELL,
    COLUMN_G,
    COLUMN_H,
    COLUMN_F,
    COLUMN_PARENT,
    COLUMN_COUNT,
};

struct remark {
    struct point at;  /* a cell of the grid, or a column and a row of the table */
    int order;        /* in which they were made */
    bool follows;     /* from an earlier slip, so it costs nothing */
    char reason[240]; /* may be empty */
};

/* All that is wrong, for the student to see. */
struct review {
    int *entries; /* the student's grid; NULL for a table */
    ARRAY(struct remark) remarks;
    struct error path_fault;
};

/* Does nothing without a review. False when memory runs out. */
bool review_add(struct review *review, struct remark remark, const char *reason);
void review_free(struct review *review);

/* The moves that a student may have had in mind: 8-way with each corner rule, and 4-way. */
enum {
    MOVE_RULES = 4
};
struct rules move_rule(struct rules rules, int index);

/* The ways in which a whole answer can depart from its task. */
enum deviation {
    CONVENTION,       /* the method is right, but it is written differently. It costs one mark */
    MISUNDERSTANDING, /* the method is wrong. It halves the marks */
};

struct deviations {
    int conventions, misunderstandings;
    char names[MISTAKES_SIZE];
};

static inline int deviations_count(const struct deviations *deviations)
{
    return deviations->conventions + deviations->misunderstandings;
}

void deviations_add(struct deviations *deviations, enum deviation kind, const char *format, ...)
    PRINTF_LIKE(3, 4);
void deviations_add_moves(struct deviations *deviations, struct rules used, struct rules set);

/* By enum cell_convention. */
extern const char *const cell_convention_names[];

#endif
