/* Key hints: the keys that are useful now, for the bottom line and for a dialog's buttons. */
#ifndef EDITOR_HINTS_H
#define EDITOR_HINTS_H

#include "editor/state.h"

enum {
    HINT_KEYS_SIZE = 64
};

/* Writes the keys that run the hint's commands now. Returns false if one of them has no key. */
bool hint_keys(const struct editor *editor, const struct hint *hint, char keys[HINT_KEYS_SIZE]);

/* The hints for whatever has the focus, as many as fit in a row of the screen. */
struct hint_line {
    char badge[32]; /* names the tool or the view, if that changes what the keys do; or empty */
    struct shown_hint {
        char keys[HINT_KEYS_SIZE];
        char action[48];
        int column;
    } items[MOST_HINTS];
    int count;
    int end; /* the column after the last */
};

struct hint_line hints_on_line(const struct editor *editor, struct rect row);

/* Writes the key whose hint is drawn at that place in the row. Returns false if there is none. */
bool hints_key_at(const struct editor *editor, struct rect row, struct point at,
                  char key[KEY_NAME_SIZE]);

/* Whether a tool is active. The temporary pen used while painting with the mouse does not count. */
static inline bool editor_has_tool_in_hand(const struct editor *editor)
{
    return editor->tool.kind != TOOL_NONE && editor->mouse.gesture != GESTURE_PAINT;
}

#endif
