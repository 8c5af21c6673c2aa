#include "posix/child/child.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/geometry.h"
#include "base/progress.h"
#include "base/text.h"
#include "host/clock.h"

enum {
    CLOSED = -1,
    PIECE = 1 << 16,
};

static void close_end(int *end)
{
    if (*end != CLOSED)
        close(*end);
    *end = CLOSED;
}

static bool open_stream(struct child *child, int stream)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    child->ours[stream] = ends[stream == STDIN_FILENO];
    child->its[stream] = ends[stream != STDIN_FILENO];
    fcntl(child->ours[stream], F_SETFL, O_NONBLOCK);
    return true;
}

/* We keep the program's pipe ends open too, so writing to it can never raise SIGPIPE. */
bool child_start(struct child *child, const struct program *program, struct error *error)
{
    int lifeline[2];
    *child = (struct child){.lifeline = CLOSED, {CLOSED, CLOSED, CLOSED}, {CLOSED, CLOSED, CLOSED}};
    for (int stream = 0; stream < 3; stream++)
        if (!open_stream(child, stream))
            return FAIL_SYSTEM(error, errno, "cannot start %s: ", program->command[0]);
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) != 0)
        return FAIL_SYSTEM(error, errno, "cannot start %s: ", program->command[0]);

    child->lifeline = lifeline[0];
    child->supervisor =
        supervisor_start(program->command, child->its, lifeline[1], program->megabytes);
    int cause = errno;
    close(lifeline[1]);
    return child->supervisor > 0 ||
           FAIL_SYSTEM(error, cause, "cannot start %s: ", program->command[0]);
}

bool child_send(struct child *child, const char *text)
{
    int length = (int)strlen(text);
    if (!ARRAY_RESERVE(&child->unsent, child->unsent.count + length))
        return false;
    memcpy(&child->unsent.items[child->unsent.count], text, (size_t)length);
    child->unsent.count += length;
    return true;
}

static void send_piece(struct child *child)
{
    int left = child->unsent.count - child->sent;
    if (left > 0)
        child->sent += max(0, (int)write(child->ours[STDIN_FILENO],
                                         &child->unsent.items[child->sent], (size_t)left));
    if (child->sent < child->unsent.count)
        return;
    child->sent = child->unsent.count = 0;
    if (child->input_is_whole)
        close_end(&child->ours[STDIN_FILENO]);
}

/* Reads up to a full pipe's capacity, so one call gets all that a finished program has written. */
static bool receive(int end, chars_t *chars)
{
    enum {
        MOST_PIECES = 16
    };
    int count = PIECE;
    for (int piece = 0; count == PIECE && piece < MOST_PIECES; piece++) {
        if (!ARRAY_RESERVE(chars, chars->count + PIECE + 1))
            return false;
        char *fresh = &chars->items[chars->count];
        count = max(0, (int)read(end, fresh, PIECE));
        for (char *zero = fresh; (zero = memchr(zero, 0, (size_t)(fresh + count - zero))) != NULL;)
            *zero = '?';
        fresh[count] = '\0';
        chars->count += count;
    }
    return true;
}

