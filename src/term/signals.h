/*
 * The self-pipe trick. A signal handler can safely do very little, so it only writes the signal's
 * number to a pipe. The event loop waits on that pipe and the keyboard together, and handles the
 * signal in ordinary code.
 */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "base/error.h"

/* Call this before curses starts. Curses' own handlers would leave mouse reporting on at exit. */
bool signals_catch(struct error *error);

/* Catches only SIGINT and SIGTERM, for a subcommand that prints something when it is stopped. */
bool signals_catch_interruption(struct error *error);

enum wake {
    WAKE_TIME,
    WAKE_SIGNAL,
    WAKE_INPUT,
};

/* Sleeps until `descriptor` is readable, a signal arrives or `seconds` (may be infinite) pass. */
enum wake signals_wait(int descriptor, double seconds);

/* The next signal that has come, or 0. */
int signals_next(void);

/* Stops the process as Ctrl-Z would, and returns when it is continued. */
void signals_stop_process(void);

/* Ends the process as the signal would have, had it not been caught. */
void signals_die_of(int number);

#endif
