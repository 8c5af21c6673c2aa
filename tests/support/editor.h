/* The editor without a terminal: events go in, and the screen comes out as text. */
#ifndef SUPPORT_EDITOR_H
#define SUPPORT_EDITOR_H

#include "editor/editor.h"
#include "paint/cells/canvas.h"

/* There is one editor at a time: 80x24, with 256 colours, Unicode and the side panel. */
extern struct editor editor;

/* `map` is a name as on the command line. */
void open_map(const char *map);

/* Opens a room given as text, from the file "test.room". */
void open_text(const char *text);

/* A cmocka teardown that goes with scratch_enter. */
int editor_leave(void **state);

#define editor_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, editor_leave)

/* Of the mode that is on, without bringing it up to date. */
struct mode_status status(void);
struct mode_outline outline(void);

/* What the event loop does between keys. */
bool work_a_little(void);
void finish_work(void);
void pass_time(double seconds);

/* Presses keys, named as in the manual and separated by spaces. <zoom fit> runs that command. */
void press(const char *keys);

/* Presses the key of each character. */
void type(const char *text);

/* Types a command at the prompt. */
void enter(const char *command);

void mouse(enum event_kind kind, enum button button, struct point at);

/* Clicks where the text first appears on the screen. */
void click_on(const char *text);

/* Where a cell of the room is on the screen. */
struct point place_of(int x, int y);

/* Presses on the first cell, moves through the rest, and lets go. */
void drag_through(enum button button, const struct point *cells, int count);

/* These draw the screen. What they return lasts until the next drawing. */
const char *screen(void);
const struct canvas *screen_canvas(void);
enum role role_at(int x, int y);

/* The screen while the mode may still be at work. */
const char *screen_at_once(void);

/* The screen's side panel, with its lines joined by single spaces. */
const char *panel(void);

/* The room as it would be saved. */
const char *rows(void);

#endif
