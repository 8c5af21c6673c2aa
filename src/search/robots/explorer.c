/*
 * A robot that starts without a map. It assumes that every unseen cell is floor, follows the wave
 * computed on its own map, and repairs that wave whenever it sees that its map was wrong. This is
 * planning with the freespace assumption (Koenig, Tovey and Smirnov, "Performance Bounds for
 * Planning in Unknown Terrain", 2003), and it is how a micromouse finds the middle of its maze.
 */
#include <string.h>

#include "search/algorithm.h"
#include "search/robots/footsteps.h"
#include "search/wave/repair.h"

/* After `move` moves, the robot saw that a cell differed from its map. */
struct discovery {
    int move, cell;
    enum ground believed, seen;
};

/* The robot's map after some number of discoveries, and the wave computed on that map. */
struct belief {
    int discoveries;
    struct space space;
    struct repair repair;
};

struct explorer {
    int *seen_after; /* for each cell, 1 + the moves made when it was first seen; 0 if never */
    ARRAY(struct discovery) discoveries;
    int replans;
    struct belief shown[2]; /* cache for explorer_belief */
};

/* Makes a space with the same size and rules, but no obstacles. False when memory runs out. */
static bool init_empty(struct space *empty, const struct space *space)
{
    *empty = *space;
    empty->ground = malloc((size_t)space->size);
    if (!empty->ground)
        return false;
    memset(empty->ground, GROUND_WALL, (size_t)space->size);
    for (int y = 0; y < space->height; y++)
        memset(&empty->ground[space_index(space, (struct point){0, y})], GROUND_FREE,
               (size_t)space->width);
    return true;
}

/* The true state of the room at the current move. The user may edit it while the robot travels. */
struct world_now {
    struct space space;
    int edits_made;
};

static void toggle(struct space *space, struct point at)
{
    uint8_t *ground = &space->ground[space_index(space, at)];
    *ground = *ground == GROUND_FREE ? GROUND_WALL : GROUND_FREE;
}

static bool begin_world(struct world_now *world, const struct search *search)
{
    if (!init_empty(&world->space, &search->space))
        return false;
    memcpy(world->space.ground, search->space.ground, (size_t)search->space.size);
    for (int i = 0; search->options.late_edits && i < search->options.late_edits->count; i++)
        toggle(&world->space, search->options.late_edits->items[i].at);
    return true;
}

/* Applies the edits that are due by now. An edit of the robot's own cell waits until it leaves. */
static void let_time_pass(struct world_now *world, const struct footsteps *robot)
{
    const late_edits_t *edits = robot->search->options.late_edits;
    for (; edits && world->edits_made < edits->count; world->edits_made++) {
        struct late_edit edit = edits->items[world->edits_made];
        if (edit.move > path_steps(&robot->search->trail.cells) ||
            space_index(&world->space, edit.at) == robot->cell)
            return;
        toggle(&world->space, edit.at);
    }
}

static bool is_opaque(const struct space *space, struct point at)
{
    return space->ground[space_index(space, at)] == GROUND_WALL;
}

/* Adjacent cells are always visible. Further off, two walls touching at a corner block sight. */
static bool can_see(const struct space *space, struct point from, struct point to)
{
    int length = line_length(from, to);
    struct point last = from;
    for (int step = 1; length > 1 && step <= length; step++) {
        struct point at = line_point(from, to, step);
        bool is_pinched = is_opaque(space, (struct point){at.x, last.y}) &&
                          is_opaque(space, (struct point){last.x, at.y});
        if (is_pinched || (step < length && is_opaque(space, at)))
            return false;
        last = at;
    }
    return true;
}

static void believe(struct belief *belief, int cell, enum ground ground)
{
    belief->space.ground[cell] = (uint8_t)ground;
    repair_note(&belief->repair, cell);
}

static void forget(struct belief *belief)
{
    repair_free(&belief->repair);
    space_free(&belief->space);
    *belief = (struct belief){0};
}

/* Copies the visible cells into the robot's map. Returns true if the map changed. */
static bool look_around(struct footsteps *robot, const struct space *world, struct belief *belief)
{
    const struct space *believed = &belief->space;
    struct search *search = robot->search;
    struct explorer *explorer = search->working;
    struct point from = space_point(world, robot->cell);
    int sight = search->tuning.sight;
    int moves = path_steps(&search->trail.cells);
    int before = explorer->discoveries.count;
    struct rect near =
        rect_overlap(rect_inset(rect_at(from), -sight, -sight), grid_bounds(&search->grid));
    for (struct point at = rect_corner(near); at.y < near.y + near.height; at.y++) {
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            int cell = space_index(world, at);
            struct point gap = point_subtract(at, from);
            bool is_news = believed->ground[cell] != world->ground[cell];
            if ((explorer->seen_after[cell] && !is_news) ||
                gap.x * gap.x + gap.y * gap.y > sight * (sight + 1) || !can_see(world, from, at))
                continue;
            if (!explorer->seen_after[cell])
                explorer->seen_after[cell] = moves + 1;
            if (!is_news)
                continue;
            struct discovery discovery = {moves, cell, believed->ground[cell], world->ground[cell]};
            robot->has_failed |= !ARRAY_PUSH(&explorer->discoveries, discovery);
            believe(belief, cell, discovery.seen);
        }
    }
    return explorer->discoveries.count > before;
}

