#include "base/job.h"

#include <stddef.h>

#include "base/progress.h"
#include "host/threads.h"

static bool record_progress(void *context, const char *words, double done)
{
    struct job *job = context;
    atomic_store_explicit(&job->percent, done < 0 ? 0 : (int)(99.9 * done), memory_order_relaxed);
    thread_yield();
    return !atomic_load_explicit(&job->must_stop, memory_order_relaxed);
}

static void run(void *context)
{
    struct job *job = context;
    struct progress progress;
    progress_begin(&progress, (struct watcher){.show = record_progress, .context = job});
    job->work(job->context);
    progress_end(&progress);
}

bool job_try_start(struct job *job, void (*work)(void *context), void *context)
{
    *job = (struct job){.work = work, .context = context};
    job->thread = thread_start(run, job);
    return job->thread;
}

void job_run(struct job *job, void (*work)(void *context), void *context)
{
    enum {
        QUICK_MILLISECONDS = 40
    };
    *job = (struct job){.work = work, .context = context};
    if (threads_take_turns && job_try_start(job, work, context))
        job_wait(job, QUICK_MILLISECONDS);
    else
        run(job);
}

void job_start(struct job *job, void (*work)(void *context), void *context)
{
    if (!job_try_start(job, work, context))
        run(job);
}

bool job_wait(struct job *job, int milliseconds)
{
    if (job->thread && thread_wait(job->thread, milliseconds))
        job_finish(job);
    return !job->thread;
}

void job_finish(struct job *job)
{
    if (job->thread)
        thread_join(job->thread);
    job->thread = NULL;
}

void job_stop(struct job *job)
{
    job->must_stop = true;
    job_finish(job);
}
