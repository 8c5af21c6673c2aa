/*
 * The supervisor is a process between us and a user's program. Everything that the program starts
 * is a descendant of the supervisor, which adds up their memory use and kills them all when the
 * program ends, when we ask, or when we die. It detects the last two through a socket, the
 * lifeline, which reaches end of file in both cases.
 */
#ifndef POSIX_CHILD_SUPERVISOR_H
#define POSIX_CHILD_SUPERVISOR_H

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
 * Call this in a newly forked process. `streams` become the program's stdin, stdout and stderr. End
 * of file on `lifeline` kills the program. However it ends, a struct ending is then written to
 * `lifeline`.
 */
_Noreturn void supervisor_run(char *const *command, const int streams[3], int lifeline,
                              int megabytes);

#endif
