/* Hands each event to whatever has the focus. */
#ifndef EDITOR_INPUT_INPUT_H
#define EDITOR_INPUT_INPUT_H

#include "editor/editor.h"

void editor_handle(struct editor *editor, const struct event *event);

/* The functions below are the handlers that editor_handle dispatches to. */

void handle_prompt(struct editor *editor, const struct event *event);
void handle_help(struct editor *editor, const struct event *event);
void handle_palette(struct editor *editor, const struct event *event);
void handle_picker(struct editor *editor, const struct event *event);
void handle_symbols(struct editor *editor, const struct event *event);
void handle_question(struct editor *editor, const struct event *event);

/* Turns a gesture on the main screen into commands. */
void mouse_handle(struct editor *editor, const struct event *event);

/* Ends the gesture under way, if any, without drawing a shape. Its edits become one undo step. */
void mouse_let_go(struct editor *editor);

/* Collects pasted keys until the paste ends, then reads them as a map. They never run as keys. */
void paste_handle(struct editor *editor, const struct event *event);

#endif
