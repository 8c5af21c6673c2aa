/*
 * Pushing. To enter an occupied cell, an agent needs a chain: the occupant steps into the next
 * agent's cell, and so on, until one steps onto free floor. A chain may also end on the cell that
 * the first agent leaves, and then the whole cycle rotates. The cheapest is found by Dijkstra's
 * search, in which the nodes are agents and each edge is one agent's step.
 */
#include "agents/whca/moves.h"

#include "agents/whca/plans.h"

/* What a step costs. A step that the agent had planned anyway is free. */
enum {
    COST_UNPLANNED = 20,
    COST_PER_SLOPE = 10,    /* favours steps towards the agent's own goal */
    COST_RESERVED = 10,     /* it spoils a third agent's plan */
    COST_STILL_IN_WAY = 30, /* the pusher would have to push again */
    COST_CORNERED = 1000,   /* into a corridor from which the two would have to back out */

    /* A random cost. Its range grows while the crowd is idle, so that retries of a jam differ. */
    COST_CHANCE = 8,
    COST_WILDEST_CHANCE = 200,
};

struct chain_search {
    struct move_set *moves;
    int first;  /* the agent that pushes */
    int last;   /* the end of the best chain so far; NOBODY if there is none */
    int target; /* the cell that the last agent steps onto */
    int cost;
};

static bool is_planned(const struct crowd *crowd, int agent, int cell)
{
    const struct pose *next = plan_next(crowd, agent);
    return next && next->cells[0] == cell && !crowd_agent(crowd, agent)->pushing;
}

static int step_cost(struct move_set *moves, int agent, int from, int to)
{
    struct crowd *crowd = moves->crowd;
    int pusher = moves->movers[agent].behind;
    bool cornered =
        crowd_agent(crowd, pusher)->pushing && moves_must_swap(moves, pusher, agent, from, to);
    if (is_planned(crowd, agent, to) && !cornered)
        return 0;

    struct traffic traffic = crowd_traffic(crowd, agent);
    bool reserved = traffic_holder(&traffic, to, crowd->state.tick + 1, CLAIM_HARD) != NOBODY;
    bool pushed_first = moves->movers[pusher].behind == NOBODY;
    int chance = COST_CHANCE + pushed_first * min(COST_CHANCE * crowd->state.progress.idle_ticks,
                                                  COST_WILDEST_CHANCE);
    bool still_in_way = crowd_slope(crowd, pusher, from, to) < 0;
    return COST_UNPLANNED + COST_PER_SLOPE * crowd_slope(crowd, agent, from, to) +
           COST_RESERVED * reserved + COST_STILL_IN_WAY * still_in_way + COST_CORNERED * cornered +
           rng_below(&crowd->state.rng, chance);
}

/* Two agents cannot rotate: that would be a swap. Nor can a cycle with a slow agent in it. */
static bool can_rotate(const struct chain_search *search, int last)
{
    int length = 0;
    for (int agent = last; agent != NOBODY; agent = search->moves->movers[agent].behind, length++)
        if (agent_slowness(crowd_agent(search->moves->crowd, agent)) > 1)
            return false;
    return length > 2;
}

/* The chain's own steps are not decided yet, so moves_can_step cannot see them. */
static bool crosses_chain(const struct move_set *moves, int agent, int from, enum direction way)
{
    if (!direction_is_diagonal(way))
        return false;
    int beside = from + direction_step(way).x;
    int opposite = space_neighbour(&moves->crowd->space, from, way) - direction_step(way).x;
    for (int behind; (behind = moves->movers[agent].behind) != NOBODY; agent = behind) {
        int start = crowd_cell(moves->crowd, behind);
        int end = crowd_cell(moves->crowd, agent);
        if ((start == beside && end == opposite) || (start == opposite && end == beside))
            return true;
    }
    return false;
}

static void reach(struct move_set *moves, int agent, int behind, int cost)
{
    struct mover *mover = &moves->movers[agent];
    if (mover->visit == moves->visit && mover->chain_cost <= cost)
        return;
    mover->visit = moves->visit;
    mover->chain_cost = cost;
    mover->behind = behind;
    heap_push(&moves->open, (uint64_t)cost, agent);
}

static void try_step(struct chain_search *search, int agent, int to, int cost)
{
    struct move_set *moves = search->moves;
    int occupant = moves_occupant(moves, to);
    bool ends = occupant == NOBODY || moves->movers[occupant].decided ||
                (occupant == search->first && can_rotate(search, agent));
    if (!ends) {
        reach(moves, occupant, agent, cost);
    } else if (cost < search->cost) {
        search->last = agent;
        search->target = to;
        search->cost = cost;
    }
}

static void find_cheapest(struct chain_search *search)
{
    struct move_set *moves = search->moves;
    const struct space *space = &moves->crowd->space;
    while (moves->open.count > 0) {
        struct heap_entry entry = heap_pop(&moves->open);
        int agent = entry.value;
        int cost = moves->movers[agent].chain_cost;
        if (cost >= search->cost)
            return;
        if (entry.key != (uint64_t)cost)
            continue; /* a cheaper way to it has been found since */

        int from = crowd_cell(moves->crowd, agent);
        for (enum direction way = NORTH; way < space->directions; way++) {
            int to = space_neighbour(space, from, way);
            if (moves_can_step(moves, agent, from, way) && !crosses_chain(moves, agent, from, way))
                try_step(search, agent, to, cost + step_cost(moves, agent, from, to));
        }
    }
}

/* Commits the chain from its far end back: each agent takes the cell that the previous one left. */
static void shift(const struct chain_search *search)
{
    struct move_set *moves = search->moves;
    int target = search->target;
    for (int agent = search->last; agent != NOBODY; agent = moves->movers[agent].behind) {
        int origin = crowd_cell(moves->crowd, agent);
        bool held_up = reservations_holder(&moves->table, target, 1, CLAIM_HARD) != NOBODY;
        moves_commit(moves, agent, held_up ? origin : target);
        if (!held_up && agent != search->first && !is_planned(moves->crowd, agent, target))
            moves->movers[agent].pushed_by = search->first;
        target = origin;
    }
}

bool moves_push(struct move_set *moves, int agent, enum direction way)
{
    int from = crowd_cell(moves->crowd, agent);
    if (!moves_can_step(moves, agent, from, way))
        return false;

    struct chain_search search = {moves, agent, .last = NOBODY, .cost = INT_MAX};
    moves->visit++;
    reach(moves, agent, NOBODY, 0);
    moves->open.count = 0; /* the pusher's own step is given, so it is not searched for */
    try_step(&search, agent, space_neighbour(&moves->crowd->space, from, way), 0);
    find_cheapest(&search);
    if (search.last != NOBODY)
        shift(&search);
    return search.last != NOBODY;
}
