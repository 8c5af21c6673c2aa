/*
 * Bug1 and Bug2 (Lumelsky and Stepanov, "Path-Planning Strategies for a Point Mobile Automaton
 * Moving Amidst Unknown Obstacles of Arbitrary Shape", 1987). The robot knows its own position and
 * B's, and senses only the walls that it touches. It heads for B, and follows the boundary of any
 * obstacle that it hits. Unlike the walker, it remembers a point or two, which is enough to reach B
 * or to prove that B cannot be reached.
 */
#include <math.h>

#include "search/algorithm.h"
#include "search/robots/footsteps.h"

/* What the robot is doing in a move. */
enum bug_doing {
    BUG_HEADS_FOR_GOAL,
    BUG_FOLLOWS_WALL,
    BUG_GOES_BACK, /* to the boundary point nearest to B, after circling the obstacle */
};

struct bug {
    ARRAY(uint8_t) doings; /* one for each move of the trail */
};

#define HIT_POINT 'H'
#define LEAVE_POINT 'L'

static int manhattan(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Returns cell number `place` of the line to the goal, which is a staircase of straight steps. */
static struct point line_cell(struct point from, struct point goal, int place)
{
    int length = max(1, manhattan(from, goal));
    int across = (2 * place * abs(goal.x - from.x) + length) / (2 * length);
    return (struct point){from.x + (goal.x < from.x ? -across : across),
                          from.y + (goal.y < from.y ? across - place : place - across)};
}

/* Returns the cell's index, from 0, on the line to the goal, or -1 if it is not on the line. */
static int bug_place_on_line(struct point from, struct point goal, struct point cell)
{
    int place = manhattan(from, cell);
    bool is_on = place <= manhattan(from, goal) && point_equal(line_cell(from, goal, place), cell);
    return is_on ? place : -1;
}

static struct point here(const struct footsteps *robot)
{
    return space_point(&robot->search->space, robot->cell);
}

static bool touches_wall(const struct footsteps *robot, enum direction side)
{
    return !space_allows(&robot->search->space, robot->cell, side);
}

static void move(struct footsteps *robot, enum direction way, enum bug_doing doing)
{
    struct bug *bug = robot->search->working;
    if (footsteps_go_on(robot))
        robot->has_failed |= !ARRAY_PUSH(&bug->doings, (uint8_t)doing);
    footsteps_move(robot, way);
}

/* Returns the direction of the next step. The cell must be on the line, and must not be B. */
static enum direction way_along_line(struct point from, struct point goal, struct point cell)
{
    return direction_between(cell, line_cell(from, goal, manhattan(from, cell) + 1));
}

/* Follows the line until the robot reaches B or hits a wall. Returns the direction of that wall. */
static enum direction head_for_goal(struct footsteps *robot, struct point from)
{
    while (footsteps_go_on(robot)) {
        enum direction way = way_along_line(from, robot->search->goal, here(robot));
        if (touches_wall(robot, way)) {
            footsteps_pin(robot, HIT_POINT, ROLE_CRASH);
            return way;
        }
        move(robot, way, BUG_HEADS_FOR_GOAL);
    }
    return NO_DIRECTION;
}

/*
 * Takes one step of wall following, with the wall on the robot's right, in direction `side`.
 * Returns the new direction of the wall. At an inside corner the robot only turns, and going around
 * an outside corner takes two steps.
 */
static enum direction follow_wall(struct footsteps *robot, enum direction side)
{
    enum direction ahead = (side + 3) % 4;
    if (!touches_wall(robot, side)) {
        move(robot, side, BUG_FOLLOWS_WALL);
        return (side + 1) % 4;
    }
    if (touches_wall(robot, ahead))
        return ahead;
    move(robot, ahead, BUG_FOLLOWS_WALL);
    return side;
}

/* Bug2 follows the line from A to B, and leaves a wall when it meets that line closer to B. */
static bool bug2_run(struct search *search, enum keep keep)
{
    struct footsteps robot = footsteps_begin(search);
    while (footsteps_go_on(&robot)) {
        const enum direction first_side = head_for_goal(&robot, search->start);
        const int hit = robot.cell;
        const int hit_place = manhattan(search->start, here(&robot));
        enum direction side = first_side;
        while (footsteps_go_on(&robot) &&
               bug_place_on_line(search->start, search->goal, here(&robot)) <= hit_place) {
            side = follow_wall(&robot, side);
            if (robot.cell == hit && side == first_side)
                footsteps_find_no_path(&robot);
        }
        if (footsteps_go_on(&robot) &&
            !touches_wall(&robot, way_along_line(search->start, search->goal, here(&robot))))
            footsteps_pin(&robot, LEAVE_POINT, ROLE_START);
    }
    return footsteps_end(&robot);
}

/* What Bug1 remembers while it circles an obstacle. */
struct round {
    int first, nearest, last; /* trail indices: hit point, nearest to B, hit point again */
    long long distance;       /* squared distance from the nearest point to B */
    bool is_barred;           /* this obstacle blocks the way from the nearest point to B */
};

static void feel(struct round *round, const struct footsteps *robot, enum direction side)
{
    const path_t *trail = &robot->search->trail.cells;
    struct point goal = robot->search->goal;
    struct point gap = point_subtract(goal, here(robot));
    long long distance = (long long)gap.x * gap.x + (long long)gap.y * gap.y;
    if (distance < round->distance)
        *round = (struct round){round->first, path_steps(trail), .distance = distance};
    if (point_equal(here(robot), trail->items[round->nearest]) && touches_wall(robot, side))
        round->is_barred |= side == way_along_line(here(robot), goal, here(robot));
}

static struct round go_round(struct footsteps *robot, enum direction first_side)
{
    struct round round = {path_steps(&robot->search->trail.cells), .distance = LLONG_MAX};
    const int hit = robot->cell;
    enum direction side = first_side;
    do {
        feel(&round, robot, side);
        side = follow_wall(robot, side);
    } while (footsteps_go_on(robot) && (robot->cell != hit || side != first_side));
    round.last = path_steps(&robot->search->trail.cells);
    return round;
}

/* Returns to the point nearest B, by the shorter way around the obstacle. */
static void go_to_nearest(struct footsteps *robot, struct round round)
{
    const path_t *trail = &robot->search->trail.cells;
    int by = round.nearest - round.first <= round.last - round.nearest ? 1 : -1;
    for (int i = by > 0 ? round.first : round.last; i != round.nearest; i += by)
        move(robot, direction_between(trail->items[i], trail->items[i + by]), BUG_GOES_BACK);
}

/* Bug1 circles each obstacle that it hits, and then leaves from the point nearest to B. */
static bool bug1_run(struct search *search, enum keep keep)
{
    struct footsteps robot = footsteps_begin(search);
    while (footsteps_go_on(&robot)) {
        enum direction side = head_for_goal(&robot, here(&robot));
        if (!footsteps_go_on(&robot))
            break;
        struct round round = go_round(&robot, side);
        if (footsteps_go_on(&robot))
            go_to_nearest(&robot, round);
        if (footsteps_go_on(&robot) && (round.is_barred || round.nearest == round.first))
            footsteps_find_no_path(&robot);
        else if (footsteps_go_on(&robot))
            footsteps_pin(&robot, LEAVE_POINT, ROLE_START);
    }
    return footsteps_end(&robot);
}

static void bug_free(void *working)
{
    struct bug *bug = working;
    ARRAY_FREE(&bug->doings);
}

/* The narration of Bug1 and Bug2, and their entries in the algorithm table. */

enum line {
    LINE_HEAD,
    LINE_FOLLOW,
    LINE_LEAVE,
    LINE_GIVE_UP,
};

static const struct legend_entry legend[] = {
    {{ROLE_GUIDE, 0, 0}, "line"},
    {{ROLE_PATH, 0, 0}, "trail"},
    {{ROLE_TRAIL, 0, 0}, "revisited"},
    {{ROLE_CRASH, 0, 0}, "hit wall"},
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
        {"follow the line from A to B", "at a wall, mark H and follow the wall",
         "if on the line and nearer B than H, leave at L", "if back at H, there is no path"},
        {"head straight for B", "at a wall, mark H and go all the way round it",
         "return to the cell nearest B, and leave at L",
         "if the way is blocked there, there is no path"},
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
        NARRATE(narration, is_bug1(state) ? " This cell is nearest B, so it leaves."
                                          : " It meets the line nearer B, and leaves.");
    }
    if (hit && hit->move == state->step) {
        narration_light(narration, LINE_FOLLOW);
        NARRATE(narration, " It hits a wall, and turns left.");
    } else if (point_equal(trail->cells.items[state->step], state->search->goal)) {
        NARRATE(narration, " It reaches B after %d moves.", state->step);
    } else if (!leaves && state->step < bug->doings.count &&
               bug->doings.items[state->step] > bug->doings.items[state->step - 1]) {
        NARRATE(narration, " It has now gone all the way round.");
    }
}

