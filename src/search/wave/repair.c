#include "search/wave/repair.h"

#include <limits.h>

#include "base/progress.h"

enum {
    NO_WAY = INT_MAX - 1, /* stands for an empty cell in comparisons */
    VISITS_BETWEEN_REPORTS = 1 << 14,

    /* Flooding is far cheaper per cell than repairing, so a large repair is not worthwhile. */
    FLOODED_CELLS_PER_VISIT = 128,
    VISITS_ALWAYS_ALLOWED = 2048,
};

static int current_number(const struct wave *wave, int cell)
{
    return wave->numbers[cell] >= WAVE_GOAL ? wave_written_number(wave, cell) : NO_WAY;
}

static int expected_number(const struct repair *repair, int cell)
{
    const struct space *space = repair->wave.space;
    int number = cell == repair->goal ? WAVE_GOAL : NO_WAY;
    for (enum direction way = NORTH; way < space->directions; way++) {
        int offer = current_number(&repair->wave, space_neighbour(space, cell, way)) + 1;
        if (offer < number && space_allows(space, cell, way))
            number = offer;
    }
    return number;
}

/* Queues a cell for checking. If memory runs out or too many are queued, falls back to a flood. */
static void queue_cell(struct repair *repair, int cell, int number)
{
    int most = VISITS_ALWAYS_ALLOWED + repair->wave.space->size / FLOODED_CELLS_PER_VISIT;
    repair->is_repairable = repair->is_repairable && repair->pending.count < most &&
                            heap_push(&repair->pending, (uint64_t)number, cell);
}

static void note_changed_number(struct repair *repair, int number)
{
    if (number == NO_WAY)
        return;
    repair->changed_numbers.lowest = min(repair->changed_numbers.lowest, number);
    repair->changed_numbers.highest = max(repair->changed_numbers.highest, number + 1);
}

static void add_to_ring(struct repair *repair, int number, int cells)
{
    struct wave *wave = &repair->wave;
    if (number == NO_WAY)
        return;
    if (number - WAVE_GOAL == wave->ring_sizes.count && !ARRAY_PUSH(&wave->ring_sizes, 0)) {
        repair->is_repairable = false;
        return;
    }
    wave->ring_sizes.items[number - WAVE_GOAL] += cells;
    wave->reached += number <= wave->last_number ? cells : 0;
    note_changed_number(repair, number);
}

static void renumber(struct repair *repair, int cell, int number)
{
    struct wave *wave = &repair->wave;
    int lap = number == NO_WAY ? 0 : (number - WAVE_GOAL) / WAVE_LAP;
    add_to_ring(repair, current_number(wave, cell), -1);
    add_to_ring(repair, number, 1);
    wave->numbers[cell] = number == NO_WAY ? WAVE_EMPTY : (uint16_t)(number - lap * WAVE_LAP);
    if (wave->laps)
        wave->laps[cell] = (uint16_t)lap;
    else if (lap > 0)
        repair->is_repairable = false;
}

/* A flood that stopped at A left the next ring empty and so inconsistent. Queue that ring once. */
static void begin(struct repair *repair)
{
    const struct wave *wave = &repair->wave;
    if (repair->has_rim)
        return;
    repair->has_rim = true;
    for (int i = 1; i <= wave_ring_size(wave, wave->last_number); i++) {
        int cell = wave->queue.items[wave->queue.count - i];
        for (enum direction way = NORTH; way < wave->space->directions; way++)
            if (wave->numbers[space_neighbour(wave->space, cell, way)] == WAVE_EMPTY)
                queue_cell(repair, space_neighbour(wave->space, cell, way), wave->last_number + 1);
    }
}

void repair_note(struct repair *repair, int cell)
{
    struct wave *wave = &repair->wave;
    if (!repair->is_repairable)
        return;
    begin(repair);
    renumber(repair, cell, NO_WAY);
    if (!space_is_free(wave->space, cell))
        wave->numbers[cell] = WAVE_OBSTACLE;

    /* Queue the cell and all eight neighbours, since it also affects the diagonals past it. */
    for (enum direction way = NORTH; way <= NO_DIRECTION; way++)
        queue_cell(repair, space_neighbour(wave->space, cell, way), 0);
}

