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
    MOST_CLAIMS_LISTED = 2
};

static const struct legend_entry future_legend[] = {{{ROLE_HARD_CLAIM, 0, 0}, "hard"}, {{0}, NULL}};

static void write_code(struct narration *narration, bool cooperate)
{
    TEXT_FORMAT(narration->heading, "%s", cooperate ? "Cooperative agents" : "Cooperation off");
    TEXT_FORMAT(narration->code[LINE_SEARCH], "%s",
                cooperate ? "each agent in turn plans around the others"
                          : "each agent plans as if it were alone");
    TEXT_FORMAT(narration->code[LINE_RESERVE], "%s",
                cooperate ? "it reserves each cell of its plan for a tick" : "it reserves nothing");
    TEXT_FORMAT(narration->code[LINE_MOVE], "all agents follow their plans for one tick");
    TEXT_FORMAT(narration->code[LINE_PUSH], "%s",
                cooperate ? "a blocked agent pushes others out of its way" : "");
}

static bool tell_ending(struct narration *narration, const struct crowd *crowd)
{
    char stragglers[128];
    long collisions = crowd->state.counts.collisions;
    long waits = crowd->state.counts.waits;
    crowd_name_stragglers(crowd, stragglers, sizeof stragglers);
    switch (crowd_status(crowd)) {
    case CROWD_SOLVED:
        NARRATE(narration, "All agents have %s at tick %d, after ",
                crowd->rules.leave ? "left" : "arrived", crowd->state.tick);
        if (collisions > 0)
            NARRATE(narration, "%ld collision%s.", collisions, text_plural(collisions));
        else
            NARRATE(narration, "%ld wait%s.", waits, text_plural(waits));
        NARRATE(narration, " The total cost is %ld.", crowd_sum_of_costs(crowd));
        return true;
    case CROWD_DEADLOCK:
        NARRATE(narration, "This is a deadlock: %s cannot get past the others.", stragglers);
        return true;
    case CROWD_STRANDED:
        NARRATE(narration, "There is no path to the goal for %s.", stragglers);
        return true;
    default:
        return false;
    }
}

static const char *verb_for_next_move(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    const struct pose *next = plan_next(crowd, index);
    if (agent->pushing)
        return "pushes";
    if (!next || pose_is_wait(&agent->pose, next))
        return "waits";
    if (distance_map_slope(&crowd->distance_maps[index], pose_cell(&agent->pose), next->cells[0]) >=
        0)
        return agent->distance == 0 ? "makes way" : "goes round";
    return NULL;
}

static bool has_just_waited(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    return crowd->state.tick > 0 && !agent->moved && agent->distance > 0 && !agent->has_left &&
           verb_for_next_move(crowd, index) == NULL;
}

/* The agent goes on now, so the one that it waited for is usually still on its next cell. */
static void tell_past_wait(struct narration *narration, const struct crowd *crowd, int index)
{
    int next = plan_next(crowd, index)->cells[0];
    for (int other = 0; other < crowd_size(crowd); other++) {
        if (other == index || pose_cell(&crowd_agent(crowd, other)->pose) != next)
            continue;
        NARRATE(narration, "has waited, because agent %d had reserved " CELL_FORMAT ".", other + 1,
                CELL_NAME(narration, space_point(&crowd->space, next)));
        return;
    }
    NARRATE(narration, "has waited, and now goes on. Step back to see why.");
}

/* Says what one agent is about to do, and why. */
static void tell_agent(struct narration *narration, const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    struct point goal = space_point(&crowd->space, agent->goal);
    struct obstruction obstruction = plan_obstruction(crowd, index);
    struct point at = space_point(&crowd->space, obstruction.cell);
    const char *verb = verb_for_next_move(crowd, index);
    bool stays = verb && text_equal(verb, "waits");

    NARRATE(narration, "Agent %d ", index + 1);
    if (!distance_map_reaches(&crowd->distance_maps[index], pose_cell(&agent->pose)))
        NARRATE(narration, "cannot reach its goal at " CELL_FORMAT ".", CELL_NAME(narration, goal));
    else if (agent->has_left)
        NARRATE(narration, "left at tick %d.", agent->settled_tick);
    else if (stays && agent->distance == 0)
        NARRATE(narration, "is on its goal.");
    else if (agent->planned == 1 && !crowd_is_planned(crowd))
        NARRATE(narration, "has not planned yet.");
    else if (obstruction.agent != NOBODY && verb)
        NARRATE(narration, "%s, because agent %d has reserved " CELL_FORMAT " for tick %d.", verb,
                obstruction.agent + 1, CELL_NAME(narration, at), obstruction.tick);
    else if (stays)
        NARRATE(narration, "waits, because its way was reserved when it made its plan.");
    else if (has_just_waited(crowd, index))
        tell_past_wait(narration, crowd, index);
    else
        NARRATE(narration, "heads for " CELL_FORMAT ", which is %d step%s away.",
                CELL_NAME(narration, goal), agent->distance, text_plural(agent->distance));
}

