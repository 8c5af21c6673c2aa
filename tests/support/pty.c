#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#include "base/array.h"
#include "base/utf8.h"
#include "support/files.h"
#include "support/program.h"
#include "support/test.h"

/* Only a failing test waits this long. */
enum {
    PATIENCE_MS = 30000
};

static struct {
    struct point character;
    ARRAY(char) transcript;
    int master;
    pid_t child;
    VTerm *terminal;
    VTermScreen *screen;
    bool alternate_screen, cursor_hidden, mouse_on;
} pty;

static int note_property(VTermProp property, VTermValue *value, void *unused)
{
    (void)unused;
    if (property == VTERM_PROP_ALTSCREEN)
        pty.alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        pty.cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        pty.mouse_on = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void send_bytes(const char *bytes, size_t count, void *unused)
{
    (void)unused;
    assert_int_equal(write(pty.master, bytes, count), count);
}

static _Noreturn void run_child(int terminal, const char *term, const char *script)
{
    /* Tests that run in the background inherit these as ignored, and Ctrl-C would do nothing. */
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    close(pty.master);
    if (setsid() < 0 || ioctl(terminal, TIOCSCTTY, 0) < 0)
        _exit(127);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(terminal, standard);
    setenv("TERM", term, true);
    setenv("LC_ALL", "C.UTF-8", true);
    const char *const meddlers[] = {"COLORTERM", "STY",   "TMUX",   "NO_COLOR",
                                    "COLORFGBG", "LINES", "COLUMNS"};
    for (int i = 0; i < COUNT_OF(meddlers); i++)
        unsetenv(meddlers[i]);
    become_shell(script);
}

static void close_master(void)
{
    if (pty.master > 0)
        close(pty.master);
    pty.master = 0;
}

static void stop(void)
{
    close_master();
    if (pty.child > 0) {
        kill(pty.child, SIGKILL);
        waitpid(pty.child, NULL, 0);
    }
    if (pty.terminal)
        vterm_free(pty.terminal);
    ARRAY_FREE(&pty.transcript);
    memset(&pty, 0, sizeof pty);
}

void pty_start(const char *term, const char *script)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    stop();
    pty.terminal = vterm_new(24, 80);
    vterm_set_utf8(pty.terminal, true);
    vterm_output_set_callback(pty.terminal, send_bytes, NULL);
    pty.screen = vterm_obtain_screen(pty.terminal);
    vterm_screen_set_callbacks(pty.screen, &callbacks, NULL);
    vterm_screen_enable_altscreen(pty.screen, true);
    vterm_screen_reset(pty.screen, true);

    pty.master = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(pty.master > 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0);
    int terminal = open(ptsname(pty.master), O_RDWR | O_NOCTTY);
    REQUIRE(terminal >= 0);
    pty_resize(80, 24);
    fflush(NULL);
    pty.child = fork();
    REQUIRE(pty.child >= 0);
    if (pty.child == 0)
        run_child(terminal, term, script);
    close(terminal);
}

int pty_leave(void **state)
{
    stop();
    return scratch_leave(state);
}

void pty_send(const char *bytes)
{
    send_bytes(bytes, strlen(bytes), NULL);
}

int pty_unread_bytes(void)
{
    int count = 0;
    int terminal = open(ptsname(pty.master), O_RDONLY | O_NOCTTY);
    REQUIRE(terminal >= 0 && ioctl(terminal, FIONREAD, &count) == 0);
    close(terminal);
    return count;
}

void pty_mouse_move(struct point to)
{
    vterm_mouse_move(pty.terminal, to.y, to.x, VTERM_MOD_NONE);
}

void pty_mouse_button(int button, bool pressed)
{
    vterm_mouse_button(pty.terminal, button, pressed, VTERM_MOD_NONE);
}

void pty_resize(int columns, int rows)
{
    struct winsize size = {(unsigned short)rows, (unsigned short)columns,
                           (unsigned short)(columns * pty.character.x),
                           (unsigned short)(rows * pty.character.y)};
    vterm_set_size(pty.terminal, rows, columns);
    REQUIRE(ioctl(pty.master, TIOCSWINSZ, &size) == 0);
}

void pty_give_pixels(int columns, int rows, struct point character)
{
    pty.character = character;
    pty_resize(columns, rows);
}

