#include "teach/check/suspects.h"

#include <math.h>

enum {
    WAVE = 1 << TASK_WAVE,
    PATH = 1 << TASK_PATH,
    CHEAPEST = 1 << TASK_CHEAPEST,
    AGENTS = 1 << TASK_AGENTS,
    PATHS = PATH | CHEAPEST,
    JOURNEYS = WAVE | PATHS,
    ALL = JOURNEYS | AGENTS,
};

static const path_t *given_path(const struct trial *trial)
{
    return &trial->reply.paths.paths.items[0];
}

/* Whether a number at the far edge follows from one at the near edge. */
static bool number_has_wrapped(const struct trial *trial)
{
    const struct grid *grid = &trial->room.grid;
    int given = trial_given_number(trial, trial->place);
    for (enum direction way = NORTH; way < NO_DIRECTION && entry_is_number(given); way++) {
        struct point beyond = point_add(trial->place, direction_step(way));
        struct point round = {beyond.x % grid->width, beyond.y % grid->height};
        if (!point_equal(round, beyond) && grid_contains(grid, round) &&
            grid_get(grid, round) != CELL_WALL && trial_given_number(trial, round) == given - 1)
            return given < trial_right_number(trial, trial->place) ||
                   trial_right_number(trial, trial->place) == ENTRY_BLANK;
    }
    return false;
}

static bool wraps(const struct trial *trial)
{
    const struct grid *grid = &trial->room.grid;
    if (trial->flaw == FLAW_NUMBER)
        return number_has_wrapped(trial);
    if (trial->flaw != FLAW_MOVE && trial->flaw != FLAW_PLAN)
        return false;
    int robot = trial->agents_at_odds[0];
    struct point from = solution_at(&trial->reply.paths, robot, trial->step - 1);
    struct point to = solution_at(&trial->reply.paths, robot, trial->step);
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    return to.x == -1 || to.y == -1 ||
           (max(across, down) > 1 && (across <= 1 || across == grid->width - 1) &&
            (down <= 1 || down == grid->height - 1));
}

bool trial_begins_on_goal(const struct trial *trial)
{
    const struct room *room = &trial->room;
    for (int i = 0; i < room_end_count(room); i += 2)
        if (point_is_placed(room_end(room, i)) &&
            point_equal(room_end(room, i), room_end(room, i + 1)))
            return true;
    return false;
}

static bool has_no_path(const struct trial *trial)
{
    return trial->right.paths.count == 0;
}

static bool runs_backwards(const struct trial *trial)
{
    return trial->flaw == FLAW_START && point_equal(trial->place, trial->room.goal) &&
           point_equal(ARRAY_LAST(given_path(trial)), trial->room.start);
}

static bool leaves_start_out(const struct trial *trial)
{
    return trial->flaw == FLAW_START && line_length(trial->place, trial->room.start) == 1 &&
           point_equal(ARRAY_LAST(given_path(trial)), trial->room.goal);
}

static bool stops_beside_goal(const struct trial *trial)
{
    return trial->flaw == FLAW_END && line_length(trial->place, trial->room.goal) == 1;
}

/* Then all is right up to the last step, and that comes from a cell which is closed early. */
static bool takes_first_sight(const struct trial *trial)
{
    if (trial->flaw != FLAW_DEARER || trial->step != path_steps(given_path(trial)) ||
        trial->right.makespan == 0)
        return false;
    struct point given = given_path(trial)->items[trial->step - 1];
    struct point right = solution_at(&trial->right, 0, trial->right.makespan - 1);
    return !cost_exceeds(reckoning_at(&trial->costs, given), reckoning_at(&trial->costs, right));
}

static bool is_dearer(const struct trial *trial)
{
    return trial->flaw == FLAW_DEARER;
}

static bool counts_too_high(const struct trial *trial)
{
    if (trial->flaw != FLAW_NUMBER || point_equal(trial->place, trial->room.goal))
        return false;
    int right = trial_right_number(trial, trial->place);
    return right != ENTRY_BLANK && trial_given_number(trial, trial->place) > right;
}

static struct point place_of(const struct trial *trial, int which, int ticks_before)
{
    return solution_at(&trial->reply.paths, trial->agents_at_odds[which],
                       trial->step - ticks_before);
}

