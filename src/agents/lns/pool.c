#include "agents/lns/pool.h"

void pool_init(struct pool *pool, int agents, struct budget *budget)
{
    *pool = (struct pool){.best_cost = NO_COST, .first_cost = NO_COST};
    vertex_paths_init(&pool->current, agents, budget);
    vertex_paths_init(&pool->best, agents, budget);
}

void pool_free(struct pool *pool)
{
    vertex_paths_free(&pool->current);
    vertex_paths_free(&pool->best);
}

static bool is_best_yet(const struct pool *pool, long cost)
{
    return pool->best_cost == NO_COST || cost < pool->best_cost;
}

bool pool_publish(struct pool *pool, const struct vertex_paths *plan)
{
    if (!vertex_paths_catch_up(&pool->current, plan))
        return false;
    if (!is_best_yet(pool, plan->cost))
        return true;
    if (!vertex_paths_catch_up(&pool->best, plan))
        return false;
    if (pool->first_cost == NO_COST)
        pool->first_cost = plan->cost;
    pool->best_cost = plan->cost;
    return true;
}

bool pool_offer(struct pool *pool, struct vertex_paths *plan)
{
    threads_lock();
    plan->version = pool->current.version + 1;
    for (int i = 0; i < plan->agents; i++)
        plan->made_by[i] = plan->version;
    bool has_memory = is_best_yet(pool, plan->cost) ? pool_publish(pool, plan) : true;
    threads_unlock();
    return has_memory;
}

bool pool_copy_best(struct pool *pool, struct vertex_paths *copy)
{
    threads_lock();
    bool copied = vertex_paths_catch_up(copy, &pool->best);
    threads_unlock();
    return copied;
}
