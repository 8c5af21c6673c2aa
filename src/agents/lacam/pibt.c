/*
 * PIBT (Okumura, Machida, Défago and Tamura, "Priority Inheritance with Backtracking for Iterative
 * Multi-agent Path Finding", 2022). Start at decide.
 *
 * In order of priority, each agent takes the best of its candidate vertices. If an undecided agent
 * stands there, that agent inherits the priority and must move first. If it cannot, the search
 * backtracks, and the first agent tries its next candidate.
 */
#include "agents/lacam/pibt.h"

#include <string.h>

/* A stack frame of the paper's recursive procedure. Real recursion could overflow the stack. */
struct pibt_call {
    int agent;
    int candidates[MOST_NEIGHBOURS + 1];
    int count, tried;
    int partner; /* the agent that follows this one out of a corridor to swap, or NOBODY */
};

static int neighbours(const void *planner, int place, int list[NO_DIRECTION])
{
    const struct pibt *pibt = planner;
    memcpy(list, pibt->problem->vertices[place].near, MOST_NEIGHBOURS * sizeof *list);
    return pibt->problem->vertices[place].degree;
}

static int occupant(const void *planner, int place)
{
    return ((const struct pibt *)planner)->standing[place];
}

static int goal(const void *planner, int agent)
{
    return ((const struct pibt *)planner)->problem->goals[agent];
}

static bool is_downhill(const void *planner, int agent, int from, int to)
{
    const uint16_t *distances = problem_distances(((const struct pibt *)planner)->problem, agent);
    return distances[to] < distances[from];
}

void pibt_init(struct pibt *pibt, const struct problem *problem, struct budget *budget)
{
    *pibt = (struct pibt){problem, budget,
                          .corridors = {pibt, neighbours, occupant, goal, is_downhill}};
    pibt->next = budget_allocate(budget, problem->agents, sizeof(int));
    pibt->standing = budget_allocate(budget, problem->vertex_count, sizeof(int));
    pibt->coming = budget_allocate(budget, problem->vertex_count, sizeof(int));
    pibt->stack = budget_allocate(budget, problem->agents, sizeof(struct pibt_call));
    for (int vertex = 0; !budget->lacks_memory && vertex < problem->vertex_count; vertex++)
        pibt->standing[vertex] = pibt->coming[vertex] = NOBODY;
}

void pibt_free(struct pibt *pibt)
{
    free(pibt->next);
    free(pibt->standing);
    free(pibt->coming);
    free(pibt->stack);
}

void pibt_begin(struct pibt *pibt, const int *now, const int *preferred)
{
    pibt->now = now;
    pibt->preferred = preferred;
    for (int agent = 0; agent < pibt->problem->agents; agent++) {
        pibt->standing[now[agent]] = agent;
        pibt->next[agent] = NO_VERTEX;
    }
}

void pibt_end(struct pibt *pibt)
{
    for (int agent = 0; agent < pibt->problem->agents; agent++) {
        pibt->standing[pibt->now[agent]] = NOBODY;
        if (pibt->next[agent] != NO_VERTEX)
            pibt->coming[pibt->next[agent]] = NOBODY;
    }
}

static void assign(struct pibt *pibt, int agent, int vertex)
{
    pibt->next[agent] = vertex;
    pibt->coming[vertex] = agent;
}

static bool is_undecided(const struct pibt *pibt, int agent)
{
    return agent != NOBODY && pibt->next[agent] == NO_VERTEX;
}

bool pibt_constrain(struct pibt *pibt, int agent, int vertex)
{
    int other = pibt->standing[vertex];
    if (pibt->coming[vertex] != NOBODY ||
        (other != NOBODY && pibt->next[other] == pibt->now[agent]))
        return false;
    assign(pibt, agent, vertex);
    return true;
}

/* Moves item `from` up to place `to`. */
static void promote(int *items, int from, int to)
{
    int item = items[from];
    for (; from > to; from--)
        items[from] = items[from - 1];
    items[to] = item;
}

/*
 * Sorts by distance to the goal, then by hindrance (Okumura and Nagai, 2025), then at random. A
 * vertex's hindrance is the number of adjacent agents that this agent would obstruct there.
 */
