/* Growable arrays of any type. A zeroed array is empty and ready for use. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stdlib.h>

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, capacity;                                                                       \
    }

/* Makes room for `wanted` items in total. False, with the array intact, if memory runs out. */
#define ARRAY_RESERVE(array, wanted)                                                               \
    (ARRAY_HOLDS(array, wanted) ||                                                                 \
     ((array)->items =                                                                             \
          array_grow((array)->items, &(array)->capacity, (wanted), sizeof *(array)->items),        \
      ARRAY_HOLDS(array, wanted)))

#define ARRAY_HOLDS(array, wanted) ((array)->items && (wanted) <= (array)->capacity)

/* Appends one item. False, with the array intact, when memory runs out. */
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array)->count + 1) &&                                                   \
     ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

/* Replaces the array's items with those of `source`. False when memory runs out. */
#define ARRAY_COPY(array, source)                                                                  \
    (ARRAY_RESERVE(array, (source)->count) &&                                                      \
     ((array)->count = (source)->count,                                                            \
      array_copy((array)->items, (source)->items, (source)->count, sizeof *(source)->items),       \
      true))

#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])

#define ARRAY_FREE(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* For the macros above. Returns `items`, and leaves the capacity alone, if it cannot grow. */
void *array_grow(void *items, int *capacity, int wanted, size_t item_size);
void array_copy(void *items, const void *source, int count, size_t item_size);

#endif
