/*
 * Finding conflicts, and choosing the one to split on. Plain CBS takes the first. Improved CBS
 * prefers a cardinal conflict, which makes both children costlier (Boyarski and others, "ICBS",
 * 2015), and settles a conflict on an agent's goal for all ticks at once (Li and others, "Pairwise
 * Symmetry Reasoning for Multi-Agent Path Finding Search", 2021).
 */
#include "agents/cbs/cbs.h"

/*
 * For a conflict on a parked agent's goal: either it arrives later, or the other agent stays off
 * that goal from then on.
 */
static void reason_about_target(const struct cbs *cbs, struct conflict *conflict)
{
    for (int side = 0; side < 2; side++) {
        if (conflict->sides[side].tick >= cbs->paths[conflict->sides[side].agent].cost) {
            conflict->sides[side].kind = CONSTRAINT_NOT_HOME_BY;
            conflict->sides[!side].kind = CONSTRAINT_FROM_THEN_ON;
        }
    }
}

bool cbs_find_conflict(const struct cbs *cbs, int one, int other, int tick,
                       struct conflict *conflict)
{
    struct cbs_path paths[] = {cbs->paths[one], cbs->paths[other]};
    for (; tick <= max(paths[0].cost, paths[1].cost); tick++) {
        int here = cbs_waypoint(cbs, paths[0], tick).vertex;
        int there = cbs_waypoint(cbs, paths[1], tick).vertex;
        bool swaps = cbs_waypoint(cbs, paths[0], tick - 1).vertex == there &&
                     cbs_waypoint(cbs, paths[1], tick - 1).vertex == here;
        if (here != there && !swaps)
            continue;
        enum constraint_kind kind = here == there ? CONSTRAINT_VERTEX : CONSTRAINT_EDGE;
        *conflict =
            (struct conflict){{{kind, one, here, there, tick}, {kind, other, there, here, tick}}};
        if (cbs->is_improved && kind == CONSTRAINT_VERTEX)
            reason_about_target(cbs, conflict);
        return true;
    }
    return false;
}

static bool raises_cost(const struct cbs *cbs, struct constraint constraint)
{
    struct cbs_path path = cbs->paths[constraint.agent];
    return cbs_waypoint(cbs, path, constraint.tick).is_forced &&
           (constraint.kind != CONSTRAINT_EDGE ||
            cbs_waypoint(cbs, path, constraint.tick - 1).is_forced);
}

static int merit_of(const struct cbs *cbs, const struct conflict *conflict)
{
    if (!cbs->is_improved)
        return 0;
    return 2 * (raises_cost(cbs, conflict->sides[0]) + raises_cost(cbs, conflict->sides[1])) +
           (conflict->sides[0].kind >= CONSTRAINT_FROM_THEN_ON);
}

int cbs_choose_conflict(struct cbs *cbs, struct conflict *chosen)
{
    int count = 0;
    int best = -1;
    for (int one = 0; one < cbs->problem->agents; one++) {
        for (int other = one + 1; other < cbs->problem->agents; other++) {
            struct conflict each;
            for (int tick = 1; cbs_find_conflict(cbs, one, other, tick, &each); count++) {
                int merit = merit_of(cbs, &each);
                if (merit > best || (merit == best && each.sides[0].tick < chosen->sides[0].tick)) {
                    best = merit;
                    *chosen = each;
                }
                tick = each.sides[0].tick + 1;
            }
        }
        if (!budget_spend(cbs->budget, (long long)cbs->problem->agents * cbs->paths[one].cost / 8))
            break;
    }
    return count;
}