void pty_signal(int number)
{
    assert_int_equal(kill(pty.child, number), 0);
}

void pty_hang_up(void)
{
    close_master();
}

static bool next_cell(VTermPos *at, VTermScreenCell *cell)
{
    int rows;
    int columns;
    vterm_get_size(pty.terminal, &rows, &columns);
    if (++at->col == columns)
        *at = (VTermPos){.row = at->row + 1};
    return at->row < rows && vterm_screen_get_cell(pty.screen, *at, cell);
}

const char *pty_screen(void)
{
    static char text[1 << 17];
    char *end = text;
    VTermScreenCell cell;
    for (VTermPos at = {.col = -1}; next_cell(&at, &cell);) {
        if (at.col == 0 && at.row > 0)
            *end++ = '\n';
        if (cell.chars[0] == UINT32_MAX)
            continue;
        end += utf8_encode(cell.chars[0] ? cell.chars[0] : ' ', end);
        for (int i = 1; cell.chars[0] && i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
            end += utf8_encode(cell.chars[i], end);
    }
    *end = '\0';
    return text;
}

int pty_coloured_cells(void)
{
    int count = 0;
    VTermScreenCell cell;
    for (VTermPos at = {.col = -1}; next_cell(&at, &cell);)
        count += !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    return count;
}

const char *pty_read_raw(int milliseconds)
{
    static char bytes[1 << 16];
    if (poll(&(struct pollfd){.fd = pty.master, .events = POLLIN}, 1, milliseconds) != 1)
        return NULL;
    ssize_t count = read(pty.master, bytes, sizeof bytes - 1);
    REQUIRE(count > 0);
    bytes[count] = '\0';
    return bytes;
}

/* False once the script has ended. */
static bool take_output(const char *awaited)
{
    char bytes[1 << 16];
    if (poll(&(struct pollfd){.fd = pty.master, .events = POLLIN}, 1, PATIENCE_MS) != 1)
        STOP("gave up waiting for \"%s\" on:\n%s", awaited, pty_screen());
    ssize_t count = read(pty.master, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    vterm_input_write(pty.terminal, bytes, (size_t)count);
    REQUIRE(ARRAY_RESERVE(&pty.transcript, pty.transcript.count + (int)count + 1));
    memcpy(&pty.transcript.items[pty.transcript.count], bytes, (size_t)count);
    pty.transcript.count += (int)count;
    pty.transcript.items[pty.transcript.count] = '\0';
    return true;
}

const char *pty_transcript(void)
{
    return pty.transcript.count > 0 ? pty.transcript.items : "";
}

void pty_wait_for_bytes(const char *bytes)
{
    pty.transcript.count = 0;
    while (!strstr(pty_transcript(), bytes))
        if (!take_output(bytes))
            STOP("the program ended without sending \"%s\"", bytes);
}

struct point pty_wait_for(const char *text)
{
    while (!strstr(pty_screen(), text))
        if (!take_output(text))
            STOP("the program ended without showing \"%s\":\n%s", text, pty_screen());

    const char *screen = pty_screen();
    struct point at = {0, 0};
    for (const char *found = strstr(screen, text); screen < found;)
        at = utf8_next(&screen) == '\n' ? (struct point){0, at.y + 1}
                                        : (struct point){at.x + 1, at.y};
    return at;
}

void pty_wait_until(int (*measure)(void), int wanted)
{
    for (int milliseconds = 0; measure() != wanted; milliseconds++) {
        if (milliseconds == PATIENCE_MS)
            STOP("gave up waiting for %d, not %d, on:\n%s", wanted, measure(), pty_screen());
        if (poll(&(struct pollfd){.fd = pty.master, .events = POLLIN}, 1, 1) == 1)
            take_output("more");
    }
}

int pty_wait_for_exit(void)
{
    while (pty.master > 0 && take_output("the end"))
        continue;
    int status;
    REQUIRE(waitpid(pty.child, &status, 0) == pty.child);
    pty.child = 0;
    return status;
}

bool pty_is_restored(void)
{
    struct termios modes;
    REQUIRE(tcgetattr(pty.master, &modes) == 0);
    return (modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && (modes.c_lflag & ISIG) &&
           !pty.alternate_screen && !pty.cursor_hidden && !pty.mouse_on;
}
