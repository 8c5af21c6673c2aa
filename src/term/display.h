/* Shows a canvas on the terminal. The only user of curses. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include <termios.h>

#include "base/error.h"
#include "paint/cells/theme_paint.h"

struct display;

/*
 * Takes over the terminal. On failure, returns NULL and leaves the terminal unchanged. `wants_rgb`
 * forces 24-bit colour even if the environment does not advertise it.
 */
struct display *display_open(bool wants_rgb, struct error *error);

/* Gives the terminal back as it was found. */
void display_close(struct display *display);

/* display_leave restores the terminal temporarily, and display_return takes it over again. */
void display_leave(void);
void display_return(struct display *display);

/* The file descriptor to read keys from. */
int display_input(const struct display *display);

/* The richest theme that this terminal and locale support, with a guess at the background. */
struct theme display_abilities(const struct display *display);

/* Asks the terminal for its size, in columns and rows, and adapts to it. */
struct point display_measure(struct display *display);

/* Draws the canvas. Returns true if the screen was cleared first. */
bool display_show(struct display *display, const struct canvas *canvas, const struct theme *theme);

/* Where display_show leaves the cursor. Code that bypasses curses must move it back there. */
struct point display_cursor(const struct canvas *canvas);

/* Makes the next display_show repaint everything. */
void display_invalidate(struct display *display);

/* Restores the terminal when the program crashes, without curses, whose state may be corrupt. */

/* Installs handlers so that a crash writes `farewell` to standard output and restores `modes`. */
void crash_guard(int terminal, const struct termios *modes, const char *farewell);

void crash_unguard(void);

#endif
