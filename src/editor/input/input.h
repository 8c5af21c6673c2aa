/* Hands each event to whatever has the focus. */
#ifndef EDITOR_INPUT_INPUT_H
#define EDITOR_INPUT_INPUT_H

#include "editor/editor.h"

void editor_handle(struct editor *editor, const struct event *event);

/* The functions below are the handlers that editor_handle dispatches to. */

void handle_prompt(struct editor *editor, const struct event *event);
void handle_menu(struct editor *editor, const struct event *event);
void handle_picker(struct editor *editor, const struct event *event);
void handle_symbols(struct editor *editor, const struct event *event);
void handle_question(struct editor *editor, const struct event *event);

/* How many rows the event moves in a list that shows `page` rows; 0 for any other event. */
int list_travel(const struct event *event, int page);

/* The row of the list that was clicked, or -1. */
int list_pressed_row(const struct event *event, struct rect list, int first_shown, int count);

/* Turns a gesture on the main screen into commands. */
void mouse_handle(struct editor *editor, const struct event *event);

/* Ends the gesture under way, if any, without drawing a shape. Its edits become one undo step. */
void mouse_let_go(struct editor *editor);

/* Collects pasted keys until the paste ends, then reads them as a map. They never run as keys. */
void paste_handle(struct editor *editor, const struct event *event);

#endif