/* The main loop: look around, replan if the map changed, and take one step downhill. */
static void explore(struct footsteps *robot, struct world_now *world, struct belief *belief)
{
    struct explorer *explorer = robot->search->working;
    const struct wave *wave = &belief->repair.wave;
    int goal = space_index(&belief->space, robot->search->goal);
    enum direction heading = NO_DIRECTION;
    for (bool has_planned = false; footsteps_go_on(robot); has_planned = true) {
        let_time_pass(world, robot);
        bool is_surprised = look_around(robot, &world->space, belief);
        if (is_surprised || !has_planned) {
            explorer->replans += has_planned;
            robot->has_failed |=
                !repair_update(&belief->repair, &belief->space, goal, robot->cell, KEEP_STEPS);
        }
        if (robot->has_failed)
            break;
        heading = wave_downhill(wave, robot->cell, heading);
        if (wave_reached(wave, robot->cell))
            footsteps_move(robot, heading);
        else
            footsteps_find_no_path(robot);
    }
}

/* Compares the trail with the shortest path that a robot with the full map would take. */
static bool judge(struct search *search)
{
    const struct explorer *explorer = search->working;
    const struct space *space = &search->space;
    int start = space_index(space, search->start);
    int steps = path_steps(&search->trail.cells);
    struct wave wave;
    bool flooded = wave_flood(&wave, space, space_index(space, search->goal), start, KEEP_VALUES);
    int known = flooded && wave_reached(&wave, start) ? wave_number(&wave, start) - WAVE_GOAL : -1;
    wave_free(&wave);
    search->facts[0] = (struct fact){"known_steps", known, true};
    search->facts[1] = (struct fact){"replans", explorer->replans, true};
    TEXT_FORMAT(search->verdict, "It took %d step%s, and planned again %d time%s", steps,
                text_plural(steps), explorer->replans, text_plural(explorer->replans));
    if (known >= 0)
        TEXT_APPEND(search->verdict, "; with the map it would take %d", known);
    TEXT_APPEND(search->verdict, ".");
    return flooded;
}

/* The `run` operation of struct algorithm. `working` is a struct explorer. */
static bool explorer_run(struct search *search, enum keep keep)
{
    struct explorer *explorer = search->working;
    struct footsteps robot = footsteps_begin(search);
    struct world_now world = {0};
    struct belief belief = {0};
    explorer->seen_after = calloc((size_t)search->space.size, sizeof *explorer->seen_after);
    if (explorer->seen_after && begin_world(&world, search) &&
        init_empty(&belief.space, &search->space))
        explore(&robot, &world, &belief);
    else
        robot.has_failed = true;
    space_free(&world.space);
    forget(&belief);
    return footsteps_end(&robot) && judge(search);
}

