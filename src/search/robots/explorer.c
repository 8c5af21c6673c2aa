#include "search/robots/explorer.h"

#include <string.h>

#include "search/robots/footsteps.h"

/* The same room and rules, with nothing in it. False when memory runs out. */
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

/* The room as it really is at each moment, since the user may build in it on the way. */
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

/* A wall on the robot's own cell waits until it has left. */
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

/* Its neighbours it can feel. Further off, even two walls that meet at a corner hide a cell. */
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

/* Writes what is in sight into its map. True if any of that is a surprise. */
static bool look_around(struct footsteps *robot, const struct space *world, struct belief *belief)
{
    const struct space *believed = &belief->space;
    struct search *search = robot->search;
    struct explorer *explorer = search->working;
    struct point from = space_point(world, robot->cell);
    int sight = search->tuning.sight;
    int moves = path_steps(&search->trail.cells);
    int before = explorer->surprises.count;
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
            struct surprise surprise = {moves, cell, believed->ground[cell], world->ground[cell]};
            robot->has_failed |= !ARRAY_PUSH(&explorer->surprises, surprise);
            believe(belief, cell, surprise.seen);
        }
    }
    return explorer->surprises.count > before;
}

/* The algorithm. */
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

/* Sets its steps against those of a robot that knew the map. */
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

bool explorer_run(struct search *search, enum keep keep)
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

int explorer_surprises_by(const struct explorer *explorer, int moves)
{
    int low = 0;
    for (int high = explorer->surprises.count; low < high;) {
        int middle = (low + high) / 2;
        if (explorer->surprises.items[middle].move <= moves)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct belief *explorer_belief(const struct search *search, int moves, int slot)
{
    struct explorer *explorer = search->working;
    struct belief *belief = &explorer->shown[slot];
    const struct surprise *surprises = explorer->surprises.items;
    int wanted = explorer_surprises_by(explorer, moves);
    if (belief->space.ground && belief->surprises == wanted)
        return belief;
    if (!belief->space.ground && !init_empty(&belief->space, &search->space))
        return NULL;
    for (int i = belief->surprises; i < wanted; i++)
        believe(belief, surprises[i].cell, surprises[i].seen);
    for (int i = belief->surprises - 1; i >= wanted; i--)
        believe(belief, surprises[i].cell, surprises[i].believed);
    belief->surprises = wanted;
    if (repair_update(&belief->repair, &belief->space, space_index(&search->space, search->goal),
                      NO_CELL, KEEP_STEPS))
        return belief;
    forget(belief);
    return NULL;
}

void explorer_free(void *working)
{
    struct explorer *explorer = working;
    free(explorer->seen_after);
    ARRAY_FREE(&explorer->surprises);
    forget(&explorer->shown[0]);
    forget(&explorer->shown[1]);
}
