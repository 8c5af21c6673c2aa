/*
 * The second half of a tick: turns plans into moves that are safe, whatever the plans were.
 *
 * Agents choose their next cells one at a time, in priority order, and each choice is final. An
 * agent that wants an occupied cell gets it only if a chain of agents can make way (chain.c). The
 * scheme is the priority inheritance of PIBT (Okumura, Machida, Défago and Tamura, 2022), with the
 * cheapest chain in place of the first that is found.
 */
#ifndef AGENTS_WHCA_MOVES_H
#define AGENTS_WHCA_MOVES_H

#include "agents/whca/crowd.h"

/* In tick.c: moves a fully planned crowd on by one tick. The rest of this header supports it. */
void moves_make(struct crowd *crowd);

struct mover {
    bool decided;
    struct pose next;
    int pushed_by;

    /* For the search for a chain. */
    unsigned visit;
    int chain_cost;
    int behind; /* who takes this agent's cell */
};

struct move_set {
    struct crowd *crowd;
    struct mover *movers;
    struct reservations table; /* tick 0 has the current cells, and tick 1 the chosen ones */
    heap_t order, open;        /* preallocated, so that moving cannot fail */
    unsigned visit;
};

/* NULL when memory runs out. */
struct move_set *moves_new(struct crowd *crowd);
void moves_free(struct move_set *moves);

/* In right_of_way.c: fills in every mover's `next` and `pushed_by`. */
void moves_decide(struct move_set *moves);

static inline int moves_occupant(const struct move_set *moves, int cell)
{
    return reservations_holder(&moves->table, cell, 0, CLAIM_HARD);
}

/* Whether the step is legal, and clear of every move that has been decided. */
bool moves_can_step(const struct move_set *moves, int agent, int from, enum direction way);

/* Whether the swap rule tells the pusher, on `from`, to back out for the other, on `to`. */
bool moves_must_swap(const struct move_set *moves, int pusher, int other, int from, int to);

void moves_take_pose(struct move_set *moves, int agent, struct pose pose);

/* Decides that the agent sets out for a neighbouring cell, or stays if that is its own. */
void moves_commit(struct move_set *moves, int agent, int cell);

/*
 * In chain.c: decides the agent's step, and the steps of the cheapest chain that makes way for it.
 * False, with nothing decided, if there is no such chain. A slow agent does not clear its cell in
 * one tick, so all who stand behind one wait.
 */
bool moves_push(struct move_set *moves, int agent, enum direction way);

#endif