static bool two_meet(const struct trial *trial)
{
    return trial->flaw == FLAW_PLAN && trial->agents_at_odds[0] != trial->agents_at_odds[1];
}

static bool two_swap(const struct trial *trial)
{
    return two_meet(trial) && point_equal(place_of(trial, 0, 0), place_of(trial, 1, 1)) &&
           point_equal(place_of(trial, 1, 0), place_of(trial, 0, 1));
}

static bool one_is_parked(const struct trial *trial)
{
    return two_meet(trial) &&
           (solution_cost(&trial->reply.paths, trial->agents_at_odds[0]) < trial->step ||
            solution_cost(&trial->reply.paths, trial->agents_at_odds[1]) < trial->step);
}

static bool two_share(const struct trial *trial)
{
    return two_meet(trial) && !two_swap(trial) && !one_is_parked(trial);
}

static bool plan_is_swapped(const struct trial *trial)
{
    if (trial->flaw != FLAW_PLAN || trial->step > 0)
        return false;
    struct point start = trial->room.agents.items[trial->agents_at_odds[0]].start;
    return start.x != start.y && point_equal(trial->place, (struct point){start.y, start.x});
}

static bool plan_has_diagonal(const struct trial *trial)
{
    return trial->flaw == FLAW_PLAN &&
           direction_is_diagonal(direction_between(place_of(trial, 0, 1), place_of(trial, 0, 0)));
}

static bool gives_up(const struct trial *trial)
{
    return trial->flaw == FLAW_GIVES_UP && trial->room.agents.count > 1;
}

#define SWAPPED "x and y are swapped: x is the column, so a cell is grid[y][x], and is printed x,y"
#define DIAGONALS "it makes the wrong moves: it goes diagonally, and the rules have no diagonals"
#define BLIND(edges) "an edge of the room is never reached: check the bounds for " edges
#define MOVES(its_moves, its_corners)                                                              \
    .idea = {.changes_moves = true, .moves = (its_moves), .corners = (its_corners)}
#define MOVES_FOR_4(its_corners)                                                                   \
    .idea = {.changes_moves = true, .corners = (its_corners), .only_for_4_way = true}

/* The search may have come from either end. */
#define BLIND_TO(edges, columns, rows)                                                             \
    {BLIND(edges), JOURNEYS, .idea.quirks = {.blind_columns = (columns), .blind_rows = (rows)}},   \
    {                                                                                              \
        BLIND(edges), PATH, .idea = {                                                              \
            {.blind_columns = (columns), .blind_rows = (rows)},                                    \
            .from_other_end = true                                                                 \
        }                                                                                          \
    }

