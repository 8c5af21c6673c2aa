/*
 * The supervisor is a process between us and a user's program. Everything that the program starts
 * is a descendant of the supervisor, which adds up their memory use and kills them all when the
 * program ends, when we ask, or when we die. It detects the last two through a socket, the
 * lifeline, which reaches end of file in both cases.
 *
 * It is forked from a process with several threads, one of which may hold the lock of the allocator
 * at that moment. So it must never allocate memory, not even through fopen or opendir.
 */
#include "posix/child/child.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/geometry.h"
#include "base/text.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum {
    OTHER_FILES = 64 /* how many descriptors above ours may be open for other programs */
};

struct process {
    long parent, pages;
};

/* Reads a process's parent and resident pages from Linux's /proc. Returns zeros on failure. */
static struct process look_up(long id)
{
    enum {
        PARENT_FIELD = 4,
        RESIDENT_FIELD = 24,
    };
    char text[1024];
    struct process process = {0};
    TEXT_FORMAT(text, "/proc/%ld/stat", id);
    int file = open(text, O_RDONLY);
    if (file < 0)
        return process;
    text[max(0, (int)read(file, text, sizeof text - 1))] = '\0';
    close(file);
    /* The second field is the name, which may hold anything. */
    const char *at = strrchr(text, ')');
    for (int field = 3; at && (at = strchr(at + 1, ' ')) != NULL; field++) {
        if (field == PARENT_FIELD)
            process.parent = strtol(at, NULL, 10);
        if (field == RESIDENT_FIELD)
            process.pages = strtol(at, NULL, 10);
    }
    return process;
}

struct family {
    int members;
    long long bytes;
};

/* Signals every descendant, and returns their count and memory use. Signal 0 only measures. */
static struct family signal_family(DIR *processes, int signal_number)
{
    struct family family = {0};
    if (!processes)
        return family;
    rewinddir(processes);
    for (struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        long id = strtol(entry->d_name, NULL, 10);
        struct process process = id > 0 ? look_up(id) : (struct process){0};
        long ancestor = process.parent;
        while (ancestor > 1 && ancestor != getpid())
            ancestor = look_up(ancestor).parent;
        if (ancestor == getpid() && kill((pid_t)id, signal_number) == 0) {
            family.members++;
            family.bytes += (long long)process.pages * sysconf(_SC_PAGESIZE);
        }
    }
    return family;
}

/* Kills the program's process group, and then any descendants that have left the group. */
static void end_family(DIR *processes, pid_t program)
{
    kill(-program, SIGKILL);
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;)
        if (ended == 0 &&
            (signal_family(processes, SIGKILL).members == 0 || waitpid(-1, NULL, 0) < 0))
            return;
}

/* Returns 0, or an errno value. */
static int start(pid_t *program, char *const *command, const int streams[3])
{
    posix_spawnattr_t attributes;
    sigset_t signals;
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    return posix_spawnp(program, command[0], NULL, &attributes, command, environ);
}

static struct ending watch(DIR *processes, pid_t program, int lifeline, int megabytes)
{
    static const struct timespec between_weighings = {.tv_nsec = 40L * 1000 * 1000};
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    for (;;) {
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == program)
                return WIFEXITED(status) ? (struct ending){ENDED_BY_ITSELF, WEXITSTATUS(status)}
                                         : (struct ending){ENDED_BY_SIGNAL, WTERMSIG(status)};
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(lifeline, &readable);
        int ready =
            pselect(lifeline + 1, &readable, NULL, NULL, &between_weighings, &all_but_child);
        if (ready > 0)
            return (struct ending){ENDED_BY_US, 0};
        if (ready == 0 && signal_family(processes, 0).bytes >> 20 >= megabytes)
            return (struct ending){ENDED_FOR_MEMORY, megabytes};
    }
}

static void wake(int signal_number)
{
}

static _Noreturn void supervise(DIR *processes, char *const *command, const int streams[3],
                                int lifeline, int megabytes)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    /* Detach from the terminal, so Ctrl-C cannot kill us and the program cannot read keys. */
    setsid();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif

    /* The program must not inherit other descriptors, such as another program's pipes. */
    int highest = max(max(lifeline, streams[0]), max(streams[1], streams[2])) + OTHER_FILES;
    for (int file = STDERR_FILENO + 1; file <= highest; file++) {
        if (file == lifeline || file == streams[0] || file == streams[1] || file == streams[2])
            fcntl(file, F_SETFD, FD_CLOEXEC);
        else if (!processes || file != dirfd(processes))
            close(file);
    }

    pid_t program;
    struct ending ending = {ENDED_UNSTARTED, start(&program, command, streams)};
    if (ending.number == 0) {
        ending = watch(processes, program, lifeline, megabytes);
        end_family(processes, program);
    }
    _exit(write(lifeline, &ending, sizeof ending) < 0);
}

pid_t supervisor_start(char *const *command, const int streams[3], int lifeline, int megabytes)
{
    DIR *processes = opendir("/proc"); /* NULL on a system without it */
    pid_t supervisor = fork();
    if (supervisor == 0)
        supervise(processes, command, streams, lifeline, megabytes);
    int cause = errno;
    if (processes)
        closedir(processes);
    errno = cause;
    return supervisor;
}
