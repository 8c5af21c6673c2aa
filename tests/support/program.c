#include "support/program.h"

#include <sys/wait.h>
#include <unistd.h>

#include "support/files.h"
#include "support/test.h"

enum {
    HUNG_SECONDS = 600 /* a script that hangs fails its test, so that the other tests can end */
};

void become_shell(const char *script)
{
    const char *program = getenv("WAVEFRONT");
    const char *path = getenv("PATH");
    char search_path[2 * TEXT_PATH_SIZE];
    if (program && path) {
        int length = (int)(text_file_name(program) - program);
        TEXT_FORMAT(search_path, "%.*s:%.*stests/programs:%s", length, program, length, program,
                    path);
        setenv("PATH", search_path, true);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    }
    _exit(127);
}

const struct shell_run *shell(const char *script)
{
    static struct shell_run run;
    fflush(NULL);
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        /* Its own session has no terminal, whatever the tests were started from. */
        if (setsid() < 0 || !freopen("/dev/null", "r", stdin) || !freopen(".out", "w", stdout) ||
            !freopen(".err", "w", stderr))
            _exit(127);
        alarm(HUNG_SECONDS);
        become_shell(script);
    }
    int status;
    REQUIRE(waitpid(child, &status, 0) == child);
    if (!WIFEXITED(status))
        STOP("%s\nended with %s", script, strsignal(WTERMSIG(status)));
    run.status = WEXITSTATUS(status);
    TEXT_FORMAT(run.out, "%s", read_file(".out"));
    TEXT_FORMAT(run.err, "%s", read_file(".err"));
    return &run;
}

void assert_refused(const char *script, const char *cause)
{
    const struct shell_run *run = shell(script);
    assert_contains(run->err, cause);
    assert_string_equal(run->out, "");
    assert_int_equal(run->status, 2);
}

const char *output_of(const char *format, ...)
{
    char script[1024];
    char joined[sizeof script + 16];
    va_list values;
    va_start(values, format);
    text_vformat(script, sizeof script, format, values);
    va_end(values);
    TEXT_FORMAT(joined, "exec 2>&1; %s", script);
    return shell(joined)->out;
}

const char *rows_of(const char *text, const char *options)
{
    write_file("map", text);
    return output_of("wavefront convert map - %s 2>notes | grep -v '[a-z]\\|^$' | tr -d ' '; "
                     "grep -v note: notes",
                     options);
}
