#include "export/few_colours.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/attributes.h"

/* Returns the colour's slot in the hash table, or the free slot where it would go. */
static struct tally *find(struct few_colours *few, uint32_t rgb)
{
    uint32_t slot = rgb * 0x9E3779B1U >> 17;
    while (few->slots[slot].pixels && few->slots[slot].rgb != rgb)
        slot = (slot + 1) % FEW_COLOURS_SLOTS;
    return &few->slots[slot];
}

/* Returns the first changed pixel from `x` on, or `width`. Skips unchanged pixels in blocks. */
static int next_change(const uint32_t *row, const uint32_t *before, int x, int width)
{
    enum {
        BLOCK = 16
    };
    if (!before || x == width || row[x] != before[x])
        return x;
    while (x + BLOCK <= width && memcmp(&row[x], &before[x], BLOCK * sizeof *row) == 0)
        x += BLOCK;
    while (x < width && row[x] == before[x])
        x++;
    return x;
}

/* Returns the length of the run of changed pixels of one colour that starts at `x`. */
static int run_length(const uint32_t *row, const uint32_t *before, int x, int width)
{
    int end = x + 1;
    while (end < width && row[end] == row[x] && !(before && before[end] == row[end]))
        end++;
    return end - x;
}

static void count_row(struct few_colours *few, const uint32_t *row, const uint32_t *before,
                      int width)
{
    for (int x = 0, run; (x = next_change(row, before, x, width)) < width; x += run) {
        struct tally *tally = find(few, row[x] & 0xFFFFFF);
        run = run_length(row, before, x, width);
        if (!tally->pixels && few->distinct == COUNT_OF(few->used))
            continue;
        if (!tally->pixels)
            few->used[few->distinct++] = tally;
        *tally = (struct tally){row[x] & 0xFFFFFF, tally->pixels + run, 0};
    }
}

static int commoner_first(const void *one, const void *other)
{
    const struct tally *a = *(struct tally *const *)one;
    const struct tally *b = *(struct tally *const *)other;
    return a->pixels != b->pixels ? b->pixels - a->pixels : (int)a->rgb - (int)b->rgb;
}

static uint8_t nearest(const struct few_colours *few, uint32_t rgb)
{
    int best = 0;
    for (int i = 0, least = INT_MAX; i < few->count; i++) {
        int red = few->palette[i][0] - (int)(rgb >> 16 & 0xFF);
        int green = few->palette[i][1] - (int)(rgb >> 8 & 0xFF);
        int blue = few->palette[i][2] - (int)(rgb & 0xFF);
        int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
        best = distance < least ? i : best;
        least = min(least, distance);
    }
    return (uint8_t)best;
}

static void index_row(struct few_colours *few, const uint32_t *row, const uint32_t *before,
                      int width, uint8_t *indices)
{
    memset(indices, FEW_COLOURS_SAME, (size_t)width);
    for (int x = 0, run; (x = next_change(row, before, x, width)) < width; x += run) {
        const struct tally *tally = find(few, row[x] & 0xFFFFFF);
        run = run_length(row, before, x, width);
        memset(&indices[x], tally->pixels ? tally->index : nearest(few, row[x]), (size_t)run);
    }
}

void few_colours_reduce(struct few_colours *few, struct pixels pixels, const uint32_t *before,
                        struct rect box, int most, uint8_t *indices)
{
    while (few->distinct > 0)
        few->used[--few->distinct]->pixels = 0;
    for (size_t y = (size_t)box.y; y < (size_t)box.y + (size_t)box.height; y++) {
        size_t first = y * (size_t)pixels.stride + (size_t)box.x;
        count_row(few, &pixels.data[first], before ? &before[first] : NULL, box.width);
    }
    qsort((void *)few->used, (size_t)few->distinct, sizeof(struct tally *), commoner_first);
    few->count = min(most, few->distinct);
    for (int i = 0; i < few->distinct; i++) {
        uint32_t rgb = few->used[i]->rgb;
        for (int channel = 0; i < few->count && channel < 3; channel++)
            few->palette[i][channel] = (uint8_t)(rgb >> (16 - 8 * channel));
        few->used[i]->index = i < few->count ? (uint8_t)i : nearest(few, rgb);
    }
    for (int y = 0; y < box.height; y++) {
        size_t first = (size_t)(box.y + y) * (size_t)pixels.stride + (size_t)box.x;
        index_row(few, &pixels.data[first], before ? &before[first] : NULL, box.width,
                  &indices[(size_t)y * (size_t)box.width]);
    }
}
