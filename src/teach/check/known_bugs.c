#include "teach/check/known_bugs.h"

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

static const path_t *given_path(const struct test_case *test_case)
{
    return &test_case->reply.paths.paths.items[0];
}

/* Whether a number at the far edge follows from one at the near edge. */
static bool number_has_wrapped(const struct test_case *test_case)
{
    const struct grid *grid = &test_case->room.grid;
    int given = test_case_given_number(test_case, test_case->place);
    for (enum direction way = NORTH; way < NO_DIRECTION && entry_is_number(given); way++) {
        struct point beyond = point_add(test_case->place, direction_step(way));
        struct point round = {beyond.x % grid->width, beyond.y % grid->height};
        if (!point_equal(round, beyond) && grid_contains(grid, round) &&
            grid_get(grid, round) != CELL_WALL &&
            test_case_given_number(test_case, round) == given - 1)
            return given < test_case_right_number(test_case, test_case->place) ||
                   test_case_right_number(test_case, test_case->place) == ENTRY_BLANK;
    }
    return false;
}

static bool wraps(const struct test_case *test_case)
{
    const struct grid *grid = &test_case->room.grid;
    if (test_case->flaw == FLAW_NUMBER)
        return number_has_wrapped(test_case);
    if (test_case->flaw != FLAW_MOVE && test_case->flaw != FLAW_PLAN)
        return false;
    int robot = test_case->agents_at_odds[0];
    struct point from = solution_at(&test_case->reply.paths, robot, test_case->step - 1);
    struct point to = solution_at(&test_case->reply.paths, robot, test_case->step);
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    return to.x == -1 || to.y == -1 ||
           (max(across, down) > 1 && (across <= 1 || across == grid->width - 1) &&
            (down <= 1 || down == grid->height - 1));
}

bool test_case_begins_on_goal(const struct test_case *test_case)
{
    const struct room *room = &test_case->room;
    for (int i = 0; i < room_end_count(room); i += 2)
        if (point_is_placed(room_end(room, i)) &&
            point_equal(room_end(room, i), room_end(room, i + 1)))
            return true;
    return false;
}

static bool has_no_path(const struct test_case *test_case)
{
    return test_case->right.paths.count == 0;
}

static bool runs_backwards(const struct test_case *test_case)
{
    return test_case->flaw == FLAW_START && point_equal(test_case->place, test_case->room.goal) &&
           point_equal(ARRAY_LAST(given_path(test_case)), test_case->room.start);
}

static bool leaves_start_out(const struct test_case *test_case)
{
    return test_case->flaw == FLAW_START &&
           line_length(test_case->place, test_case->room.start) == 1 &&
           point_equal(ARRAY_LAST(given_path(test_case)), test_case->room.goal);
}

static bool stops_beside_goal(const struct test_case *test_case)
{
    return test_case->flaw == FLAW_END && line_length(test_case->place, test_case->room.goal) == 1;
}

/*
 * Detects a search that stops when it first sees B. Its path is optimal until the last step, which
 * comes from a cell that is closed no later than the right one.
 */
static bool takes_first_sight(const struct test_case *test_case)
{
    if (test_case->flaw != FLAW_COSTS_MORE ||
        test_case->step != path_steps(given_path(test_case)) || test_case->right.makespan == 0)
        return false;
    struct point given = given_path(test_case)->items[test_case->step - 1];
    struct point right = solution_at(&test_case->right, 0, test_case->right.makespan - 1);
    return !cost_exceeds(distance_field_at(&test_case->costs, given),
                         distance_field_at(&test_case->costs, right));
}

static bool costs_more(const struct test_case *test_case)
{
    return test_case->flaw == FLAW_COSTS_MORE;
}

static bool counts_too_high(const struct test_case *test_case)
{
    if (test_case->flaw != FLAW_NUMBER || point_equal(test_case->place, test_case->room.goal))
        return false;
    int right = test_case_right_number(test_case, test_case->place);
    return right != ENTRY_BLANK && test_case_given_number(test_case, test_case->place) > right;
}

static struct point place_of(const struct test_case *test_case, int which, int ticks_before)
{
    return solution_at(&test_case->reply.paths, test_case->agents_at_odds[which],
                       test_case->step - ticks_before);
}

static bool two_meet(const struct test_case *test_case)
{
    return test_case->flaw == FLAW_PLAN &&
           test_case->agents_at_odds[0] != test_case->agents_at_odds[1];
}

static bool two_swap(const struct test_case *test_case)
{
    return two_meet(test_case) &&
           point_equal(place_of(test_case, 0, 0), place_of(test_case, 1, 1)) &&
           point_equal(place_of(test_case, 1, 0), place_of(test_case, 0, 1));
}

static bool one_is_parked(const struct test_case *test_case)
{
    return two_meet(test_case) &&
           (solution_cost(&test_case->reply.paths, test_case->agents_at_odds[0]) <
                test_case->step ||
            solution_cost(&test_case->reply.paths, test_case->agents_at_odds[1]) < test_case->step);
}

static bool two_share(const struct test_case *test_case)
{
    return two_meet(test_case) && !two_swap(test_case) && !one_is_parked(test_case);
}

static bool plan_is_swapped(const struct test_case *test_case)
{
    if (test_case->flaw != FLAW_PLAN || test_case->step > 0)
        return false;
    struct point start = test_case->room.agents.items[test_case->agents_at_odds[0]].start;
    return start.x != start.y && point_equal(test_case->place, (struct point){start.y, start.x});
}