const struct suspect suspects[] = {
    {"it makes the wrong moves: it never goes diagonally", JOURNEYS, MOVES(MOVES_4, CORNERS_CUT)},
    {DIAGONALS, JOURNEYS, MOVES_FOR_4(CORNERS_CUT)},
    {DIAGONALS, JOURNEYS, MOVES_FOR_4(CORNERS_SQUEEZE)},
    {DIAGONALS, JOURNEYS, MOVES_FOR_4(CORNERS_AVOID)},
    {"it squeezes between corners: a diagonal goes between two walls that touch", JOURNEYS,
     MOVES(MOVES_8, CORNERS_SQUEEZE)},
    {"it cuts corners: a diagonal passes the corner of one wall, though not of two", JOURNEYS,
     MOVES(MOVES_8, CORNERS_CUT)},
    {"it keeps clear of corners: a diagonal never passes a wall", JOURNEYS,
     MOVES(MOVES_8, CORNERS_AVOID)},
    {SWAPPED, JOURNEYS, .idea = {.swaps_ends = true, .swaps_output = true}},
    {SWAPPED, JOURNEYS, .idea = {.swaps_output = true}},
    {SWAPPED, JOURNEYS, .idea = {.swaps_ends = true}},
    {"the wave is grown from A, and not from B", WAVE, .idea = {.from_other_end = true}},
    {"the numbers begin with the wrong one at B", WAVE, .idea = {.any_goal_value = true}},
    BLIND_TO("the last row and column", BLIND_FAR, BLIND_FAR),
    BLIND_TO("row 0 and column 0", BLIND_NEAR, BLIND_NEAR),
    BLIND_TO("all four sides", BLIND_NEAR | BLIND_FAR, BLIND_NEAR | BLIND_FAR),
    BLIND_TO("the last column", BLIND_FAR, 0),
    BLIND_TO("the last row", 0, BLIND_FAR),
    BLIND_TO("column 0", BLIND_NEAR, 0),
    BLIND_TO("row 0", 0, BLIND_NEAR),
    {"terrain is ignored: a step costs its length times the number of the cell that it enters",
     CHEAPEST, .idea.quirks = {.ignores_terrain = true}},
    {"terrain is ignored, and only the steps are counted", CHEAPEST,
     .idea.quirks = {.ignores_terrain = true, .flat_diagonals = true}},
    {"terrain is taken for wall: only 1 is a wall", CHEAPEST, .idea.quirks.terrain_blocks = true},
    {"a diagonal is counted as 1, and not as the square root of 2", CHEAPEST,
     .idea.quirks.flat_diagonals = true},

    {"an index of -1 wraps round to the far side of the room", ALL, .shows = wraps},
    {"the path is printed backwards, from B to A", PATHS, .shows = runs_backwards},
    {"A is left out of the path", PATHS, .shows = leaves_start_out},
    {"it stops when B is first seen, and leaves B out of the path", PATHS,
     .shows = stops_beside_goal},
    {"it stops when B is first seen: B's cost is sure only when B is taken from the queue",
     CHEAPEST, .shows = takes_first_sight},
    {SWAPPED, AGENTS, .shows = plan_is_swapped},
    {DIAGONALS, AGENTS, .shows = plan_has_diagonal},
    {"swaps between agents are not ruled out: two may not trade cells in one tick", AGENTS,
     .shows = two_swap},
    {"an agent that has arrived is forgotten: it stays on its goal for good", AGENTS,
     .shows = one_is_parked},
    {"agents do not keep out of each other's way", AGENTS, .shows = two_share},
    {"it does not expect A on B, where no step is needed", ALL, trial_begins_on_goal,
     .is_vague = true, .is_circumstance = true},
    {"it does not expect a room with no path", ALL, has_no_path, .is_vague = true,
     .is_circumstance = true},
    {"it finds a path that is legal but not shortest, as a stack, a greedy search or a guess that "
     "is too high does",
     PATH, is_dearer, .is_vague = true},
    {"it finds a path that is legal but not cheapest: is a cell's cost lowered when a better way "
     "to it turns up, and is the heuristic consistent?",
     CHEAPEST, is_dearer, .is_vague = true},
    {"it finds a plan that is legal but not cheapest, as planning one agent after another does",
     AGENTS, is_dearer, .is_vague = true},
    {"it gives up too soon, as planning one agent after another can", AGENTS, gives_up,
     .is_vague = true},
    {"cells are numbered by a way that is legal but not shortest, as with a stack for a queue, or "
     "a move that is missing",
     WAVE, counts_too_high, .is_vague = true},
    {0},
};

static bool is_oblong(const struct trial *trial)
{
    return trial->room.grid.width != trial->room.grid.height;
}

static bool is_anywhere(const struct trial *trial)
{
    return true;
}

const struct suspect not_square = {
    "it cannot take a room that is not square: are width and height, or x and y, mixed up?", ALL,
    .shows = is_oblong};
const struct suspect near_edge = {
    "it goes wrong at the top or the left edge, as when an index of -1 wraps round, since with a "
    "wall along those it is right",
    ALL, .shows = is_anywhere};
const struct suspect far_edge = {"it goes wrong at the bottom or the right edge, as when an edge "
                                 "is never reached, since with a wall along those it is right",
                                 ALL, .shows = is_anywhere};
const struct suspect too_slow = {
    "its time grows too fast with the room: does it handle each cell only a few times?", ALL,
    .shows = is_anywhere};
const struct suspect endless = {"it loops for ever, or waits for more input", ALL,
                                .shows = is_anywhere};

bool suspect_fits(const struct suspect *suspect, const struct trial *trial)
{
    if (!(suspect->tasks >> trial->assignment->task & 1))
        return false;
    return suspect->shows ? suspect->shows(trial) : idea_fits(&suspect->idea, trial);
}
