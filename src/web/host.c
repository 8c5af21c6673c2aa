/*
 * The host's clock, threads, Unicode and saving, in a browser. Files are in Emscripten's memory.
 *
 * A page that is opened from a file cannot have real threads. Each thread is therefore a fiber: a
 * function with a stack of its own, which runs only while somebody waits for it, and hands control
 * back from thread_yield when that wait is over. The core cannot tell the difference.
 */
#include <emscripten.h>
#include <emscripten/fiber.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/progress.h"
#include "host/clock.h"
#include "host/safe_save.h"
#include "host/threads.h"
#include "host/unicode.h"
#include "web/page.h"

enum {
    STACK_SIZE = 1 << 20,
    SAVED_CALLS_SIZE = 1 << 16, /* for the calls that were under way when a fiber was left */
};

struct thread {
    _Alignas(16) char stack[STACK_SIZE];
    char saved_calls[SAVED_CALLS_SIZE];
    emscripten_fiber_t fiber;
    void (*work)(void *context);
    void *context;
    struct progress *progress; /* its current watcher, while it is not running */
    double deadline;
    bool has_ended;
};

static emscripten_fiber_t main_fiber;
static struct thread *running; /* NULL on the main fiber */

const bool threads_take_turns = true;

double clock_seconds(void)
{
    return emscripten_get_now() / 1000;
}

static void run(void *context)
{
    struct thread *thread = context;
    thread->work(thread->context);
    thread->has_ended = true;
    emscripten_fiber_swap(&thread->fiber, &main_fiber);
}

/* A thread cannot start another, which could only take turns with it anyway. */
struct thread *thread_start(void (*work)(void *context), void *context)
{
    struct thread *thread = running ? NULL : aligned_alloc(_Alignof(struct thread), sizeof *thread);
    if (!thread)
        return NULL;
    thread->work = work;
    thread->context = context;
    thread->progress = NULL;
    thread->has_ended = false;
    emscripten_fiber_init(&thread->fiber, run, thread, thread->stack, sizeof thread->stack,
                          thread->saved_calls, sizeof thread->saved_calls);
    return thread;
}

static void run_until(struct thread *thread, double deadline)
{
    static char saved_calls[SAVED_CALLS_SIZE];
    if (thread->has_ended)
        return;
    emscripten_fiber_init_from_current_context(&main_fiber, saved_calls, sizeof saved_calls);
    struct progress *own = progress_exchange(thread->progress);
    thread->deadline = deadline;
    running = thread;
    emscripten_fiber_swap(&main_fiber, &thread->fiber);
    running = NULL;
    thread->progress = progress_exchange(own);
}

void thread_yield(void)
{
    if (running && clock_seconds() >= running->deadline)
        emscripten_fiber_swap(&running->fiber, &main_fiber);
}

/* Changing fibers takes time, so a thread gets a few milliseconds whenever it gets any. */
bool thread_wait(struct thread *thread, int milliseconds)
{
    if (milliseconds > 0)
        run_until(thread, clock_seconds() + fmax(milliseconds, 4) / 1000);
    return thread->has_ended;
}

void thread_join(struct thread *thread)
{
    run_until(thread, INFINITY);
    free(thread);
}

void threads_lock(void)
{
}

void threads_unlock(void)
{
}

uint32_t utf8_next(const char **text)
{
    wchar_t character;
    int length = mbtowc(&character, *text, UTF8_SIZE - 1);
    *text += length > 0 ? length : 1;
    return length >= 0 ? (uint32_t)character : UTF8_INVALID;
}

int utf8_encode(uint32_t character, char bytes[UTF8_SIZE])
{
    int length = wctomb(bytes, (wchar_t)character);
    length = length > 0 ? length : 0;
    bytes[length] = '\0';
    return length;
}

bool utf8_is_mark(uint32_t character)
{
    return character_columns(character) == 0;
}

int character_columns(uint32_t character)
{
    return wcwidth((wchar_t)character);
}

/* The file in memory lets the editor know its own save again. The user gets a download. */
bool safe_save_together(const struct save_file *files, int count, struct save_mode *save_mode,
                        struct error *error)
{
    for (int i = 0; i < count; i++) {
        FILE *stream = fopen(files[i].path, "w");
        if (!stream)
            return FAIL_SYSTEM(error, errno, "%s: ", files[i].path);
        bool written = files[i].write(files[i].contents, stream, error);
        if (fclose(stream) != 0 && written)
            return FAIL_NO_MEMORY(error);
        if (!written)
            return false;
        page_download(files[i].path);
    }
    return true;
}
