#include "search/generate/region.h"

#include "search/wave/fast.h"

/* One wave floods the regions in turn, so each region is a contiguous part of its queue. */
bool region_largest(const struct space *space, cells_t *region)
{
    struct wave wave;
    int first = 0;
    int size = 0;
    bool ok = fast_wave_init(&wave, space);
    for (int cell = 0; ok && cell < space->size; cell++) {
        if (wave.numbers[cell] != WAVE_EMPTY)
            continue;
        int before = wave.queue.count;
        ok = fast_wave_spread(&wave, cell, NO_CELL, KEEP_FINE_STEPS);
        if (wave.queue.count - before > size) {
            first = before;
            size = wave.queue.count - before;
        }
    }
    ok = ok && ARRAY_RESERVE(region, region->count + size);
    for (int i = 0; ok && i < size; i++)
        region->items[region->count++] = wave.queue.items[first + i];
    wave_free(&wave);
    return ok;
}
