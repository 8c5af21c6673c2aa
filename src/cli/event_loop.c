#include "cli/event_loop.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include <signal.h>
#include <unistd.h>

#include "base/progress.h"
#include "cli/window.h"
#include "editor/input/input.h"
#include "export/export.h"
#include "host/clock.h"
#include "term/keyboard.h"
#include "term/signals.h"

/* How long to wait for the rest of an escape sequence before treating ESC as the Esc key. */
static const double idle_escape_seconds = 0.05;

/* While the user waits for the planner, Esc is the likely key, and must not lag. */
static const double busy_escape_seconds = 0.015;

/* A paste or a terminal's reply that pauses for this long is assumed to be cut off. */
static const double pause_seconds = 0.5;

/* How long the planner may work before the keys and the screen get their turn. */
static const double work_seconds = 0.015;

/* If handling a key takes longer than this, a progress bar is shown. */
static const double silent_seconds = 0.1;

/* The interval between recovery copies. It keeps the copy well under 2 seconds old. */
static const double recovery_seconds = 0.4;

struct loop {
    struct editor *editor;
    struct window window;
    struct keyboard *keyboard;
    ARRAY(struct event) events; /* those from `next_event` on have yet to be handled */
    int next_event;
    double last_tick, last_byte, last_recovery;
    double escape_seconds; /* idle_escape_seconds or busy_escape_seconds */
    bool recovery_has_failed;
    bool is_to_suspend; /* suspend once the queued events have been handled */
    int fatal_signal;
};

static void queue_event(void *context, const struct event *event)
{
    struct loop *loop = context;
    if (event->kind == EVENT_REPORT)
        probe_hear(&loop->window.probe, event->report);
    else
        (void)ARRAY_PUSH(&loop->events, *event);
}

static enum work work_due(const struct editor *editor)
{
    return mode_status(editor_shown(editor)).work;
}

/* Returns the time at which incomplete input times out, or infinity if there is none. */
static double input_deadline(const struct loop *loop)
{
    if (keyboard_has_new_escape(loop->keyboard))
        return loop->last_byte + loop->escape_seconds;
    return keyboard_is_waiting(loop->keyboard) || keyboard_is_pasting(loop->keyboard)
               ? loop->last_byte + pause_seconds
               : INFINITY;
}

/* Handles that timeout. While a terminal reply is expected, ESC may be its start, not a key. */
static void end_silence(struct loop *loop)
{
    if (keyboard_has_new_escape(loop->keyboard) && probe_patience(&loop->window.probe) > 0)
        keyboard_age_escape(loop->keyboard);
    else if (keyboard_is_waiting(loop->keyboard))
        keyboard_flush(loop->keyboard, queue_event, loop);
    else
        keyboard_cut_paste(loop->keyboard, queue_event, loop);
}

/* Waits up to `seconds` for input, and queues all that has arrived so that a burst does not lag. */
static void read_input(struct loop *loop, double seconds)
{
    int input = display_input(loop->window.display);
    enum wake wake =
        signals_wait(input, fmax(0, fmin(seconds, input_deadline(loop) - clock_seconds())));
    if (wake == WAKE_TIME && clock_seconds() >= input_deadline(loop))
        end_silence(loop);
    if (wake != WAKE_INPUT)
        return;
    char bytes[4096];
    ssize_t count = read(input, bytes, sizeof bytes);
    if (clock_seconds() >= loop->last_byte + idle_escape_seconds)
        keyboard_age_escape(loop->keyboard);
    if (count > 0)
        keyboard_feed(loop->keyboard, bytes, (size_t)count, queue_event, loop);
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        loop->fatal_signal = SIGHUP;
    loop->last_byte = clock_seconds();
}

static void handle_signals(struct loop *loop)
{
    for (int number; (number = signals_next()) != 0;) {
        if (number == SIGWINCH)
            window_measure(&loop->window, loop->editor);
        else if (number == SIGTSTP)
            loop->is_to_suspend = true;
        else
            loop->fatal_signal = number;
    }
}

/* Waits for the terminal's outstanding replies, which would otherwise end up in the shell. */
static void await_answers(struct loop *loop)
{
    struct probe *probe = &loop->window.probe;
    probe_renew_patience(probe);
    while (probe_patience(probe) > 0 && loop->fatal_signal != SIGHUP) {
        read_input(loop, probe_patience(probe));
        handle_signals(loop);
    }
    loop->events.count = 0;
}

static void suspend(struct loop *loop)
{
    await_answers(loop);
    window_invalidate(&loop->window);
    display_leave();
    signals_stop_process();
    display_return(loop->window.display);
    window_measure(&loop->window, loop->editor);
    loop->last_tick = clock_seconds();
}

/* Reads pending input. Returns true, and empties the event queue, if it includes a cancel key. */
static bool is_told_to_stop(struct loop *loop)
{
    int first = loop->events.count;
    bool stops = false;
    read_input(loop, 0);
    for (int i = first; i < loop->events.count; i++)
        stops |= !loop->events.items[i].pasted && event_cancels(&loop->events.items[i]);
    if (stops)
        loop->events.count = loop->next_event;
    return stops;
}

static bool show_progress(void *context, const char *words, double done)
{
    struct loop *loop = context;
    handle_signals(loop);
    window_draw_progress(&loop->window, loop->editor->screen_size, words, done);
    return !is_told_to_stop(loop) && !loop->fatal_signal;
}

