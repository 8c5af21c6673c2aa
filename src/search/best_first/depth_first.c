/*
 * Depth-first search (Cormen and others, "Introduction to Algorithms", on elementary graph
 * algorithms). It is breadth-first search with a stack in place of the queue, so it always
 * continues from the newest cell. It finds a path to B if one exists, but that path can be very
 * long.
 */
#include "search/best_first/best_first.h"

typedef ARRAY(int) cell_stack_t;

/* Pushes in reverse order, so that the first neighbour to be tried ends up on top. */
static bool push_neighbours(struct best_first *search, int cell, cell_stack_t *stack)
{
    for (int turn = search->order.count - 1; turn >= 0; turn--) {
        enum direction way = search->order.ways[turn];
        int neighbour = space_neighbour(search->space, cell, way);
        if (!space_allows(search->space, cell, way) || search->closed_at[neighbour])
            continue;
        search->open_count += search->g[neighbour] == 0;
        search->g[neighbour] = search->g[cell] + best_first_move_cost(search, neighbour, way);
        if (!ARRAY_PUSH(stack, neighbour))
            return false;
    }
    return best_first_note_step(search);
}

/* The main loop. A cell can be on the stack more than once, and is skipped if already closed. */
bool search_depth_first(struct best_first *search, bool full)
{
    cell_stack_t stack = {0};
    bool goes_on = ARRAY_PUSH(&stack, search->start);
    search->open_count = 1;
    while (goes_on && stack.count > 0 && (full || !search->closed_at[search->goal])) {
        int cell = stack.items[--stack.count];
        if (!search->closed_at[cell])
            goes_on = best_first_close(search, cell) && push_neighbours(search, cell, &stack);
    }
    ARRAY_FREE(&stack);
    return goes_on;
}
