/* The user's own key bindings, which take precedence over the defaults in the command table. */
#ifndef EDITOR_INPUT_KEYMAP_H
#define EDITOR_INPUT_KEYMAP_H

#include "base/array.h"
#include "base/error.h"
#include "base/event.h"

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

/* The command line that the user bound to the key: empty if unbound, and NULL if unchanged. */
const char *keymap_find(const keymap_t *keymap, const char *key);

#endif
