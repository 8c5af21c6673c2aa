/* The explorer's picture and words, and its row of the algorithm table. */
#include "search/robots/explorer.h"

#include "search/robots/footsteps.h"

enum line {
    LINE_LOOK,
    LINE_FLOOD,
    LINE_MOVE,
    LINE_GIVE_UP,
};

static const struct legend_entry legend[] = {
    {{ROLE_FLOOR, 0, 0}, "fog"},     {{ROLE_UNKNOWN, 0, 0}, "unseen"},
    {{ROLE_WAVE, 80, 0}, "seen"},    {{ROLE_QUEUED, 0, 0}, "changed"},
    {{ROLE_PATH, 0, 0}, "trail"},    {{ROLE_TRAIL, 0, 0}, "again"},
    {{ROLE_CRASH, 0, 0}, "no path"}, {{0}, NULL},
};

/* What it believed before its last move, if that has brought a surprise; or NULL. */
static const struct belief *belief_before(const struct search_state *state)
{
    const struct explorer *explorer = state->search->working;
    int moves = search_state_moves(state);
    bool is_surprised = moves > 0 && explorer_surprises_by(explorer, moves) >
                                         explorer_surprises_by(explorer, moves - 1);
    return is_surprised ? explorer_belief(state->search, moves - 1, 1) : NULL;
}

static bool has_seen(const struct search_state *state, int cell)
{
    const struct explorer *explorer = state->search->working;
    return explorer->seen_after[cell] > 0 &&
           explorer->seen_after[cell] <= search_state_moves(state) + 1;
}

static int number_in(const struct belief *belief, const struct search *search, int cell)
{
    return belief && wave_reached(&belief->repair.wave, cell)
               ? numbering_value(search->numbering, wave_number(&belief->repair.wave, cell))
               : NO_NUMBER;
}

/* A wall that it knows of is left to be drawn as a wall. The wave runs through the others. */
static struct cell_state cell_state(const struct search_state *state, int cell, bool with_way_back)
{
    const struct search *search = state->search;
    const struct belief *belief = explorer_belief(search, search_state_moves(state), 0);
    const struct belief *before = belief_before(state);
    if (!belief || !space_is_free(&belief->space, cell))
        return (struct cell_state){0};
    int number = number_in(belief, search, cell);
    struct point at = space_point(&search->space, cell);
    struct cell_state known = {.number = number, .back = NO_DIRECTION};
    if (with_way_back && number != NO_NUMBER)
        known.back = wave_downhill(&belief->repair.wave, cell, NO_DIRECTION);
    if (!space_is_free(&search->space, cell))
        known.ink = INK(ROLE_UNKNOWN);
    else if (before && number_in(before, search, cell) != number)
        known.ink = INK(ROLE_QUEUED);
    else if (!has_seen(state, cell))
        known.ink = SHADED_INK(ROLE_FLOOR, (at.x + at.y) % 2);
    else if (number != NO_NUMBER)
        known.ink = wave_ink(255LL * max(0, number - WAVE_GOAL) / belief->repair.wave.last_number,
                             number / max(1, state->band));
    return known;
}

static int last_number(const struct search *search, int cell)
{
    int moves = path_steps(&search->trail.cells);
    return search->has_run && space_is_free(&search->space, cell)
               ? number_in(explorer_belief(search, moves, 0), search, cell)
               : NO_NUMBER;
}

static void write_pseudocode(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->code[LINE_LOOK], "look around; the unseen counts as floor");
    TEXT_FORMAT(narration->code[LINE_FLOOD], "if surprised, send a new wave from B");
    TEXT_FORMAT(narration->code[LINE_MOVE], "step to a lower number; repeat until at B");
    TEXT_FORMAT(narration->code[LINE_GIVE_UP], "no number here: there is no path");
}

static void tell_move(struct narration *narration, const struct search_state *state)
{
    const struct search *search = state->search;
    const struct explorer *explorer = search->working;
    const path_t *trail = &search->trail.cells;
    int cell = space_index(&search->space, trail->items[state->step]);
    int news = explorer_surprises_by(explorer, state->step) -
               explorer_surprises_by(explorer, state->step - 1);
    int was = number_in(belief_before(state), search, cell);
    int is = number_in(explorer_belief(search, state->step, 0), search, cell);
    TEXT_FORMAT(narration->progress, "move %d of %d", state->step, path_steps(trail));
    narration_light(narration, news > 0 ? LINE_FLOOD : LINE_MOVE);
    if (point_equal(trail->items[state->step], search->goal)) {
        NARRATE(narration, "%s", search->verdict);
        return;
    }
    NARRATE(narration, "It goes %s", direction_name(path_direction(trail, state->step - 1)));
    if (news == 0) {
        NARRATE(narration, " to the %d, and sees nothing new.", is);
        return;
    }
    NARRATE(narration, ", and is surprised by %d cell%s.", news, text_plural(news));
    if (is == NO_NUMBER)
        NARRATE(narration, " The new wave does not reach it.");
    else if (is == was)
        NARRATE(narration, " Its own number stays %d.", is);
    else
        NARRATE(narration, " Its own %d becomes %d.", was, is);
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->heading, "The explorer");
    narration->legend = legend;
    if (search_state_is_stuck(state)) {
        narration_light(narration, LINE_GIVE_UP);
        TEXT_FORMAT(narration->progress, "no path");
        NARRATE(narration, "The walls that it has seen leave no way to B, whatever the fog hides.");
    } else if (state->act == ACT_WANDER) {
        tell_move(narration, state);
    } else {
        narration_light(narration, LINE_LOOK);
    }
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    const struct belief *belief = explorer_belief(state->search, search_state_moves(state), 0);
    int number = number_in(belief, state->search, cell);
    if (belief && !space_is_free(&belief->space, cell)) {
        TEXT_APPEND(narration->cell, " is a wall, as far as the robot knows.");
        return;
    }
    TEXT_APPEND(narration->cell, " %s",
                !space_is_free(&state->search->space, cell) ? "is a wall that it takes for floor"
                : has_seen(state, cell)                     ? "has been seen"
                                                            : "is in the fog, and counts as floor");
    if (number == NO_NUMBER)
        TEXT_APPEND(narration->cell, "; its wave cannot get there.");
    else
        TEXT_APPEND(narration->cell, "; its wave gives it %d.", number);
}

const struct algorithm explorer_algorithm = {
    .name = "explorer",
    .title = "the explorer",
    .help = "Has no map, and sends a new wave whenever it is surprised",
    .narrator.invitation = "send the explorer into the fog",
    .tuned_by = "sight",
    .explores = true,
    .working_size = sizeof(struct explorer),
    .run = explorer_run,
    .free = explorer_free,
    .narrator.write_pseudocode = write_pseudocode,
    .narrator.narrate = narrate,
    .narrator.explain = explain,
    .cell = cell_state,
    .number = last_number,
};
