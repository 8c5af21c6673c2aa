#include "agents/whca/space_time.h"

#include <string.h>

enum {
    LEFT_WALL_PENALTY = MOVE_COST / 10,

    /* A search that needs more nodes returns the path that gets furthest in time. */
    MOST_NODES = 1 << 15,
    VISIT_BITS = 16,
    PROBE_STEP = 257, /* odd, and large enough to skip all entries of the colliding cell */

    /* The cells within one tick of the fastest agent. */
    MOST_REACHED = (2 * POSE_MOST_CELLS + 1) * (2 * POSE_MOST_CELLS + 1),
};

struct space_time_node {
    struct pose pose;
    int time;     /* in ticks from the start */
    int distance; /* the true distance to the goal, which gives the heuristic */
    int g;
    int parent;
    int visit; /* its entry in the hash table */
};

/* An entry of the hash table from (cell, time) to the best node there. */
struct space_time_visit {
    uint32_t round;
    int cell;
    int g; /* a copy of the node's g, so that a worse path is rejected without reading the node */
    uint16_t node, time;
};

bool space_time_init(struct space_time *search)
{
    *search = (struct space_time){.visits = calloc(1U << VISIT_BITS, sizeof *search->visits)};
    search->nodes = malloc(MOST_NODES * sizeof *search->nodes);
    if (!search->visits || !search->nodes)
        return false;
    return ARRAY_RESERVE(&search->open, MOST_NODES);
}

void space_time_free(struct space_time *search)
{
    free(search->visits);
    free(search->nodes);
    ARRAY_FREE(&search->open);
}

/*
 * Cells are hashed by their offset from the start, and one cell's times use adjacent entries. So
 * every search uses mostly the same few entries, which stay in the CPU cache.
 */
static inline struct space_time_visit *find_visit(const struct space_time *search, int cell,
                                                  int time)
{
    uint32_t at = ((uint32_t)(cell - search->request->cell) * 0x9E3779B1U >> (32 - VISIT_BITS)) +
                  (uint32_t)time;
    for (;; at += PROBE_STEP) {
        struct space_time_visit *visit = &search->visits[at % (1U << VISIT_BITS)];
        if (visit->round != search->round || (visit->cell == cell && visit->time == time))
            return visit;
    }
}

static inline bool is_reached(const struct space_time *search, const struct space_time_visit *visit,
                              int g)
{
    return visit->round == search->round && visit->g <= g;
}

/* The heap key: lowest f = g + h first, then nearest to the goal, then latest in time. */
static uint64_t rank(const struct space_time_request *request, const struct space_time_node *node)
{
    uint64_t h = (uint64_t)node->distance * MOVE_COST *
                 (uint64_t)speed_ticks_per_cell(request->speed) /
                 (uint64_t)speed_cells_per_tick(request->speed);
    int drift = node->distance - request->distance + POSE_MOST_CELLS * DEEPEST_WINDOW;
    return ((uint64_t)node->g + h) << 20 | (uint64_t)drift << 8 |
           (uint64_t)(DEEPEST_WINDOW - node->time);
}

/* Adds the node to the open list, unless its cell and time have been reached as cheaply. */
static inline void offer(struct space_time *search, struct space_time_visit *visit,
                         const struct space_time_node *node)
{
    if (is_reached(search, visit, node->g) || search->count == MOST_NODES)
        return;
    *visit = (struct space_time_visit){search->round, pose_cell(&node->pose), node->g,
                                       (uint16_t)search->count++, (uint16_t)node->time};
    search->nodes[visit->node] = *node;
    search->nodes[visit->node].visit = (int)(visit - search->visits);
    heap_push(&search->open, rank(search->request, node), visit->node);
}

/* True if there is a wall on the left and free floor on the right, so never in a single lane. */
static bool hugs_left_wall(const struct space *space, int cell, enum direction way)
{
    struct point step = direction_step(way);
    int left = step.y - step.x * space->stride;
    return !direction_is_diagonal(way) && !space_is_free(space, cell + left) &&
           space_is_free(space, cell - left);
}

/* What entering the next cell costs beyond its time; -1 if it is not allowed. */
static int step_penalty(const struct space_time_request *request, int origin, int from,
                        enum direction way, int tick)
{
    const struct traffic *traffic = &request->traffic;
    int to = space_neighbour(traffic->space, from, way);
    int ticks = speed_ticks_per_cell(request->speed);
    bool left = request->rules->right_hand && hugs_left_wall(traffic->space, to, way);
    int penalty = left * LEFT_WALL_PENALTY / speed_cells_per_tick(request->speed);

