/* The drawing and narration of brushfire, and its entry in the algorithm table. */
#include "search/brushfire/brushfire.h"

enum line {
    LINE_MARK,
    LINE_SPREAD,
    LINE_RIDGE,
    LINE_TRACE,
    LINE_WALK,
};

static const struct legend_entry legend[] = {
    {{ROLE_WAVE, 80, 0}, "distance"}, {{ROLE_QUEUED, 0, 0}, "ridge"}, {{0}, NULL}};

static int ring_at(const struct search_state *state)
{
    return state->phase < PHASE_MARK ? 0 : BRUSHFIRE_WALL + state->spread;
}

static int count_visited(const struct search *search, int step)
{
    const struct brushfire *fire = search->working;
    return step > 0 ? fire->ring_ends.items[step - 1] : 0;
}

static enum direction way_to_wall(const struct brushfire *fire, int cell)
{
    enum direction way = NORTH;
    while (fire->numbers[space_neighbour(fire->space, cell, way)] >= fire->numbers[cell])
        way++;
    return way;
}

static struct cell_state cell_state(const struct search_state *state, int cell, bool with_way_back)
{
    const struct brushfire *fire = state->search->working;
    int number = fire->numbers[cell];
    if (number > ring_at(state))
        return (struct cell_state){0};
    struct ink ink = wave_ink(255LL * (number - BRUSHFIRE_WALL - 1) / state->search->steps,
                              number / max(1, state->band));
    if (brushfire_across_ridge(fire, cell) != NO_DIRECTION)
        ink = INK(ROLE_QUEUED);
    else if (state->phase == PHASE_SPREAD && number > ring_at(state) - state->stride)
        ink = INK(ROLE_FRONTIER);
    return (struct cell_state){ink, .number = number,
                               .back = with_way_back ? way_to_wall(fire, cell) : NO_DIRECTION};
}

static int final_number(const struct search *search, int cell)
{
    const struct brushfire *fire = search->working;
    return fire->numbers[cell] > BRUSHFIRE_WALL ? fire->numbers[cell] : NO_NUMBER;
}

static void write_pseudocode(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->code[LINE_MARK], "mark the walls and the edge 1, and let n = 1");
    TEXT_FORMAT(narration->code[LINE_SPREAD], "write n+1 in the empty neighbours of each n");
    TEXT_FORMAT(narration->code[LINE_RIDGE], "mark a ridge where waves meet; repeat line 2");
    TEXT_FORMAT(narration->code[LINE_TRACE], "from A, follow the ridge as far as B");
    TEXT_FORMAT(narration->code[LINE_WALK], "drive that way to B");
}

static void tell_ring(struct narration *narration, const struct search_state *state)
{
    const struct search *search = state->search;
    int count = count_visited(search, state->step) - count_visited(search, state->step - 1);
    narration_light(narration, LINE_SPREAD);
    narration_light(narration, LINE_RIDGE);
    TEXT_FORMAT(narration->progress, "ring %d of %d", ring_at(state), search->largest_number);
    NARRATE(narration, "%d cell%s next to ring %d get%s the number %d.%s", count,
            text_plural(count), ring_at(state) - 1, count == 1 ? "s" : "", ring_at(state),
            state->step == search->steps ? " The last waves have met." : "");
}

static void tell_trace(struct narration *narration, const struct search_state *state)
{
    const struct brushfire *fire = state->search->working;
    const path_t *path = &state->search->path;
    struct point at = path->items[state->step];
    int cell = space_index(fire->space, at);
    narration_light(narration, LINE_TRACE);
    TEXT_FORMAT(narration->progress, "path %d of %d", state->step, path_steps(path));
    if (state->step == path_steps(path))
        NARRATE(narration, "The path ends at B after %d step%s, and its lowest number is %d.",
                state->step, text_plural(state->step), fire->narrowest);
    else
        NARRATE(narration, "The path goes to the %d at " CELL_FORMAT ", which is %s the ridge.",
                fire->numbers[cell], CELL_NAME(narration, at),
                brushfire_across_ridge(fire, cell) != NO_DIRECTION ? "on" : "not on");
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->heading, "Brushfire");
    narration->legend = legend;
    if (state->phase == PHASE_MARK) {
        narration_light(narration, LINE_MARK);
        TEXT_FORMAT(narration->progress, "marked");
        NARRATE(narration, "Every wall is marked 1, and the edge of the room counts as wall.");
    } else if (state->phase == PHASE_SPREAD) {
        tell_ring(narration, state);
    } else if (state->phase == PHASE_TRACE) {
        tell_trace(narration, state);
    } else if (state->phase == PHASE_WALK) {
        narration_light(narration, LINE_WALK);
    }
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    const struct brushfire *fire = state->search->working;
    int steps = fire->numbers[cell] - BRUSHFIRE_WALL;
    if (fire->numbers[cell] > ring_at(state)) {
        TEXT_APPEND(narration->cell, " is empty, because no wave has come this far.");
        return;
    }
    TEXT_APPEND(narration->cell, " is %d, because the nearest wall is %d step%s away.%s", steps + 1,
                steps, text_plural(steps),
                brushfire_across_ridge(fire, cell) != NO_DIRECTION ? " Waves meet here." : "");
}

const struct algorithm brushfire_algorithm = {
    .name = "brushfire",
    .title = "brushfire",
    .label = "Brushfire",
    .help = "Spreads from all walls; keeps as far from them as it can",
    .narrator.invitation = "start a wave from every wall",
    .narrator.promise = "No path keeps further from the walls",
    .numbers = NUMBERS_FROM_WALLS,
    .working_size = sizeof(struct brushfire),
    .run = brushfire_run,
    .free = brushfire_free,
    .narrator.write_pseudocode = write_pseudocode,
    .narrator.narrate = narrate,
    .narrator.explain = explain,
    .cell = cell_state,
    .number = final_number,
    .count_visited = count_visited,
};
