#include "base/progress.h"

#include <math.h>
#include <stdarg.h>

#include "base/text.h"
#include "host/clock.h"

static _Thread_local struct progress *current;

void progress_begin(struct progress *progress, struct watcher watcher)
{
    *progress = (struct progress){watcher, current, .steps = 1, .words = "working"};
    if (watcher.delay > 0)
        progress->due = clock_seconds() + watcher.delay;
    current = progress;
}

struct progress *progress_exchange(struct progress *progress)
{
    struct progress *own = current;
    current = progress;
    return own;
}

void progress_hide(void)
{
    if (!current)
        return;
    if (current->has_shown && current->watcher.hide)
        current->watcher.hide(current->watcher.context);
    current->watcher = (struct watcher){0};
}

bool progress_end(struct progress *progress)
{
    progress_hide();
    current = progress->outer;
    return progress->is_stopped;
}

bool progress_step(long long done, long long total, const char *format, ...)
{
    if (!current)
        return true;
    va_list values;
    va_start(values, format);
    text_vformat(current->words, sizeof current->words, format, values);
    va_end(values);
    current->step = done;
    current->steps = total;
    return progress_report(0, 0);
}

/* The fraction of the whole work that is done, or -1 if that is unknown. */
static double fraction_done(const struct progress *progress, long long done, long long total)
{
    if (progress->steps == 0 || (progress->steps == 1 && total == 0))
        return -1;
    double of_step = total > 0 ? fmin(1, (double)done / (double)total) : 0;
    return fmin(1, ((double)progress->step + of_step) / (double)progress->steps);
}

bool progress_report(long long done, long long total)
{
    struct progress *progress = current;
    if (!progress)
        return true;
    const struct watcher *watcher = &progress->watcher;
    if (!watcher->show || progress->is_stopped ||
        (progress->due > 0 && clock_seconds() < progress->due))
        return !progress->is_stopped;
    progress->is_stopped =
        !watcher->show(watcher->context, progress->words, fraction_done(progress, done, total));
    progress->has_shown = true;
    if (watcher->interval > 0)
        progress->due = clock_seconds() + watcher->interval;
    return !progress->is_stopped;
}

bool progress_is_stopped(void)
{
    return current && current->is_stopped;
}
