/*
 * Progress reporting and cancellation. Any loop that may take long calls progress_report, which
 * records how far it has come and returns false if it should stop. The report goes to the calling
 * thread's current watcher: the editor's progress bar, the command line's, or a background job
 * (job.h). The loop need not know which. With no watcher, the calls do nothing and return true.
 *
 * Cancelled work frees what it holds and returns false, just as it does when memory runs out. The
 * caller that sets the error uses FAIL_UNFINISHED, which tells the two cases apart.
 */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "base/error.h"

struct watcher {
    double delay;    /* the seconds before the first call of `show` */
    double interval; /* seconds between later calls; if both are 0, every report is shown */
    /* `done` is from 0 to 1, or negative if it is unknown. Returning false stops the work. */
    bool (*show)(void *context, const char *words, double done);
    void (*hide)(void *context); /* called at the end, if anything was shown; may be NULL */
    void *context;
};

/* The state of one watcher. Only progress.c reads it. */
struct progress {
    struct watcher watcher;
    struct progress *outer;
    double due;
    bool has_shown, is_stopped;
    long long step, steps;
    char words[80];
};

/* Makes the watcher current. Use a zeroed watcher around work that must not be interrupted. */
void progress_begin(struct progress *progress, struct watcher watcher);

/* Makes the previous watcher current again. Returns whether this one has asked to stop. */
bool progress_end(struct progress *progress);

/* For a host whose threads share their thread-local variables: swaps in another thread's watcher.
 */
struct progress *progress_exchange(struct progress *progress);

/* Hides and disables the current watcher, when something else needs the screen. */
void progress_hide(void);

/*
 * For the outermost loop: `done` of `total` steps are done, and the formatted text describes the
 * next step. `total` is 0 if it is unknown. Returns false if the work should stop.
 */
bool progress_step(long long done, long long total, const char *format, ...) PRINTF_LIKE(3, 4);

/* For inner loops: how much of the present step is done. Returns false if the work should stop. */
bool progress_report(long long done, long long total);

/* Like progress_report, but reports only every 1024th round, so tight loops stay fast. */
static inline bool progress_report_seldom(int round, long long done, long long total)
{
    return round % 1024 != 0 || progress_report(done, total);
}

/* A loop condition: `row < rows` and not cancelled. Check progress_is_stopped after the loop. */
static inline bool progress_goes_on(int row, int rows)
{
    return row < rows && progress_report(row, rows);
}

bool progress_is_stopped(void);

/* Sets the error after work has returned false: either "cancelled" or "out of memory". */
#define FAIL_UNFINISHED(error) (progress_is_stopped() ? FAIL_STOPPED(error) : FAIL_NO_MEMORY(error))

#endif