static void await_supervisor(struct child *child)
{
    ssize_t count;
    do
        count = read(child->lifeline, &child->ending, sizeof child->ending);
    while (count < 0 && errno == EINTR);
    if (count != sizeof child->ending)
        child->ending = (struct ending){ENDED_BY_SIGNAL, SIGKILL};
    while (waitpid(child->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    child->supervisor = 0;
}

bool child_exchange(struct child *child, double seconds)
{
    send_piece(child);
    struct pollfd ends[] = {
        {child->lifeline, POLLIN, 0},
        {child->ours[STDOUT_FILENO], POLLIN, 0},
        {child->ours[STDERR_FILENO], POLLIN, 0},
        {child->unsent.count > 0 ? child->ours[STDIN_FILENO] : CLOSED, POLLOUT, 0},
    };
    poll(ends, COUNT_OF(ends), (int)ceil(1000 * fmax(0, seconds)));
    if (ends[0].revents && child->supervisor > 0)
        await_supervisor(child);
    return receive(child->ours[STDOUT_FILENO], &child->output) &&
           receive(child->ours[STDERR_FILENO], &child->errors);
}

void child_end(struct child *child, struct ending ending)
{
    if (child->supervisor <= 0)
        return;
    shutdown(child->lifeline, SHUT_WR);
    await_supervisor(child);
    child->ending = ending;
}

void child_free(struct child *child)
{
    child_end(child, (struct ending){ENDED_BY_US, 0});
    for (int stream = 0; stream < 3; stream++) {
        close_end(&child->ours[stream]);
        close_end(&child->its[stream]);
    }
    close_end(&child->lifeline);
    ARRAY_FREE(&child->output);
    ARRAY_FREE(&child->errors);
    ARRAY_FREE(&child->unsent);
}

bool child_run(struct child *child, const struct program *program, const char *input,
               int output_megabytes, struct error *error)
{
    static const double seconds_between_looks = 0.01;
    double deadline = clock_seconds() + program->seconds;
    if (!child_start(child, program, error))
        return false;
    child->input_is_whole = true;
    bool has_memory = child_send(child, input);
    while (has_memory && child->ending.kind == NOT_ENDED) {
        has_memory = child_exchange(child, seconds_between_looks);
        if ((child->output.count + child->errors.count) >> 20 >= output_megabytes)
            child_end(child, (struct ending){ENDED_FOR_OUTPUT, output_megabytes});
        else if (clock_seconds() > deadline)
            child_end(child, (struct ending){ENDED_FOR_TIME, (int)lround(1000 * program->seconds)});
        else if (!progress_report(0, 0))
            child_end(child, (struct ending){ENDED_BY_US, 0});
    }
    return has_memory ? child_check_started(child, program, error) : FAIL_NO_MEMORY(error);
}

bool child_check_started(const struct child *child, const struct program *program,
                         struct error *error)
{
    const char *name = program->command[0];
    if (child->ending.kind != ENDED_UNSTARTED)
        return true;
    error_from_errno(error, child->ending.number);
    if (strchr(name, ' ') && access(name, F_OK) != 0)
        TEXT_APPEND(error->text, "; no shell reads the command, so give its words without quotes");
    else if (text_ends_with(name, ".py"))
        TEXT_APPEND(error->text, "; try python3 %s", name);
    else if (!strchr(name, '/') && access(name, F_OK) == 0)
        TEXT_APPEND(error->text, "; a program in this folder is ./%s", name);
    return FAIL_WITHIN(error, "cannot start %s: ", name);
}

/*
 * Appends the last unindented line of stderr, which is usually the error message: stack traces are
 * indented in Java, Node and Python. A Python traceback also supplies the line number.
 */
static void add_last_words(const chars_t *errors, struct message *words)
{
    char last[160] = "";
    int number = 0;
    for (const char *line = errors->count > 0 ? errors->items : ""; *line;) {
        int length = (int)strcspn(line, "\r\n");
        if (length > 0 && !strchr(" \t}", *line) && !text_starts_with(line, "Node.js v"))
            TEXT_FORMAT(last, "%.*s", length, line);
        const char *place = text_starts_with(line, "  File \"") ? strstr(line, "\", line ") : NULL;
        if (place)
            number = (int)strtol(place + strlen("\", line "), NULL, 10);
        line += length + (line[length] != '\0');
    }
    if (!*last)
        return;
    TEXT_APPEND(words->text, ", after saying \"");
    text_append_inert(words->text, sizeof words->text, last);
    TEXT_APPEND(words->text, number > 0 ? "\" on line %d" : "\"", number);
}

void child_describe_ending(const struct child *child, struct message *words)
{
    int number = child->ending.number;
    switch (child->ending.kind) {
    case ENDED_BY_ITSELF:
        message_set(words, "it exited with status %d", number);
        add_last_words(&child->errors, words);
        break;
    case ENDED_BY_SIGNAL:
        message_set(words, "it died of signal %d (%s)", number, strsignal(number));
        add_last_words(&child->errors, words);
        break;
    case ENDED_FOR_MEMORY:
        message_set(words, "it was stopped for using more than %d MB of memory", number);
        break;
    case ENDED_FOR_OUTPUT:
        message_set(words, "it was stopped for printing more than %d MB", number);
        break;
    case ENDED_FOR_TIME:
        message_set(words, "it was stopped after %g s", number / 1000.0);
        break;
    default:
        message_set(words, "it was stopped");
    }
}
