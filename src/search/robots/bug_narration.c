/* The words of Bug1 and Bug2, and their rows of the algorithm table. */
#include "search/robots/bug.h"

#include <math.h>

#include "search/robots/footsteps.h"

enum line {
    LINE_HEAD,
    LINE_FOLLOW,
    LINE_LEAVE,
    LINE_GIVE_UP,
};

static const struct legend_entry legend[] = {
    {{ROLE_GUIDE, 0, 0}, "line"},
    {{ROLE_PATH, 0, 0}, "trail"},
    {{ROLE_TRAIL, 0, 0}, "again"},
    {{ROLE_CRASH, 0, 0}, "hit"},
    {{0}, NULL},
};

static bool is_bug1(const struct search_state *state)
{
    return state->search->algorithm->variant == 1;
}

/* The last pin with that letter up to the move, or NULL. */
static const struct pin *last_pin(const struct trail *trail, char letter, int move)
{
    int low = 0;
    for (int high = trail->pins.count; low < high;) {
        int middle = (low + high) / 2;
        low = trail->pins.items[middle].move <= move ? middle + 1 : low;
        high = trail->pins.items[middle].move <= move ? high : middle;
    }
    while (low > 0 && trail->pins.items[low - 1].letter[0] != letter)
        low--;
    return low > 0 ? &trail->pins.items[low - 1] : NULL;
}

static bool is_on_line(const struct search_state *state, int cell)
{
    const struct search *search = state->search;
    const struct pin *left =
        is_bug1(state) ? last_pin(&search->trail, LEAVE_POINT, search_state_moves(state)) : NULL;
    struct point from = left ? search->trail.cells.items[left->move] : search->start;
    return bug_place_on_line(from, search->goal, space_point(&search->space, cell)) >= 0;
}

static struct cell_state cell_state(const struct search_state *state, int cell, bool with_way_back)
{
    return (struct cell_state){.under = INK(is_on_line(state, cell) ? ROLE_GUIDE : ROLE_PLAIN)};
}

static void write_pseudocode(struct narration *narration, const struct search_state *state)
{
    static const char *const code[2][4] = {
        {"follow the line from A to B", "on a hit, H: follow the wall",
         "on the line, nearer B than H: leave, L", "back at H: there is no path"},
        {"head straight for B", "on a hit, H: go all the way round",
         "go to the point nearest B, and leave, L", "still blocked there: there is no path"},
    };
    for (int line = LINE_HEAD; line <= LINE_GIVE_UP; line++)
        TEXT_FORMAT(narration->code[line], "%s", code[is_bug1(state)][line]);
}

static void tell_arrival(struct narration *narration, const struct search_state *state)
{
    const struct trail *trail = &state->search->trail;
    const struct bug *bug = state->search->working;
    const struct pin *hit = last_pin(trail, HIT_POINT, state->step);
    const struct pin *left = last_pin(trail, LEAVE_POINT, state->step);
    bool leaves = left && left->move == state->step;
    if (leaves) {
        narration_light(narration, LINE_LEAVE);
        NARRATE(narration, is_bug1(state) ? " No point of the round is nearer B: it leaves."
                                          : " That is on the line, and nearer B: it leaves.");
    }
    if (hit && hit->move == state->step) {
        narration_light(narration, LINE_FOLLOW);
        NARRATE(narration, " It hits a wall, and turns left.");
    } else if (point_equal(trail->cells.items[state->step], state->search->goal)) {
        NARRATE(narration, " It is at B, after %d moves.", state->step);
    } else if (!leaves && state->step < bug->doings.count &&
               bug->doings.items[state->step] > bug->doings.items[state->step - 1]) {
        NARRATE(narration, " That completes the round.");
    }
}

static void tell_move(struct narration *narration, const struct search_state *state)
{
    static const char *const doings[] = {[BUG_HEADS_FOR_GOAL] = "along the line",
                                         [BUG_FOLLOWS_WALL] = "with the wall on its right",
                                         [BUG_GOES_BACK] = "back to the point nearest B"};
    const struct bug *bug = state->search->working;
    const path_t *trail = &state->search->trail.cells;
    enum bug_doing doing = bug->doings.items[state->step - 1];
    narration_light(narration, doing == BUG_HEADS_FOR_GOAL ? LINE_HEAD
                               : doing == BUG_GOES_BACK    ? LINE_LEAVE
                                                           : LINE_FOLLOW);
    TEXT_FORMAT(narration->progress, "move %d of %d", state->step, path_steps(trail));
    NARRATE(narration, "It goes %s, %s.", direction_name(path_direction(trail, state->step - 1)),
            doings[doing]);
    tell_arrival(narration, state);
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->heading, "%s", state->search->algorithm->title);
    narration->legend = legend;
    if (!search_state_is_stuck(state)) {
        if (state->act == ACT_WANDER)
            tell_move(narration, state);
        return;
    }
    TEXT_FORMAT(narration->progress, "no path");
    narration_light(narration, LINE_GIVE_UP);
    if (state->search->outcome == OUTCOME_STUCK)
        NARRATE(narration, "Here %s.", state->search->reason.text);
    else if (is_bug1(state))
        NARRATE(narration,
                "Even from its nearest point, this wall bars the way: there is no path.");
    else
        NARRATE(narration, "It is back at H, and never met the line nearer B: there is no path.");
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    struct point gap =
        point_subtract(state->search->goal, space_point(&state->search->space, cell));
    TEXT_APPEND(narration->cell, " is %s the line, %.1f from B, and",
                is_on_line(state, cell) ? "on" : "off", hypot(gap.x, gap.y));
    footsteps_explain(narration, state, cell);
}

#define BUG                                                                                        \
    .narrator.invitation = "send the robot off", .moves_straight = true,                           \
    .working_size = sizeof(struct bug), .free = bug_free,                                          \
    .narrator.write_pseudocode = write_pseudocode, .narrator.narrate = narrate,                    \
    .narrator.explain = explain, .cell = cell_state

const struct algorithm bug1_algorithm = {
    .name = "bug1",
    .title = "Bug1",
    .help = "Feels its way right round each obstacle, and then leaves",
    .variant = 1,
    .run = bug1_run,
    BUG,
};

const struct algorithm bug2_algorithm = {
    .name = "bug2",
    .title = "Bug2",
    .help = "Feels its way along a wall until it meets the line to B",
    .variant = 2,
    .run = bug2_run,
    BUG,
};
