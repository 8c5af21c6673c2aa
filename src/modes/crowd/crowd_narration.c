/* The narration of the live crowd: what happened in this tick, and what one agent is doing. */
#include "modes/crowd/crowd_player.h"

#include "agents/whca/plans.h"
#include "scene/agents.h"

enum line {
    LINE_SEARCH,
    LINE_RESERVE,
    LINE_MOVE,
    LINE_PUSH,
};

enum {
    MOST_CLAIMS_LISTED = 4
};

static const struct legend_entry plan_legend[] = {{{ROLE_PATH, 0, 0}, "its plan"}, {{0}, NULL}};
static const struct legend_entry lone_legend[] = {
    {{ROLE_HARD_CLAIM, 0, 0}, "plan"}, {{ROLE_PATH, 0, 0}, "its plan"}, {{0}, NULL}};
static const struct legend_entry future_legend[] = {
    {{ROLE_HARD_CLAIM, 0, 0}, "■ hard"}, {{ROLE_SOFT_CLAIM, 0, 0}, "□ soft"}, {{0}, NULL}};

static void write_code(struct narration *narration, bool cooperate)
{
    TEXT_FORMAT(narration->heading, "%s", cooperate ? "Cooperative agents" : "Cooperation off");
    TEXT_FORMAT(narration->code[LINE_SEARCH], "%s",
                cooperate ? "in turn, plan around others' reservations" : "plan as if alone");
    TEXT_FORMAT(narration->code[LINE_RESERVE], "%s",
                cooperate ? "reserve that path" : "reserve nothing");
    TEXT_FORMAT(narration->code[LINE_MOVE], "all move one tick");
    TEXT_FORMAT(narration->code[LINE_PUSH], "%s", cooperate ? "if blocked, push" : "");
}

static bool tell_ending(struct narration *narration, const struct crowd *crowd)
{
    char stragglers[128];
    long collisions = crowd->state.counts.collisions;
    crowd_name_stragglers(crowd, stragglers, sizeof stragglers);
    switch (crowd_status(crowd)) {
    case CROWD_SOLVED:
        NARRATE(narration, "All %s at tick %d", crowd->rules.leave ? "have left" : "are home",
                crowd->state.tick);
        if (collisions > 0)
            NARRATE(narration, ", after %ld collision%s", collisions, text_plural(collisions));
        NARRATE(narration, ". Sum of costs %ld, waits %ld, pushes %ld, conflicts %ld.",
                crowd_sum_of_costs(crowd), crowd->state.counts.waits, crowd->state.counts.pushes,
                crowd->state.counts.conflicts);
        return true;
    case CROWD_DEADLOCK:
        NARRATE(narration, "Deadlock: %s cannot get home.", stragglers);
        return true;
    case CROWD_STRANDED:
        NARRATE(narration, "No way leads home for %s.", stragglers);
        return true;
    default:
        return false;
    }
}

/* Names the first crash or push of the tick, if there was one, and counts the moves and waits. */
static void tell_moves(struct narration *narration, const struct crowd *crowd)
{
    int moved = 0;
    int waited = 0;
    narration_light(narration, LINE_MOVE);
    for (int i = 0; i < crowd_size(crowd); i++) {
        const struct agent *agent = crowd_agent(crowd, i);
        struct point at = space_point(&crowd->space, pose_cell(&agent->pose));
        bool still = !agent->moved;
        moved += !still;
        waited += still && agent->distance > 0;
        if (!narration->sentence[0] && agent->collided) {
            NARRATE(narration, "Crash at %d,%d! ", CELL_NAME(narration, at));
        } else if (!narration->sentence[0] && agent->pushed_by != NOBODY) {
            NARRATE(narration, "%d made way for %d. ", i + 1, agent->pushed_by + 1);
            narration_light(narration, LINE_PUSH);
        }
    }
    NARRATE(narration, "%d moved, %d waited, ", moved, waited);
    if (crowd->rules.roam)
        NARRATE(narration, "%ld arrived so far.", crowd->state.counts.arrivals);
    else
        NARRATE(narration, "%d of %d %s.", crowd_count_home(crowd), crowd_size(crowd),
                crowd->rules.leave ? "out" : "home");
    if (crowd->state.counts.collisions > 0)
        NARRATE(narration, " Collisions: %ld.", crowd->state.counts.collisions);
    if (crowd->state.counts.conflicts > 0)
        NARRATE(narration, " Conflicts: %ld.", crowd->state.counts.conflicts);
}

static void tell_plan(struct narration *narration, const struct crowd *crowd, int index)
{
    int delay = plan_delay(crowd, index);
    narration_light(narration, LINE_SEARCH);
    narration_light(narration, LINE_RESERVE);
    NARRATE(narration, "Agent %d plans, as number %d of %d", index + 1, crowd->queue_done,
            crowd->queue.count);
    if (delay > 0)
        NARRATE(narration, ", and loses %d tick%s to the others.", delay, text_plural(delay));
    else
        NARRATE(narration, ", and loses no time.");
}

