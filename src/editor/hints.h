/* Key hints: the keys that are useful now, a few for the bottom line and more for the help. */
#ifndef EDITOR_HINTS_H
#define EDITOR_HINTS_H

#include "editor/state.h"

/* The hints for the active tool, the lesson or the mode, ignoring any open dialog. */
struct hints hints_of_board(const struct editor *editor);

enum {
    HINT_KEYS_SIZE = 64
};

/* Writes the keys that run the hint's commands now. A command without a key is written ":name". */
void hint_keys(const struct editor *editor, const struct hint *hint, char keys[HINT_KEYS_SIZE]);

/* The hints that fit the bottom line, for whatever has the focus. */
struct hint_line {
    struct shown_hint {
        char keys[HINT_KEYS_SIZE];
        const char *action;
        int rank, column;
    } items[MOST_HINTS];
    int count;
    int end; /* the column after the last */
};

struct hint_line hints_on_line(const struct editor *editor);

/* Writes the key whose hint is drawn at `column`. Returns false if there is none. */
bool hints_key_at(const struct editor *editor, int column, char key[KEY_NAME_SIZE]);

/* Returns true if one of the hints is for the command line `line`. */
bool hints_name_command(const struct hint *hints, const char *line);

/* Whether a tool is active. The temporary pen used while painting with the mouse does not count. */
static inline bool editor_has_tool_in_hand(const struct editor *editor)
{
    return editor->tool.kind != TOOL_NONE && editor->mouse.gesture != GESTURE_PAINT;
}

enum {
    QUICK_HELP_PARTS = 3
};

/* Picks the quick help's sections: the current activity, then drawing, then general keys. */
void hints_quick_help(const struct editor *editor,
                      const struct quick_help *parts[QUICK_HELP_PARTS]);

#endif
