/*
 * Runs a user's program without a shell, and talks to it through non-blocking pipes. The program
 * may crash, loop, print without end, ignore its input or start other processes, so it runs under a
 * supervisor (supervisor.c) with limits. This is not a sandbox: the program can do anything that
 * its user can.
 */
#ifndef POSIX_CHILD_CHILD_H
#define POSIX_CHILD_CHILD_H

#include <sys/types.h>

#include "base/array.h"
#include "base/error.h"
#include "base/text.h"

/* supervisor.c has the process that stands between wavefront and the program. */

/* How a program ended. Each comment says what `number` means in struct ending. */
enum ending_kind {
    NOT_ENDED,
    ENDED_BY_ITSELF,  /* the exit status */
    ENDED_BY_SIGNAL,  /* the signal number */
    ENDED_UNSTARTED,  /* an errno value */
    ENDED_FOR_MEMORY, /* megabytes */
    ENDED_FOR_OUTPUT, /* megabytes */
    ENDED_FOR_TIME,   /* milliseconds */
    ENDED_BY_US,
};

struct ending {
    enum ending_kind kind;
    int number;
};

/*
 * Returns the supervisor's ID, or -1 and sets errno. `streams` become the program's stdin, stdout
 * and stderr. End of file on `lifeline` kills the program. However it ends, a struct ending is then
 * written to `lifeline`.
 */
pid_t supervisor_start(char *const *command, const int streams[3], int lifeline, int megabytes);

struct program {
    char *const *command; /* ends with NULL */
    double seconds;
    int megabytes; /* memory limit, including its descendants; enforced only on Linux */
};

/* A character buffer. Received text is kept NUL-terminated. */
typedef ARRAY(char) chars_t;

struct child {
    struct ending ending;
    chars_t output, errors; /* received text, with NULs turned into '?'; callers may consume it */

    pid_t supervisor;
    int lifeline;
    int ours[3], its[3]; /* our ends and the program's ends of its three pipes */
    chars_t unsent;
    int sent;
    bool input_is_whole;
};

/*
 * Starts the program. Call child_free even if this fails. A program that cannot be executed does
 * not fail here: it ends later with ENDED_UNSTARTED.
 */
bool child_start(struct child *child, const struct program *program, struct error *error);

/* Queues input. False when memory runs out. */
bool child_send(struct child *child, const char *text);

/* Sends and receives what it can, waiting up to `seconds`. False when memory runs out. */
bool child_exchange(struct child *child, double seconds);

/* Kills the program and its descendants and records `ending`, unless it has already ended. */
void child_end(struct child *child, struct ending ending);
void child_free(struct child *child);

/*
 * Runs the program on one input until it ends, exceeds a limit or is cancelled. Returns false only
 * if it cannot be started or memory runs out; otherwise `child->ending` tells what happened.
 */
bool child_run(struct child *child, const struct program *program, const char *input,
               int output_megabytes, struct error *error);

/* Returns false, with a hint in the error, if the program could not be started. */
bool child_check_started(const struct child *child, const struct program *program,
                         struct error *error);

/* Describes how the program ended, such as "it exited with status 1", quoting its last error. */
void child_describe_ending(const struct child *child, struct message *words);

#endif