static void tell_tick(struct narration *narration, const struct mode *mode, int focus, bool fine)
{
    const struct crowd *crowd = &crowd_player_of(mode)->crowd;
    const struct room *room = narration->room;
    if (!crowd_is_guided(crowd))
        NARRATE(narration, "Spreading each agent's wave: %d of %d.", crowd->guided,
                crowd_size(crowd));
    else if (fine && crowd->queue_done > 0 && crowd_status(crowd) == CROWD_RUNNING)
        tell_plan(narration, crowd, focus);
    else if (tell_ending(narration, crowd))
        return;
    else if (crowd->state.tick > 0)
        tell_moves(narration, crowd);
    else if (narration->is_for_file)
        NARRATE(narration, "The agents stand on their starts.");
    else if (fine)
        NARRATE(narration, "Nobody has a plan yet. Step to see them plan in turn.");
    else if (room->note[0])
        NARRATE(narration, "%s", room->note);
    else
        NARRATE(narration, "Press %s to set the agents going, or %s to take one step.",
                mode_key(mode, ":play"), mode_key(mode, ":step"));
}

static const char *verb_for_next_move(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    const struct pose *next = plan_next(crowd, index);
    if (!next || pose_is_wait(&agent->pose, next))
        return "waits";
    if (distance_map_slope(&crowd->distance_maps[index], pose_cell(&agent->pose), next->cells[0]) >=
        0)
        return agent->distance == 0 ? "makes way" : "goes round";
    return NULL;
}

static void explain_agent(struct narration *narration, const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    struct point goal = space_point(&crowd->space, agent->goal);
    struct obstruction obstruction = plan_obstruction(crowd, index);
    struct point at = space_point(&crowd->space, obstruction.cell);
    const char *verb = verb_for_next_move(crowd, index);
    bool stays_home = agent->distance == 0 && verb && text_equal(verb, "waits");

    TEXT_FORMAT(narration->list, "%d ", index + 1);
    if (!distance_map_reaches(&crowd->distance_maps[index], pose_cell(&agent->pose)))
        TEXT_APPEND(narration->list, "cannot reach its goal at %d,%d.", CELL_NAME(narration, goal));
    else if (agent->has_left)
        TEXT_APPEND(narration->list, "left at tick %d.", agent->settled_tick);
    else if (stays_home)
        TEXT_APPEND(narration->list, "is on its goal.");
    else if (agent->planned == 1 && !crowd_is_planned(crowd))
        TEXT_APPEND(narration->list, "has yet to plan.");
    else if (obstruction.agent != NOBODY && (verb || agent->pushing))
        TEXT_APPEND(narration->list, "%s: %d holds %d,%d at tick %d.",
                    agent->pushing ? "pushes" : verb, obstruction.agent + 1,
                    CELL_NAME(narration, at), obstruction.tick);
    else
        TEXT_APPEND(narration->list, "heads for %d,%d, %d step%s away.", CELL_NAME(narration, goal),
                    agent->distance, text_plural(agent->distance));
}

static bool claims_equal(struct claim a, struct claim b)
{
    return a.agent == b.agent && a.strength == b.strength;
}

static void explain_cell(struct narration *narration, const struct crowd *crowd, struct point at)
{
    int cell = space_index(&crowd->space, at);
    int last = crowd->state.tick + crowd->window;
    int listed = 0;
    TEXT_FORMAT(narration->cell, "%d,%d is", CELL_NAME(narration, at));
    for (int tick = crowd->state.tick; tick <= last && listed < MOST_CLAIMS_LISTED; tick++) {
        struct claim claim = reservations_query(&crowd->table, cell, tick);
        int from = tick;
        while (tick < last &&
               claims_equal(claim, reservations_query(&crowd->table, cell, tick + 1)))
            tick++;
        if (claim.agent == NOBODY)
            continue;
        TEXT_APPEND(narration->cell, "%s by %d at %s%d", listed ? "," : " held", claim.agent + 1,
                    listed        ? ""
                    : tick > from ? "ticks "
                                  : "tick ",
                    from);
        listed++;
        if (tick > from)
            TEXT_APPEND(narration->cell, "-%d", tick);
        if (claim.strength == CLAIM_SOFT)
            TEXT_APPEND(narration->cell, " (soft)");
    }
    static const char *const grounds[] = {[GROUND_FREE] = " not reserved.",
                                          [GROUND_WALL] = " a wall.",
                                          [GROUND_MARGIN] = " in the margin."};
    TEXT_APPEND(narration->cell, "%s", listed ? "." : grounds[crowd->space.ground[cell]]);
}

void crowd_narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    const struct crowd *crowd = &crowd_player_of(mode)->crowd;
    int focus = crowd_player_focus(crowd_player_of(mode));
    bool fine = mode->context->preferences.fine;
    narration->legend = mode->context->preferences.ahead > 0 ? future_legend
                        : crowd->rules.cooperate             ? plan_legend
                                                             : lone_legend;
    narration->claim_shade =
        agent_ink(ROLE_AGENT, max(0, crowd_player_focus(crowd_player_of(mode)))).shade;
    write_code(narration, crowd->rules.cooperate);
    TEXT_FORMAT(narration->progress, "tick %d", crowd->state.tick);
    if (fine)
        TEXT_APPEND(narration->progress, ", plan %d/%d", crowd->queue_done, crowd->queue.count);
    tell_tick(narration, mode, focus, fine);

    if (focus != NOBODY && crowd_is_guided(crowd)) {
        TEXT_FORMAT(narration->list_heading, "Agent %d, speed %s", focus + 1,
                    speed_words[crowd_agent(crowd, focus)->task.speed]);
        explain_agent(narration, crowd, focus);
    }
    explain_cell(narration, crowd, cursor);
}
