/* Turns the terminal's bytes into events. The only user of libtermkey. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include <stddef.h>

#include "base/event.h"

struct keyboard;

typedef void event_handler(void *context, const struct event *event);

/* `term` is the value of TERM. NULL when memory runs out. */
struct keyboard *keyboard_new(const char *term);
void keyboard_free(struct keyboard *keyboard);

void keyboard_feed(struct keyboard *keyboard, const char *bytes, size_t count,
                   event_handler *handler, void *context);

/* Whether a sequence is incomplete. If the rest does not come soon, call keyboard_flush. */
bool keyboard_is_waiting(const struct keyboard *keyboard);
void keyboard_flush(struct keyboard *keyboard, event_handler *handler, void *context);

/*
 * Whether the pending input is a lone ESC that would combine with the next key as Alt. After
 * keyboard_age_escape it counts as the Esc key, unless the rest of an escape sequence follows.
 */
bool keyboard_has_new_escape(const struct keyboard *keyboard);
void keyboard_age_escape(struct keyboard *keyboard);

/* Whether a paste is in progress. If no input comes for a long time, call keyboard_cut_paste. */
bool keyboard_is_pasting(const struct keyboard *keyboard);
void keyboard_cut_paste(struct keyboard *keyboard, event_handler *handler, void *context);

#endif
