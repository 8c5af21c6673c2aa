/*
 * The reservation table for complete plans. A slot for every cell and tick, as in whca/, would take
 * too much memory. Instead each vertex has a list of stays, sorted by time. A stay is a range of
 * ticks for which one agent occupies the vertex; the gaps between stays are the safe intervals.
 */
#ifndef AGENTS_LNS_INTERVAL_TABLE_H
#define AGENTS_LNS_INTERVAL_TABLE_H

#include "agents/vertex_paths.h"

enum {
    FOR_EVER = INT_MAX / 2
};

struct stay {
    int first, last; /* ticks */
    int agent;
    /* The earliest arrival in the safe interval before this stay, and the search that found it. */
    unsigned search;
    int arrival;
};

/* A sentinel stay that begins at FOR_EVER follows the real ones, at index `count`. */
typedef ARRAY(struct stay) stays_t;

struct interval_table {
    stays_t *stays; /* by vertex */
    int vertex_count;
};

/* A failure is recorded in the budget. The table must be freed even then. */
void interval_table_init(struct interval_table *table, const struct problem *problem,
                         struct budget *budget);
void interval_table_free(struct interval_table *table);

/* The agent stays on the path's last vertex for ever. False when memory runs out. */
bool interval_table_reserve(struct interval_table *table, int agent, const vertex_path_t *path);
void interval_table_release(struct interval_table *table, const vertex_path_t *path);

/* Whether the path could be reserved without a collision. */
bool interval_table_admits(const struct interval_table *table, const vertex_path_t *path);

/* The first of the vertex's stays that has not ended by the tick. */
static inline struct stay *interval_table_from(const struct interval_table *table, int vertex,
                                               int tick)
{
    struct stay *stay = table->stays[vertex].items;
    while (stay->last < tick)
        stay++;
    return stay;
}

/* Returns the agent on the vertex at the tick, or NOBODY. */
static inline int interval_table_holder(const struct interval_table *table, int vertex, int tick)
{
    const struct stay *stay = interval_table_from(table, vertex, tick);
    return stay->first <= tick ? stay->agent : NOBODY;
}

#endif
