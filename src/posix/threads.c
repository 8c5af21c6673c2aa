/* The host's clock and threads, on POSIX. */
#include "host/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "host/clock.h"

struct thread {
    void (*work)(void *context);
    void *context;
    pthread_t id;
    pthread_mutex_t lock; /* guards `has_ended` */
    pthread_cond_t ended;
    bool has_ended;
};

static pthread_mutex_t shared_lock = PTHREAD_MUTEX_INITIALIZER;

double clock_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void *run(void *context)
{
    struct thread *thread = context;
    thread->work(thread->context);
    pthread_mutex_lock(&thread->lock);
    thread->has_ended = true;
    pthread_cond_signal(&thread->ended);
    pthread_mutex_unlock(&thread->lock);
    return NULL;
}

static void free_thread(struct thread *thread)
{
    pthread_cond_destroy(&thread->ended);
    pthread_mutex_destroy(&thread->lock);
    free(thread);
}

struct thread *thread_start(void (*work)(void *context), void *context)
{
    struct thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (struct thread){.work = work, .context = context};
    pthread_mutex_init(&thread->lock, NULL);
    pthread_cond_init(&thread->ended, NULL);
    if (pthread_create(&thread->id, NULL, run, thread) == 0)
        return thread;
    free_thread(thread);
    return NULL;
}

bool thread_wait(struct thread *thread, int milliseconds)
{
    enum {
        MILLION = 1000000,
        BILLION = 1000000000,
    };
    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    long long nanoseconds = limit.tv_nsec + (long long)milliseconds * MILLION;
    limit = (struct timespec){limit.tv_sec + nanoseconds / BILLION, nanoseconds % BILLION};

    pthread_mutex_lock(&thread->lock);
    while (!thread->has_ended && pthread_cond_timedwait(&thread->ended, &thread->lock, &limit) == 0)
        continue;
    bool has_ended = thread->has_ended;
    pthread_mutex_unlock(&thread->lock);
    return has_ended;
}

void thread_join(struct thread *thread)
{
    pthread_join(thread->id, NULL);
    free_thread(thread);
}

const bool threads_take_turns = false;

void thread_yield(void)
{
}

void threads_lock(void)
{
    pthread_mutex_lock(&shared_lock);
}

void threads_unlock(void)
{
    pthread_mutex_unlock(&shared_lock);
}
