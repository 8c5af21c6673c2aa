/* The walker's words, and its row of the algorithm table. */
#include "search/robots/walker.h"

#include "search/robots/footsteps.h"

static const char *const side_names[] = {
    [NORTH] = "above", [EAST] = "to the right", [SOUTH] = "below", [WEST] = "to the left"};

static const struct legend_entry legend[] = {
    {{ROLE_PATH, 0, 0}, "trail"},
    {{ROLE_TRAIL, 0, 0}, "again"},
    {{ROLE_CRASH, 0, 0}, "loop"},
    {{0}, NULL},
};

/* The branch that fired stands in brackets. */
static void write_rule(struct narration *narration, int rule, int fired)
{
    static const char *const joints[] = {":", ", else", ",", ","};
    const enum direction *ways = walker_rules[rule];
    TEXT_FORMAT(narration->code[rule], "B %s",
                ways[0] == NORTH || ways[0] == SOUTH ? side_names[ways[0]]
                                                     : direction_name(ways[0]));
    for (int branch = 0; branch < WALKER_BRANCHES; branch++)
        TEXT_APPEND(narration->code[rule], branch == fired ? "%s [%s]" : "%s %s", joints[branch],
                    direction_name(ways[branch]));
}

static void tell_move(struct narration *narration, const struct search_state *state)
{
    const struct walker *walker = state->search->working;
    int made = state->step;
    struct walker_move move = walker->moves.items[made - 1];
    const enum direction *ways = walker_rules[move.rule];
    write_rule(narration, move.rule, move.branch);
    narration_light(narration, move.rule);
    TEXT_FORMAT(narration->progress, "move %d of %d", made, walker->moves.count);

    NARRATE(narration, "B is %s", side_names[ways[0]]);
    if (move.branch > 0)
        NARRATE(narration, ", but %s is blocked", direction_name(ways[0]));
    NARRATE(narration, ": it goes %s.", direction_name(ways[move.branch]));
    if (point_equal(state->search->trail.cells.items[made], state->search->goal))
        NARRATE(narration, " It is at B!");
    else if (state->search->trail.visits.items[made] > 1)
        NARRATE(narration, " It has been here before.");
}

static void tell_stuck(struct narration *narration, const struct search *search)
{
    const struct walker *walker = search->working;
    struct point at = ARRAY_LAST(&search->trail.cells);
    TEXT_FORMAT(narration->progress, "stuck");
    if (search->trail.loop_length > 0) {
        NARRATE(narration, "A round begins at %d,%d again: it is in a loop.",
                CELL_NAME(narration, at));
    } else {
        narration_light(narration, walker->stuck_rule);
        NARRATE(narration, "Nothing is free: it calls for help.");
    }
}

static void write_pseudocode(struct narration *narration, const struct search_state *state)
{
    for (int rule = 0; rule < WALKER_RULES; rule++)
        write_rule(narration, rule, -1);
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->heading, "The walker");
    narration->legend = legend;
    if (search_state_is_stuck(state))
        tell_stuck(narration, state->search);
    else if (state->act == ACT_WANDER)
        tell_move(narration, state);
}

const struct algorithm walker_algorithm = {
    .name = "walker",
    .title = "the walker",
    .help = "Heads for B by a beginner's four rules, and can get stuck",
    .narrator.invitation = "send the walker off",
    .moves_straight = true,
    .working_size = sizeof(struct walker),
    .run = walker_run,
    .free = walker_free,
    .narrator.write_pseudocode = write_pseudocode,
    .narrator.narrate = narrate,
    .narrator.explain = footsteps_explain,
};
