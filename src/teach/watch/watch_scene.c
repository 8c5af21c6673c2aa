/* Draws and describes both answers at the current frame. */
#include "teach/watch/watch.h"

#include <ctype.h>
#include <math.h>

#include "scene/agents.h"

struct view {
    const struct watch *watch;
    const struct side *side;
};

static struct tile tile_at(const void *context, struct point at)
{
    const struct view *view = context;
    const struct test_case *test_case = &view->watch->test_case;
    const struct space *space = &test_case->costs.space;
    int cell = grid_index(&test_case->room.grid, at);
    int reached = view->side->frames[cell];
    int frame = watch_frame(view->watch);
    enum cell drawn = grid_get(&test_case->room.grid, at);
    struct tile ground = space_can_stand(space, at)
                             ? tile_of_ground(at, drawn)
                             : tile_of_obstacle(at, drawn, space->ground[space_index(space, at)]);
    if (reached == 0 || reached > frame)
        return ground;
    double value = view->side->values[cell];
    struct tile tile = {reached == frame
                            ? INK(ROLE_FRONTIER)
                            : wave_ink(255LL * reached / view->watch->base.last_frame, 0),
                        PEN_IF(ROLE_PLAIN, reached == frame), .number = NO_NUMBER};
    if (value >= 0 && value < INT_MAX) {
        tile.number = (int)lround(value);
        tile.rest = (float)(value - tile.number);
    }
    if (ground.fill.role == ROLE_TERRAIN)
        tile.under = ground.fill;
    return tile;
}

static struct tile tile_over(const struct view *view, struct point at, enum role role,
                             const char *symbol)
{
    struct tile under = tile_at(view, at);
    struct tile tile = tile_of_text(role, symbol, under.number);
    tile.rest = symbol ? 0 : under.rest;
    return tile;
}

static void add_search(const struct view *view, struct scene *scene)
{
    const struct watch *watch = view->watch;
    const struct room *room = &watch->test_case.room;
    const struct solution *paths = view->side->paths;
    bool has_path = paths->paths.count > 0 && watch_frame(watch) == watch->base.last_frame &&
                    (watch->test_case.assignment->task != TASK_WAVE ||
                     watch->test_case.reply.paths.paths.count > 0);
    scene->has_decimals =
        watch->test_case.assignment->task == TASK_CHEAPEST && room->rules.moves == MOVES_8;
    scene->tiles(scene, tile_at, view, max(2, text_digit_count(watch->base.last_frame / 8)));
    if (has_path) {
        const path_t *path = &paths->paths.items[0];
        scene_add_any_way(scene, &room->grid, path, 0, INK(ROLE_PATH));
        for (int i = 0; i < path->count && scene->detail > DETAIL_COLOUR; i++)
            if (rect_contains(scene->cells, path->items[i]))
                scene->label(scene, path->items[i],
                             tile_over(view, path->items[i], ROLE_PATH, NULL));
    }
    scene->mark(scene, room->start,
                tile_over(view, room->start, ROLE_START, notation_start(room->notation)));
    scene->mark(scene, room->goal,
                tile_over(view, room->goal, ROLE_GOAL, notation_goal(room->notation)));
    if (point_is_placed(watch->difference) && watch_frame(watch) >= watch->difference_frame) {
        struct tile tile = tile_over(view, watch->difference, ROLE_CRASH, NULL);
        tile.symbol = tile.number == NO_NUMBER || scene->detail < DETAIL_NUMBERS ? "×" : NULL;
        scene->mark(scene, watch->difference, tile);
    }
}

static void add_plan(const struct view *view, struct scene *scene)
{
    const struct test_case *test_case = &view->watch->test_case;
    const struct room *room = &test_case->room;
    const struct solution *paths = view->side->paths;
    struct rect bounds = grid_bounds(&room->grid);
    int tick = watch_frame(view->watch);
    bool is_at_fault =
        paths == &test_case->reply.paths && test_case->flaw == FLAW_PLAN && tick == test_case->step;
    scene_add_floor(scene, room);
    if (paths->paths.count != room->agents.count) {
        scene_add_tasks(scene, room->agents.items, room->agents.count, 0);
        return;
    }
    for (int agent = 0; agent < room->agents.count && room->agents.count <= MOST_PLANS_SHOWN;
         agent++)
        scene_add_any_way(scene, &room->grid, &paths->paths.items[agent], tick,
                          agent_ink(ROLE_PLAN, agent));
    for (int agent = 0; agent < room->agents.count; agent++)
        scene_add_goal(scene, room->agents.items[agent].goal, agent);
    for (int agent = 0; agent < room->agents.count; agent++)
        scene_add_agent(scene, rect_nearest(bounds, solution_at(paths, agent, tick - 1)),
                        rect_nearest(bounds, solution_at(paths, agent, tick)), scene->glide, agent,
                        is_at_fault && (agent == test_case->agents_at_odds[0] ||
                                        agent == test_case->agents_at_odds[1]));
}

