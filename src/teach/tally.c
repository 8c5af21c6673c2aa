/*
 * Follow-through credit. The wave is spread again, outward from B, with the student's own numbers.
 * A number is credited if it is the key's, or one more than its lowest credited neighbour.
 *
 * A number that is neither is a slip, and costs its mark. If it lies beside a credited cell, the
 * student may have counted on from it, so the numbers that follow from it are credited too:
 *
 *      the key         2  3  4  5  6
 *      the student     2  3  5  6  7       one slip, and two cells that follow from it
 *      guesswork       2  9  8  7  6       nothing follows outward
 *
 * Wrong numbers therefore cannot support each other without a chain that leads back to B.
 */
#include "teach/tally.h"

#include "base/heap.h"
#include "search/wave/history.h"
#include "search/wave/reasons.h"

enum {
    /* A slip may end the wave this many rings early, and leave them blank without further loss. */
    MOST_RINGS_EXCUSED = 3,
    /* With at most FEW_SLIPS slips, any slip may be followed. With more, only near misses may. */
    FEW_SLIPS = 3,
    LARGEST_NEAR_SLIP = 2,
    /* This many correct rings cannot be guesswork. */
    CONVINCING_RINGS = 3,
    /* The heap's keys must not be negative. */
    KEY_OFFSET = 1 << 30,
};

struct spread {
    const struct search *search;
    const int *entries;
    struct cell_result *results;
    int largest_slip; /* the largest error that later numbers may follow from */
    heap_t numbers;   /* cells to count on from, keyed by a number that each may stand for */
};

int tally_given(const struct search *search, const int *entries, struct point at)
{
    int entry = entries[grid_index(&search->grid, at)];
    int goal = notation_value(search->notation, WAVE_GOAL);
    if (point_equal(at, search->goal))
        return entry == ENTRY_LETTER || entry == ENTRY_BLANK ? goal : entry;
    /* Programs write 0 for a cell that was not reached. */
    return entry == 0 || (entry == ENTRY_LETTER && point_equal(at, search->start)) ? ENTRY_BLANK
                                                                                   : entry;
}

bool tally_may_be_wall(int entry)
{
    return entry == ENTRY_BLANK || entry == ENTRY_WALL || entry == ENTRY_PATH ||
           (entry >= -1 && entry <= 1);
}

static struct point cell_at(const struct grid *grid, int index)
{
    return (struct point){index % grid->width, index / grid->width};
}

static bool queue_number(struct spread *spread, struct point at, int number)
{
    return heap_push(&spread->numbers, (uint64_t)number + KEY_OFFSET,
                     grid_index(&spread->search->grid, at));
}

/* The student may have counted on from the number that they wrote, or from the one they meant. */
static bool queue_slip(struct spread *spread, struct point at, int due)
{
    int given = tally_given(spread->search, spread->entries, at);
    bool may_be_followed = entry_is_number(given) && abs(given - due) <= spread->largest_slip;
    return queue_number(spread, at, due) && (!may_be_followed || queue_number(spread, at, given));
}

static bool count_on(struct spread *spread, struct point from, int number, struct point to)
{
    const struct search *search = spread->search;
    struct cell_result *result = &spread->results[grid_index(&search->grid, to)];
    bool is_from_slip = spread->results[grid_index(&search->grid, from)].finding == FINDING_SLIP;
    if (result->finding != FINDING_SLIP || point_equal(to, search->goal))
        return true;
    /* Numbers are popped in rising order, so a source found earlier is at least as low. */
    bool has_source = point_is_placed(result->source);
    bool is_lowest = !has_source || number <= tally_given(search, spread->entries, result->source);
    if (is_lowest && tally_given(search, spread->entries, to) == number + 1) {
        *result = (struct cell_result){FINDING_FOLLOWS, from};
        return queue_number(spread, to, number + 1);
    }
    if (is_from_slip || has_source)
        return true;
    result->source = from;
    return queue_slip(spread, to, number + 1);
}

/* Decides which numbers are credited. Every other cell is left as a slip. */
static bool spread_credit(struct spread *spread)
{
    const struct search *search = spread->search;
    const struct grid *grid = &search->grid;
    bool has_memory = true;
    for (int i = 0; has_memory && i < grid->width * grid->height; i++) {
        struct point at = cell_at(grid, i);
        int right = judge_value(search, at);
        bool is_right = tally_given(search, spread->entries, at) == right;
        spread->results[i] = (struct cell_result){is_right ? FINDING_RIGHT : FINDING_SLIP, NOWHERE};
        if (is_right)
            has_memory = queue_number(spread, at, right);
        else if (point_equal(at, search->goal) && right != NO_VALUE)
            has_memory = queue_slip(spread, at, right);
    }
    while (has_memory && spread->numbers.count > 0) {
        struct heap_entry entry = heap_pop(&spread->numbers);
        struct point at = cell_at(grid, entry.value);
        for (enum direction way = NORTH; has_memory && way < NO_DIRECTION; way++)
            if (space_allows(&search->space, space_index(&search->space, at), way))
                has_memory = count_on(spread, at, (int)(entry.key - KEY_OFFSET),
                                      point_add(at, direction_step(way)));
    }
    return has_memory;
}

