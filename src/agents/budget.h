/*
 * The limits on the work and memory of one solver thread. Work is counted in search steps, not in
 * time, so a run with a work limit gives the same result on every machine.
 */
#ifndef AGENTS_BUDGET_H
#define AGENTS_BUDGET_H

#include <stddef.h>

#include "base/rng.h"

struct budget {
    struct rng rng;
    long long work, next_check;
    size_t bytes_left;
    double spent; /* fraction of the budget used at the last check; 1 or more means stop */
    bool lacks_memory;

    double (*check)(void *context); /* returns the new value of `spent` */
    void *context;
};

static inline bool budget_is_over(const struct budget *budget)
{
    return budget->spent >= 1 || budget->lacks_memory;
}

/* Records work that was done. Returns false once the budget is exhausted. */
static inline bool budget_spend(struct budget *budget, long long work)
{
    enum {
        WORK_BETWEEN_CHECKS = 1 << 14
    };
    budget->work += work;
    if (budget->work >= budget->next_check) {
        budget->next_check = budget->work + WORK_BETWEEN_CHECKS;
        budget->spent = budget->check(budget->context);
    }
    return !budget_is_over(budget);
}

/* Records a failed allocation in the budget. Returns `got`, the allocation's success. */
static inline bool budget_got_memory(struct budget *budget, bool got)
{
    if (!got)
        budget->lacks_memory = true;
    return got;
}

/* Counts memory against the limit. Returns false if it would exceed the limit. */
bool budget_charge(struct budget *budget, size_t bytes);

/* Allocates zeroed memory, or returns NULL. Freeing it does not refund the budget. */
void *budget_allocate(struct budget *budget, int count, size_t size);

#endif
