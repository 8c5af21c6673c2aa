/*
 * Somebody's program, started without a shell, and talked to through pipes. It may crash, loop,
 * print without end, ignore its input or start others. It is no sandbox: the program can do all
 * that its user can.
 */
#ifndef POSIX_CHILD_CHILD_H
#define POSIX_CHILD_CHILD_H

#include <sys/types.h>

#include "base/array.h"
#include "base/error.h"
#include "base/text.h"
#include "posix/child/supervisor.h"

struct program {
    char *const *command; /* ends with NULL */
    double seconds;
    int megabytes; /* of memory, with all that it starts; held only on Linux */
};

/* Once it has items, a zero follows the last. */
typedef ARRAY(char) chars_t;

struct child {
    struct ending ending;
    chars_t output, errors; /* what has come; the caller may take from them. They hold no zeros */

    pid_t supervisor;
    int lifeline;
    int ours[3], its[3]; /* the two ends of its input, output and errors */
    chars_t unsent;
    int sent;
    bool input_is_whole;
};

/* It must be freed even after a failure. A program that is not there shows only in its ending. */
bool child_start(struct child *child, const struct program *program, struct error *error);

/* Queues input. False when memory runs out. */
bool child_send(struct child *child, const char *text);

/* Waits at most so long for something to happen, and moves what bytes it can. False likewise. */
bool child_exchange(struct child *child, double seconds);

/* Ends it and all that it has started, for this reason, unless it has ended. */
void child_end(struct child *child, struct ending ending);
void child_free(struct child *child);

/* A whole run on one input, until it ends, passes a limit, or the work is stopped. */
bool child_run(struct child *child, const struct program *program, const char *input,
               int output_megabytes, struct error *error);

/* Fails if it could not be started at all. */
bool child_check_started(const struct child *child, const struct program *program,
                         struct error *error);

/* "it exited with status 1", and for one that died, the last words of its errors. */
void child_describe_ending(const struct child *child, struct message *words);

#endif
