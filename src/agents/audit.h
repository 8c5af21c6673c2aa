/* Validates a complete plan: its moves with the checker, and its ends against the room's agents. */
#ifndef AGENTS_AUDIT_H
#define AGENTS_AUDIT_H

#include "agents/checker.h"
#include "agents/solution.h"

struct finding {
    int tick;
    struct blame blame;
    char words[160];
};

typedef ARRAY(struct finding) findings_t;

/*
 * Lists the first fault of each tick, up to `most` faults. If the room has agents, agent i of the
 * plan must go from the start to the goal of the room's agent i, where those are placed. Returns
 * false when memory runs out.
 */
bool audit_solution(const struct solution *solution, const struct room *room, int most,
                    findings_t *findings);

#endif
