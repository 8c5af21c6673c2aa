#include "term/display.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* This is global because a signal handler takes no context argument. */
static struct {
    int terminal;
    struct termios modes;
    char farewell[512];
    struct sigaction earlier[COUNT_OF(crashes)];
    char stack[1 << 16]; /* the handler's own stack, in case of a stack overflow */
} guard;

void crash_unguard(void)
{
    for (int i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &guard.earlier[i], NULL);
}

/* Restores the terminal, then raises the signal again for a core dump or a sanitizer's report. */
static void on_crash(int number)
{
    ssize_t written = write(STDOUT_FILENO, guard.farewell, strlen(guard.farewell));
    (void)written;
    tcsetattr(guard.terminal, TCSANOW, &guard.modes);
    crash_unguard();
    raise(number);
}

void crash_guard(int terminal, const struct termios *modes, const char *farewell)
{
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
    stack_t stack;
    guard.terminal = terminal;
    guard.modes = *modes;
    TEXT_FORMAT(guard.farewell, "%s", farewell);
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = guard.stack, .ss_size = sizeof guard.stack}, NULL);
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &action, &guard.earlier[i]);
}
