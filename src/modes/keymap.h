/*
 * Which key runs which command. The few default keys are one table, and the user's own bindings
 * take precedence over it. Everything that names a key on the screen looks it up here by its
 * command, so that hints, menus and sentences stay true after :bind.
 */
#ifndef MODES_KEYMAP_H
#define MODES_KEYMAP_H

#include "base/array.h"
#include "base/error.h"
#include "base/event.h"

struct default_key {
    const char *key, *line;
};

/* Ends with an entry that has no key. Of two keys for one command, the first is the one shown. */
extern const struct default_key default_keys[];

struct key_binding {
    char key[KEY_NAME_SIZE];
    char line[256]; /* empty for a key that does nothing */
};

typedef ARRAY(struct key_binding) keymap_t;

/* Whether `key` is a valid key name, as written in the manual: x, Up, F2, Ctrl-S. */
bool is_key_name(const char *key);

/* "Left" for Shift-Left and Ctrl-Left, and so on; NULL for any other key. */
const char *key_plain_arrow(const char *key);

bool keymap_bind(keymap_t *keymap, const char *key, const char *line, struct error *error);

/* These two return NULL if there is none. The text lasts until the next keymap_bind. */
const char *keymap_command(const keymap_t *keymap, const char *key);
const char *keymap_key(const keymap_t *keymap, const char *line);

/* For a sentence: the key that runs a command such as ":undo", or that text itself if none does. */
const char *keymap_name(const keymap_t *keymap, const char *command);

/* A hint tells the user about a key that is useful now. It is left out if its command has none. */
struct hint {
    /* One or more command lines, as in "step, back". NULL for a key that is not a command. */
    const char *commands;
    const char *action;
    int rank; /* when space runs out, hints with the highest rank are dropped first */
    /* The key, if `commands` is NULL. Otherwise an optional short name for the default keys. */
    const char *keys;
};

#define ARROW_COMMANDS "move left, move up, move down, move right"

enum {
    MOST_HINTS = 24 /* a mode's own, up to three that the editor adds, and the end of the list */
};

/* The list ends with an entry that has no action. */
struct hints {
    struct hint items[MOST_HINTS];
};

#endif