/* Tells the most notable event: a crash, or else a push, or else a wait. */
static void tell_event(struct narration *narration, const struct crowd *crowd)
{
    int crashed = NOBODY;
    int waiting = NOBODY;
    int waited = NOBODY;
    int pushed = NOBODY;
    for (int i = crowd_size(crowd) - 1; i >= 0; i--) {
        crashed = crowd_agent(crowd, i)->collided ? i : crashed;
        waiting = plan_is_to_wait(crowd, i) ? i : waiting;
        waited = has_just_waited(crowd, i) ? i : waited;
        pushed = crowd_agent(crowd, i)->pushed_by != NOBODY ? i : pushed;
    }
    if (crashed != NOBODY) {
        struct point at = space_point(&crowd->space, pose_cell(&crowd_agent(crowd, crashed)->pose));
        NARRATE(narration, "Agent %d has crashed into another at " CELL_FORMAT ".", crashed + 1,
                CELL_NAME(narration, at));
    } else if (pushed != NOBODY) {
        NARRATE(narration, "Agent %d has made way for agent %d.", pushed + 1,
                crowd_agent(crowd, pushed)->pushed_by + 1);
        narration_light(narration, LINE_PUSH);
    } else if (waiting != NOBODY || waited != NOBODY) {
        tell_agent(narration, crowd, waiting != NOBODY ? waiting : waited);
    }
}

static void count_moves(const struct crowd *crowd, char text[NARRATION_SIZE])
{
    int moved = 0;
    for (int i = 0; i < crowd_size(crowd); i++)
        moved += crowd_agent(crowd, i)->moved;
    text_format(text, NARRATION_SIZE, "%d agent%s moved. ", moved, text_plural(moved));
    if (crowd->rules.roam)
        text_append(text, NARRATION_SIZE, "Goals reached so far: %ld.",
                    crowd->state.counts.arrivals);
    else
        text_append(text, NARRATION_SIZE, "%d of %d %s %s.", crowd_count_home(crowd),
                    crowd_size(crowd), crowd_count_home(crowd) == 1 ? "has" : "have",
                    crowd->rules.leave ? "left" : "arrived");
    if (crowd->state.counts.collisions > 0)
        text_append(text, NARRATION_SIZE, " Collisions: %ld.", crowd->state.counts.collisions);
    if (crowd->state.counts.conflicts > 0)
        text_append(text, NARRATION_SIZE, " Conflicts: %ld.", crowd->state.counts.conflicts);
}

static void tell_plan(struct narration *narration, const struct crowd *crowd, int index)
{
    int delay = plan_delay(crowd, index);
    narration_light(narration, LINE_SEARCH);
    narration_light(narration, LINE_RESERVE);
    NARRATE(narration, "Agent %d plans, as number %d of %d. ", index + 1, crowd->queue_done,
            crowd->queue.count);
    if (delay > 0)
        NARRATE(narration, "It loses %d tick%s to the others.", delay, text_plural(delay));
    else
        NARRATE(narration, "Nobody is in its way.");
}

static void tell_start(struct narration *narration, const struct mode *mode)
{
    if (narration->is_for_file)
        NARRATE(narration, "The agents stand on their starts.");
    else if (mode->context->preferences.fine)
        NARRATE(narration, "Nobody has a plan yet. Step to see them plan in turn.");
    else if (narration->room->note[0])
        narration_quote_note(narration);
    else
        NARRATE(narration, "Press %s to set the agents going, or %s to take one step.",
                mode_key(mode, ":play"), mode_key(mode, ":step"));
}

/* The sentence is about one agent where it can be. The counts then go in the list. */
static void tell_tick(struct narration *narration, const struct mode *mode, int focus)
{
    const struct crowd *crowd = &crowd_player_of(mode)->crowd;
    bool is_running = crowd_is_guided(crowd) && crowd_status(crowd) == CROWD_RUNNING;
    if (!crowd_is_guided(crowd))
        NARRATE(narration, "Finding each agent's way to its goal: %d of %d.", crowd->guided,
                crowd_size(crowd));
    else if (mode->context->preferences.fine && crowd->queue_done > 0 && is_running)
        tell_plan(narration, crowd, focus);
    else if (tell_ending(narration, crowd))
        return;
    else if (focus != NOBODY)
        tell_agent(narration, crowd, focus);
    else if (crowd->state.tick == 0)
        tell_start(narration, mode);
    else
        tell_event(narration, crowd);
    if (!is_running || crowd->state.tick == 0)
        return;
    if (!narration->lit_lines)
        narration_light(narration, LINE_MOVE);
    if (narration->sentence[0])
        TEXT_FORMAT(narration->list_heading, "Tick %d", crowd->state.tick);
    count_moves(crowd, narration->sentence[0] ? narration->list : narration->sentence);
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
    TEXT_FORMAT(narration->cell, CELL_FORMAT " is", CELL_NAME(narration, at));
    for (int tick = crowd->state.tick; tick <= last && listed < MOST_CLAIMS_LISTED; tick++) {
        struct claim claim = reservations_query(&crowd->table, cell, tick);
        int from = tick;
        while (tick < last &&
               claims_equal(claim, reservations_query(&crowd->table, cell, tick + 1)))
            tick++;
        if (claim.agent == NOBODY)
            continue;
        TEXT_APPEND(narration->cell, "%s by agent %d for %s%d", listed ? "," : " reserved",
                    claim.agent + 1, tick > from ? "ticks " : "tick ", from);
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
    narration->legend = future_legend;
    narration->claim_shade =
        agent_ink(ROLE_AGENT, max(0, crowd_player_focus(crowd_player_of(mode)))).shade;
    write_code(narration, crowd->rules.cooperate);
    TEXT_FORMAT(narration->progress, "tick %d", crowd->state.tick);
    if (fine)
        TEXT_APPEND(narration->progress, ", plan %d/%d", crowd->queue_done, crowd->queue.count);
    tell_tick(narration, mode, focus);
    explain_cell(narration, crowd, cursor);
}
