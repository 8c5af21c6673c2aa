/*
 * A job runs an ordinary blocking function on a background thread, so that its owner can keep
 * handling input. The function needs no special code. It reports progress as all long work does
 * (progress.h), and the job acts as its watcher: it records the percentage and passes on any
 * request to stop.
 */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include <stdatomic.h>
#include <stdbool.h>

/* A zeroed job is idle. One that is running must not be moved in memory. */
struct job {
    struct thread *thread; /* NULL while the job is idle; only the owner reads this */
    void (*work)(void *context);
    void *context;
    atomic_bool must_stop;
    atomic_int percent;
};

/* Runs `work` on a new thread. Returns false, without running it, if no thread can be started. */
bool job_try_start(struct job *job, void (*work)(void *context), void *context);

/*
 * Runs `work`, which is expected to be quick, and returns when it has ended. Only where threads
 * take turns, and a wrong guess would freeze everything, may it return with the job still running.
 */
void job_run(struct job *job, void (*work)(void *context), void *context);

/* Runs `work` on a new thread if one can be started, and otherwise on the calling thread. */
void job_start(struct job *job, void (*work)(void *context), void *context);

static inline bool job_is_running(const struct job *job)
{
    return job->thread;
}

/* Waits up to `milliseconds`. True if the job is now idle, so its results are safe to read. */
bool job_wait(struct job *job, int milliseconds);

/* Waits until the work has ended. */
void job_finish(struct job *job);

/* Asks the work to stop, and waits until it has. */
void job_stop(struct job *job);

#endif
