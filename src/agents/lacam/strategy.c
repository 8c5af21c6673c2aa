#include "agents/lacam/strategy.h"

#include "agents/lns/lns.h"

struct strategy {
    const struct problem *problem;
    struct budget *budget;
    struct pool *pool;
    struct pibt pibt;
    struct vertex_paths best, found;
    /* A plan whose ending is replanned repeatedly. It starts from the best plan or a new one. */
    struct vertex_paths wanderer;
    bool has_wanderer;
    int idle_attempts; /* attempts since `wanderer` last became cheaper */
};

static enum lacam_end try(struct strategy *strategy, struct attempt attempt)
{
    enum lacam_end outcome = lacam_search(&strategy->pibt, attempt, &strategy->found);
    if (outcome == LACAM_FOUND)
        budget_got_memory(strategy->budget, pool_offer(strategy->pool, &strategy->found));
    return outcome;
}

enum lacam_end strategy_find(const struct problem *problem, struct budget *budget,
                             struct pool *pool)
{
    struct strategy strategy = {problem, budget, .pool = pool};
    pibt_init(&strategy.pibt, problem, budget);
    vertex_paths_init(&strategy.found, problem->agents, budget);
    enum lacam_end end = budget->lacks_memory ? LACAM_GAVE_UP : try(&strategy, (struct attempt){0});
    vertex_paths_free(&strategy.found);
    pibt_free(&strategy.pibt);
    return end;
}

/* Sets up an attempt to beat the best plan, limited to about twice its makespan in steps. */
static struct attempt challenge_best(struct strategy *strategy)
{
    enum {
        SPARE_STEPS = 50
    };
    budget_got_memory(strategy->budget, pool_copy_best(strategy->pool, &strategy->best));
    int most_steps = 2 * vertex_paths_makespan(&strategy->best) + SPARE_STEPS;
    return (struct attempt){.incumbent = &strategy->best, .most_steps = most_steps};
}

static void try_guidance(struct strategy *strategy)
{
    /* Fractions of the budget: the limit for one run, and the total after which no run starts. */
    static const double longest_run = 0.2;
    static const double all_runs = 0.04;
    static const struct guidance_style styles[] = {
        {20, 12, 1}, {30, 12, 2}, {30, 16, 2}, {24, 8, 2}};
    struct budget *budget = strategy->budget;
    struct guidance guidance;
    size_t bytes_left = budget->bytes_left;
    double began = budget->spent;
    guidance_init(&guidance, strategy->problem, budget);
    budget_spend(budget, 0); /* updates `spent`, which is still 0 in a new thread */
    for (int run = 0; run < 2 * COUNT_OF(styles) && budget->spent < began + all_runs; run++) {
        struct attempt attempt = challenge_best(strategy);
        if (budget_is_over(budget))
            break;
        attempt.guidance = &guidance;
        attempt.most_share = longest_run;
        guidance_restart(&guidance, styles[run % COUNT_OF(styles)]);
        enum lacam_end outcome = try(strategy, attempt);
        if (outcome == LACAM_GAVE_UP && budget->spent > began + longest_run / 10)
            break;
    }
    guidance_free(&guidance);
    /* The neighbourhood search needs less memory, and may still fit. */
    budget->bytes_left = bytes_left;
    budget->lacks_memory = false;
}

/*
 * Picks the next attempt. New endings cannot fix a bad beginning, so after PATIENCE attempts
 * without improvement it starts from scratch.
 */
static struct attempt next_ending(struct strategy *strategy)
{
    enum {
        MOST_RANDOM_PERCENT = 20,
        PATIENCE = 80,
        STEPS_FOR_NEW_PLAN = 20, /* multiplies the step limit of an ending */
    };
    struct rng *rng = &strategy->budget->rng;
    long best_before = strategy->best.cost;
    struct attempt attempt = challenge_best(strategy);
    if (attempt.incumbent->cost < best_before)
        strategy->has_wanderer = false;
    if (strategy->has_wanderer)
        attempt.incumbent = &strategy->wanderer;
    int makespan = vertex_paths_makespan(attempt.incumbent);
    attempt.random_percent =
        max(0, rng_between(rng, -MOST_RANDOM_PERCENT / 2, MOST_RANDOM_PERCENT));
    if (++strategy->idle_attempts > PATIENCE)
        return (struct attempt){.most_steps = STEPS_FOR_NEW_PLAN * attempt.most_steps,
                                .random_percent = attempt.random_percent};
    attempt.shared_ticks = max(0, rng_between(rng, -makespan / 8, makespan));
    attempt.most_steps = max(attempt.most_steps, 2 * makespan);
    return attempt;
}

/*
 * Replans endings for `work` steps. A plan of equal cost is kept too, since it may lead to better
 * ones. Returns true if some plan was mostly new and within 10% of the best cost, which suggests
 * that this method deserves more work.
 */
static bool try_other_endings(struct strategy *strategy, long long work)
{
    struct budget *budget = strategy->budget;
    bool found_any = false;
    for (long long until = budget->work + work; budget->work < until;) {
        struct attempt attempt = next_ending(strategy);
        if (!budget_spend(budget, strategy->problem->agents))
            break;
        if (try(strategy, attempt) != LACAM_FOUND)
            continue;
        if (attempt.incumbent && strategy->found.cost > attempt.incumbent->cost)
            continue;
        if (!attempt.incumbent || strategy->found.cost < attempt.incumbent->cost)
            strategy->idle_attempts = 0;
        found_any |= 2 * attempt.shared_ticks < vertex_paths_makespan(&strategy->found) &&
                     strategy->found.cost < strategy->pool->best_cost * 11 / 10;
        struct vertex_paths left = strategy->wanderer;
        strategy->wanderer = strategy->found;
        strategy->found = left;
        strategy->has_wanderer = true;
    }
    return found_any;
}

static void improve_until_done(struct strategy *strategy)
{
    enum {
        TRIES_PER_AGENT = 20, /* in a round */
        /* Work spent on endings, in eighths of an LNS round's work. It rises when they succeed. */
        FEWEST_EIGHTHS = 1,
        MOST_EIGHTHS = 64,
    };
    struct budget *budget = strategy->budget;
    struct lns lns;
    lns_init(&lns, strategy->problem, budget, strategy->pool);
    for (int eighths = FEWEST_EIGHTHS; !budget_is_over(budget);) {
        long long work_before = budget->work;
        long best_before = strategy->pool->best_cost;
        for (int i = 0; i < TRIES_PER_AGENT * strategy->problem->agents && !budget_is_over(budget);
             i++)
            lns_iterate(&lns);
        if (strategy->pool->best_cost == best_before)
            eighths = try_other_endings(strategy, (budget->work - work_before) * eighths / 8)
                          ? MOST_EIGHTHS
                          : max(FEWEST_EIGHTHS, eighths * 7 / 8);
    }
    lns_free(&lns);
}

void strategy_improve(const struct problem *problem, struct budget *budget, struct pool *pool)
{
    struct strategy strategy = {problem, budget, .pool = pool};
    pibt_init(&strategy.pibt, problem, budget);
    vertex_paths_init(&strategy.best, problem->agents, budget);
    vertex_paths_init(&strategy.found, problem->agents, budget);
    vertex_paths_init(&strategy.wanderer, problem->agents, budget);
    if (!budget->lacks_memory) {
        try_guidance(&strategy);
        improve_until_done(&strategy);
    }
    vertex_paths_free(&strategy.best);
    vertex_paths_free(&strategy.found);
    vertex_paths_free(&strategy.wanderer);
    pibt_free(&strategy.pibt);
}
