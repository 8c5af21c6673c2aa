/* The destroy heuristics of the large neighbourhood search. */
#include "agents/lns/lns.h"

static bool is_full(const struct lns *lns)
{
    return lns->count == lns->size;
}

static void add(struct lns *lns, int agent)
{
    bool is_new = agent != NOBODY && !is_full(lns);
    for (int i = 0; is_new && i < lns->count; i++)
        is_new = lns->chosen[i] != agent;
    if (is_new)
        lns->chosen[lns->count++] = agent;
}

/* Draws two agents and returns the more delayed. Draws more if neither is delayed. */
static int draw_delayed(const struct lns *lns)
{
    enum {
        MOST_DRAWS = 50
    };
    int delayed = 0;
    for (int draw = 0, most = -1; draw < 2 || (most == 0 && draw < MOST_DRAWS); draw++) {
        int agent = rng_below(&lns->budget->rng, lns->problem->agents);
        int delay = vertex_paths_delay(&lns->plan, lns->problem, agent);
        delayed = delay > most ? agent : delayed;
        most = max(most, delay);
    }
    return delayed;
}

static int step_downhill(const struct lns *lns, const uint16_t *distances, int from)
{
    const struct vertex *vertex = &lns->problem->vertices[from];
    int to = from;
    for (int i = 0, ways = 0; i < vertex->degree; i++) {
        if (distances[vertex->near[i]] >= distances[from])
            continue;
        ways++;
        if (rng_below(&lns->budget->rng, ways) == 0)
            to = vertex->near[i];
    }
    return to;
}

static void add_blockers(struct lns *lns, int agent)
{
    const vertex_path_t *path = &lns->plan.paths[agent];
    const uint16_t *distances = problem_distances(lns->problem, agent);
    int tick = rng_percent(&lns->budget->rng, 50) ? 0 : rng_below(&lns->budget->rng, path->count);
    for (int at = path->items[tick]; tick + distances[at] < vertex_path_cost(path) && !is_full(lns);
         tick++) {
        int to = step_downhill(lns, distances, at);
        int oncoming = interval_table_holder(&lns->table, to, tick);
        add(lns, interval_table_holder(&lns->table, to, tick + 1));
        if (oncoming == interval_table_holder(&lns->table, at, tick + 1))
            add(lns, oncoming);
        at = to;
    }
}

static void add_goal_crossers(struct lns *lns, int agent)
{
    const stays_t *stays = &lns->table.stays[lns->problem->goals[agent]];
    for (int i = stays->count - 1;
         i >= 0 && stays->items[i].last + 1 >= problem_shortest(lns->problem, agent); i--)
        add(lns, stays->items[i].agent);
}

static void add_bystanders(struct lns *lns, int agent)
{
    enum {
        STEPS_PER_AGENT = 8,
        TICKS_AROUND = 2,
    };
    const vertex_path_t *path = &lns->plan.paths[agent];
    int tick = rng_below(&lns->budget->rng, path->count);
    for (int step = 0, at = path->items[tick]; step < STEPS_PER_AGENT * lns->size && !is_full(lns);
         step++) {
        const struct vertex *vertex = &lns->problem->vertices[at];
        add(lns, interval_table_holder(
                     &lns->table, at,
                     max(0, tick + rng_between(&lns->budget->rng, -TICKS_AROUND, TICKS_AROUND))));
        at = vertex->near[rng_below(&lns->budget->rng, vertex->degree + 1)];
    }
}

void lns_choose(struct lns *lns, enum destroy kind, int size)
{
    static const int walks[DESTROY_KINDS] = {[BY_SHORT_CUT] = 10, [BY_GOAL] = 3};
    struct rng *rng = &lns->budget->rng;
    int first = draw_delayed(lns);
    lns->size = size;
    lns->count = 0;
    add(lns, first);
    if (kind == BY_GOAL)
        add_goal_crossers(lns, first);
    else if (kind == BY_SPOT)
        add_bystanders(lns, first);
    for (int walk = 0; walk < walks[kind] && !is_full(lns); walk++)
        add_blockers(lns, kind == BY_GOAL ? first : lns->chosen[rng_below(rng, lns->count)]);

    /* Half the time, the delayed agent is planned first. The rest of the order is random. */
    int fixed = rng_percent(rng, 50);
    rng_shuffle(rng, lns->chosen + fixed, lns->count - fixed);
}
