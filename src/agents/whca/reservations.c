#include "agents/whca/reservations.h"

static int ring_for(int depth)
{
    int ring = 1;
    while (ring <= depth)
        ring *= 2;
    return ring;
}

size_t reservations_bytes(int cells, int depth)
{
    return (size_t)cells * (size_t)ring_for(depth) * sizeof(struct slot);
}

bool reservations_init(struct reservations *table, int cells, int depth)
{
    /* No tick has the stamp 0, so zeroed memory is empty, and costs nothing until it is written. */
    *table = (struct reservations){.ring = ring_for(depth), .origin = 1};
    table->slots = calloc(1, reservations_bytes(cells, depth));
    return table->slots != NULL;
}

void reservations_free(struct reservations *table)
{
    free(table->slots);
    table->slots = NULL;
}

void reservations_reset(struct reservations *table, int now)
{
    /* Shift the origin so that no stamp already written can match. */
    table->origin += (uint32_t)(table->now + table->ring - now);
    table->now = now;
}

void reservations_advance(struct reservations *table)
{
    table->now++;
}

void reservations_claim(struct reservations *table, int cell, int tick, struct claim claim)
{
    struct slot *slot = reservations_slot(table, cell, tick);
    uint32_t stamp = table->origin + (uint32_t)tick;
    if (slot->stamp != stamp)
        *slot = (struct slot){stamp, {NOBODY, NOBODY}};
    slot->holders[claim.strength] = (int16_t)claim.agent;
}

void reservations_release(struct reservations *table, int cell, int tick, int agent)
{
    for (enum claim_strength strength = CLAIM_HARD; strength <= CLAIM_SOFT; strength++)
        if (reservations_holder(table, cell, tick, strength) == agent)
            reservations_slot(table, cell, tick)->holders[strength] = NOBODY;
}

struct claim reservations_query(const struct reservations *table, int cell, int tick)
{
    int hard = reservations_holder(table, cell, tick, CLAIM_HARD);
    if (hard != NOBODY)
        return (struct claim){hard, CLAIM_HARD};
    return (struct claim){reservations_holder(table, cell, tick, CLAIM_SOFT), CLAIM_SOFT};
}
