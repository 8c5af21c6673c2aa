/*
 * Hints tell the user which keys matter just now. A hint names commands and not keys, because the
 * user may have bound other keys to them. The editor looks the keys up when it shows the hint.
 */
#ifndef MODES_HINT_H
#define MODES_HINT_H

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
    MOST_HINTS = 24
};

/* The list ends with an entry that has no action. */
struct hints {
    struct hint items[MOST_HINTS];
};

/* Up to ten hints for the first help screen. The list ends with an entry that has no action. */
struct quick_help {
    const char *heading;
    struct hint items[11];
};

#endif
