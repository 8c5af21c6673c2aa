/* The command line's progress bar, on standard error. It appears after a second, on a terminal. */
#ifndef CLI_PROGRESS_BAR_H
#define CLI_PROGRESS_BAR_H

#include "base/progress.h"

struct watcher progress_bar_watcher(void);

/*
 * For a solver that has a result to give when it is interrupted. This watcher stops the work at
 * Ctrl-C, which must be caught with signals_catch_interruption. The bar is left out on request.
 */
struct watcher progress_bar_solver_watcher(bool shows_bar);

/* Call this before writing to standard error. */
void progress_bar_wipe(void);

#endif
