#include "agents/whca/crowd_state.h"

bool crowd_state_copy(struct crowd_state *copy, const struct crowd_state *state)
{
    struct crowd_state old = *copy;
    *copy = *state;
    copy->agents = old.agents;
    copy->plans = old.plans;
    if (!ARRAY_COPY(&copy->agents, &state->agents))
        return false;
    return ARRAY_COPY(&copy->plans, &state->plans);
}

void crowd_state_free(struct crowd_state *state)
{
    ARRAY_FREE(&state->agents);
    ARRAY_FREE(&state->plans);
}

size_t crowd_state_bytes(const struct crowd_state *state)
{
    return sizeof *state + (size_t)state->agents.capacity * sizeof(struct agent) +
           (size_t)state->plans.capacity * sizeof(struct pose);
}

void crowd_state_watch(struct crowd_state *state)
{
    struct stall_watch *progress = &state->progress;
    long distance = 0;
    struct rng hash = {0};
    for (int i = 0; i < state->agents.count; i++) {
        const struct agent *agent = &state->agents.items[i];
        distance += agent->distance;
        hash.state =
            rng_next(&hash) ^ (uint64_t)agent->pose.cells[0] << 2 ^ (uint64_t)agent->pose.progress;
    }
    if (distance < progress->least_distance) {
        *progress = (struct stall_watch){distance, .landmark = hash.state};
        return;
    }

    /* Moving the landmark at every power of two finds a cycle of any length (Brent, 1980). */
    int idle = ++progress->idle_ticks;
    if (hash.state == progress->landmark) {
        progress->returns++;
    } else if ((idle & (idle - 1)) == 0) {
        progress->landmark = hash.state;
        progress->returns = 0;
    }
}

bool crowd_state_is_deadlocked(const struct crowd_state *state)
{
    enum {
        /* Ties are broken at random, so a jam gets several tries before it counts as final. */
        MOST_RETURNS = 10,
        MOST_IDLE_TICKS = 500,
    };
    return state->progress.returns >= MOST_RETURNS || state->progress.idle_ticks >= MOST_IDLE_TICKS;
}