static void sort_candidates(struct pibt *pibt, struct pibt_call *call)
{
    int here = pibt->now[call->agent];
    const struct vertex *vertex = &pibt->problem->vertices[here];
    int hindrance[MOST_NEIGHBOURS + 1] = {0};
    for (int i = 0; i < vertex->degree; i++) {
        int other = pibt->standing[vertex->near[i]];
        for (int j = 0; other != NOBODY && j < vertex->degree; j++)
            hindrance[j] += j != i && is_downhill(pibt, other, here, vertex->near[j]);
    }

    const uint16_t *distances = problem_distances(pibt->problem, call->agent);
    uint64_t chance = rng_next(&pibt->budget->rng);
    int keys[MOST_NEIGHBOURS + 1];
    call->count = vertex->degree + 1;
    for (int i = 0; i < call->count; i++, chance >>= 8) {
        int key = distances[vertex->near[i]] << 11 | hindrance[i] << 8 | (int)(chance & 0xFF);
        int place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            call->candidates[place] = call->candidates[place - 1];
        }
        keys[place] = key;
        call->candidates[place] = vertex->near[i];
    }
}

/* Returns the agent for which this one should back out instead of going to `best`, or NOBODY. */
static int swap_partner(const struct pibt *pibt, int agent, int best)
{
    const struct corridor_view *view = &pibt->corridors;
    int here = pibt->now[agent];
    if (best == here)
        return NOBODY;
    int partner = pibt->standing[best];
    if (!is_undecided(pibt, partner) || !corridor_swap_required(view, agent, partner, here, best))
        partner = NOBODY;
    /* Also back out if it would enter a corridor ahead of a neighbour that must go deeper. */
    const struct vertex *vertex = &pibt->problem->vertices[here];
    for (int i = 0; partner == NOBODY && i < vertex->degree; i++) {
        int follower = vertex->near[i] == best ? NOBODY : pibt->standing[vertex->near[i]];
        if (follower != NOBODY && corridor_swap_required(view, follower, agent, here, best))
            partner = follower;
    }
    return partner != NOBODY && corridor_swap_possible(view, here, best) ? partner : NOBODY;
}

static void begin_call(struct pibt *pibt, struct pibt_call *call, int agent)
{
    *call = (struct pibt_call){.agent = agent};
    sort_candidates(pibt, call);
    call->partner = swap_partner(pibt, agent, call->candidates[0]);
    int preferred = pibt->preferred ? pibt->preferred[agent] : NO_VERTEX;
    for (int i = 1; i < call->count; i++)
        if (call->partner != NOBODY || call->candidates[i] == preferred)
            promote(call->candidates, i, 0); /* with a partner, this reverses the whole list */
}

/* The paper's procedure PIBT. False if the agent can neither move nor stay. */
static bool decide(struct pibt *pibt, int agent)
{
    int top = 0;
    begin_call(pibt, &pibt->stack[top], agent);
    while (top >= 0) {
        struct pibt_call *call = &pibt->stack[top];
        if (call->tried == call->count) {
            /* Backtrack: this agent stays, and takes its vertex back from the pusher. */
            if (top == 0 && pibt->coming[pibt->now[agent]] != NOBODY)
                return false;
            assign(pibt, call->agent, pibt->now[call->agent]);
            top--;
            continue;
        }
        int candidate = call->candidates[call->tried++];
        if (!pibt_constrain(pibt, call->agent, candidate))
            continue;
        int other = pibt->standing[candidate];
        if (!is_undecided(pibt, other))
            break;
        top++; /* priority inheritance */
        begin_call(pibt, &pibt->stack[top], other);
    }

    /* Every agent on the stack now has its own vertex. Swap partners follow their agents. */
    for (; top >= 0; top--) {
        const struct pibt_call *call = &pibt->stack[top];
        if (call->tried == 1 && is_undecided(pibt, call->partner))
            pibt_constrain(pibt, call->partner, pibt->now[call->agent]);
    }
    return true;
}

bool pibt_step(struct pibt *pibt, const int *order)
{
    for (int i = 0; i < pibt->problem->agents; i++)
        if (pibt->next[order[i]] == NO_VERTEX)
            if (!decide(pibt, order[i]))
                return false;
    return true;
}
