/*
 * The nodes and the open list of one agent's A* search. Keys are small integers, so the open list
 * is a bucket queue: one stack per key, linked through the nodes. This is much faster than a heap.
 */
#ifndef AGENTS_OPEN_LIST_H
#define AGENTS_OPEN_LIST_H

#include <string.h>

#include "base/array.h"
#include "base/geometry.h"

enum {
    NO_NODE = -1
};

struct open_node {
    int vertex, tick, parent;
    int value; /* for the caller's use */
    int under; /* the next node down in the same stack */
};

/* A zeroed list needs a reset before use. */
struct open_list {
    ARRAY(struct open_node) nodes; /* popped nodes stay in this array */
    ARRAY(int) tops;
    int lowest;
};

/* Empties the list and allows keys below `keys`. Reset and push return false if out of memory. */
static inline bool open_list_reset(struct open_list *open, int keys)
{
    if (!ARRAY_RESERVE(&open->tops, keys))
        return false;
    open->nodes.count = 0;
    open->tops.count = open->lowest = keys;
    memset(open->tops.items, NO_NODE, (size_t)keys * sizeof(int));
    return true;
}

static inline bool open_list_push(struct open_list *open, int key, struct open_node node)
{
    node.under = open->tops.items[key];
    open->tops.items[key] = open->nodes.count;
    open->lowest = min(open->lowest, key);
    return ARRAY_PUSH(&open->nodes, node);
}

/* Pops the newest node with the lowest key. Returns its index, or NO_NODE if the list is empty. */
static inline int open_list_pop(struct open_list *open)
{
    while (open->lowest < open->tops.count && open->tops.items[open->lowest] == NO_NODE)
        open->lowest++;
    if (open->lowest == open->tops.count)
        return NO_NODE;
    int top = open->tops.items[open->lowest];
    open->tops.items[open->lowest] = open->nodes.items[top].under;
    return top;
}

static inline void open_list_free(struct open_list *open)
{
    ARRAY_FREE(&open->nodes);
    ARRAY_FREE(&open->tops);
}

#endif
