/* Runs a user's mouse program in one maze, as a child process, and records the result. */
#ifndef MOUSE_RUN_H
#define MOUSE_RUN_H

#include "base/error.h"
#include "map/room.h"
#include "mouse/drawings.h"
#include "mouse/mouse.h"
#include "posix/child/child.h"

/* protocol.c carries out the commands of the mouse's program. */

struct session {
    struct mouse mouse;
    struct drawings drawings;
    bool is_reset_due; /* the user has requested a reset; the program has not yet sent ackReset */
    char reply[32];    /* the reply to the last command, with its newline; may be empty */
};

/* Executes one line. Returns false, with the reason, if it is not a valid command. */
bool session_obey(struct session *session, const char *line, struct error *error);

struct mouse_setup {
    struct program program; /* program.seconds is the longest allowed gap between commands */
    int most_motions;
};

enum mouse_status {
    MOUSE_SOLVED,
    MOUSE_UNSOLVED,
    MOUSE_CRASHED, /* its program has died */
    MOUSE_TIMEOUT,
};

/* "solved", "unsolved", "crashed" and "timeout". */
extern const char *const mouse_status_words[];

/* The state after a motion, with all drawing and logging up to the next. Entry 0 is the start. */
struct moment_of_run {
    struct mouse mouse;
    int strokes, log_count;
    bool is_reset_due;
};

/* The caller sets the first six members and zeroes the rest. The struct must not be moved. */
struct mouse_run {
    const struct mouse_setup *setup;
    const struct grid *maze;
    struct rect goal;
    bool keeps_history;
    const int *resets; /* the motions after which the user requests a reset */
    int reset_count;

    struct session session;
    ARRAY(struct moment_of_run) history;
    ARRAY(char *) log;

    enum mouse_status status;
    int shortest;              /* in squares; -1 if the goal cannot be reached */
    struct message ending;     /* why the run ended; empty if it ended normally */
    struct message complaint;  /* describes the first bad command; empty if none */
    bool ending_has_complaint; /* `ending` already quotes `complaint` */
    int lines, bad_lines;
};

/* Returns false, with the reason, unless the room is a maze that a mouse can run in. */
bool mouse_check_maze(const struct room *room, struct error *error);

/* Fails only if the program cannot be started or memory runs out. Free the run even then. */
bool mouse_run(struct mouse_run *run, struct error *error);
void mouse_run_free(struct mouse_run *run);

#endif
