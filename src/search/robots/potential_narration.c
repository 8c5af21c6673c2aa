/* The potential field's picture and words, and its row of the algorithm table. */
#include "search/robots/potential.h"

#include <math.h>

#include "search/robots/footsteps.h"

enum line {
    LINE_FIELD,
    LINE_LOOK,
    LINE_MOVE,
    LINE_STUCK,
};

static const struct legend_entry legend[] = {
    {{ROLE_WAVE, 80, 0}, "height"},
    {{ROLE_DOUBT, 0, 0}, "hollow"},
    {{ROLE_PATH, 0, 0}, "trail"},
    {{ROLE_CRASH, 0, 0}, "stuck"},
    {{0}, NULL},
};

/* No cell is higher. */
static double summit(const struct search *search)
{
    struct point goal = search->goal;
    return search->tuning.attraction * hypot(max(goal.x, search->grid.width - 1 - goal.x),
                                             max(goal.y, search->grid.height - 1 - goal.y)) +
           search->tuning.repulsion * 4 / 9;
}

static bool is_hollow(const struct search *search, int cell)
{
    return cell != space_index(&search->space, search->goal) &&
           potential_downhill(search, cell) == NO_DIRECTION;
}

/* A contour runs wherever the height has risen by what B's pull adds in one cell. */
static struct cell_state cell_state(const struct search_state *state, int cell, bool with_way_back)
{
    const struct search *search = state->search;
    double height = potential_height(search, cell);
    double top = fmax(summit(search), 1e-9);
    double contour = fmax(search->tuning.attraction * max(1, state->band), top / 1e4);
    bool is_close_up = state->band <= 1;
    return (struct cell_state){
        is_close_up && is_hollow(search, cell)
            ? INK(ROLE_DOUBT)
            : wave_ink(llround(255 * fmin(1, height / top)), (int)(height / contour)),
        .number = (int)lround(height), .value = height,
        .back = with_way_back ? potential_downhill(search, cell) : NO_DIRECTION};
}

static int rounded_height(const struct search *search, int cell)
{
    return search->has_run && space_is_free(&search->space, cell)
               ? (int)lround(potential_height(search, cell))
               : NO_NUMBER;
}

static void write_pseudocode(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->code[LINE_FIELD], "height = pull of B + push of the nearest wall");
    TEXT_FORMAT(narration->code[LINE_LOOK], "find the lowest neighbour");
    TEXT_FORMAT(narration->code[LINE_MOVE], "if it is lower, go there; repeat until at B");
    TEXT_FORMAT(narration->code[LINE_STUCK], "if not, this is a local minimum");
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    const struct search *search = state->search;
    const path_t *trail = &search->trail.cells;
    TEXT_FORMAT(narration->heading, "A potential field");
    narration->legend = legend;
    if (state->act != ACT_WANDER) {
        narration_light(narration, LINE_FIELD);
        return;
    }

    struct point at = trail->items[search_state_moves(state)];
    double height = potential_height(search, space_index(&search->space, at));
    if (search_state_is_stuck(state)) {
        narration_light(narration, LINE_STUCK);
        TEXT_FORMAT(narration->progress, "stuck");
        NARRATE(narration, "No neighbour is lower than %.2f: a local minimum.", height);
        return;
    }
    narration_light(narration, LINE_LOOK);
    narration_light(narration, LINE_MOVE);
    TEXT_FORMAT(narration->progress, "move %d of %d", state->step, path_steps(trail));
    NARRATE(narration, "It rolls %s, from %.2f to %.2f.%s",
            direction_name(path_direction(trail, state->step - 1)),
            potential_height(search, space_index(&search->space, trail->items[state->step - 1])),
            height, point_equal(at, search->goal) ? " It is at B!" : "");
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    struct potential parts = potential_parts(state->search, cell);
    double height = round(100 * (parts.attraction + parts.repulsion)) / 100;
    double pull = round(100 * parts.attraction) / 100;
    TEXT_APPEND(narration->cell, " is %.2f high: %.2f from B, and %.2f from walls.%s", height, pull,
                height - pull, is_hollow(state->search, cell) ? " It is a hollow." : "");
}

const struct algorithm potential_algorithm = {
    .name = "potential",
    .title = "the potential field",
    .help = "Rolls downhill, as B pulls and walls push; hollows trap it",
    .narrator.invitation = "let the robot roll downhill",
    .tuned_by = "attraction repulsion",
    .numbers = NUMBERS_HEIGHTS,
    .run = potential_run,
    .narrator.write_pseudocode = write_pseudocode,
    .narrator.narrate = narrate,
    .narrator.explain = explain,
    .cell = cell_state,
    .number = rounded_height,
};
