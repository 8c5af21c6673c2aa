/* The words that go with a frame. An algorithm or a mode writes them, and a panel lays them out. */
#ifndef SEARCH_NARRATION_H
#define SEARCH_NARRATION_H

#include "base/ink.h"
#include "base/text.h"
#include "map/room.h"

enum {
    NARRATION_SIZE = 512,
    MOST_LIST_ROWS = 24,
};

/* The pen is plain, or that of the role which the thing has on the board. */
struct list_row {
    char text[48];
    enum role role;
};

struct legend_entry {
    struct ink ink;
    const char *meaning;
};

/* Whoever asks for one sets the first four, and leaves the rest zeroed. */
struct narration {
    const struct room *room;
    bool is_for_file; /* where no key can be pressed */
    bool is_for_pane; /* it is about just one of several boards side by side: */
    int pane;

    char heading[128];
    char code[8][96];              /* the pseudocode, ending with an empty line */
    unsigned lit_lines;            /* a bit for each */
    char sentence[NARRATION_SIZE]; /* what has just happened */
    char progress[48];             /* for the timeline: "ring 14 of 24" */

    char list_heading[48]; /* of a live data structure, such as the queue; empty if none */
    char list[NARRATION_SIZE];
    /* The same as a table, for where there is room. The first row names the columns. */
    struct list_row rows[MOST_LIST_ROWS];
    int row_count;
    /* Or a program's log, of which the last lines are shown. They are borrowed, and not inert. */
    const char *const *log;
    int log_count;

    char cell[NARRATION_SIZE]; /* about the cell under the cursor */

    /* Roles that have other meanings than usual, up to an entry that has none; or NULL. */
    const struct legend_entry *legend;
    uint8_t claim_shade; /* of the agent whose reservations are shown */
};

#define NARRATE(narration, ...) TEXT_APPEND((narration)->sentence, __VA_ARGS__)

/* The two arguments for "%d,%d", as the room's course has them. */
#define CELL_NAME(narration, at) (at).x, room_name((narration)->room, at).y

static inline void narration_light(struct narration *narration, int line)
{
    narration->lit_lines |= 1U << line;
}

#endif
