/*
 * For formats with a palette. The commonest colours are kept exactly, so that flat fills are true,
 * and alike from one part of a picture to the next; only the edges of shapes are rounded.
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

/* 0xRRGGBB in the low bits of each. */
struct pixels {
    const uint32_t *data;
    int stride; /* in pixels */
};

/* Large, and zeroed before its first use. */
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
 * Makes a palette of at most `most` for the box, and writes an index for each of its pixels.
 * `before` has the same stride, or is NULL.
 */
void few_colours_reduce(struct few_colours *few, struct pixels pixels, const uint32_t *before,
                        struct rect box, int most, uint8_t *indices);

#endif
