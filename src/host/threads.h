/*
 * Background work, from the host. A host without threads returns NULL from thread_start and makes
 * the lock do nothing. The core then does all its work on the calling thread.
 */
#ifndef HOST_THREADS_H
#define HOST_THREADS_H

#include <stdbool.h>

struct thread;

/* Runs `work` on a new thread. Returns NULL, without running it, if no thread can be started. */
struct thread *thread_start(void (*work)(void *context), void *context);

/* Waits up to `milliseconds`, and returns whether the work has ended. */
bool thread_wait(struct thread *thread, int milliseconds);

/* Waits until the work has ended, and frees the thread. */
void thread_join(struct thread *thread);

/* Whether a thread runs only while another waits for it. Such a thread must call thread_yield. */
extern const bool threads_take_turns;
void thread_yield(void);

/* A single process-wide mutex, which guards the small amount of data that threads share. */
void threads_lock(void);
void threads_unlock(void);

#endif
