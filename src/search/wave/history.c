#include "search/wave/history.h"

#include "search/diagnosis.h"

static bool faces_empty_cell(const uint16_t *number, ptrdiff_t stride)
{
    return (*number >= WAVE_GOAL) &
           ((number[-stride - 1] == WAVE_EMPTY) | (number[-stride + 1] == WAVE_EMPTY) |
            (number[stride - 1] == WAVE_EMPTY) | (number[stride + 1] == WAVE_EMPTY));
}

/*
 * Returns true if a numbered cell has an empty diagonal neighbour, which means that a forbidden
 * diagonal stopped the wave. This is much faster than flooding again with relaxed rules.
 */
static bool touches_diagonal_gap(const struct wave *wave)
{
    int stride = wave->space->stride;
    int cell = stride + 1;
    int end = wave->space->size - stride - 1;
    uint16_t found = 0;
    for (; cell + VECTOR_CELLS <= end && !found; cell += VECTOR_CELLS)
        for (int i = 0; i < VECTOR_CELLS; i++)
            found |= faces_empty_cell(&wave->numbers[cell + i], stride);
    for (; cell < end && !found; cell++)
        found = faces_empty_cell(&wave->numbers[cell], stride);
    return found;
}

static bool flood(struct search *search, enum keep keep)
{
    const struct space *space = &search->space;
    int start = search->rules.full ? NO_CELL : space_free_cell(space, search->start);
    return repair_update(search->working, space, space_free_cell(space, search->goal), start, keep);
}

/* The diagnosis runs its own waves. In a huge room, this wave is freed first and then rebuilt. */
static bool explain_no_path(struct search *search, enum keep keep)
{
    enum {
        HUGE_CELLS = 1 << 21
    };
    if (search->is_known_walled_off ||
        (!rules_have_margin(&search->rules) && !touches_diagonal_gap(search->working))) {
        diagnose_walled_off(search);
        return true;
    }
    if (search->space.size < HUGE_CELLS || search->options.defers_reason)
        return diagnose_no_path(search);
    repair_free(search->working);
    return diagnose_no_path(search) ? flood(search, keep) : false;
}

/* Marks the steps of the old path that need tracing again. Drops the path if its length changed. */
static void doubt_path(struct search *search, int start_number)
{
    struct range doubted = repair_take_changed_numbers(search->working);
    if (path_steps(&search->path) != start_number - WAVE_GOAL)
        search->path.count = 0;
    search->first_stale_step = max(0, start_number - doubted.highest);
    search->last_stale_step = start_number - doubted.lowest;
}

void wave_take_change(struct search *search, int cell)
{
    repair_note(search->working, cell);
}

bool wave_run(struct search *search, enum keep keep)
{
    const struct wave *wave = search->working;
    if (!flood(search, keep))
        return false;
    search->has_spread = true;
    search->visited = wave->reached;
    search->steps = max(0, wave->last_number - WAVE_GOAL);
    search->largest_number = wave->last_number;
    if (search->outcome != OUTCOME_FOUND)
        return true;

    int start = space_index(&search->space, search->start);
    if (!wave_reached(wave, start))
        return explain_no_path(search, keep);
    doubt_path(search, wave_number(wave, start));
    /* A's number gives the path's length, so even a long maze path needs only one allocation. */
    return keep < KEEP_PATH || ARRAY_RESERVE(&search->path, wave_number(wave, start));
}

int wave_convert_step(const struct search *search, int step, bool to_fine)
{
    const struct wave *wave = search->working;
    if (to_fine)
        return max(0, wave_count_up_to(wave, WAVE_GOAL + step) - 1);
    return step > 0 ? wave_number(wave, wave->queue.items[step]) - WAVE_GOAL : 0;
}

int wave_ring_at(const struct search_state *state)
{
    if (state->phase < PHASE_MARK)
        return WAVE_EMPTY;
    int spread = state->spread;
    return WAVE_GOAL + (state->fine ? wave_convert_step(state->search, spread, false) : spread);
}

bool wave_shows_queue(const struct search_state *state)
{
    return state->fine && state->phase >= PHASE_MARK && state->phase <= PHASE_SPREAD &&
           state->search->visited > 0;
}

int wave_queue_front(const struct search_state *state)
{
    const struct wave *wave = state->search->working;
    return wave_source_place(wave, wave->queue.items[wave_queue_back(state)]);
}

int wave_number_at(const struct search_state *state, int cell)
{
    const struct wave *wave = state->search->working;
    int number = wave_number(wave, cell);
    bool is_to_come = state->fine ? wave->places[cell] > wave_queue_back(state)
                                  : number > WAVE_GOAL + state->spread;
    return is_to_come || state->phase < PHASE_MARK ? WAVE_EMPTY : number;
}

static struct ink ink_of(const struct search_state *state, int cell, int number)
{
    const struct wave *wave = state->search->working;
    if (wave_shows_queue(state) && number >= wave_ring_at(state) - 1) {
        int place = wave->places[cell];
        int front = wave_queue_front(state);
        if (place == wave_queue_back(state))
            return INK(ROLE_FRONTIER);
        if (place >= front)
            return INK(place == front ? ROLE_TRAIL : ROLE_QUEUED);
    }
    if (!state->fine && state->phase == PHASE_SPREAD &&
        number > wave_ring_at(state) - state->stride)
        return INK(ROLE_FRONTIER);
    return wave_ink(255LL * (number - WAVE_GOAL) / max(1, state->search->steps),
                    number / max(1, state->band));
}

struct cell_state wave_cell(const struct search_state *state, int cell, bool with_way_back)
{
    const struct search *search = state->search;
    int number = wave_number_at(state, cell);
    if (number == WAVE_EMPTY)
        return (struct cell_state){0};
    return (struct cell_state){
        ink_of(state, cell, number), .number = notation_value(search->notation, number),
        .back = with_way_back ? wave_downhill(search->working, cell, NO_DIRECTION) : NO_DIRECTION};
}
