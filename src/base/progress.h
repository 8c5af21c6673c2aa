/*
 * Progress and cancelling. Any loop that may take long calls progress_report, which says how far
 * it has come and returns false if it should stop. The loop does not know who is listening. That is
 * the calling thread's current watcher: the editor's progress bar, the command line's, or a
 * background job (job.h). With no watcher, the calls do nothing and never ask to stop.
 *
 * Work that is stopped frees what it holds and returns false, just as it does when memory runs out.
 * The caller that makes the error uses FAIL_UNFINISHED, which tells the two apart.
 */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "base/error.h"

struct watcher {
    double delay;    /* the seconds before the first call of `show` */
    double interval; /* between later calls; if both are 0, every report is passed on */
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

/* Makes the watcher current. A zeroed watcher lets work run that must not be interrupted. */
void progress_begin(struct progress *progress, struct watcher watcher);

/* Makes the previous watcher current again. Returns whether this one has asked to stop. */
bool progress_end(struct progress *progress);

/* Hides the current watcher for good, when something else needs the screen. */
void progress_hide(void);

/*
 * For the outermost loop: `done` of `total` steps are done, and the words describe the next one. A
 * total of 0 means that it is unknown. Returns false if the work should stop.
 */
bool progress_step(long long done, long long total, const char *format, ...) PRINTF_LIKE(3, 4);

/* For inner loops: how much of the present step is done. Returns false if the work should stop. */
bool progress_report(long long done, long long total);

/* The same for a loop whose rounds are too short to read the clock in each. */
static inline bool progress_report_seldom(int round, long long done, long long total)
{
    return round % 1024 != 0 || progress_report(done, total);
}

/* The condition of a loop over rows. Afterwards, progress_is_stopped says if some were left out. */
static inline bool progress_goes_on(int row, int rows)
{
    return row < rows && progress_report(row, rows);
}

bool progress_is_stopped(void);

/* For work that has returned false, and that can either be stopped or run out of memory. */
#define FAIL_UNFINISHED(error) (progress_is_stopped() ? FAIL_STOPPED(error) : FAIL_NO_MEMORY(error))

#endif
