/*
 * A heuristic for the high level, from the weighted dependency graph (Li and others, "Improved
 * Heuristics for Multi-Agent Path Finding with Conflict-Based Search", 2019). Each conflicting pair
 * of agents is solved on its own; the extra cost is the pair's "loss". Each agent then gets a
 * share, so that the two shares of every pair add up to at least its loss. The smallest possible
 * total (an edge-weighted minimum vertex cover) is a lower bound on the node's extra cost.
 */
#include <string.h>

#include "agents/cbs/cbs.h"

/* A* over the joint positions of two agents, which finds the pair's loss. */

enum {
    TABLE_BITS = 15,
    MOST_STATES = 1 << (TABLE_BITS - 1),
    PARKED = 1 << 30, /* flag on a vertex: the agent stays on its goal at no further cost */
};

struct state {
    int places[2];
    int tick;
    int g;
    unsigned round; /* the entry is valid only if this is the search's round */
};

struct pair_search {
    struct state *table;
    heap_t open;
    unsigned round;
    int count;

    const struct cbs *cbs;
    int costs[2];  /* each agent's cost when planned alone, a lower bound */
    int last_tick; /* later ticks are equivalent to this one */
};

static struct pair_search *pair_search_new(struct budget *budget)
{
    struct pair_search *search = budget_allocate(budget, 1, sizeof *search);
    if (search)
        search->table = budget_allocate(budget, 1 << TABLE_BITS, sizeof *search->table);
    return search;
}

static void pair_search_free(struct pair_search *search)
{
    if (!search)
        return;
    free(search->table);
    ARRAY_FREE(&search->open);
    free(search);
}

static int still_to_pay(const struct pair_search *search, const struct state *state)
{
    int sum = 0;
    for (int i = 0; i < 2; i++) {
        const uint16_t *distances =
            problem_distances(search->cbs->problem, search->cbs->constraints[i].agent);
        if (state->places[i] < PARKED)
            sum += max(distances[state->places[i]], search->costs[i] - state->tick);
    }
    return sum;
}

/* Adds a state to the open list. Ties go to the higher g, which is likely to finish sooner. */
static void offer(struct pair_search *search, struct state state)
{
    uint64_t hash =
        ((uint64_t)state.places[0] * 0x9E3779B1 + (uint64_t)state.places[1]) * 0x85EBCA77 +
        (uint64_t)state.tick;
    int slot = (int)(hash * 0x9E3779B97F4A7C15 >> (64 - TABLE_BITS));
    struct state *known = &search->table[slot];
    while (known->round == search->round &&
           (known->places[0] != state.places[0] || known->places[1] != state.places[1] ||
            known->tick != state.tick)) {
        slot = (slot + 1) % (1 << TABLE_BITS);
        known = &search->table[slot];
    }
    if (known->round == search->round && known->g <= state.g)
        return;
    search->count++;
    state.round = search->round;
    *known = state;
    int f = state.g + still_to_pay(search, &state);
    budget_got_memory(
        search->cbs->budget,
        heap_add(&search->open, (struct heap_entry){(uint64_t)f, slot, ~(uint32_t)state.g}));
}

/* Lists where the agent can be at the next tick. On its goal, it may also become PARKED. */
static int list_moves(const struct pair_search *search, const struct state *state, int side,
                      int moves[MOST_NEIGHBOURS + 2])
{
    const struct constraints *constraints = &search->cbs->constraints[side];
    int from = state->places[side];
    int count = 0;
    if (from >= PARKED || (from == search->cbs->problem->goals[constraints->agent] &&
                           state->tick >= search->costs[side]))
        moves[count++] = from | PARKED;
    if (from >= PARKED)
        return count;
    const struct vertex *vertex = &search->cbs->problem->vertices[from];
    for (int i = 0; i <= vertex->degree; i++)
        if (!constraints_forbid(constraints, from, vertex->near[i], state->tick + 1))
            moves[count++] = vertex->near[i];
    return count;
}

static void expand(struct pair_search *search, struct state state)
{
    int moves[2][MOST_NEIGHBOURS + 2];
    int counts[] = {list_moves(search, &state, 0, moves[0]),
                    list_moves(search, &state, 1, moves[1])};
    for (int i = 0; i < counts[0] * counts[1]; i++) {
        struct state next = {{moves[0][i / counts[1]], moves[1][i % counts[1]]},
                             .tick = min(state.tick + 1, search->last_tick)};
        next.g = state.g + (next.places[0] < PARKED) + (next.places[1] < PARKED);
        bool meets = next.places[0] % PARKED == next.places[1] % PARKED ||
                     (next.places[0] == state.places[1] && next.places[1] == state.places[0]);
        if (!meets)
            offer(search, next);
    }
}

/*
 * Returns how much more the two agents of cbs->constraints cost together than their current paths
 * do. If the search is cut short, it returns a lower bound. NO_PATH means they cannot both arrive.
 */
static int pair_loss(struct pair_search *search, const struct cbs *cbs)
{
    struct state start = {.tick = 0};
    search->cbs = cbs;
    search->round++;
    search->count = search->open.count = search->last_tick = 0;
    for (int i = 0; i < 2; i++) {
        start.places[i] = cbs->problem->starts[cbs->constraints[i].agent];
        search->costs[i] = cbs->paths[cbs->constraints[i].agent].cost;
        search->last_tick =
            max(search->last_tick, max(search->costs[i], cbs->constraints[i].last_tick));
    }
    offer(search, start);
    while (search->open.count > 0) {
        struct heap_entry best = heap_pop(&search->open);
        struct state state = search->table[best.value];
        if (state.g != (int)~best.tie)
            continue; /* a cheaper way there has been found since */
        if (still_to_pay(search, &state) == 0 || search->count > MOST_STATES ||
            !budget_spend(cbs->budget, 8))
            return (int)best.key - search->costs[0] - search->costs[1];
        expand(search, state);
    }
    return budget_is_over(cbs->budget) ? 0 : NO_PATH;
}

