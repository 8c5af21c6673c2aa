#ifndef MODES_HINT_H
#define MODES_HINT_H

struct hint {
    const char *keys, *action;
    int rank; /* when the line is too short, the highest ranks are left out first */
};

enum {
    MOST_HINTS = 24
};

/* Ends with an entry that has no keys. */
struct hints {
    struct hint items[MOST_HINTS];
};

/* Up to ten keys that matter, for the first screen of the help. They end as hints do. */
struct primer {
    const char *heading;
    struct hint keys[11];
};

#endif