    for (int i = 0; i < ticks; i++) {
        bool still_leaving = i + 1 < ticks;
        if (traffic_blocks_step(traffic, origin, from, way, tick + i) != NOBODY ||
            (still_leaving && traffic_blocks_wait(traffic, from, tick + i) != NOBODY))
            return -1;
        if (traffic_holder(traffic, to, tick + i, CLAIM_SOFT) != NOBODY)
            penalty += request->rules->soft_penalty;
    }
    return penalty;
}

static bool is_listed(const struct space_time_node *nodes, int count, int cell)
{
    for (int i = 0; i < count; i++)
        if (pose_cell(&nodes[i].pose) == cell)
            return true;
    return false;
}

/* Offers every cell within one move. A fast agent crosses several, so this is a small BFS. */
static void offer_moves(struct space_time *search, int parent)
{
    const struct space_time_request *request = search->request;
    const struct space *space = request->traffic.space;
    struct space_time_node start = search->nodes[parent];
    int origin = pose_cell(&start.pose);
    int ticks = speed_ticks_per_cell(request->speed);
    int cells_per_tick = speed_cells_per_tick(request->speed);
    if (start.time + ticks > request->window)
        return;

    struct space_time_node reached[MOST_REACHED];
    reached[0] = (struct space_time_node){pose_at(origin), start.time + ticks, start.distance,
                                          start.g + ticks * MOVE_COST, .parent = parent};
    for (int i = 0, count = 1; i < count; i++) {
        int from = pose_cell(&reached[i].pose);
        int taken = i == 0 ? 0 : reached[i].pose.count;
        if (taken == cells_per_tick)
            break;
        for (enum direction way = NORTH; way < space->directions; way++) {
            int to = space_neighbour(space, from, way);
            if (!space_allows(space, from, way))
                continue;
            /* Most cells are already reached, and this test is cheaper than step_penalty. */
            struct space_time_visit *visit = find_visit(search, to, reached[i].time);
            if (cells_per_tick == 1 && is_reached(search, visit, reached[i].g))
                continue;
            int penalty = step_penalty(request, origin, from, way, request->tick + start.time + 1);
            if (penalty < 0 || (i > 0 && is_listed(reached, count, to)))
                continue;
            struct space_time_node *node = &reached[count++];
            *node = reached[i];
            node->pose.cells[taken] = to;
            node->pose.count = (short)(taken + 1);
            node->distance += distance_map_slope(request->distance_map, from, to);
            node->g += penalty;
            offer(search, visit, node);
        }
    }
}

/* Waiting on the goal is free, so an agent that has arrived stays unless it must make way. */
static void offer_wait(struct space_time *search, int parent)
{
    const struct space_time_request *request = search->request;
    struct space_time_node node = search->nodes[parent];
    int cell = pose_cell(&node.pose);
    if (traffic_blocks_wait(&request->traffic, cell, request->tick + node.time + 1) == NOBODY)
        offer(search, find_visit(search, cell, node.time + 1),
              &(struct space_time_node){pose_at(cell), node.time + 1, node.distance,
                                        node.g + (node.distance > 0) * MOVE_COST,
                                        .parent = parent});
}

static int write_poses(const struct space_time *search, int last, struct pose *poses)
{
    const struct space_time_node *nodes = search->nodes;
    for (const struct space_time_node *node = &nodes[last]; node->time > 0;
         node = &nodes[node->parent]) {
        const struct space_time_node *parent = &nodes[node->parent];
        int ticks = node->time - parent->time;
        poses[node->time - 1] = node->pose;
        for (int i = 0; i + 1 < ticks; i++)
            poses[parent->time + i] =
                pose_towards(pose_cell(&parent->pose), pose_cell(&node->pose), i, ticks);
    }
    return nodes[last].time;
}

int space_time_astar(struct space_time *search, const struct space_time_request *request,
                     struct pose *poses)
{
    if (search->round == UINT32_MAX) {
        memset(search->visits, 0, sizeof *search->visits << VISIT_BITS);
        search->round = 0;
    }
    search->round++; /* this empties the hash table */
    search->request = request;
    search->count = search->open.count = 0;
    offer(search, find_visit(search, request->cell, 0),
          &(struct space_time_node){pose_at(request->cell), .distance = request->distance});

    int furthest = 0;
    while (search->open.count > 0) {
        int index = heap_pop(&search->open).value;
        const struct space_time_node *node = &search->nodes[index];
        if (search->visits[node->visit].node != index)
            continue; /* a cheaper way there has been found since */
        bool leaves =
            request->rules->leave && pose_cell(&node->pose) == request->distance_map->goal;
        if (node->time > search->nodes[furthest].time || leaves)
            furthest = index;
        if (node->time == request->window || leaves)
            break;
        offer_wait(search, index);
        offer_moves(search, index);
    }
    return write_poses(search, furthest, poses);
}
