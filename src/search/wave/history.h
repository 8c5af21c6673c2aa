/* Runs the wave for the algorithm table, and reports its state at any step of the animation. */
#ifndef SEARCH_WAVE_HISTORY_H
#define SEARCH_WAVE_HISTORY_H

#include "search/algorithm.h"
#include "search/wave/repair.h"

/* The search must use the wave. Its `working` is a struct repair, which starts with the wave. */
static inline const struct wave *search_wave(const struct search *search)
{
    return search->working;
}

/* Returns the highest number shown so far, or WAVE_EMPTY before PHASE_MARK. */
int wave_ring_at(const struct search_state *state);
/* The number on the cell; WAVE_EMPTY if it has none yet. */
int wave_number_at(const struct search_state *state, int cell);

/* With fine steps, the queue is shown while the wave spreads. Front and back are its indices. */
bool wave_shows_queue(const struct search_state *state);
int wave_queue_front(const struct search_state *state);

static inline int wave_queue_back(const struct search_state *state)
{
    return state->spread;
}

/* These implement struct algorithm for wave_algorithm, which is defined in narration.c. */
bool wave_run(struct search *search, enum keep keep);
void wave_take_change(struct search *search, int cell);
struct cell_state wave_cell(const struct search_state *state, int cell, bool with_way_back);
int wave_convert_step(const struct search *search, int step, bool to_fine);

#endif
