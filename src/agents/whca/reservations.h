/*
 * The space-time reservation table: who will be on which cell at which tick.
 *
 * Each cell has a ring of slots, one for each tick of the window. A slot is stamped with the tick
 * that it was written for, so old entries expire without being cleared, and the slot is reused.
 * Memory is therefore linear in the depth, and does not grow with time.
 *
 * A hard claim keeps others out. A soft claim only costs them extra, so one slot can hold a soft
 * claim and another agent's hard claim on top of it.
 */
#ifndef AGENTS_WHCA_RESERVATIONS_H
#define AGENTS_WHCA_RESERVATIONS_H

#include "agents/solution.h"

enum claim_strength {
    CLAIM_HARD,
    CLAIM_SOFT,
};

struct claim {
    int agent; /* NOBODY if there is no claim */
    enum claim_strength strength;
};

struct slot {
    uint32_t stamp;
    int16_t holders[2]; /* indexed by enum claim_strength */
};

struct reservations {
    int now;
    int ring;        /* slots for each cell: a power of two above the depth */
    uint32_t origin; /* a slot's stamp is this plus its tick */
    struct slot *slots;
};

size_t reservations_bytes(int cells, int depth);

/* The table takes claims from `now` to `now + depth`. False when memory runs out. */
bool reservations_init(struct reservations *table, int cells, int depth);
void reservations_free(struct reservations *table);

/* Forgets every claim, and sets the time. */
void reservations_reset(struct reservations *table, int now);

/* Advances by one tick, which expires the claims for the previous tick. */
void reservations_advance(struct reservations *table);

void reservations_claim(struct reservations *table, int cell, int tick, struct claim claim);

/* Drops what the agent holds there, if anything. */
void reservations_release(struct reservations *table, int cell, int tick, int agent);

/* The hard claim if there is one, or else the soft one. */
struct claim reservations_query(const struct reservations *table, int cell, int tick);

static inline struct slot *reservations_slot(const struct reservations *table, int cell, int tick)
{
    return &table->slots[(size_t)cell * (size_t)table->ring + (size_t)(tick & (table->ring - 1))];
}

static inline int reservations_holder(const struct reservations *table, int cell, int tick,
                                      enum claim_strength strength)
{
    const struct slot *slot = reservations_slot(table, cell, tick);
    bool live = slot->stamp == table->origin + (uint32_t)tick && tick >= table->now;
    return live ? slot->holders[strength] : NOBODY;
}

#endif
