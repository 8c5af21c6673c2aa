/* Input events (keys, mouse and terminal replies), independent of any terminal library. */
#ifndef BASE_EVENT_H
#define BASE_EVENT_H

#include <string.h>

#include "base/geometry.h"

enum event_kind {
    EVENT_KEY,
    EVENT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
    EVENT_PASTE_END,
    EVENT_PASTE_CUT_OFF,   /* the end marker of a paste never arrived */
    EVENT_DARK_BACKGROUND, /* the terminal's answer when asked for its colours */
    EVENT_LIGHT_BACKGROUND,
    EVENT_REPORT, /* the terminal's answer to any other query */
};

enum button {
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
};

enum {
    KEY_NAME_SIZE = 16
};

struct event {
    enum event_kind kind;
    char key[KEY_NAME_SIZE]; /* the character typed, or a name such as Up, Space or Ctrl-S */
    bool pasted;             /* the key is part of pasted text */
    bool is_click;           /* the key was not pressed, but its hint was clicked */
    enum button button;
    struct point at;    /* the mouse's column and row on the screen */
    bool is_on_cell;    /* `at` is instead a cell of the room, which the front end has found */
    bool is_on_side;    /* that cell belongs to the side board */
    const char *report; /* the answer without its ESC; valid only as long as the event */
};

static inline bool event_is_key(const struct event *event, const char *key)
{
    return event->kind == EVENT_KEY && strcmp(event->key, key) == 0;
}

static inline bool event_ends_paste(const struct event *event)
{
    return event->kind == EVENT_PASTE_END || event->kind == EVENT_PASTE_CUT_OFF;
}

static inline bool event_cancels(const struct event *event)
{
    return event_is_key(event, "Esc") || event_is_key(event, "Ctrl-C");
}

#endif
