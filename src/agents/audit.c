#include "agents/audit.h"

#include "base/text.h"

/* Returns false unless every agent begins on its start or, if `goals` is set, ends on its goal. */
static bool check_ends(const struct solution *solution, const struct room *room, bool goals,
                       struct finding *finding)
{
    for (int agent = 0; agent < min(solution->paths.count, room->agents.count); agent++) {
        struct point due = goals ? room->agents.items[agent].goal : room->agents.items[agent].start;
        struct point at = solution_at(solution, agent, goals ? INT_MAX : 0);
        if (point_equal(at, due) || point_equal(due, NOWHERE))
            continue;
        *finding = (struct finding){goals ? solution->makespan : 0, {{agent, agent}, at}, ""};
        TEXT_FORMAT(
            finding->words, "agent %d %s at %s, but its %s is %s%s", agent + 1,
            goals ? "ends" : "begins", notation_text(room->notation, room->grid.height, at).text,
            goals ? "goal" : "start", notation_text(room->notation, room->grid.height, due).text,
            at.x == due.y && at.y == due.x ? " (are row and column swapped?)" : "");
        return false;
    }
    return true;
}

/* The agents are placed anew for each tick, so that one fault does not spoil all that follow. */
static bool check_tick(const struct solution *solution, struct checker *checker, int tick,
                       struct finding *finding)
{
    for (int agent = 0; agent < solution->paths.count; agent++) {
        struct point from = solution_at(solution, agent, tick - 1);
        struct point to = solution_at(solution, agent, tick);
        checker->strides[agent] =
            (struct stride){{from, to}, .count = point_equal(from, to) ? 1 : 2};
        checker_place(checker, agent, from, SPEED_1);
    }
    struct error fault;
    checker->tick = tick - 1;
    if (checker_tick(checker, &fault))
        return true;
    *finding = (struct finding){tick, checker->blame, ""};
    TEXT_FORMAT(finding->words, "%s", fault.text);
    return false;
}

bool audit_solution(const struct solution *solution, const struct room *room, int most,
                    findings_t *findings)
{
    struct rules rules = room_agent_rules(room);
    struct space space;
    struct checker checker;
    struct finding finding;
    if (!space_init(&space, &room->grid, &rules))
        return false;
    bool ok = checker_init(&checker, &space, solution->paths.count);
    checker.notation = room->notation;
    /* An extra iteration before the first tick checks the starts; one after the last, the goals. */
    for (int tick = -1; ok && tick <= solution->makespan + 1 && findings->count < most; tick++) {
        bool sound = tick < 0 || tick > solution->makespan
                         ? check_ends(solution, room, tick >= 0, &finding)
                         : check_tick(solution, &checker, tick, &finding);
        if (!sound)
            ok = ARRAY_PUSH(findings, finding);
    }
    checker_free(&checker);
    space_free(&space);
    return ok;
}
