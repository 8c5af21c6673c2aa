#include "mouse/mouse.h"

#include "search/wave/flood.h"

enum {
    EIGHTHS = 8,
    RESET_PENALTY = 15,
    SCORE_WITHOUT_GOAL = 2000,
};

static struct point start_of(const struct grid *maze)
{
    return maze_cell(maze, (struct point){0, 0});
}

struct rect mouse_goal(const struct room *maze)
{
    struct rect middle = maze_goal(&maze->grid);
    bool is_square = point_is_placed(maze->goal) && maze->goal.x % 2 == 1 && maze->goal.y % 2 == 1;
    if (is_square && rect_area(maze->goal_area) > 1 && rect_contains(maze->goal_area, maze->goal))
        return maze->goal_area;
    return is_square && !rect_contains(middle, maze->goal) ? rect_at(maze->goal) : middle;
}

struct mouse mouse_in(const struct grid *maze, struct rect goal)
{
    return (struct mouse){maze, goal, .at = start_of(maze)};
}

enum direction mouse_direction(int heading)
{
    heading = (heading % EIGHTHS + EIGHTHS) % EIGHTHS;
    return (enum direction)(heading / 2 + (heading % 2 ? NORTH_EAST : NORTH));
}

/*
 * Counts the free half steps in a direction, up to `most`. Corner posts count as walls, so a
 * diagonal move is blocked from the middle of a square, but can go from edge to edge.
 */
static int free_steps(const struct mouse *mouse, int heading, int most)
{
    struct rect inside = rect_inset(grid_bounds(mouse->maze), 1, 1);
    struct point step = direction_step(mouse_direction(heading));
    int steps = 0;
    for (struct point at = point_add(mouse->at, step);
         steps < most && rect_contains(inside, at) &&
         !cell_blocks(grid_get(mouse->maze, at), &(struct rules){0});
         at = point_add(at, step))
        steps++;
    return steps;
}

bool mouse_senses_wall(const struct mouse *mouse, int eighths, int half_steps)
{
    half_steps = max(1, half_steps);
    return free_steps(mouse, mouse->heading + eighths, half_steps) < half_steps;
}

static void count(struct mouse *mouse, struct odometer more)
{
    struct odometer *odometers[] = {&mouse->total, &mouse->run};
    for (int i = 0; i <= mouse->is_on_run; i++) {
        odometers[i]->distance += more.distance;
        odometers[i]->effective += more.effective;
        odometers[i]->turns += more.turns;
    }
}

static double effort_of(struct odometer odometer)
{
    return odometer.turns + odometer.effective;
}

void mouse_turn(struct mouse *mouse, int eighths)
{
    mouse->heading = (mouse->heading + eighths + EIGHTHS) % EIGHTHS;
    mouse->has_crashed = false;
    mouse->motions++;
    count(mouse, (struct odometer){.turns = 1});
}

static void begin_run(struct mouse *mouse)
{
    mouse->is_on_run = true;
    mouse->run = (struct odometer){0};
    count(mouse, (struct odometer){.effective = mouse->owes_penalty ? RESET_PENALTY : 0});
    mouse->owes_penalty = false;
}

static void end_run(struct mouse *mouse)
{
    if (!mouse->has_arrived)
        mouse->first_arrival = mouse->total;
    if (!mouse->has_arrived || effort_of(mouse->run) < effort_of(mouse->best_run))
        mouse->best_run = mouse->run;
    mouse->has_arrived = true;
    mouse->is_on_run = false;
}

bool mouse_move(struct mouse *mouse, int half_steps)
{
    struct point step = direction_step(mouse_direction(mouse->heading));
    int steps = free_steps(mouse, mouse->heading, half_steps);
    mouse->has_crashed = steps < max(1, half_steps);
    mouse->crashes += mouse->has_crashed;
    mouse->motions++;
    if (steps == 0)
        return false;

    if (point_equal(mouse->at, start_of(mouse->maze)))
        begin_run(mouse);
    mouse->at = point_add(mouse->at, (struct point){steps * step.x, steps * step.y});
    count(mouse, (struct odometer){steps, steps > 2 ? steps / 2.0 + 1 : steps, 0});
    if (mouse->is_on_run && rect_contains(mouse->goal, mouse->at))
        end_run(mouse);
    if (point_equal(mouse->at, start_of(mouse->maze)))
        mouse->is_on_run = false;
    return !mouse->has_crashed;
}

void mouse_reset(struct mouse *mouse)
{
    mouse->at = start_of(mouse->maze);
    mouse->heading = 0;
    mouse->is_on_run = mouse->has_crashed = false;
    mouse->owes_penalty = true;
    mouse->motions++;
}

double mouse_score(const struct mouse *mouse)
{
    return mouse->has_arrived ? effort_of(mouse->best_run) + effort_of(mouse->total) / 10
                              : SCORE_WITHOUT_GOAL;
}

bool mouse_find_shortest(const struct grid *maze, struct rect goal, int *squares)
{
    struct space space;
    struct wave wave = {0};
    bool spread =
        space_init(&space, maze, &(struct rules){.moves = MOVES_4}) &&
        wave_flood(&wave, &space, space_index(&space, start_of(maze)), NO_CELL, KEEP_VALUES);
    *squares = -1;
    for (struct point at = rect_corner(goal); spread && at.y < goal.y + goal.height; at.y += 2) {
        for (at.x = goal.x; at.x < goal.x + goal.width; at.x += 2) {
            int cell = space_index(&space, at);
            int distance = (wave_number(&wave, cell) - WAVE_GOAL) / 2;
            if (wave_reached(&wave, cell) && (*squares < 0 || distance < *squares))
                *squares = distance;
        }
    }
    wave_free(&wave);
    space_free(&space);
    return spread;
}
