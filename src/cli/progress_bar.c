#include "cli/progress_bar.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "base/progress.h"
#include "base/text.h"
#include "host/clock.h"
#include "term/signals.h"

enum {
    LINE_WIDTH = 79,
    BAR_WIDTH = 12,
};

/* A process has one standard error, and so one bar. */
static bool is_drawn;

/* If the fraction done is unknown (negative), a short segment moves along the bar. */
static void draw_bar(double done, char bar[BAR_WIDTH + 1])
{
    int first = done < 0 ? (int)fmod(5 * clock_seconds(), BAR_WIDTH) : 0;
    int length = done < 0 ? BAR_WIDTH / 4 : (int)(done * BAR_WIDTH);
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[(first + i) % BAR_WIDTH] = i < length ? '#' : ' ';
    bar[BAR_WIDTH] = '\0';
}

static bool show(void *context, const char *words, double done)
{
    char bar[BAR_WIDTH + 1];
    char line[LINE_WIDTH + 1];
    draw_bar(done, bar);
    if (done < 0)
        TEXT_FORMAT(line, "[%s]  %s", bar, words);
    else
        TEXT_FORMAT(line, "[%s] %3d%%  %s", bar, (int)(100 * done), words);
    bool shares_terminal = isatty(STDOUT_FILENO);
    if (shares_terminal)
        fflush(stdout);
    fprintf(stderr, "\r%-*s\r", LINE_WIDTH, line);
    /* These spaces stay in stdout's buffer, and erase the bar just before the next output. */
    if (shares_terminal)
        printf("%*s\r", LINE_WIDTH, "");
    is_drawn = true;
    return true;
}

static void hide(void *context)
{
    progress_bar_wipe();
}

static const double silent_seconds = 1;

struct watcher progress_bar_watcher(void)
{
    return isatty(STDERR_FILENO) ? (struct watcher){silent_seconds, 0.1, show, hide, NULL}
                                 : (struct watcher){0};
}

/* This is called from the start of the work, so that Ctrl-C works before the bar appears. */
static bool show_solver(void *context, const char *words, double done)
{
    const double *first_showing = context;
    char line[LINE_WIDTH + 1];
    TEXT_FORMAT(line, "%s; Ctrl-C stops here", words);
    if (clock_seconds() >= *first_showing)
        show(NULL, line, done);
    return signals_next() == 0;
}

struct watcher progress_bar_solver_watcher(bool shows_bar)
{
    static double first_showing;
    first_showing =
        shows_bar && isatty(STDERR_FILENO) ? clock_seconds() + silent_seconds : INFINITY;
    return (struct watcher){0, 0.05, show_solver, hide, &first_showing};
}

void progress_bar_wipe(void)
{
    if (!is_drawn)
        return;
    fflush(stdout);
    fprintf(stderr, "%*s\r", LINE_WIDTH, "");
    is_drawn = false;
}
