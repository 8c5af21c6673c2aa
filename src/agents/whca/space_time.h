/*
 * Space-time A*, one agent's search in WHCA* (Silver, 2005; see whca.c).
 *
 * It is A* over (cell, tick) pairs, in which waiting is a move and reserved pairs are walls. It
 * ends at the edge of the window, where the true distance estimates the remaining cost.
 */
#ifndef AGENTS_WHCA_SPACE_TIME_H
#define AGENTS_WHCA_SPACE_TIME_H

#include "agents/whca/distance_map.h"
#include "agents/whca/traffic.h"
#include "base/heap.h"
#include "map/room.h"

struct space_time_request {
    struct traffic traffic;
    const struct crowd_rules *rules;
    const struct distance_map *distance_map;
    enum speed speed;
    int cell, distance; /* where the agent stands, and how far that is from its goal */
    int tick, window;   /* when, and for how many ticks to plan */
};

/* Working memory, kept between searches. It is preallocated, so a search cannot fail. */
struct space_time {
    const struct space_time_request *request;
    struct space_time_node *nodes;
    int count;
    heap_t open;
    struct space_time_visit *visits;
    uint32_t round;
};

/* Returns false when memory runs out. The struct must be freed even then. */
bool space_time_init(struct space_time *search);
void space_time_free(struct space_time *search);

/*
 * Writes the poses of the ticks after the start, and returns how many. That is fewer than asked if
 * the agent is boxed in before the window ends.
 */
int space_time_astar(struct space_time *search, const struct space_time_request *request,
                     struct pose *poses);

#endif