/* Returns the number of discoveries made within the first `moves` moves. */
static int explorer_discoveries_by(const struct explorer *explorer, int moves)
{
    int low = 0;
    for (int high = explorer->discoveries.count; low < high;) {
        int middle = (low + high) / 2;
        if (explorer->discoveries.items[middle].move <= moves)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/*
 * Returns the robot's map and wave after `moves` moves. Past waves are not stored, so this repairs
 * the wave cached in `slot`, which is 0 or 1. Returns NULL if memory runs out.
 */
static const struct belief *explorer_belief(const struct search *search, int moves, int slot)
{
    struct explorer *explorer = search->working;
    struct belief *belief = &explorer->shown[slot];
    const struct discovery *discoveries = explorer->discoveries.items;
    int wanted = explorer_discoveries_by(explorer, moves);
    if (belief->space.ground && belief->discoveries == wanted)
        return belief;
    if (!belief->space.ground && !init_empty(&belief->space, &search->space))
        return NULL;
    for (int i = belief->discoveries; i < wanted; i++)
        believe(belief, discoveries[i].cell, discoveries[i].seen);
    for (int i = belief->discoveries - 1; i >= wanted; i--)
        believe(belief, discoveries[i].cell, discoveries[i].believed);
    belief->discoveries = wanted;
    if (repair_update(&belief->repair, &belief->space, space_index(&search->space, search->goal),
                      NO_CELL, KEEP_STEPS))
        return belief;
    forget(belief);
    return NULL;
}

static void explorer_free(void *working)
{
    struct explorer *explorer = working;
    free(explorer->seen_after);
    ARRAY_FREE(&explorer->discoveries);
    forget(&explorer->shown[0]);
    forget(&explorer->shown[1]);
}

/* The drawing and narration of the explorer, and its entry in the algorithm table. */

enum line {
    LINE_LOOK,
    LINE_FLOOD,
    LINE_MOVE,
    LINE_GIVE_UP,
};

static const struct legend_entry legend[] = {
    {{ROLE_FLOOR, 0, 0}, "fog"},     {{ROLE_UNKNOWN, 0, 0}, "unseen"},
    {{ROLE_WAVE, 80, 0}, "seen"},    {{ROLE_QUEUED, 0, 0}, "changed"},
    {{ROLE_PATH, 0, 0}, "trail"},    {{ROLE_TRAIL, 0, 0}, "revisited"},
    {{ROLE_CRASH, 0, 0}, "no path"}, {{0}, NULL},
};

/* Returns the robot's map before its last move if that move led to a discovery, or else NULL. */
static const struct belief *belief_before(const struct search_state *state)
{
    const struct explorer *explorer = state->search->working;
    int moves = search_state_moves(state);
    bool is_surprised = moves > 0 && explorer_discoveries_by(explorer, moves) >
                                         explorer_discoveries_by(explorer, moves - 1);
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
               ? notation_value(search->notation, wave_number(&belief->repair.wave, cell))
               : NO_NUMBER;
}

/* Known walls get a zeroed state, and are drawn as walls. The wave passes through unseen walls. */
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
    TEXT_FORMAT(narration->code[LINE_LOOK], "look around; assume that unseen cells are floor");
    TEXT_FORMAT(narration->code[LINE_FLOOD], "if the map was wrong, send a new wave from B");
    TEXT_FORMAT(narration->code[LINE_MOVE], "step to a lower number; repeat until at B");
    TEXT_FORMAT(narration->code[LINE_GIVE_UP], "if this cell has no number, there is no path");
}

static void tell_move(struct narration *narration, const struct search_state *state)
{
    const struct search *search = state->search;
    const struct explorer *explorer = search->working;
    const path_t *trail = &search->trail.cells;
    int cell = space_index(&search->space, trail->items[state->step]);
    int news = explorer_discoveries_by(explorer, state->step) -
               explorer_discoveries_by(explorer, state->step - 1);
    int was = number_in(belief_before(state), search, cell);
    int is = number_in(explorer_belief(search, state->step, 0), search, cell);
    TEXT_FORMAT(narration->progress, "move %d of %d", state->step, path_steps(trail));
    narration_light(narration, news > 0 ? LINE_FLOOD : LINE_MOVE);
    if (point_equal(trail->items[state->step], search->goal)) {
        NARRATE(narration, "%s", search->verdict);
        return;
    }
    if (news == 0) {
        NARRATE(narration, "The robot goes %s to the %d, and sees no new wall.",
                direction_name(path_direction(trail, state->step - 1)), is);
        return;
    }
    NARRATE(narration, "The robot corrects %d cell%s of its map.", news, text_plural(news));
    if (is == NO_NUMBER)
        NARRATE(narration, " The new wave does not reach it.");
    else if (is == was)
        NARRATE(narration, " Its cell keeps the number %d.", is);
    else
        NARRATE(narration, " Its cell changes from %d to %d.", was, is);
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    TEXT_FORMAT(narration->heading, "The explorer");
    narration->legend = legend;
    if (search_state_is_stuck(state)) {
        narration_light(narration, LINE_GIVE_UP);
        TEXT_FORMAT(narration->progress, "no path");
        NARRATE(narration,
                "The walls that the robot has seen cut it off from B, so there is no path.");
    } else if (state->phase == PHASE_WANDER) {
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
                !space_is_free(&state->search->space, cell)
                    ? "is a wall that the robot has not seen"
                : has_seen(state, cell) ? "has been seen"
                                        : "has not been seen, so it counts as floor");
    if (number == NO_NUMBER)
        TEXT_APPEND(narration->cell, ". The robot's wave cannot reach it.");
    else
        TEXT_APPEND(narration->cell, ". The robot's wave gives it %d.", number);
}

const struct algorithm explorer_algorithm = {
    .name = "explorer",
    .title = "the explorer",
    .label = "Explorer",
    .help = "Has no map, and plans again whenever it finds a wall",
    .narrator.invitation = "start the robot without a map",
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