void watch_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    struct view view = {watch_of(mode), &watch_of(mode)->sides[pane]};
    (mode->kind->shows_agents ? add_plan : add_search)(&view, scene);
}

static void tell_cell(const struct watch *watch, struct narration *narration, struct point cursor)
{
    static const char *const owners[] = {"yours", "ours"};
    if (watch->base.mode.kind->shows_agents || !grid_contains(&watch->test_case.room.grid, cursor))
        return;
    int cell = grid_index(&watch->test_case.room.grid, cursor);
    if (isnan(watch->sides[THEIRS].values[cell]) && isnan(watch->sides[OURS].values[cell]))
        return;
    TEXT_FORMAT(narration->cell, "At " CELL_FORMAT, CELL_NAME(narration, cursor));
    for (int i = 0; i < SIDES; i++) {
        const struct side *side = &watch->sides[i];
        TEXT_APPEND(narration->cell, ", %s%s ", i == OURS ? "and " : "", owners[i]);
        if (isnan(side->values[cell]))
            TEXT_APPEND(narration->cell, "has no number");
        else
            TEXT_APPEND(narration->cell, "has %g", round(100 * side->values[cell]) / 100);
    }
    TEXT_APPEND(narration->cell, ".");
}

static void describe_path(const struct test_case *test_case, const struct solution *paths,
                          struct narration *narration)
{
    double cost = distance_field_path(&test_case->costs, &paths->paths.items[0], paths->makespan);
    if (test_case->assignment->task == TASK_PATH)
        TEXT_FORMAT(narration->progress, "%.0f step%s", cost, text_plural((int)cost));
    else
        TEXT_FORMAT(narration->progress, "cost %.2f", cost);
}

static void narrate_pane(const struct mode *mode, int pane, struct narration *narration)
{
    const struct test_case *test_case = &watch_of(mode)->test_case;
    const struct solution *paths = watch_of(mode)->sides[pane].paths;
    enum task task = test_case->assignment->task;
    bool is_sound =
        pane == OURS || test_case->status == TEST_CASE_PASSED || test_case->flaw == FLAW_COSTS_MORE;
    TEXT_FORMAT(narration->heading, "%s", pane == OURS ? "ours" : "yours");
    if (!is_sound || task == TASK_WAVE)
        TEXT_FORMAT(narration->progress, "%s",
                    pane == OURS ? "" : test_case_status_words[test_case->status]);
    else if (paths->paths.count == 0)
        TEXT_FORMAT(narration->progress, "no path");
    else if (task == TASK_AGENTS)
        TEXT_FORMAT(narration->progress, "cost %ld", solution_totals(paths).cost);
    else
        describe_path(test_case, paths, narration);
}

void watch_narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    if (narration->is_for_pane) {
        narrate_pane(mode, narration->pane, narration);
        return;
    }
    static const struct legend_entry legend[] = {{{ROLE_WAVE, 200, 0}, "visited"},
                                                 {{ROLE_FRONTIER, 0, 0}, "new"},
                                                 {{ROLE_CRASH, 0, 0}, "differs"},
                                                 {{0}, NULL}};
    const struct watch *watch = watch_of(mode);
    const struct test_case *test_case = &watch->test_case;
    narration->legend = legend;
    TEXT_FORMAT(narration->heading, "Your program");
    TEXT_FORMAT(narration->progress, "%s %d of %d", mode->kind->shows_agents ? "tick" : "step",
                watch_frame(watch), watch->base.last_frame);
    if (test_case->status == TEST_CASE_PASSED)
        NARRATE(narration, "Its answer is right. Draw a wall, to try it in another room.");
    else
        NARRATE(narration, "%c%s.", toupper((unsigned char)test_case->fault.text[0]),
                test_case->fault.text + 1);
    narration->log = test_case->reply.log.items;
    narration->log_count = test_case->reply.log.count;
    TEXT_FORMAT(narration->list_heading, "Its log");
    TEXT_FORMAT(narration->list, "Whatever else it prints shows here.");
    tell_cell(watch, narration, cursor);
}
