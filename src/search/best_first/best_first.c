/*
 * A* (Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost
 * Paths", 1968), and the two searches that differ from it only in which open cell comes next.
 *
 *   g is the cost of the best known way from A to a cell.
 *   h, the heuristic, is the least that the rest of the way to B could cost.
 *   A* takes the lowest f = g + h, Dijkstra (1959) the lowest g, and greedy search the lowest h.
 *
 * A move costs its length times the terrain of the cell that it enters. A closed cell is never
 * opened again. That loses nothing, if h is consistent: heuristic.c explains and checks that.
 */
#include "search/best_first/best_first.h"

enum {
    TIE_BITS = 23
};

/* The evaluation function. */
static uint64_t evaluate(const struct best_first *search, int cell, double h)
{
    double g = (double)search->g[cell];
    double value = search->evaluation == BY_G   ? g
                   : search->evaluation == BY_H ? h
                                                : g + search->tuning.weight * h;
    return (uint64_t)(value * search->fineness + 0.5);
}

/* Builds a cell's heap entry, which is ordered by its value and then by the tie-breaking rule. */
static struct heap_entry rank(const struct best_first *search, int cell)
{
    const uint64_t highest = (1U << TIE_BITS) - 1;
    enum ties ties = search->tuning.ties;
    bool needs_h = search->evaluation != BY_G || ties == TIES_LOW_H || ties == TIES_HIGH_H;
    double h = needs_h ? best_first_h(search, cell) : 0;
    uint64_t key = evaluate(search, cell, h) << TIE_BITS;
    uint64_t nearness = (uint64_t)h / 8;
    if (ties == TIES_AUTO)
        key |= search->evaluation == BY_F ? nearness : search->pushes & highest;
    else if (ties == TIES_LOW_H || ties == TIES_HIGH_H)
        key |= ties == TIES_LOW_H ? nearness : highest - nearness;
    return (struct heap_entry){key, cell,
                               ties == TIES_AUTO      ? 0
                               : ties == TIES_READING ? (uint32_t)cell
                               : ties == TIES_NEWEST  ? ~search->pushes
                                                      : search->pushes};
}

static bool mark_open(struct best_first *search, int cell, int64_t g)
{
    search->open_count += search->g[cell] == 0;
    search->g[cell] = g;
    struct heap_entry entry = rank(search, cell);
    search->pushes++;
    return heap_add(&search->open, entry);
}

/* Opens each new successor, and lowers the g of each one that is cheaper to reach via this cell. */
static bool expand(struct best_first *search, int cell)
{
    for (int turn = 0; turn < search->order.count; turn++) {
        enum direction way = search->order.ways[turn];
        int successor = space_neighbour(search->space, cell, way);
        if (!space_allows(search->space, cell, way) || search->closed_at[successor])
            continue;
        int64_t g = search->g[cell] + best_first_move_cost(search, successor, way);
        bool is_better = search->g[successor] == 0 || g < search->g[successor];
        if (is_better && !mark_open(search, successor, g))
            return false;
    }
    return best_first_note_step(search);
}

/* The main loop. Unless `full` is set, it stops when B is closed, not when B is first opened. */
bool search_best_first(struct best_first *search, bool full)
{
    if (!mark_open(search, search->start, 0))
        return false;
    while (search->open.count > 0) {
        int cell = heap_pop(&search->open).value; /* the open cell with the lowest value */
        if (search->closed_at[cell])
            continue;
        if (!best_first_close(search, cell))
            return false;
        if (!expand(search, cell))
            return false;
        if (cell == search->goal && !full)
            break;
    }
    return true;
}
