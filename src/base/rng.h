/*
 * A seeded random number generator that gives the same numbers on every machine: SplitMix64
 * (Steele, Lea and Flood, "Fast Splittable Pseudorandom Number Generators", 2014).
 */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

/* Any state is a good seed: `struct rng rng = {seed};` */
struct rng {
    uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* From 0 to limit - 1. */
static inline int rng_below(struct rng *rng, int limit)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)limit >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double rng_fraction(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) / (double)(1ULL << 53);
}

/* From low to high, both included. */
static inline int rng_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(struct rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

static inline void rng_shuffle(struct rng *rng, int *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = rng_below(rng, i + 1);
        int item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

#endif
