#include "agents/lacam/guidance.h"

enum {
    TICKS = LONGEST_GUIDE + 1
};

struct guide_path {
    int count; /* of its vertices; 0 if there is none */
    int vertices[TICKS];
    int collisions;
};

/* A vertex at a tick. The counts may overflow, which only makes the guidance less accurate. */
struct place {
    unsigned search; /* the last search that reached this place; `cost` is from that search */
    uint16_t cost;
    uint8_t claims;
    uint8_t oncoming[MOST_NEIGHBOURS + 1]; /* claims arriving from each vertex in `near` */
};

void guidance_init(struct guidance *guidance, const struct problem *problem, struct budget *budget)
{
    *guidance = (struct guidance){problem, .budget = budget};
    guidance->preferred = budget_allocate(budget, problem->agents, sizeof(int));
    guidance->paths = budget_allocate(budget, problem->agents, sizeof(struct guide_path));
    guidance->places = budget_allocate(budget, problem->vertex_count, TICKS * sizeof(struct place));
    guidance->order = budget_allocate(budget, problem->agents, sizeof(int));
}

void guidance_free(struct guidance *guidance)
{
    free(guidance->preferred);
    free(guidance->paths);
    free(guidance->places);
    free(guidance->order);
    open_list_free(&guidance->open);
}

static struct place *place_at(const struct guidance *guidance, int vertex, int tick)
{
    return &guidance
                ->places[(size_t)tick * (size_t)guidance->problem->vertex_count + (size_t)vertex];
}

static int way_between(const struct problem *problem, int from, int to)
{
    const int *near = problem->vertices[from].near;
    int way = 0;
    while (near[way] != to)
        way++;
    return way;
}

/* Adds the path's claims (1), or takes them back (-1). */
static void claim(struct guidance *guidance, const struct guide_path *path, int sign)
{
    for (int tick = 1; tick < path->count; tick++) {
        int from = path->vertices[tick - 1];
        int to = path->vertices[tick];
        place_at(guidance, to, tick)->claims += sign;
        if (from != to)
            place_at(guidance, to, tick - 1)->oncoming[way_between(guidance->problem, to, from)] +=
                sign;
    }
}

void guidance_restart(struct guidance *guidance, struct guidance_style style)
{
    guidance->style = style;
    for (int agent = 0; agent < guidance->problem->agents; agent++) {
        claim(guidance, &guidance->paths[agent], -1);
        guidance->paths[agent] = (struct guide_path){0};
    }
}

static bool expand(struct guidance *guidance, int index, const uint16_t *distances, int least)
{
    struct open_node node = guidance->open.nodes.items[index];
    const struct vertex *vertex = &guidance->problem->vertices[node.vertex];
    const struct place *here = place_at(guidance, node.vertex, node.tick);
    int way = rng_below(&guidance->budget->rng, vertex->degree + 1);
    for (int i = 0; i <= vertex->degree; i++, way = way == vertex->degree ? 0 : way + 1) {
        int to = vertex->near[way];
        struct place *there = place_at(guidance, to, node.tick + 1);
        int collisions = there->claims + here->oncoming[way];
        int cost = node.value + (distances[node.vertex] + distances[to] > 0 ? GUIDE_STEP_COST : 0) +
                   (collisions > 0 ? guidance->style.collision_cost + collisions - 1 : 0);
        int key = cost + GUIDE_STEP_COST * distances[to] - least;
        if (key >= guidance->open.tops.count ||
            (there->search == guidance->search && there->cost <= cost))
            continue;
        there->search = guidance->search;
        there->cost = (uint16_t)cost;
        if (!open_list_push(&guidance->open, key,
                            (struct open_node){to, node.tick + 1, index, .value = cost}))
            return false;
    }
    return true;
}

/* A* to the end of the window. It may find no path. Returns false only if out of memory. */
static bool find_path(struct guidance *guidance, int agent, int from)
{
    enum {
        MOST_EXTRA_COST = 512
    };
    struct guide_path *path = &guidance->paths[agent];
    const uint16_t *distances = problem_distances(guidance->problem, agent);
    struct open_list *open = &guidance->open;
    guidance->search++;
    path->count = 0;
    if (!open_list_reset(open, MOST_EXTRA_COST))
        return false;
    if (!open_list_push(open, 0, (struct open_node){from, .parent = NO_NODE}))
        return false;

    int index = open_list_pop(open);
    for (; index != NO_NODE; index = open_list_pop(open)) {
        const struct open_node *node = &open->nodes.items[index];
        if (node->tick == guidance->style.window)
            break;
        if (index > 0 && place_at(guidance, node->vertex, node->tick)->cost < node->value)
            continue; /* a cheaper way there has been found since */
        if (!expand(guidance, index, distances, GUIDE_STEP_COST * distances[from]))
            return false;
    }
    path->count = index == NO_NODE ? 0 : guidance->style.window + 1;
    for (; index != NO_NODE; index = open->nodes.items[index].parent)
        path->vertices[open->nodes.items[index].tick] = open->nodes.items[index].vertex;
    budget_spend(guidance->budget, open->nodes.count / 2 + guidance->style.window);
    return true;
}

/* Drops the path's first step, if the agent took it, and otherwise the whole path. */
static void advance(struct guidance *guidance, struct guide_path *path, int now)
{
    claim(guidance, path, -1);
    path->count = path->count > 1 && path->vertices[1] == now ? path->count - 1 : 0;
    memmove(path->vertices, path->vertices + 1, (size_t)path->count * sizeof(int));
    claim(guidance, path, 1);
}

static int count_collisions(const struct guidance *guidance, const struct guide_path *path)
{
    int count = 0;
    for (int tick = 1; tick < path->count; tick++)
        count += place_at(guidance, path->vertices[tick], tick)->claims - 1;
    return path->count == 0 ? TICKS : count;
}

/* Sorts the agents by collisions, most first, because those agents have the most to gain. */
static void order_agents(struct guidance *guidance)
{
    int ends[TICKS + 2] = {0};
    for (int agent = 0; agent < guidance->problem->agents; agent++) {
        struct guide_path *path = &guidance->paths[agent];
        path->collisions = clamp(count_collisions(guidance, path), 0, TICKS);
        ends[TICKS - path->collisions + 1]++;
    }
    for (int i = 1; i <= TICKS; i++)
        ends[i] += ends[i - 1];
    for (int agent = 0; agent < guidance->problem->agents; agent++)
        guidance->order[ends[TICKS - guidance->paths[agent].collisions]++] = agent;
}

const int *guidance_advise(struct guidance *guidance, const int *now)
{
    int agents = guidance->problem->agents;
    for (int agent = 0; agent < agents; agent++)
        advance(guidance, &guidance->paths[agent], now[agent]);
    for (int pass = 0; pass < guidance->style.passes; pass++) {
        order_agents(guidance);
        for (int i = 0; i < agents; i++) {
            int agent = guidance->order[i];
            struct guide_path *path = &guidance->paths[agent];
            claim(guidance, path, -1);
            budget_got_memory(guidance->budget, find_path(guidance, agent, now[agent]));
            claim(guidance, path, 1);
            if (budget_is_over(guidance->budget))
                return NULL;
            guidance->preferred[agent] = path->count > 0 ? path->vertices[1] : NO_VERTEX;
        }
    }
    return guidance->preferred;
}
