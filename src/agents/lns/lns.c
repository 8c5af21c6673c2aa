#include "agents/lns/lns.h"

void lns_init(struct lns *lns, const struct problem *problem, struct budget *budget,
              struct pool *pool)
{
    *lns = (struct lns){problem, budget, pool, .sipp = {problem, &lns->table, .budget = budget}};
    for (int i = 0; i < HEURISTICS; i++)
        lns->heuristics[i].gain = lns->heuristics[i].work = 1;
    /* Charge for the plan's stays in the table and for three copies of the plan. */
    if (budget_charge(budget,
                      (size_t)pool->best_cost * (2 * sizeof(struct stay) + 6 * sizeof(int))))
        interval_table_init(&lns->table, problem, budget);
    vertex_paths_init(&lns->plan, problem->agents, budget);
}

void lns_free(struct lns *lns)
{
    for (int i = 0; i < LARGEST_NEIGHBOURHOOD; i++)
        ARRAY_FREE(&lns->repaired[i]);
    open_list_free(&lns->sipp.open);
    interval_table_free(&lns->table);
    vertex_paths_free(&lns->plan);
}

static bool reserve(struct lns *lns, int agent, const vertex_path_t *path)
{
    budget_spend(lns->budget, path->count / 2);
    return budget_got_memory(lns->budget, interval_table_reserve(&lns->table, agent, path));
}

/* With the lock held: copies the paths that other threads have changed. False if out of memory. */
static bool catch_up(struct lns *lns)
{
    struct vertex_paths *plan = &lns->plan;
    const struct vertex_paths *current = &lns->pool->current;
    if (plan->version == current->version)
        return true;
    for (int agent = 0; agent < plan->agents; agent++)
        if (plan->made_by[agent] != current->made_by[agent])
            interval_table_release(&lns->table, &plan->paths[agent]);
    for (int agent = 0; agent < plan->agents; agent++)
        if (plan->made_by[agent] != current->made_by[agent])
            if (!reserve(lns, agent, &current->paths[agent]))
                return false;
    return budget_got_memory(lns->budget, vertex_paths_catch_up(plan, current));
}

/* Roulette-wheel selection by recent gain per unit of work. Every heuristic keeps some chance. */
static int choose_heuristic(struct lns *lns)
{
    static const double least_share = 0.02;
    double weights[HEURISTICS];
    double best = 0;
    double sum = 0;
    for (int i = 0; i < HEURISTICS; i++) {
        weights[i] = lns->heuristics[i].gain / lns->heuristics[i].work;
        best = weights[i] > best ? weights[i] : best;
        sum += weights[i];
    }
    double draw = rng_fraction(&lns->budget->rng) * (sum + HEURISTICS * least_share * best);
    for (int i = 0; i < HEURISTICS - 1; i++) {
        draw -= weights[i] + least_share * best;
        if (draw < 0)
            return i;
    }
    return HEURISTICS - 1;
}

/* A random limit on the cost increase. Its mean falls from about half the mean delay to 0. */
static int draw_allowance(struct lns *lns)
{
    double mean_delay = (double)(lns->plan.cost - lns->problem->lower_bound) / lns->plan.agents;
    double chance = rng_fraction(&lns->budget->rng);
    chance *= rng_fraction(&lns->budget->rng);
    return max(0, (int)(2.5 * chance * mean_delay * (1 - lns->budget->spent)));
}

/* Releases the first `repaired` new paths, and reserves all the old ones again. */
static bool restore(struct lns *lns, int repaired)
{
    for (int i = 0; i < repaired; i++)
        interval_table_release(&lns->table, &lns->repaired[i]);
    for (int i = 0; i < lns->count; i++)
        if (!reserve(lns, lns->chosen[i], &lns->plan.paths[lns->chosen[i]]))
            return false;
    return true;
}

/*
 * Replaces the chosen agents' paths in the table, raising the cost by at most `allowance`. If
 * `search` is false, it retries the paths in lns->repaired instead of searching for new ones.
 * Returns false, with the old paths restored, if the new paths do not fit.
 */
static bool destroy_and_repair(struct lns *lns, int allowance, bool search)
{
    const int *agents = lns->chosen;
    for (int i = 0; i < lns->count; i++) {
        allowance += vertex_paths_delay(&lns->plan, lns->problem, agents[i]);
        interval_table_release(&lns->table, &lns->plan.paths[agents[i]]);
    }
    for (int i = 0; i < lns->count; i++) {
        vertex_path_t *path = &lns->repaired[i];
        int most = problem_shortest(lns->problem, agents[i]) + allowance;
        bool fits = search ? sipp_find(&lns->sipp, agents[i], most, path)
                           : interval_table_admits(&lns->table, path);
        if (!fits || vertex_path_cost(path) > most) {
            restore(lns, i);
            return false;
        }
        if (!reserve(lns, agents[i], path))
            return false;
        allowance = most - vertex_path_cost(path);
    }
    return true;
}

/* With the lock held: whether the repair still holds after what other threads have changed. */
static bool still_fits(struct lns *lns, int allowance)
{
    if (lns->plan.version == lns->pool->current.version)
        return true;
    if (!restore(lns, lns->count))
        return false;
    if (!catch_up(lns))
        return false;
    return destroy_and_repair(lns, allowance, false);
}

/* With the lock held: puts the repaired paths in the plan, and returns what that gained. */
static long accept(struct lns *lns)
{
    struct vertex_paths *plan = &lns->plan;
    long before = plan->cost;
    plan->version++;
    for (int i = 0; i < lns->count; i++) {
        int agent = lns->chosen[i];
        vertex_path_t old = plan->paths[agent];
        plan->paths[agent] = lns->repaired[i];
        lns->repaired[i] = old;
        plan->cost += plan->paths[agent].count - old.count;
        plan->made_by[agent] = plan->version;
    }
    budget_got_memory(lns->budget, pool_publish(lns->pool, plan));
    return plan->cost < before ? before - plan->cost : 0;
}

void lns_iterate(struct lns *lns)
{
    static const double decay = 0.999;
    enum {
        WORK_TO_CHOOSE = 40
    };
    struct budget *budget = lns->budget;
    threads_lock();
    bool is_current = catch_up(lns);
    threads_unlock();
    if (!is_current)
        return;

    long long work_before = budget->work;
    int h = choose_heuristic(lns);
    int allowance = draw_allowance(lns);
    lns_choose(lns, h % DESTROY_KINDS, 2 << h / DESTROY_KINDS);
    long gain = 0;
    if (destroy_and_repair(lns, allowance, true)) {
        threads_lock();
        if (still_fits(lns, allowance))
            gain = accept(lns);
        threads_unlock();
    }
    budget_spend(budget, WORK_TO_CHOOSE);
    lns->heuristics[h].gain = decay * lns->heuristics[h].gain + (double)gain;
    lns->heuristics[h].work =
        decay * lns->heuristics[h].work + (double)(budget->work - work_before);
}
