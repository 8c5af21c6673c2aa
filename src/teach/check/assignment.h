/* What a student's program is asked to do. The movement rules come from each room. */
#ifndef TEACH_CHECK_ASSIGNMENT_H
#define TEACH_CHECK_ASSIGNMENT_H

#include <stdio.h>

#include "map/room.h"
#include "posix/child/child.h"

enum task {
    TASK_WAVE,     /* number the room */
    TASK_PATH,     /* find the fewest steps */
    TASK_CHEAPEST, /* find the least cost */
    TASK_AGENTS,   /* bring every agent to its goal */
};

/* Ends with NULL. */
extern const char *const task_words[];

enum {
    ANY_ALGORITHM = ALGORITHM_WAVE /* the order of the visits is not judged */
};

struct assignment {
    enum task task;
    bool wants_optimal; /* for TASK_AGENTS: require the lowest sum of costs */
    struct program program;
    int algorithm;
};

typedef ARRAY(struct room) rooms_t;

void rooms_free(rooms_t *rooms);

/* The rules that the task's moves follow. */
struct rules assignment_rules(const struct assignment *assignment, const struct room *room);

/* Whether the algorithm that is asked for need not find a best path. */
bool assignment_takes_any_path(const struct assignment *assignment, const struct room *room);

/*
 * Copies the room, reduced to what the program's input format can express: floor, walls, terrain
 * (for TASK_CHEAPEST only), and either A and B or the agents. Fails with a reason if the room is
 * unsuitable for the task. After a failure there is nothing to free.
 */
bool assignment_set_in(const struct assignment *assignment, const struct room *room,
                       struct room *copy, struct error *error);

/* Returns the program's input for such a copy, or NULL if memory runs out. The caller frees it. */
char *assignment_input(const struct assignment *assignment, const struct room *room);

#endif
