/*
 * The state of the solution mode: a whole plan for all agents, from the fleet solver or from a
 * file. A plan may take long to find, so an edit drops it and does not start the solver again.
 */
#ifndef MODES_SOLUTION_SOLUTION_PLAYER_H
#define MODES_SOLUTION_SOLUTION_PLAYER_H

#include "modes/precomputed.h"

struct solution_player {
    struct precomputed base;    /* its room has the agents and rules for checking the plan */
    struct fleet_result result; /* only the job may use this while it runs */
    struct plot plot;

    bool is_replay, is_prioritised;
    bool has_plan; /* the job has ended, and its plan has been checked */
    struct space space;
    findings_t findings;
};

static inline struct solution_player *solution_player_of(const struct mode *mode)
{
    return (struct solution_player *)mode;
}

extern const struct precomputation solution_precomputation;

/* These two start the mode. If memory runs out, they return false and leave it inactive. */
bool solution_player_solve(struct mode *mode, bool is_prioritised, struct error *error);
/* Plays an existing plan. It copies the plan, and the agents and rules of `terms`. */
bool solution_player_replay(struct mode_context *modes, const struct solution *solution,
                            const struct room *terms, struct error *error);

/* Operations of the mode. */
void solution_player_follow(struct mode *mode);
bool solution_player_copy(struct mode *copy, const struct mode *mode, struct error *error);
struct point solution_player_agent_place(const struct mode *mode, int agent, bool of_goal);
void solution_player_scene(const struct mode *mode, int pane, struct scene *scene);
void solution_player_narrate(const struct mode *mode, struct narration *narration,
                             struct point cursor);

#endif
