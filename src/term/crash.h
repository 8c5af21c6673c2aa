/* Restores the terminal when the program crashes, without curses, whose state may be corrupt. */
#ifndef TERM_CRASH_H
#define TERM_CRASH_H

#include <termios.h>

/* Installs handlers so that a crash writes `farewell` to standard output and restores `modes`. */
void crash_guard(int terminal, const struct termios *modes, const char *farewell);

void crash_unguard(void);

#endif
