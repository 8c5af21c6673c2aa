/* The charts that a mode can show beside the room: a table of cells over time, or a tree. */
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
    char edge[28]; /* the label on the edge from its parent */
    struct pen edge_pen;
    struct point place; /* its depth, and its row */
};

/* Either a table, with one row per listed cell and one column per tick, or a tree. */
struct chart {
    char heading[64];
    const char *key; /* text that explains the entries */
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

/* Sets each node's depth and row. A first child shares its parent's row; each leaf has its own. */
void chart_lay_tree_out(struct chart *chart);

/* Scrolls to the marked node: the top left depth and row of a view of `fitting` depths and rows. */
struct point chart_tree_corner(const struct chart *chart, struct point fitting);

/* The width in characters of the longest node text (x) and of the longest edge label (y). */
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
