/* The narration of the wave, and its entry in the algorithm table. */
#include "search/wave/history.h"

enum line {
    LINE_MARK,
    LINE_SPREAD,
    LINE_REPEAT,
    LINE_TRACE,
    LINE_WALK,
};

enum {
    QUEUE_CELLS_LISTED = 30
};

static int course_number(const struct narration *narration, int number)
{
    return notation_value(narration->room->notation, number);
}

static void write_pseudocode(struct narration *narration, const struct search_state *state)
{
    static const char *const repeats[2][2] = {
        {"add 1 to n; repeat line 2 until A has a number",
         "add 1 to n; repeat line 2 until no cell is left"},
        {"remove that cell; repeat until A's ring is done",
         "remove that cell; repeat until none is left"},
    };
    const char *wall = notation_wall(narration->room->notation);
    int goal = course_number(narration, WAVE_GOAL);
    if (state->fine)
        TEXT_FORMAT(narration->code[LINE_MARK], "mark walls %s and B %d; put B in the queue", wall,
                    goal);
    else
        TEXT_FORMAT(narration->code[LINE_MARK], "mark walls %s and B %d, and let n = %d", wall,
                    goal, goal);
    TEXT_FORMAT(narration->code[LINE_SPREAD], "%s",
                state->fine ? "number and queue the first cell's neighbours"
                            : "write n+1 in the empty neighbours of each n");
    TEXT_FORMAT(narration->code[LINE_REPEAT], "%s",
                repeats[state->fine][state->search->rules.full]);
    TEXT_FORMAT(narration->code[LINE_TRACE], "from A, follow falling numbers to B");
    TEXT_FORMAT(narration->code[LINE_WALK], "drive that way to B");
}

static const struct legend_entry queue_legend[] = {
    {{ROLE_TRAIL, 0, 0}, "current"},
    {{ROLE_FRONTIER, 0, 0}, "new cell"},
    {{ROLE_WAVE, 80, 0}, "done"},
    {{0}, NULL},
};

static void tell_mark(struct narration *narration, const struct search *search)
{
    narration_light(narration, LINE_MARK);
    TEXT_FORMAT(narration->progress, "marked");
    NARRATE(narration, "Every wall%s is marked %s",
            rules_have_margin(&search->rules) ? " and its margin" : "",
            notation_wall(search->notation));
    if (search->visited == 0) {
        NARRATE(narration, ", but the wave cannot start: %s.", search->reason.text);
        return;
    }
    NARRATE(narration, ", and the goal B is marked %d.", course_number(narration, WAVE_GOAL));
    if (search->path.count == 1)
        NARRATE(narration, " A is on B, so the path has 0 steps.");
    else if (search->visited == 1)
        NARRATE(narration, " But B has no empty neighbour.");
}

/* On the last frame of spreading, adds a sentence about how the wave ended. */
static void tell_ending(struct narration *narration, const struct search_state *state)
{
    const struct search *search = state->search;
    bool last = wave_shows_queue(state) ? wave_queue_back(state) == search->visited - 1
                                        : wave_ring_at(state) == search->largest_number;
    if (!last)
        return;
    narration_light(narration, LINE_REPEAT);
    if (search->outcome != OUTCOME_FOUND)
        NARRATE(narration, " The wave can go no further.");
    else
        NARRATE(narration, search->rules.full ? " No cell is left." : " The wave stops.");
}

static void tell_ring(struct narration *narration, const struct search_state *state)
{
    const struct search *search = state->search;
    int ring = wave_ring_at(state);
    int count = wave_ring_size(search_wave(search), ring);
    if (ring > WAVE_GOAL + 1)
        narration_light(narration, LINE_REPEAT);
    TEXT_FORMAT(narration->progress, "ring %d of %d", course_number(narration, ring),
                course_number(narration, search->largest_number));
    NARRATE(narration, "%d cell%s next to ring %d get%s the number %d.", count, text_plural(count),
            course_number(narration, ring - 1), count == 1 ? "s" : "",
            course_number(narration, ring));
    if (search->outcome == OUTCOME_FOUND &&
        wave_number_at(state, space_index(&search->space, search->start)) == ring)
        NARRATE(narration, " A has its number.");
}

static struct point queued_cell(const struct search_state *state, int place)
{
    return space_point(&state->search->space, search_wave(state->search)->queue.items[place]);
}

static void tell_cell(struct narration *narration, const struct search_state *state)
{
    struct point cell = queued_cell(state, wave_queue_back(state));
    struct point front = queued_cell(state, wave_queue_front(state));
    const struct wave *wave = search_wave(state->search);
    if (wave_source_place(wave, wave->queue.items[wave_queue_back(state) - 1]) !=
        wave_queue_front(state))
        narration_light(narration, LINE_REPEAT);
    TEXT_FORMAT(narration->progress, "cell %d of %d", wave_queue_back(state) + 1,
                state->search->visited);
    NARRATE(narration, CELL_FORMAT " is %d, so its neighbour " CELL_FORMAT " becomes %d.",
            CELL_NAME(narration, front), course_number(narration, wave_ring_at(state) - 1),
            CELL_NAME(narration, cell), course_number(narration, wave_ring_at(state)));
    if (point_equal(cell, state->search->start))
        NARRATE(narration, " That is A.");
}

