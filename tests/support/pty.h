/* The real program on a pseudo-terminal, with libvterm as the screen. One runs at a time. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "base/geometry.h"

/* Runs a script as `shell` does, on an 80x24 terminal of the given type, in a UTF-8 locale. */
void pty_start(const char *term, const char *script);

/* A cmocka teardown that goes with scratch_enter. */
int pty_leave(void **state);

#define pty_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, pty_leave)

void pty_send(const char *bytes);

/* How many of the bytes sent the program has yet to read. */
int pty_unread_bytes(void);

/* libvterm encodes these as the program has asked it to, or not at all. */
void pty_mouse_move(struct point to);
void pty_mouse_button(int button, bool pressed);

void pty_resize(int columns, int rows);
/* The same, for a terminal that tells its size in pixels too. */
void pty_give_pixels(int columns, int rows, struct point character);
void pty_signal(int number);
void pty_hang_up(void);

/* Waits until the text is on the screen, and returns where. Fails if it does not come. */
struct point pty_wait_for(const char *text);

/* Starts the transcript afresh, and waits until the program has sent those bytes. */
void pty_wait_for_bytes(const char *bytes);
const char *pty_transcript(void);

/* Waits for something that the screen does not show. Fails if it does not come. */
void pty_wait_until(int (*measure)(void), int wanted);

/* For benchmarks: what comes within so long, as text that bypasses the screen. NULL if nothing. */
const char *pty_read_raw(int milliseconds);

/* Waits for the script to end, and returns its status as waitpid gives it. */
int pty_wait_for_exit(void);

const char *pty_screen(void);

/* How many characters on the screen have a colour of their own. */
int pty_coloured_cells(void);

/* Whether the shell has its screen, cursor, echo and line editing, and no mouse reports. */
bool pty_is_restored(void);

#endif
