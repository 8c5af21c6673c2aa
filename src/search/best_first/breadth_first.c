/*
 * Breadth-first search (Moore, "The Shortest Path Through a Maze", 1959). The open cells wait in a
 * queue, so they are closed in the order in which they were opened. All the cells that are n steps
 * from A therefore come before any that is n + 1 steps away, and the first way to B has the fewest
 * steps. The wave is the same search, from B and a ring at a time.
 */
#include "search/best_first/best_first.h"

typedef ARRAY(int) cell_queue_t;

static bool queue_neighbours(struct best_first *search, int cell, cell_queue_t *queue)
{
    for (int turn = 0; turn < search->order.count; turn++) {
        enum direction way = search->order.ways[turn];
        int neighbour = space_neighbour(search->space, cell, way);
        bool is_new = search->g[neighbour] == 0 && neighbour != search->start;
        if (!is_new || !space_allows(search->space, cell, way))
            continue;
        search->open_count++;
        search->g[neighbour] = search->g[cell] + best_first_move_cost(search, neighbour, way);
        if (!ARRAY_PUSH(queue, neighbour))
            return false;
    }
    return best_first_note_step(search);
}

bool search_breadth_first(struct best_first *search, bool full)
{
    cell_queue_t queue = {0};
    bool goes_on = ARRAY_PUSH(&queue, search->start);
    search->open_count = 1;
    for (int front = 0; goes_on && front < queue.count; front++) {
        int cell = queue.items[front];
        goes_on = best_first_close(search, cell) && queue_neighbours(search, cell, &queue);
        if (cell == search->goal && !full)
            break;
    }
    ARRAY_FREE(&queue);
    return goes_on;
}
