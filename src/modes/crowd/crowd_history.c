/*
 * Snapshots of a crowd at consecutive ticks, for rewinding. They take at most HISTORY_MEGABYTES;
 * beyond that the oldest are dropped, so that a crowd can roam for ever.
 */
#include "modes/crowd/crowd_player.h"

#include <string.h>

static void discard(struct crowd_history *history, struct snapshot *snapshot)
{
    history->bytes -= crowd_state_bytes(&snapshot->state);
    crowd_state_free(&snapshot->state);
}

static void forget_from(struct crowd_history *history, int tick)
{
    while (history->snapshots.count > 0 && ARRAY_LAST(&history->snapshots).state.tick >= tick)
        discard(history, &history->snapshots.items[--history->snapshots.count]);
}

/* Drops the oldest eighth of the snapshots at once, so that the rest seldom need moving. */
static void forget_oldest(struct crowd_history *history)
{
    struct snapshot *snapshots = history->snapshots.items;
    int count = divide_up(history->snapshots.count, 8);
    for (int i = 0; i < count; i++)
        discard(history, &snapshots[i]);
    history->snapshots.count -= count;
    memmove(snapshots, snapshots + count, (size_t)history->snapshots.count * sizeof *snapshots);
}

void history_record(struct crowd_history *history, const struct crowd_state *state,
                    unsigned long revision)
{
    forget_from(history, state->tick);
    if (history->snapshots.count > 0 &&
        ARRAY_LAST(&history->snapshots).state.tick + 1 < state->tick)
        forget_from(history, 0);
    while (history->snapshots.count > 0 &&
           history->bytes + crowd_state_bytes(state) > (size_t)HISTORY_MEGABYTES << 20)
        forget_oldest(history);

    struct snapshot snapshot = {.revision = revision};
    if (crowd_state_copy(&snapshot.state, state) && ARRAY_PUSH(&history->snapshots, snapshot))
        history->bytes += crowd_state_bytes(&snapshot.state);
    else
        crowd_state_free(&snapshot.state);
}

const struct snapshot *history_nearest(const struct crowd_history *history, int tick)
{
    if (history->snapshots.count == 0)
        return NULL;
    const struct snapshot *oldest = history->snapshots.items;
    return &oldest[clamp(tick - oldest->state.tick, 0, history->snapshots.count - 1)];
}

void history_free(struct crowd_history *history)
{
    forget_from(history, 0);
    ARRAY_FREE(&history->snapshots);
}
