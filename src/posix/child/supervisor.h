/*
 * The supervisor is a process that stands between us and somebody's program. Whatever the program
 * starts descends from the supervisor, which weighs them all, and ends them all: when the program
 * ends, when we ask, and when we die.
 */
#ifndef POSIX_CHILD_SUPERVISOR_H
#define POSIX_CHILD_SUPERVISOR_H

/* With each, what its number is. */
enum ending_kind {
    NOT_ENDED,
    ENDED_BY_ITSELF,  /* the exit status */
    ENDED_BY_SIGNAL,  /* which */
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
 * For a process that has just been forked. `streams` become the program's input, output and errors.
 * The end of the `lifeline` socket ends the program; then a struct ending is written to it.
 */
_Noreturn void supervisor_run(char *const *command, const int streams[3], int lifeline,
                              int megabytes);

#endif
