/*
 * Snapshots of a crowd at consecutive ticks, for rewinding. They take at most HISTORY_MEGABYTES;
 * beyond that the oldest are dropped, so that a crowd can roam for ever.
 */
#ifndef MODES_CROWD_CROWD_HISTORY_H
#define MODES_CROWD_CROWD_HISTORY_H

#include "agents/whca/crowd_state.h"

enum {
    HISTORY_MEGABYTES = 64
};

struct snapshot {
    struct crowd_state state;
    unsigned long revision; /* the room's revision when the snapshot was taken */
};

/* A zeroed history is empty. */
struct crowd_history {
    ARRAY(struct snapshot) snapshots;
    size_t bytes;
};

/* Records a snapshot, dropping any for that tick or later. If memory runs out, it is skipped. */
void history_record(struct crowd_history *history, const struct crowd_state *state,
                    unsigned long revision);

/* Returns the stored snapshot that is nearest to `tick`, or NULL if there are none. */
const struct snapshot *history_nearest(const struct crowd_history *history, int tick);

void history_free(struct crowd_history *history);

#endif