/* Returns the number that A gets from the student's own numbers, where their wave would stop. */
static int find_own_stop(const struct spread *spread)
{
    const struct search *search = spread->search;
    int stop = NO_VALUE;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        if (!space_allows(&search->space, space_index(&search->space, search->start), way))
            continue;
        struct point at = point_add(search->start, direction_step(way));
        struct cell_result result = spread->results[grid_index(&search->grid, at)];
        int given = tally_given(search, spread->entries, at);
        if (entry_is_number(given) &&
            (result.finding != FINDING_SLIP || point_is_placed(result.source)))
            stop = min(stop, given + 1);
    }
    return stop;
}

/* Judges a wall or an empty cell. */
static enum cell_finding judge_unnumbered(const struct search *search, struct point at, int given,
                                          int own_stop)
{
    int right = judge_value(search, at);
    int stop = judge_value(search, search->start);
    if (given != ENTRY_UNPLACED && !space_can_stand(&search->space, at))
        return tally_may_be_wall(given) ? FINDING_RIGHT : FINDING_SLIP;
    if (right >= stop)
        return FINDING_RIGHT;
    bool is_excused =
        given == ENTRY_BLANK && right >= own_stop && right >= stop - MOST_RINGS_EXCUSED;
    return is_excused ? FINDING_FOLLOWS : FINDING_SLIP;
}

static void count_cell(struct tally *tally, const struct spread *spread, struct point at,
                       int own_stop)
{
    const struct search *search = spread->search;
    struct cell_result *result = &spread->results[grid_index(&search->grid, at)];
    int given = tally_given(search, spread->entries, at);
    bool is_free = space_can_stand(&search->space, at);
    bool is_empty = given == ENTRY_BLANK || given == ENTRY_UNPLACED;
    bool is_filled = is_free && entry_is_number(given) && !point_equal(at, search->goal);
    if (is_empty || !is_free)
        result->finding = judge_unnumbered(search, at, given, own_stop);

    tally->required += judge_value(search, at) < judge_value(search, search->start);
    tally->filled += is_filled;
    tally->right += is_filled && result->finding == FINDING_RIGHT;
    tally->followed += result->finding == FINDING_FOLLOWS;
    tally->walls += !is_free;
    if (result->finding != FINDING_SLIP)
        return;
    tally->numbered_walls += !is_free;
    tally->missing += is_empty;
    tally->wrong += !is_empty;
    if (is_filled && point_is_placed(result->source))
        tally->largest_slip =
            max(tally->largest_slip,
                abs(given - 1 - tally_given(search, spread->entries, result->source)));
    if (!point_is_placed(tally->first_slip) ||
        judge_value(search, at) < judge_value(search, tally->first_slip))
        tally->first_slip = at;
}

static bool count_grid(struct tally *tally, struct spread *spread)
{
    const struct search *search = spread->search;
    if (!spread_credit(spread))
        return false;
    int own_stop = find_own_stop(spread);
    *tally = (struct tally){.first_slip = NOWHERE};
    for (int i = 0; i < search->grid.width * search->grid.height; i++)
        count_cell(tally, spread, cell_at(&search->grid, i), own_stop);
    tally->is_mostly_wrong =
        tally->wrong > max(FEW_SLIPS, tally->required / 10) && 2 * tally->right < tally->filled;
    tally->is_guesswork = tally->is_mostly_wrong &&
                          judge_value(search, tally->first_slip) <=
                              notation_value(search->notation, WAVE_GOAL + CONVINCING_RINGS);
    return true;
}

bool tally_grid(struct tally *tally, const struct search *search, const int *entries,
                struct cell_result *results)
{
    struct spread spread = {search, entries, results, INT_MAX, {0}};
    bool is_counted = count_grid(tally, &spread);
    if (is_counted && tally->wrong > FEW_SLIPS && tally->largest_slip > LARGEST_NEAR_SLIP) {
        spread.largest_slip = LARGEST_NEAR_SLIP;
        is_counted = count_grid(tally, &spread);
    }
    ARRAY_FREE(&spread.numbers);
    return is_counted;
}