static void list_queue(struct narration *narration, const struct search_state *state)
{
    int last = min(wave_queue_back(state), wave_queue_front(state) + QUEUE_CELLS_LISTED);
    TEXT_FORMAT(narration->list_heading, "Queue of %d, front first",
                wave_queue_back(state) - wave_queue_front(state) + 1);
    for (int place = wave_queue_front(state); place <= last; place++) {
        struct point cell = queued_cell(state, place);
        TEXT_APPEND(narration->list, "%d,%d ", CELL_NAME(narration, cell));
    }
    if (last < wave_queue_back(state))
        TEXT_APPEND(narration->list, "…");
}

static void tell_trace(struct narration *narration, const struct search_state *state)
{
    const path_t *path = &state->search->path;
    int step = state->step;
    struct point to = path->items[step];
    int number =
        course_number(narration, wave_number_at(state, space_index(&state->search->space, to)));
    narration_light(narration, LINE_TRACE);
    TEXT_FORMAT(narration->progress, "path %d of %d", step, path_steps(path));
    if (step < path_steps(path))
        NARRATE(narration, "The path steps down from %d to %d, which is at " CELL_FORMAT ".",
                number + 1, number, CELL_NAME(narration, to));
    else
        NARRATE(narration, "The path ends at B, which is %d, after %d step%s.", number, step,
                text_plural(step));
}

static void explain_number(struct narration *narration, const struct search_state *state, int cell)
{
    const struct wave *wave = search_wave(state->search);
    struct point at = space_point(wave->space, cell);
    int number = wave_number(wave, cell);
    struct point lower = space_step(wave->space, at, wave_downhill(wave, cell, NO_DIRECTION));
    TEXT_APPEND(
        narration->cell,
        " is %d, because its lowest neighbour " CELL_FORMAT " is %d. It is %d step%s from B.",
        course_number(narration, number), CELL_NAME(narration, lower),
        course_number(narration, number - 1), number - WAVE_GOAL, text_plural(number - WAVE_GOAL));
}

static const char *why_empty(const struct search_state *state, int cell)
{
    const struct search *search = state->search;
    if (state->phase == PHASE_ROOM)
        return point_equal(space_point(&search->space, cell), search->start)
                   ? "is where the robot starts"
                   : "is empty floor";
    if (search->visited == 0)
        return "is empty, because no wave starts until B is on a free cell";
    if (wave_reached(search_wave(search), cell) || wave_ring_at(state) < search->largest_number)
        return "is empty, because the wave has not come this far";
    if (search->outcome == OUTCOME_FOUND && !search->rules.full)
        return "is empty, because the wave stopped when it reached A";
    return "is empty, because the wave cannot reach it";
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    if (point_equal(space_point(&state->search->space, cell), state->search->goal))
        TEXT_APPEND(narration->cell, " is the goal, where the wave starts with %d.",
                    course_number(narration, WAVE_GOAL));
    else if (wave_number_at(state, cell) == WAVE_EMPTY)
        TEXT_APPEND(narration->cell, " %s.", why_empty(state, cell));
    else
        explain_number(narration, state, cell);
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->heading, "%s",
                state->search->is_rescue ? "The wave takes over" : "The wavefront");

    narration->legend = wave_shows_queue(state) ? queue_legend : NULL;

    if (state->phase == PHASE_MARK) {
        tell_mark(narration, state->search);
    } else if (state->phase == PHASE_SPREAD) {
        narration_light(narration, LINE_SPREAD);
        (state->fine ? tell_cell : tell_ring)(narration, state);
        tell_ending(narration, state);
    } else if (state->phase == PHASE_TRACE) {
        tell_trace(narration, state);
    } else if (state->phase == PHASE_WALK) {
        narration_light(narration, LINE_WALK);
    }
    if (wave_shows_queue(state))
        list_queue(narration, state);
}

static void free_working(void *working)
{
    repair_free(working);
}

static int final_number(const struct search *search, int cell)
{
    int number = wave_number(search_wave(search), cell);
    return number >= WAVE_GOAL ? notation_value(search->notation, number) : NO_NUMBER;
}

static enum direction way_on(const struct search *search, int cell, enum direction heading)
{
    return wave_downhill(search_wave(search), cell, heading);
}

const struct algorithm wave_algorithm = {
    .name = "wave",
    .title = "the wave",
    .label = "Wavefront",
    .help = "Numbers the cells outwards from B; finds the fewest steps",
    .narrator.invitation = "send a wave from B to A",
    .narrator.promise = "No path has fewer steps",
    .numbers = NUMBERS_FROM_GOAL,
    .working_size = sizeof(struct repair),
    .run = wave_run,
    .free = free_working,
    .narrator.write_pseudocode = write_pseudocode,
    .narrator.narrate = narrate,
    .narrator.explain = explain,
    .cell = wave_cell,
    .number = final_number,
    .convert_step = wave_convert_step,
    .way_on = way_on,
    .take_change = wave_take_change,
};
