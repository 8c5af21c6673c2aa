/* Small helpers that the language lacks, and that GCC and Clang both have. */
#ifndef BASE_ATTRIBUTES_H
#define BASE_ATTRIBUTES_H

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#define RARELY(condition) __builtin_expect(condition, 0)
#define PREFETCH(address) __builtin_prefetch(address)

/* The index of the lowest set bit. `bits` must not be zero. */
static inline int lowest_bit(unsigned long long bits)
{
    return __builtin_ctzll(bits);
}

/* At -O2, compilers vectorise only loops of known length, so hot loops use blocks of this size. */
enum {
    VECTOR_CELLS = 16
};

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
