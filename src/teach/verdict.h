/* The results of marking, and the marking helpers that do not depend on the algorithm. */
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
    bool
        is_misunderstood; /* it answers another question, and so earns at most the scheme's share */
    struct scheme scheme;
    enum path_verdict path;
    int marks, out_of;
    int followed;                 /* wrong cells or rows that got follow-through credit */
    struct error first;           /* the first wrong cell or step, and why; empty if all is right */
    struct point first_cell;      /* first wrong cell of a numbered grid; or NOWHERE */
    char mistakes[MISTAKES_SIZE]; /* names of the common mistakes that explain the answer */
    bool first_names_mistakes;    /* `first` already says all that `mistakes` does */
};

/* "blank", "unreadable", "wrong" or "right". */
const char *verdict_status(const struct verdict *verdict);

/* What is left of some marks after a misunderstanding. */
static inline int verdict_misunderstood(struct scheme scheme, int marks)
{
    return marks * scheme.misunderstanding / 100;
}

/* Returns a grade to two decimals, from the marks and the path as the scheme weighs them. */
double verdict_grade(const struct verdict *verdict, double out_of);

/* Records that the answer belongs to another room. `detail` is appended to that message. */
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
    int order;        /* position of the cell or row in the order of the search */
    bool follows;     /* it follows from an earlier slip, so it costs nothing */
    char reason[240]; /* may be empty */
};

/* Every fault in an answer, for the student's feedback sheet. */
struct review {
    int *entries; /* the student's grid; NULL for a table */
    ARRAY(struct remark) remarks;
    struct error path_fault;
};

/* Does nothing if `review` is NULL. Returns false if memory runs out. */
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
    MISUNDERSTANDING, /* the method is wrong. By default it halves the marks */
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

#endif
