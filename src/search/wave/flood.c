#include "search/wave/flood.h"

#include "base/progress.h"
#include "search/wave/fast.h"

enum {
    CELLS_BETWEEN_REPORTS = 1 << 16
};

static bool flood_plainly(struct wave *wave, const struct space *space, int goal, int start)
{
    if (!wave_init(wave, space))
        return false;
    if (space_is_free(space, goal))
        wave_spread(wave, goal, start);

    for (int place = 0; place < wave->queue.count; place++) {
        bool is_new_ring = wave_ring_size(wave, wave->numbers[wave->queue.items[place]]) == 0;
        if (is_new_ring && !ARRAY_PUSH(&wave->ring_sizes, 0))
            return false;
        ARRAY_LAST(&wave->ring_sizes)++;
    }
    return true;
}

bool wave_flood_fast(struct wave *wave, const struct space *space, int goal, int start,
                     enum keep keep)
{
    if (!fast_wave_init(wave, space))
        return false;
    return !space_is_free(space, goal) || fast_wave_spread(wave, goal, start, keep);
}

static bool note_places(struct wave *wave)
{
    wave->places = calloc((size_t)wave->space->size, sizeof *wave->places);
    for (int place = 0; wave->places && place < wave->queue.count; place++) {
        if (place % CELLS_BETWEEN_REPORTS == 0 && !progress_report(place, wave->queue.count))
            return false;
        wave->places[wave->queue.items[place]] = place;
    }
    return wave->places != NULL;
}

bool wave_flood(struct wave *wave, const struct space *space, int goal, int start, enum keep keep)
{
    /* The fast wave knows only the moves of an ordinary room. */
    bool flooded = space->neighbours || space->width * space->height <= CLASSROOM_CELLS
                       ? flood_plainly(wave, space, goal, start)
                       : wave_flood_fast(wave, space, goal, start, keep);
    return flooded && keep == KEEP_FINE_STEPS ? note_places(wave) : flooded;
}

int wave_ring_size(const struct wave *wave, int number)
{
    int ring = number - WAVE_GOAL;
    return ring >= 0 && ring < wave->ring_sizes.count && number <= wave->last_number
               ? wave->ring_sizes.items[ring]
               : 0;
}

int wave_count_up_to(const struct wave *wave, int number)
{
    int count = 0;
    for (int ring = min(number, wave->last_number); ring >= WAVE_GOAL; ring--)
        count += wave_ring_size(wave, ring);
    return count;
}

int wave_source_place(const struct wave *wave, int cell)
{
    int place = wave->places[cell];
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        if (wave_leads_down(wave, cell, way))
            place = min(place, wave->places[space_neighbour(wave->space, cell, way)]);
    return place;
}
