/* Splits a student program's output into its answer, its `visit` lines and its log. */
#ifndef TEACH_CHECK_REPLY_H
#define TEACH_CHECK_REPLY_H

#include "agents/solution.h"
#include "teach/answer.h"
#include "teach/check/assignment.h"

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

#endif
