/*
 * Colour quantisation for formats with a palette. The most frequent colours are kept exactly, and
 * every other colour is mapped to the nearest of them. Flat fills therefore keep their true colour
 * in every frame, and only the antialiased edges of shapes are approximated.
 */
#ifndef EXPORT_FEW_COLOURS_H
#define EXPORT_FEW_COLOURS_H

#include <stdint.h>

#include "base/geometry.h"

enum {
    FEW_COLOURS_MOST = 255,
    FEW_COLOURS_SAME = 255, /* the index of a pixel that has not changed */
    FEW_COLOURS_SLOTS = 1 << 15,
};

/* Each pixel is 0xRRGGBB in the low 24 bits. */
struct pixels {
    const uint32_t *data;
    int stride; /* in pixels */
};

/* This struct is large, and must be zeroed before its first use. */
struct few_colours {
    uint8_t palette[FEW_COLOURS_MOST][3];
    int count;

    struct tally {
        uint32_t rgb;
        int pixels; /* 0 in a slot that is free */
        uint8_t index;
    } slots[FEW_COLOURS_SLOTS], *used[FEW_COLOURS_SLOTS / 2];
    int distinct;
};

/*
 * Builds a palette of at most `most` colours for the box, and writes a palette index for each of
 * its pixels. `before` is the previous frame, with the same stride, or NULL.
 */
void few_colours_reduce(struct few_colours *few, struct pixels pixels, const uint32_t *before,
                        struct rect box, int most, uint8_t *indices);

#endif
