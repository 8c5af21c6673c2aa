/* The command line's progress bar, on standard error. It appears after a second, on a terminal. */
#ifndef CLI_PROGRESS_BAR_H
#define CLI_PROGRESS_BAR_H

#include "base/progress.h"

struct watcher progress_bar_watcher(void);

/*
 * A watcher for a solver that still gives a result when interrupted. It stops the work at Ctrl-C,
 * which the caller must catch with signals_catch_interruption. `shows_bar` enables the bar.
 */
struct watcher progress_bar_solver_watcher(bool shows_bar);

/* Call this before writing to standard error. */
void progress_bar_wipe(void);

#endif
