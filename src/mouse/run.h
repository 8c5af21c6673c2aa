/* One run of somebody's program in one maze. */
#ifndef MOUSE_RUN_H
#define MOUSE_RUN_H

#include "map/room.h"
#include "mouse/protocol.h"
#include "posix/child/child.h"

struct mouse_setup {
    struct program program; /* its seconds are how long it may be silent */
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

/* After a motion, with all that was drawn and logged until the next. The first is before any. */
struct moment_of_run {
    struct mouse mouse;
    int strokes, log_count;
    bool is_reset_due;
};

/* The caller sets the first five, and leaves the rest zeroed. It must stay where it was made. */
struct mouse_run {
    const struct mouse_setup *setup;
    const struct grid *maze;
    bool keeps_history;
    const int *resets; /* the user asks for one after each of these motions */
    int reset_count;

    struct session session;
    ARRAY(struct moment_of_run) history;
    ARRAY(char *) log;

    enum mouse_status status;
    int shortest;              /* in squares; -1 if the goal cannot be reached */
    struct message ending;     /* why the run has ended, unless all is well; or empty */
    struct message complaint;  /* about its first bad command; or empty */
    bool ending_has_complaint; /* the ending quotes that complaint */
    int lines, bad_lines;
};

/* Fails, saying why, unless a mouse can run in it. */
bool mouse_check_maze(const struct room *room, struct error *error);

/* Fails only if the program cannot be started, or memory runs out. It must be freed even then. */
bool mouse_run(struct mouse_run *run, struct error *error);
void mouse_run_free(struct mouse_run *run);

#endif