void event_loop_export(struct editor *editor)
{
    struct error error;
    struct message warning = {0};
    struct export_job job = {
        .mode = editor_mode(editor),
        .name = editor->document.name,
        .cursor = editor->cursor,
        .is_light = editor->abilities.light,
        .path = editor->export_path,
        .frame = PRESENT_FRAME,
        .seconds = DEFAULT_MOVIE_SECONDS,
        .warning = &warning,
    };
    playback_pause(&editor->playback, job.mode);
    if ((editor->request == REQUEST_MOVIE ? export_movie : export_picture)(&job, &error))
        editor_say(editor, "Wrote %s%s%s.", editor->export_path, warning.text[0] ? "; " : "",
                   warning.text);
    else
        editor_complain(editor, &error);
}

static void handle_event(struct loop *loop, struct event event)
{
    struct editor *editor = loop->editor;
    if (editor->request == REQUEST_QUIT)
        return;
    struct progress progress;
    progress_begin(&progress, (struct watcher){silent_seconds, 2 * work_seconds, show_progress,
                                               .context = loop});
    editor_handle(editor, &event);
    if (editor->request == REQUEST_SUSPEND)
        loop->is_to_suspend = true;
    else if (editor->request == REQUEST_REDRAW)
        window_invalidate(&loop->window);
    else if (editor->request == REQUEST_PICTURE || editor->request == REQUEST_MOVIE)
        event_loop_export(editor);
    progress_end(&progress);
    if (editor->request != REQUEST_QUIT)
        editor->request = REQUEST_NONE;
}

/* Returns infinity when nothing is due, so that an idle editor sleeps until there is input. */
static double seconds_to_wait(const struct loop *loop)
{
    /* During a long job, the loop sleeps between frames to leave the CPU to the job. */
    bool sleeps = work_due(loop->editor) == WORK_IN_LONG_JOB;
    double due = loop->last_tick + (sleeps ? work_seconds : editor_seconds_to_change(loop->editor));
    if (recovery_is_behind(&loop->editor->recovery, &loop->editor->document))
        due = fmin(due, loop->last_recovery + recovery_seconds);
    return fmin(fmax(0, due - clock_seconds()), window_seconds_to_wait(&loop->window));
}

static void wait_and_react(struct loop *loop)
{
    loop->escape_seconds =
        work_due(loop->editor) != WORK_NONE ? busy_escape_seconds : idle_escape_seconds;
    read_input(loop, loop->events.count > 0 ? 0 : seconds_to_wait(loop));

    double time = clock_seconds();
    playback_pass_time(&loop->editor->playback, editor_mode(loop->editor), time - loop->last_tick);
    loop->last_tick = time;

    handle_signals(loop);
    /* More may be typed while a key is being handled. */
    while (loop->next_event < loop->events.count)
        handle_event(loop, loop->events.items[loop->next_event++]);
    loop->events.count = loop->next_event = 0;
}

static void work(struct loop *loop)
{
    /* Wait an extra frame for a short job. Otherwise the room would flash without its plan. */
    static const int frames[] = {[WORK_IN_PIECES] = 1, [WORK_IN_JOB] = 2, [WORK_IN_LONG_JOB] = 0};
    struct mode *mode = editor_mode(loop->editor);
    double end = clock_seconds() + frames[work_due(loop->editor)] * work_seconds;
    end = fmin(end, input_deadline(loop));
    while (mode_work(mode) && clock_seconds() < end)
        continue;
    editor_mode(loop->editor);
}

/* Updates the recovery copy if that is due. Returns false if there is a new error to show. */
static bool keep_recovery(struct loop *loop)
{
    struct editor *editor = loop->editor;
    struct error error;
    if (clock_seconds() < loop->last_recovery + recovery_seconds ||
        !recovery_is_behind(&editor->recovery, &editor->document))
        return true;
    loop->last_recovery = clock_seconds();
    /* Report a failure only once, and never over another error, so that editing stays possible. */
    if (recovery_update(&editor->recovery, &editor->document, &error) ||
        loop->recovery_has_failed || (editor->message.text[0] && editor->message_is_error))
        return true;
    loop->recovery_has_failed = true;
    error_prefix(&error, "unsaved work will not survive a crash: ");
    editor_complain(editor, &error);
    return false;
}

static bool run_in_window(struct loop *loop, struct error *error)
{
    struct editor *editor = loop->editor;
    loop->keyboard = keyboard_new(getenv("TERM"));
    if (!loop->keyboard)
        return FAIL_NO_MEMORY(error);
    loop->last_tick = clock_seconds();

    bool has_terminal = true;
    while (has_terminal && editor->request != REQUEST_QUIT && !loop->fatal_signal) {
        if (loop->is_to_suspend)
            suspend(loop);
        loop->is_to_suspend = false;
        work(loop);
        has_terminal = window_draw_editor(&loop->window, editor, error);
        /* The first recovery copy of a large room is slow, so the edit is drawn before it. */
        if (has_terminal && !keep_recovery(loop))
            has_terminal = window_draw_editor(&loop->window, editor, error);
        if (has_terminal)
            wait_and_react(loop);
    }
    if (has_terminal)
        await_answers(loop);
    keyboard_free(loop->keyboard);
    ARRAY_FREE(&loop->events);
    return has_terminal;
}

bool event_loop_run(struct editor *editor, struct error *error)
{
    progress_hide(); /* the command line's bar */
    if (!signals_catch(error))
        return false;
    struct loop loop = {.editor = editor};
    if (!window_open(&loop.window, editor, error))
        return false;
    bool ran = run_in_window(&loop, error);
    window_close(&loop.window);
    if (loop.fatal_signal && !recovery_flush(&editor->recovery, &editor->document, error))
        fprintf(stderr, "wavefront: the unsaved work could not be kept\n");
    recovery_end(&editor->recovery, editor->request != REQUEST_QUIT);
    if (loop.fatal_signal)
        signals_die_of(loop.fatal_signal);
    return ran;
}
