#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/geometry.h"

/* This is global because a signal handler takes no context argument. */
static int signal_pipe[2] = {-1, -1};

static void forward(int number)
{
    int saved_errno = errno;
    unsigned char byte = (unsigned char)number;
    /* A full pipe already has enough to wake the loop. */
    ssize_t written = write(signal_pipe[1], &byte, 1);
    (void)written;
    errno = saved_errno;
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

bool signals_catch_interruption(struct error *error)
{
    if (pipe(signal_pipe) != 0)
        return FAIL_SYSTEM(error, errno, "cannot make a pipe: ");
    for (int end = 0; end < 2; end++)
        fcntl(signal_pipe[end], F_SETFL, O_NONBLOCK);
    set_handler(SIGINT, forward);
    set_handler(SIGTERM, forward);
    return true;
}

bool signals_catch(struct error *error)
{
    static const int caught[] = {SIGWINCH, SIGTSTP, SIGQUIT, SIGHUP};
    if (!signals_catch_interruption(error))
        return false;
    for (int i = 0; i < COUNT_OF(caught); i++)
        set_handler(caught[i], forward);
    return true;
}

/* This uses select, because poll on macOS does not work with /dev/tty. */
enum wake signals_wait(int descriptor, double seconds)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(descriptor, &ready);
    FD_SET(signal_pipe[0], &ready);
    long milliseconds = isinf(seconds) ? 0 : lround(ceil(1000 * seconds));
    struct timeval limit = {milliseconds / 1000, (suseconds_t)(milliseconds % 1000 * 1000)};
    int count = select(max(descriptor, signal_pipe[0]) + 1, &ready, NULL, NULL,
                       isinf(seconds) ? NULL : &limit);
    if (count == 0)
        return WAKE_TIME;
    return count > 0 && FD_ISSET(descriptor, &ready) ? WAKE_INPUT : WAKE_SIGNAL;
}

int signals_next(void)
{
    unsigned char byte;
    return read(signal_pipe[0], &byte, 1) == 1 ? byte : 0;
}

void signals_stop_process(void)
{
    set_handler(SIGTSTP, SIG_DFL);
    /* Stop the whole process group, as Ctrl-Z does: the shell waits for all of a pipeline. */
    kill(0, SIGTSTP);
    set_handler(SIGTSTP, forward);
}

void signals_die_of(int number)
{
    set_handler(number, SIG_DFL);
    raise(number);
}