enum {
    REMEMBERED_BITS = 15,
    MOST_SHARED_EXACTLY = 10, /* agents */
};

/* The loss of a pair of agents, under the constraint sets that `nodes` identify. */
struct dependency {
    int agents[2], nodes[2];
    int loss;
};

struct estimator {
    struct pair_search *search;
    struct dependency *remembered; /* a cache; a new entry may overwrite an old one */
    ARRAY(struct dependency) graph;
};

struct estimator *estimator_new(struct budget *budget)
{
    struct estimator *estimator = budget_allocate(budget, 1, sizeof *estimator);
    if (!estimator)
        return NULL;
    estimator->remembered =
        budget_allocate(budget, 1 << REMEMBERED_BITS, sizeof(struct dependency));
    estimator->search = pair_search_new(budget);
    return estimator;
}

void estimator_free(struct estimator *estimator)
{
    if (!estimator)
        return;
    pair_search_free(estimator->search);
    free(estimator->remembered);
    ARRAY_FREE(&estimator->graph);
    free(estimator);
}

static struct dependency find_dependency(struct cbs *cbs, int node, int one, int other)
{
    struct dependency wanted = {{one, other}, .loss = 0};
    for (int i = 0; i < 2; i++) {
        if (!cbs_constraints_of(cbs, node, wanted.agents[i], &cbs->constraints[i]))
            return wanted;
        wanted.nodes[i] = cbs->constraints[i].last_node;
    }
    struct rng hash = {((uint64_t)wanted.nodes[0] << 32 | (uint64_t)wanted.nodes[1]) * 31 +
                       (uint64_t)one * 10007 + (uint64_t)other};
    struct dependency *known =
        &cbs->estimator->remembered[rng_next(&hash) >> (64 - REMEMBERED_BITS)];
    if (memcmp(known, &wanted, offsetof(struct dependency, loss)) != 0) {
        wanted.loss = pair_loss(cbs->estimator->search, cbs);
        *known = wanted;
    }
    return *known;
}

/* The dependency graph of a few agents, renumbered from 0. */
struct sharing {
    int count;
    int losses[MOST_SHARED_EXACTLY][MOST_SHARED_EXACTLY];
    int shares[MOST_SHARED_EXACTLY];
    int least;
};

/* Branch and bound: tries all shares, from this agent on, that cover every pair's loss. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes at most MOST_SHARED_EXACTLY deep. */
static void share_out(struct sharing *sharing, int agent, int sum)
{
    if (agent == sharing->count) {
        sharing->least = sum;
        return;
    }
    int needed = 0;
    int useful = 0;
    for (int other = 0; other < sharing->count; other++) {
        int loss = sharing->losses[agent][other];
        needed = max(needed, other < agent ? loss - sharing->shares[other] : 0);
        useful = max(useful, other > agent ? loss : 0);
    }
    for (int share = needed; share <= max(needed, useful) && sum + share < sharing->least;
         share++) {
        sharing->shares[agent] = share;
        share_out(sharing, agent + 1, sum + share);
    }
}

/* A weaker bound for large graphs: the sum of the losses of pairs with no agent in common. */
static int add_separate_pairs(const struct estimator *estimator)
{
    int sum = 0;
    for (int i = 0; i < estimator->graph.count; i++) {
        const int *agents = estimator->graph.items[i].agents;
        bool is_separate = true;
        for (int j = 0; j < i && is_separate; j++) {
            const int *earlier = estimator->graph.items[j].agents;
            is_separate = agents[0] != earlier[0] && agents[0] != earlier[1] &&
                          agents[1] != earlier[0] && agents[1] != earlier[1];
        }
        sum += is_separate ? estimator->graph.items[i].loss : 0;
    }
    return sum;
}

static int least_shares(const struct estimator *estimator)
{
    struct sharing sharing = {.least = 0};
    int members[MOST_SHARED_EXACTLY];
    for (int i = 0; i < estimator->graph.count; i++) {
        const struct dependency *pair = &estimator->graph.items[i];
        int places[2] = {0, 0};
        for (int side = 0; side < 2; side++) {
            while (places[side] < sharing.count && members[places[side]] != pair->agents[side])
                places[side]++;
            if (places[side] == MOST_SHARED_EXACTLY)
                return add_separate_pairs(estimator);
            members[places[side]] = pair->agents[side];
            sharing.count = max(sharing.count, places[side] + 1);
        }
        sharing.losses[places[0]][places[1]] = sharing.losses[places[1]][places[0]] = pair->loss;
        sharing.least += pair->loss;
    }
    share_out(&sharing, 0, 0);
    return sharing.least;
}

int estimate_rise(struct cbs *cbs, int node)
{
    struct estimator *estimator = cbs->estimator;
    estimator->graph.count = 0;
    for (int one = 0; one < cbs->problem->agents; one++) {
        for (int other = one + 1; other < cbs->problem->agents; other++) {
            struct conflict conflict;
            if (!cbs_find_conflict(cbs, one, other, 1, &conflict))
                continue;
            struct dependency pair = find_dependency(cbs, node, one, other);
            if (pair.loss == NO_PATH)
                return NO_PATH;
            if (pair.loss > 0)
                budget_got_memory(cbs->budget, ARRAY_PUSH(&estimator->graph, pair));
            if (budget_is_over(cbs->budget))
                return 0;
        }
    }
    return least_shares(estimator);
}
