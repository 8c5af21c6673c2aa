/*
 * The event loop, which connects the editor to a terminal and a clock. Each pass lets the mode work
 * for a few milliseconds, draws the screen, and then sleeps until input, a signal or the next
 * deadline. All pending input is handled before the next drawing, so that a burst of keys does not
 * lag. With nothing to do, the loop sleeps indefinitely.
 */
#ifndef CLI_EVENT_LOOP_H
#define CLI_EVENT_LOOP_H

#include "editor/editor.h"

/* Runs until the user quits. A fatal signal restores the terminal and then ends the process. */
bool event_loop_run(struct editor *editor, struct error *error);

/* Writes the picture or the movie that the editor has requested. */
void event_loop_export(struct editor *editor);

#endif
