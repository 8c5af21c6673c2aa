/* What a mode can show beside the room. */
#ifndef SCENE_CHARTS_H
#define SCENE_CHARTS_H

#include "agents/lacam/fleet.h"
#include "base/geometry.h"
#include "base/ink.h"

enum {
    MOST_CHART_ROWS = 100,
    MOST_TREE_NODES = 401,
};

struct chart_entry {
    struct ink fill; /* ROLE_PLAIN for none */
    struct pen pen;
    char text[24];
};

/* A parent comes before its children. */
struct tree_node {
    int parent; /* -1 for the root */
    struct ink fill;
    char text[12];
    char edge[28]; /* what is written on the way from its parent */
    struct pen edge_pen;
    struct point place; /* its depth, and its row */
};

/* A table with a row for each of some cells, and a column for each tick; or else a tree. */
struct chart {
    char heading[64];
    const char *key; /* to its entries */
    struct point cells[MOST_CHART_ROWS];
    int rows, most_rows; /* the painter says how many fit */
    int first_tick, last_tick;
    int marked_tick; /* it is kept in view; -1 for none */
    int digits;      /* of an entry */
    struct chart_entry (*entry)(const struct chart *chart, struct point cell, int tick);
    const void *context;

    bool is_tree;
    struct tree_node nodes[MOST_TREE_NODES];
    int node_count;
    int marked_node; /* it is kept in view */
};

/* Places the nodes, from left to right. A first child has its parent's row. */
void chart_lay_tree_out(struct chart *chart);

/* The depth and the row at the top left of a view that has room for so many of each. */
struct point chart_tree_corner(const struct chart *chart, struct point fitting);

/* The characters of the longest text, and of the longest edge. */
struct point chart_tree_widths(const struct chart *chart);

/* The cost of the solver's first plan. */
static inline long plot_highest_cost(const struct plot *plot)
{
    for (int column = 0; column < plot->columns; column++)
        if (plot->costs[column] > 0)
            return plot->costs[column];
    return plot->cost;
}

#endif
