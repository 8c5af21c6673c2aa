/* What a student's program is asked to do. The rules of the moves are each room's own. */
#ifndef TEACH_CHECK_ASSIGNMENT_H
#define TEACH_CHECK_ASSIGNMENT_H

#include <stdio.h>

#include "map/room.h"
#include "posix/child/child.h"

enum task {
    TASK_WAVE,     /* number the room */
    TASK_PATH,     /* find the fewest steps */
    TASK_CHEAPEST, /* find the least cost */
    TASK_AGENTS,   /* get all home */
};

/* Ends with NULL. */
extern const char *const task_words[];

struct assignment {
    enum task task;
    bool wants_optimal; /* of agents: the least sum of costs */
    struct program program;
};

typedef ARRAY(struct room) rooms_t;

void rooms_free(rooms_t *rooms);

/* The rules that the task's moves follow. */
struct rules assignment_rules(const struct assignment *assignment, const struct room *room);

/*
 * Makes `copy` the room as the protocol can tell it: only floor, walls and, where it counts,
 * terrain, with only the ends that the task has. Fails, saying why, if the task cannot be set in
 * it. A failure leaves nothing to free.
 */
bool assignment_set_in(const struct assignment *assignment, const struct room *room,
                       struct room *copy, struct error *error);

/* The program's input, for such a copy. The caller frees it. NULL when memory runs out. */
char *assignment_input(const struct assignment *assignment, const struct room *room);

#endif
