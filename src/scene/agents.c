#include "scene/agents.h"

#include <stdlib.h>

#include "base/text.h"

struct ink agent_ink(enum role role, int agent)
{
    /* A multiple of the number of agent colours, so that wrapping keeps the colours in order. */
    enum {
        SHADES = 252
    };
    return SHADED_INK(role, agent % SHADES);
}

struct pen agent_pen(int agent)
{
    return (struct pen){ROLE_AGENT, true, agent_ink(ROLE_AGENT, agent).shade};
}

void scene_add_goal(const struct scene *scene, struct point at, int agent)
{
    scene->goal(scene, at, agent_ink(ROLE_AGENT_GOAL, agent), agent + 1);
}

void scene_add_exit(const struct scene *scene, struct point at)
{
    scene->mark(scene, at, tile_of_text(ROLE_EXIT, "◎", NO_NUMBER));
}

void scene_add_agent(const struct scene *scene, struct point from, struct point to, double fraction,
                     int agent, bool crashed)
{
    char number[16];
    TEXT_FORMAT(number, "%d", agent + 1);
    struct tile tile = {agent_ink(ROLE_AGENT, agent), BOLD_PEN(ROLE_PLAIN), number,
                        .number = NO_NUMBER};
    scene->token(scene, from, to, fraction,
                 crashed ? tile_of_text(ROLE_CRASH, "×", agent + 1) : tile);
}

void scene_add_waiting(const struct scene *scene, struct point at, int agent, struct point blocker)
{
    /* The nearest of the eight directions: an axis is dropped if it is under half of the other. */
    struct point away = point_subtract(blocker, at);
    struct point step = {2 * abs(away.x) > abs(away.y) ? clamp(away.x, -1, 1) : 0,
                         2 * abs(away.y) > abs(away.x) ? clamp(away.y, -1, 1) : 0};
    const char *arrow =
        point_equal(at, blocker) ? "" : scene_arrow(direction_between(at, point_add(at, step)));
    char label[16];
    TEXT_FORMAT(label, "%d%s", agent + 1, arrow);
    scene->token(scene, at, at, 1,
                 (struct tile){agent_ink(ROLE_WAITING, agent), BOLD_PEN(ROLE_PLAIN), label,
                               NO_NUMBER, .remark = "waits"});
}

void scene_add_tick(const struct scene *scene, struct point at, int tick, int agent)
{
    struct pen pen = {ROLE_TICK, true, agent_ink(ROLE_TICK, agent).shade};
    scene->label(scene, at,
                 (struct tile){.pen = pen, .symbol = "t", .number = tick, .is_prefix = true});
}

void scene_add_tasks(const struct scene *scene, const struct agent_task *tasks, int count,
                     int first_agent)
{
    for (int i = 0; i < count; i++)
        scene_add_goal(scene, tasks[i].goal, first_agent + i);
    for (int i = 0; i < count; i++)
        scene_add_agent(scene, tasks[i].start, tasks[i].start, 0, first_agent + i, false);
}

static struct tile floor_at(const void *context, struct point at)
{
    const struct room *room = context;
    enum cell cell = grid_get(&room->grid, at);
    return tile_of_ground(at, cell_is_terrain(cell) ? CELL_FLOOR : cell);
}

void scene_add_floor(struct scene *scene, const struct room *room)
{
    scene->tiles(scene, floor_at, room, text_digit_count(room->agents.count));
}

/* A fast agent's path skips cells, so scene->path cannot draw it. */
void scene_add_plan(const struct scene *scene, const struct room *room,
                    const struct solution *solution, int tick, bool leave)
{
    int count = solution->paths.count;
    for (int agent = 0; agent < count && count <= MOST_PLANS_SHOWN && !room->crowd.roam; agent++) {
        const path_t *path = &solution->paths.items[agent];
        if (tick < path_steps(path) && speed_cells_per_tick(room->agents.items[agent].speed) == 1)
            scene->path(scene, &path->items[tick], path->count - tick, agent_ink(ROLE_PLAN, agent));
    }
    for (int agent = 0; agent < count && !room->crowd.roam; agent++) {
        if (leave)
            scene_add_exit(scene, room->agents.items[agent].goal);
        else if (scene->detail >= DETAIL_NUMBERS || count <= MOST_PLANS_SHOWN)
            scene_add_goal(scene, room->agents.items[agent].goal, agent);
    }
    for (int agent = 0; agent < count; agent++)
        if (!leave || tick < solution->paths.items[agent].count)
            scene_add_agent(scene, solution_at(solution, agent, tick - 1),
                            solution_at(solution, agent, tick), scene->glide, agent, false);
}

void scene_add_any_way(const struct scene *scene, const struct grid *grid, const path_t *path,
                       int first, struct ink ink)
{
    const struct point *cells = path->items;
    for (int end; first < path->count - 1; first = end) {
        for (end = first + 1; end < path->count && grid_contains(grid, cells[first]) &&
                              grid_contains(grid, cells[end]) &&
                              line_length(cells[end - 1], cells[end]) <= 1;)
            end++;
        if (grid_contains(grid, cells[first]))
            scene->path(scene, &cells[first], end - first, ink);
    }
}