/* Lowers a number that was too high, and queues the neighbours that may now be lowered too. */
static void lower(struct repair *repair, int cell, int number)
{
    const struct space *space = repair->wave.space;
    renumber(repair, cell, number);
    for (enum direction way = NORTH; way < space->directions; way++) {
        int next = space_neighbour(space, cell, way);
        if (current_number(&repair->wave, next) > number + 1 && space_allows(space, cell, way))
            queue_cell(repair, next, number + 1);
    }
}

/* Empties a cell whose number was too low, and queues it and the cells that depended on it. */
static void empty(struct repair *repair, int cell, int number)
{
    const struct space *space = repair->wave.space;
    renumber(repair, cell, NO_WAY);
    queue_cell(repair, cell, number + 1);
    for (enum direction way = NORTH; way < space->directions; way++)
        if (current_number(&repair->wave, space_neighbour(space, cell, way)) == number + 1)
            queue_cell(repair, space_neighbour(space, cell, way), number + 1);
}

static void visit(struct repair *repair, struct heap_entry entry)
{
    int cell = entry.value;
    if (!space_is_free(repair->wave.space, cell))
        return;
    int has = current_number(&repair->wave, cell);
    int should_have = expected_number(repair, cell);
    note_changed_number(repair, has);
    if (has == should_have)
        return;
    if (min(has, should_have) > (int)entry.key)
        queue_cell(repair, cell, min(has, should_have));
    else if (has > should_have)
        lower(repair, cell, should_have);
    else
        empty(repair, cell, has);
}

/* Returns the number of visits that would cost as much as flooding up to ring `number`. */
static int visits_allowed(const struct wave *wave, int number)
{
    int marking = wave->space->size / 4;
    return VISITS_ALWAYS_ALLOWED +
           (marking + wave_count_up_to(wave, number)) / FLOODED_CELLS_PER_VISIT;
}

/* Visits pending cells until the rest cannot affect the start's ring. False if work is stopped. */
static bool settle(struct repair *repair, int start)
{
    const struct wave *wave = &repair->wave;
    int allowed = visits_allowed(wave, WAVE_EMPTY);
    for (int visits = 1; repair->is_repairable && repair->pending.count > 0; visits++) {
        int number = (int)repair->pending.items[0].key;
        if (number > current_number(wave, start))
            break;
        if (visits % VISITS_BETWEEN_REPORTS == 0 && !progress_report(1, 99))
            return false;
        if (visits > allowed) {
            /* Recomputing the budget is slow too, so continue only if 25% more is allowed. */
            allowed = visits_allowed(wave, number);
            repair->is_repairable = allowed > visits + visits / 4;
        }
        visit(repair, heap_pop(&repair->pending));
    }
    return true;
}

/* Ends the wave at the start's ring or, if the start is not reached, at the last non-empty ring. */
static void find_last_ring(struct wave *wave, int start)
{
    while (wave->ring_sizes.count > 0 && ARRAY_LAST(&wave->ring_sizes) == 0)
        wave->ring_sizes.count--;
    int last = min(current_number(wave, start), wave->ring_sizes.count + WAVE_OBSTACLE);
    while (wave->last_number < last) {
        wave->last_number++;
        wave->reached += wave_ring_size(wave, wave->last_number);
    }
    for (; wave->last_number > last; wave->last_number--)
        wave->reached -= wave_ring_size(wave, wave->last_number);
}

bool repair_update(struct repair *repair, const struct space *space, int goal, int start,
                   enum keep keep)
{
    repair->is_repairable &= goal == repair->goal && keep == KEEP_STEPS;
    if (repair->is_repairable) {
        begin(repair);
        if (!settle(repair, start))
            return false;
    }
    if (repair->is_repairable) {
        find_last_ring(&repair->wave, start);
        return true;
    }
    repair_free(repair);
    repair->goal = goal;
    repair->changed_numbers = (struct range){0, NO_WAY};
    if (!wave_flood(&repair->wave, space, goal, start, keep))
        return false;
    /* A small room is never repaired, so it always runs the textbook algorithm in wave.c. */
    repair->is_repairable = keep == KEEP_STEPS && space->width * space->height > CLASSROOM_CELLS;
    return true;
}

struct range repair_take_changed_numbers(struct repair *repair)
{
    struct range changed_numbers = repair->changed_numbers;
    repair->changed_numbers = (struct range){NO_WAY, 0};
    return changed_numbers;
}

void repair_free(struct repair *repair)
{
    wave_free(&repair->wave);
    ARRAY_FREE(&repair->pending);
    *repair = (struct repair){0};
}
