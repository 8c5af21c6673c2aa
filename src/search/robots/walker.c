/*
 * The rules that a beginner might write for a robot that sees only the adjacent cells. They are
 * followed exactly, because their failures are what the student should see.
 *
 * Until the robot is at B, four rules apply in order, each from the position where the previous one
 * left it: if B is above (below, to the right, to the left), move that way or, if that is blocked,
 * in the first other direction that is free. One pass through the rules is a round. The walker has
 * no memory, so a round that begins where an earlier one began will repeat for ever.
 */
#include "search/algorithm.h"
#include "search/robots/footsteps.h"

enum {
    WALKER_RULES = 4,
    WALKER_BRANCHES = 4,
};

struct walker_move {
    uint8_t rule, branch;
};

struct walker {
    ARRAY(struct walker_move) moves; /* one for each step of the trail */
    int stuck_rule;                  /* the rule that found every direction blocked */
};

/* The directions that each rule tries, in order. A rule applies if B lies in its first one. */
static const enum direction walker_rules[WALKER_RULES][WALKER_BRANCHES] = {
    {NORTH, WEST, EAST, SOUTH},
    {SOUTH, WEST, EAST, NORTH},
    {EAST, SOUTH, NORTH, WEST},
    {WEST, SOUTH, NORTH, EAST},
};

static bool lies_towards(struct point from, struct point to, enum direction way)
{
    struct point step = direction_step(way);
    return (to.x - from.x) * step.x + (to.y - from.y) * step.y > 0;
}

/* If the rule applies but every direction is blocked, the walker is stuck. */
static void apply_rule(struct footsteps *robot, int rule)
{
    const struct space *space = &robot->search->space;
    struct walker *walker = robot->search->working;
    if (!lies_towards(space_point(space, robot->cell), robot->search->goal, walker_rules[rule][0]))
        return;
    for (int branch = 0; branch < WALKER_BRANCHES; branch++) {
        enum direction way = walker_rules[rule][branch];
        if (space_allows(space, robot->cell, way)) {
            struct walker_move move = {(uint8_t)rule, (uint8_t)branch};
            robot->has_failed |= !ARRAY_PUSH(&walker->moves, move);
            footsteps_move(robot, way);
            return;
        }
    }
    walker->stuck_rule = rule;
    footsteps_get_stuck(robot, "help", "calls for help");
}

/* Returns the loop's length, by replaying the rounds until one begins where the trail ends. */
static int measure_loop(const struct search *search)
{
    const path_t *trail = &search->trail.cells;
    int point = 0;
    while (!point_equal(trail->items[point], ARRAY_LAST(trail)))
        for (int rule = 0; rule < WALKER_RULES; rule++)
            point += lies_towards(trail->items[point], search->goal, walker_rules[rule][0]);
    return path_steps(trail) - point;
}

/* The `run` operation of struct algorithm. `working` is a struct walker. */
static bool walker_run(struct search *search, enum keep keep)
{
    struct footsteps robot = footsteps_begin(search);
    bool *began_round = calloc((size_t)search->space.size, sizeof *began_round);
    robot.has_failed |= !began_round;
    while (began_round && footsteps_go_on(&robot)) {
        if (began_round[robot.cell]) {
            search->trail.loop_length = measure_loop(search);
            footsteps_get_stuck(&robot, "loop", "is in a loop");
        }
        began_round[robot.cell] = true;
        for (int rule = 0; rule < WALKER_RULES && footsteps_go_on(&robot); rule++)
            apply_rule(&robot, rule);
    }
    free(began_round);
    return footsteps_end(&robot);
}

static void walker_free(void *working)
{
    struct walker *walker = working;
    ARRAY_FREE(&walker->moves);
}

/* The narration of the walker, and its entry in the algorithm table. */

static const char *const side_names[] = {
    [NORTH] = "above", [EAST] = "to the right", [SOUTH] = "below", [WEST] = "to the left"};

static const struct legend_entry legend[] = {
    {{ROLE_PATH, 0, 0}, "trail"},
    {{ROLE_TRAIL, 0, 0}, "revisited"},
    {{ROLE_CRASH, 0, 0}, "loop"},
    {{0}, NULL},
};

/* Writes a rule as pseudocode, with the branch that was taken (`fired`) in brackets. */
static void write_rule(struct narration *narration, int rule, int fired)
{
    static const char *const joints[] = {":", ", else", ",", ","};
    const enum direction *ways = walker_rules[rule];
    TEXT_FORMAT(narration->code[rule], "if B lies %s",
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

    if (move.branch > 0)
        NARRATE(narration, "The way %s is blocked", direction_name(ways[0]));
    else
        NARRATE(narration, "B is %s", side_names[ways[0]]);
    NARRATE(narration, ", so the robot goes %s.", direction_name(ways[move.branch]));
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
        NARRATE(narration, "The robot is stuck in a loop at " CELL_FORMAT ".",
                CELL_NAME(narration, at));
    } else {
        narration_light(narration, walker->stuck_rule);
        NARRATE(narration, "The robot is blocked on all four sides.");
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
    else if (state->phase == PHASE_WANDER)
        tell_move(narration, state);
}

const struct algorithm walker_algorithm = {
    .name = "walker",
    .title = "the walker",
    .label = "Walker",
    .help = "Heads straight for B by four simple rules; can get stuck",
    .narrator.invitation = "start the robot",
    .moves_straight = true,
    .working_size = sizeof(struct walker),
    .run = walker_run,
    .free = walker_free,
    .narrator.write_pseudocode = write_pseudocode,
    .narrator.narrate = narrate,
    .narrator.explain = footsteps_explain,
};
