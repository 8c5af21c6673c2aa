/*
 * A binary min-heap: the priority queue of every best-first search. The entries form a tree stored
 * in an array, where the children of entry i are 2i + 1 and 2i + 2. No child is smaller than its
 * parent, so the smallest entry is first, and push and pop take O(log n). A zeroed heap is empty.
 */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stdint.h>

#include "base/array.h"

struct heap_entry {
    uint64_t key;
    int value;
    uint32_t tie; /* among equal keys, the lowest tie comes first */
};

typedef ARRAY(struct heap_entry) heap_t;

/* False when memory runs out. */
bool heap_add(heap_t *heap, struct heap_entry entry);

static inline bool heap_push(heap_t *heap, uint64_t key, int value)
{
    return heap_add(heap, (struct heap_entry){key, value, 0});
}

/* Removes the entry with the smallest key from a heap that is not empty. */
struct heap_entry heap_pop(heap_t *heap);

#endif
