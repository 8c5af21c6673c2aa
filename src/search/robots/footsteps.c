#include "search/robots/footsteps.h"

#include "base/progress.h"
#include "search/diagnosis.h"

enum {
    MOVES_BETWEEN_REPORTS = 1 << 14
};

static void step_onto(struct footsteps *robot, int cell)
{
    struct search *search = robot->search;
    uint8_t *visits = &robot->visits[cell];
    robot->cell = cell;
    search->visited += *visits == 0;
    *visits += *visits < UINT8_MAX;
    robot->has_failed |= !ARRAY_PUSH(&search->trail.cells, space_point(&search->space, cell));
    robot->has_failed |= !ARRAY_PUSH(&search->trail.visits, *visits);
}

struct footsteps footsteps_begin(struct search *search)
{
    struct footsteps robot = {search, .visits = calloc((size_t)search->space.size, 1)};
    robot.has_failed = !robot.visits;
    if (robot.visits)
        step_onto(&robot, space_index(&search->space, search->start));
    return robot;
}

bool footsteps_go_on(const struct footsteps *robot)
{
    const struct search *search = robot->search;
    return !robot->has_failed && search->outcome == OUTCOME_FOUND &&
           robot->cell != space_index(&search->space, search->goal);
}

void footsteps_move(struct footsteps *robot, enum direction way)
{
    struct search *search = robot->search;
    if (!footsteps_go_on(robot))
        return;
    step_onto(robot, space_neighbour(&search->space, robot->cell, way));
    int moves = path_steps(&search->trail.cells);
    if (moves % MOVES_BETWEEN_REPORTS == 0)
        robot->has_failed |= !progress_report(search->visited, search->space.size);
    if (moves == LONGEST_TRAIL && footsteps_go_on(robot))
        footsteps_get_stuck(robot, "too-long", "has made 50 million moves, and is stopped");
}

void footsteps_pin(struct footsteps *robot, char letter, enum role role)
{
    struct trail *trail = &robot->search->trail;
    robot->has_failed |=
        !ARRAY_PUSH(&trail->pins, (struct pin){path_steps(&trail->cells), {letter}, role});
}

void footsteps_get_stuck(struct footsteps *robot, const char *status, const char *words)
{
    struct search *search = robot->search;
    struct cell_text name = search_cell(search, space_point(&search->space, robot->cell));
    search->outcome = OUTCOME_STUCK;
    search->trail.stuck_as = status;
    message_set(&search->reason, "%s %s at %s", search->algorithm->title, words, name.text);
}

void footsteps_find_no_path(struct footsteps *robot)
{
    robot->has_failed |= !diagnose_no_path(robot->search);
}

bool footsteps_end(struct footsteps *robot)
{
    struct search *search = robot->search;
    free(robot->visits);
    return !robot->has_failed &&
           (search->outcome != OUTCOME_FOUND || ARRAY_COPY(&search->path, &search->trail.cells));
}

const char *direction_name(enum direction way)
{
    static const char *const names[] = {
        "up",          "right",  "down", "left", "up and right", "down and right", "down and left",
        "up and left", "nowhere"};
    return names[way];
}

void footsteps_explain(struct narration *narration, const struct search_state *state, int cell)
{
    const path_t *trail = &state->search->trail.cells;
    struct point at = space_point(&state->search->space, cell);
    int visits = 0;
    for (int i = 0; i < min(trail->count, search_state_moves(state) + 1); i++)
        visits += point_equal(trail->items[i], at);
    if (visits == 0)
        TEXT_APPEND(narration->cell, " has not been visited.");
    else
        TEXT_APPEND(narration->cell, " has been visited %d time%s.", visits, text_plural(visits));
}
