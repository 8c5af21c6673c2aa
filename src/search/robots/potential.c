/*
 * A potential field (Khatib, "Real-Time Obstacle Avoidance for Manipulators and Mobile Robots",
 * 1986). B attracts and walls repel, which gives each cell a height, and the robot always moves
 * downhill. This needs no search, but the robot is trapped by any local minimum other than B. The
 * wave's numbers, by contrast, form a field with no such minima.
 */
#include <math.h>

#include "search/algorithm.h"
#include "search/robots/footsteps.h"

/* The height of a cell is the sum of these. */
struct potential {
    double attraction, repulsion;
};

enum {
    REACH = 3 /* walls at this distance or further do not repel */
};

/* The edge of the room counts as a wall only if the room has a border. */
static double distance_to_wall(const struct search *search, struct point at)
{
    int nearest = REACH * REACH;
    for (int down = 1 - REACH; down < REACH; down++) {
        for (int across = 1 - REACH; across < REACH; across++) {
            struct point other = {at.x + across, at.y + down};
            bool repels = grid_contains(&search->grid, other)
                              ? !space_is_free(&search->space, space_index(&search->space, other))
                              : search->rules.border;
            if (repels)
                nearest = min(nearest, across * across + down * down);
        }
    }
    return sqrt(nearest);
}

/* B itself gets no repulsion, so that it is the lowest cell even when it is next to a wall. */
static struct potential potential_parts(const struct search *search, int cell)
{
    struct point at = space_point(&search->space, cell);
    double to_goal = hypot(at.x - search->goal.x, at.y - search->goal.y);
    double nearness = to_goal > 0 ? 1 / distance_to_wall(search, at) - 1.0 / REACH : 0;
    return (struct potential){search->tuning.attraction * to_goal,
                              search->tuning.repulsion * nearness * nearness};
}

static double potential_height(const struct search *search, int cell)
{
    struct potential parts = potential_parts(search, cell);
    return parts.attraction + parts.repulsion;
}

/* Returns the direction of the lowest neighbour, or NO_DIRECTION if none is lower than the cell. */
static enum direction potential_downhill(const struct search *search, int cell)
{
    enum direction best = NO_DIRECTION;
    double lowest = potential_height(search, cell);
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        if (!space_allows(&search->space, cell, way))
            continue;
        double height = potential_height(search, space_neighbour(&search->space, cell, way));
        if (height < lowest) {
            lowest = height;
            best = way;
        }
    }
    return best;
}

/* The main loop. It needs no `working` data, because heights are computed on demand. */
static bool potential_run(struct search *search, enum keep keep)
{
    struct footsteps robot = footsteps_begin(search);
    while (footsteps_go_on(&robot)) {
        enum direction way = potential_downhill(search, robot.cell);
        if (way == NO_DIRECTION)
            footsteps_get_stuck(&robot, "local-minimum", "has a local minimum");
        else
            footsteps_move(&robot, way);
    }
    return footsteps_end(&robot);
}

/* The drawing and narration of the potential field, and its entry in the algorithm table. */

enum line {
    LINE_FIELD,
    LINE_LOOK,
    LINE_MOVE,
    LINE_STUCK,
};

static const struct legend_entry legend[] = {
    {{ROLE_WAVE, 80, 0}, "height"},
    {{ROLE_DOUBT, 0, 0}, "minimum"},
    {{ROLE_PATH, 0, 0}, "trail"},
    {{ROLE_CRASH, 0, 0}, "stuck"},
    {{0}, NULL},
};

/* Returns an upper bound on the height of any cell. */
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

/* The contour interval is the attraction that one more cell of distance from B adds. */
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
    TEXT_FORMAT(narration->code[LINE_STUCK], "if not, the robot is stuck in a local minimum");
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    const struct search *search = state->search;
    const path_t *trail = &search->trail.cells;
    TEXT_FORMAT(narration->heading, "A potential field");
    narration->legend = legend;
    if (state->phase != PHASE_WANDER) {
        narration_light(narration, LINE_FIELD);
        return;
    }

    struct point at = trail->items[search_state_moves(state)];
    double height = potential_height(search, space_index(&search->space, at));
    if (search_state_is_stuck(state)) {
        narration_light(narration, LINE_STUCK);
        TEXT_FORMAT(narration->progress, "stuck");
        NARRATE(narration, "No neighbour is lower, so the robot is stuck.");
        return;
    }
    narration_light(narration, LINE_LOOK);
    narration_light(narration, LINE_MOVE);
    TEXT_FORMAT(narration->progress, "move %d of %d", state->step, path_steps(trail));
    NARRATE(narration, "The robot rolls %s, from a height of %.2f to %.2f.%s",
            direction_name(path_direction(trail, state->step - 1)),
            potential_height(search, space_index(&search->space, trail->items[state->step - 1])),
            height, point_equal(at, search->goal) ? " It is at B!" : "");
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    struct potential parts = potential_parts(state->search, cell);
    double height = round(100 * (parts.attraction + parts.repulsion)) / 100;
    double pull = round(100 * parts.attraction) / 100;
    TEXT_APPEND(narration->cell,
                " has a height of %.2f: B's pull gives %.2f, and the walls' push %.2f.%s", height,
                pull, height - pull,
                is_hollow(state->search, cell) ? " It is a local minimum." : "");
}

const struct algorithm potential_algorithm = {
    .name = "potential",
    .title = "the potential field",
    .label = "Potential field",
    .help = "Is pulled by B and pushed by walls; can get stuck",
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
