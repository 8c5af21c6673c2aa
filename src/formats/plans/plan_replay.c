/* Replays a plan from a file, using the mode that plays the fleet solver's plans. */
#include "formats/plans/plan_replay.h"

#include "formats/plans/plan_file.h"
#include "formats/plans/plan_terms.h"
#include "modes/solution/solution_player.h"

/* `terms` gets the agents and rules to check the plan against. The caller frees it and the plan. */
static bool load_plan(struct plan *plan, const char *path, const struct room *room,
                      struct room *terms, struct error *error)
{
    if (!plan_load(plan, path, room, error))
        return false;
    if (room->agents.count > 0 && room->agents.count < plan->solution.paths.count)
        return FAIL(error, "the plan has %d agents, but the room has only %d",
                    plan->solution.paths.count, room->agents.count);
    if (!room_copy_details(terms, room))
        return FAIL_NO_MEMORY(error);
    terms->grid = room->grid;
    bool is_set = plan_set_terms(plan, terms, error);
    terms->grid = (struct grid){0};
    return is_set;
}

bool plan_replay(struct mode_context *modes, const char *path, struct error *error)
{
    struct plan plan = {0};
    struct room terms = room_blank();
    bool plays = load_plan(&plan, path, modes->room, &terms, error) &&
                 solution_player_replay(modes, &plan.solution, &terms, error);
    plan_free(&plan);
    room_free(&terms);
    return plays;
}