static bool plan_has_diagonal(const struct test_case *test_case)
{
    return test_case->flaw == FLAW_PLAN &&
           direction_is_diagonal(
               direction_between(place_of(test_case, 0, 1), place_of(test_case, 0, 0)));
}

static bool gives_up(const struct test_case *test_case)
{
    return test_case->flaw == FLAW_GIVES_UP && test_case->room.agents.count > 1;
}

#define SWAPPED "x and y are swapped: x is the column, so a cell is grid[y][x], and is printed x,y"
#define DIAGONALS "it makes the wrong moves: it goes diagonally, and the rules have no diagonals"
#define BLIND(edges) "an edge of the room is never reached: check the bounds for " edges
#define MOVES(its_moves, its_corners)                                                              \
    .misconception = {.changes_moves = true, .moves = (its_moves), .corners = (its_corners)}
#define MOVES_FOR_4(its_corners)                                                                   \
    .misconception = {.changes_moves = true, .corners = (its_corners), .only_for_4_way = true}

/* Makes two entries, because a search for a path may start from either end. */
#define BLIND_TO(edges, columns, rows)                                                             \
    {BLIND(edges), JOURNEYS,                                                                       \
     .misconception.bugs = {.blind_columns = (columns), .blind_rows = (rows)}},                    \
    {                                                                                              \
        BLIND(edges), PATH, .misconception = {                                                     \
            {.blind_columns = (columns), .blind_rows = (rows)},                                    \
            .from_other_end = true                                                                 \
        }                                                                                          \
    }

const struct known_bug known_bugs[] = {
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
    {SWAPPED, JOURNEYS, .misconception = {.swaps_ends = true, .swaps_output = true}},
    {SWAPPED, JOURNEYS, .misconception = {.swaps_output = true}},
    {SWAPPED, JOURNEYS, .misconception = {.swaps_ends = true}},
    {"the wave is grown from A, and not from B", WAVE, .misconception = {.from_other_end = true}},
    {"the numbers begin with the wrong one at B", WAVE, .misconception = {.any_goal_value = true}},
    BLIND_TO("the last row and column", BLIND_FAR, BLIND_FAR),
    BLIND_TO("row 0 and column 0", BLIND_NEAR, BLIND_NEAR),
    BLIND_TO("all four sides", BLIND_NEAR | BLIND_FAR, BLIND_NEAR | BLIND_FAR),
    BLIND_TO("the last column", BLIND_FAR, 0),
    BLIND_TO("the last row", 0, BLIND_FAR),
    BLIND_TO("column 0", BLIND_NEAR, 0),
    BLIND_TO("row 0", 0, BLIND_NEAR),
    {"terrain is ignored: a step costs its length times the number of the cell that it enters",
     CHEAPEST, .misconception.bugs = {.ignores_terrain = true}},
    {"terrain is ignored, and only the steps are counted", CHEAPEST,
     .misconception.bugs = {.ignores_terrain = true, .flat_diagonals = true}},
    {"terrain is taken for wall: only 1 is a wall", CHEAPEST,
     .misconception.bugs.terrain_blocks = true},
    {"a diagonal is counted as 1, and not as the square root of 2", CHEAPEST,
     .misconception.bugs.flat_diagonals = true},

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
    {"it does not expect A on B, where no step is needed", ALL, test_case_begins_on_goal,
     .is_vague = true, .is_circumstance = true},
    {"it does not expect a room with no path", ALL, has_no_path, .is_vague = true,
     .is_circumstance = true},
    {"it finds a path that is legal but not shortest, as a stack, a greedy search or a guess that "
     "is too high does",
     PATH, costs_more, .is_vague = true},
    {"it finds a path that is legal but not cheapest: is a cell's cost lowered when a better way "
     "to it turns up, and is the heuristic consistent?",
     CHEAPEST, costs_more, .is_vague = true},
    {"it finds a plan that is legal but not cheapest, as planning one agent after another does",
     AGENTS, costs_more, .is_vague = true},
    {"it gives up too soon, as planning one agent after another can", AGENTS, gives_up,
     .is_vague = true},
    {"cells are numbered by a way that is legal but not shortest, as with a stack for a queue, or "
     "a move that is missing",
     WAVE, counts_too_high, .is_vague = true},
    {0},
};

static bool is_oblong(const struct test_case *test_case)
{
    return test_case->room.grid.width != test_case->room.grid.height;
}

static bool is_anywhere(const struct test_case *test_case)
{
    return true;
}

const struct known_bug not_square = {
    "it cannot take a room that is not square: are width and height, or x and y, mixed up?", ALL,
    .shows = is_oblong};
const struct known_bug near_edge = {
    "it goes wrong at the top or the left edge, as when an index of -1 wraps round, since with a "
    "wall along those it is right",
    ALL, .shows = is_anywhere};
const struct known_bug far_edge = {"it goes wrong at the bottom or the right edge, as when an edge "
                                   "is never reached, since with a wall along those it is right",
                                   ALL, .shows = is_anywhere};
const struct known_bug too_slow = {
    "its time grows too fast with the room: does it handle each cell only a few times?", ALL,
    .shows = is_anywhere};
const struct known_bug endless = {"it loops for ever, or waits for more input", ALL,
                                  .shows = is_anywhere};

bool known_bug_fits(const struct known_bug *known_bug, const struct test_case *test_case)
{
    if (!(known_bug->tasks >> test_case->assignment->task & 1))
        return false;
    return known_bug->shows ? known_bug->shows(test_case)
                            : misconception_fits(&known_bug->misconception, test_case);
}
