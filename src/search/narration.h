/* The text that goes with a frame. An algorithm or a mode writes it, and a panel lays it out. */
#ifndef SEARCH_NARRATION_H
#define SEARCH_NARRATION_H

#include "base/ink.h"
#include "base/text.h"
#include "map/room.h"

enum {
    NARRATION_SIZE = 512,
    MOST_LIST_ROWS = 24,
};

/* A row is drawn in ROLE_PLAIN, or in the role that the listed item has on the board. */
struct list_row {
    char text[48];
    enum role role;
};

struct legend_entry {
    struct ink ink;
    const char *meaning;
};

/* The caller sets the first four members and leaves the rest zeroed. */
struct narration {
    const struct room *room;
    bool is_for_file; /* the text is being exported, so no key can be pressed */
    bool is_for_pane; /* the text describes only board number `pane` of several side by side */
    int pane;

    char heading[128];
    char code[8][96];              /* the pseudocode, ending with an empty line */
    unsigned lit_lines;            /* one bit for each highlighted line of `code` */
    char sentence[NARRATION_SIZE]; /* what has just happened */
    bool is_note;                  /* the sentence is the room's note, and not our own words */
    char progress[48];             /* for the timeline: "ring 14 of 24" */

    char list_heading[48]; /* title of a data structure, such as the queue; empty if none */
    char list[NARRATION_SIZE];
    /* The list as a table, shown if there is enough space. The first row names the columns. */
    struct list_row rows[MOST_LIST_ROWS];
    int row_count;
    /* A program's log, whose last lines are shown. The lines are borrowed and not yet escaped. */
    const char *const *log;
    int log_count;

    char cell[NARRATION_SIZE]; /* about the cell under the cursor */

    /* Legend entries for roles with a special meaning here, ending with a NULL meaning; or NULL. */
    const struct legend_entry *legend;
    uint8_t claim_shade; /* shade of the agent whose reservations are shown */
};

#define NARRATE(narration, ...) TEXT_APPEND((narration)->sentence, __VA_ARGS__)

/* How a cell is written in a sentence. */
#define CELL_FORMAT "(%d,%d)"

/* Expands to the two arguments for CELL_FORMAT, in the room's notation. */
#define CELL_NAME(narration, at) ROOM_NAME((narration)->room, at)

static inline void narration_quote_note(struct narration *narration)
{
    NARRATE(narration, "%s", narration->room->note);
    narration->is_note = true;
}

static inline void narration_light(struct narration *narration, int line)
{
    narration->lit_lines |= 1U << line;
}

#endif