static void tell_move(struct narration *narration, const struct search_state *state)
{
    static const char *const doings[] = {[BUG_HEADS_FOR_GOAL] = "along the line",
                                         [BUG_FOLLOWS_WALL] = "along the wall",
                                         [BUG_GOES_BACK] = "back along the wall"};
    const struct bug *bug = state->search->working;
    const path_t *trail = &state->search->trail.cells;
    enum bug_doing doing = bug->doings.items[state->step - 1];
    narration_light(narration, doing == BUG_HEADS_FOR_GOAL ? LINE_HEAD
                               : doing == BUG_GOES_BACK    ? LINE_LEAVE
                                                           : LINE_FOLLOW);
    TEXT_FORMAT(narration->progress, "move %d of %d", state->step, path_steps(trail));
    NARRATE(narration, "The robot goes %s, %s.",
            direction_name(path_direction(trail, state->step - 1)), doings[doing]);
    tell_arrival(narration, state);
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->heading, "%s", state->search->algorithm->title);
    narration->legend = legend;
    if (!search_state_is_stuck(state)) {
        if (state->phase == PHASE_WANDER)
            tell_move(narration, state);
        return;
    }
    TEXT_FORMAT(narration->progress, "no path");
    narration_light(narration, LINE_GIVE_UP);
    if (state->search->outcome == OUTCOME_STUCK)
        NARRATE(narration, "%s.", state->search->reason.text);
    else if (is_bug1(state))
        NARRATE(narration,
                "The wall blocks the way even from the cell nearest B, so there is no path.");
    else
        NARRATE(narration,
                "The robot is back at H and never met the line nearer B, so there is no path.");
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    struct point gap =
        point_subtract(state->search->goal, space_point(&state->search->space, cell));
    TEXT_APPEND(narration->cell, " is %s the line, %.1f cells from B, and",
                is_on_line(state, cell) ? "on" : "off", hypot(gap.x, gap.y));
    footsteps_explain(narration, state, cell);
}

#define BUG                                                                                        \
    .narrator.invitation = "start the robot", .moves_straight = true,                              \
    .working_size = sizeof(struct bug), .free = bug_free,                                          \
    .narrator.write_pseudocode = write_pseudocode, .narrator.narrate = narrate,                    \
    .narrator.explain = explain, .cell = cell_state

const struct algorithm bug1_algorithm = {
    .name = "bug1",
    .title = "Bug1",
    .label = "Bug1",
    .help = "Goes all the way round each wall before it leaves it",
    .variant = 1,
    .run = bug1_run,
    BUG,
};

const struct algorithm bug2_algorithm = {
    .name = "bug2",
    .title = "Bug2",
    .label = "Bug2",
    .help = "Follows a wall until it meets the line from A to B again",
    .variant = 2,
    .run = bug2_run,
    BUG,
};
