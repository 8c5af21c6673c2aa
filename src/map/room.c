#include "map/room.h"

#include <string.h>

#include "base/scan.h"

const char *const speed_words[] = {[SPEED_1] = "1",      [SPEED_2] = "2",       [SPEED_3] = "3",
                                   [SPEED_HALF] = "1/2", [SPEED_THIRD] = "1/3", NULL};

bool speed_parse(const char *text, enum speed *speed, struct error *error)
{
    static const struct setting as_setting = {.kind = SETTING_CHOICE, .choices = speed_words};
    return setting_parse(&as_setting, speed, text, error);
}

bool agent_task_parse(const char *text, struct agent_task *task, struct error *error)
{
    const char *at = text;
    *task = (struct agent_task){.speed = SPEED_1};
    if (!scan_point(&at, &task->start) || !scan_point(&at, &task->goal))
        return FAIL(error, "expected a start and a goal, such as 0,4 9,4, not '%s'", text);
    return scan_end(at) || speed_parse(at + strspn(at, " \t"), &task->speed, error) ||
           FAIL_WITHIN(error, "speed: ");
}

struct room room_blank(void)
{
    return (struct room){
        .start = NOWHERE,
        .goal = NOWHERE,
        .arm = {.step = 5, .base = NOWHERE, .start = NOWHERE, .goal = NOWHERE},
        .tuning = {.weight = 1, .attraction = 1, .repulsion = 3, .sight = 3},
        .scheme = {.path_share = 20, .misunderstanding = 50},
        .crowd = {.moves = MOVES_4,
                  .depth = 30,
                  .soft_penalty = MOVE_COST,
                  .right_hand = true,
                  .cooperate = true,
                  .order = "random"},
        .drift = {.heading_degrees = 2, .distance_percent = 5},
        .seed = 1,
    };
}

void room_free(struct room *room)
{
    grid_free(&room->grid);
    ARRAY_FREE(&room->agents);
    *room = room_blank();
}

static struct point floor_near_middle(const struct grid *grid)
{
    struct point middle = {grid->width / 2, grid->height / 2};
    struct point best = grid_get(grid, middle) == CELL_FLOOR ? middle : NOWHERE;
    for (struct point at = {0, 0}; at.y < grid->height && !point_equal(best, middle); at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (grid_get(grid, at) == CELL_FLOOR &&
                (!point_is_placed(best) || line_length(at, middle) < line_length(best, middle)))
                best = at;
    return best;
}

bool room_settle_arm(struct room *room, struct error *error)
{
    struct arm *arm = &room->arm;
    if (text_equal(arm->links, "none"))
        arm->links[0] = '\0';
    if (!room_has_arm(room)) {
        arm->base = arm->start = arm->goal = NOWHERE;
        return true;
    }
    if (room->agents.count > 0 || room->stop_count > 0 || room->rules.smooth)
        return FAIL(error, "a room with an arm cannot also have %s",
                    room->agents.count > 0 ? "agents"
                    : room->stop_count > 0 ? "stops"
                                           : "a smoothed path");
    room->start = room->goal = NOWHERE;
    if (!point_is_placed(arm->base) && room->grid.cells)
        arm->base = floor_near_middle(&room->grid);
    return true;
}

static bool check_end(const struct grid *grid, enum unknown_rule unknown, struct notation notation,
                      struct point at, const char *name, struct error *error)
{
    struct point written = notation_name(notation, grid->height, at);
    return grid_check_standing(grid, notation, at, name, error) &&
           (grid_get(grid, at) != CELL_UNKNOWN || unknown == UNKNOWN_IS_FREE ||
            FAIL(error,
                 "%s at (%d,%d) is on an unknown cell; set unknown cells to be free (--unknown "
                 "free)",
                 name, written.x, written.y));
}

bool grid_check_ends(const struct grid *grid, enum unknown_rule unknown, struct notation notation,
                     struct named_cell start, struct named_cell goal, struct error *error)
{
    if (!point_is_placed(start.at) && !point_is_placed(goal.at))
        return FAIL(error, "%s and %s are missing", start.name, goal.name);
    if (!point_is_placed(start.at) || !point_is_placed(goal.at))
        return FAIL(error, "%s is missing", point_is_placed(start.at) ? goal.name : start.name);
    return check_end(grid, unknown, notation, start.at, start.name, error) &&
           check_end(grid, unknown, notation, goal.at, goal.name, error);
}

bool room_check_ends(const struct grid *grid, enum unknown_rule unknown, struct point start,
                     struct point goal, struct error *error)
{
    return grid_check_ends(grid, unknown, USUAL_NOTATION, (struct named_cell){start, "A"},
                           (struct named_cell){goal, "B"}, error);
}

struct rules room_rules(const struct room *room)
{
    struct rules rules = room->rules;
    rules.reach = world_is_known(&room->world) ? rules.radius / room->world.resolution : 0;
    /* A diagonal step is as far from the walls as the nearest of the four cells around it. */
    if (rules.reach > 0)
        rules.corners = CORNERS_AVOID;
    return rules;
}

struct rules room_agent_rules(const struct room *room)
{
    struct rules rules = room_rules(room);
    rules.moves = room->crowd.moves;
    return rules;
}

bool room_add_agent(struct room *room, struct agent_task task, struct error *error)
{
    if (room->agents.count == ROOM_MOST_AGENTS)
        return FAIL(error, "a room holds at most %d agents", ROOM_MOST_AGENTS);
    task.id = ++room->last_agent_id;
    return ARRAY_PUSH(&room->agents, task) || FAIL_NO_MEMORY(error);
}

void room_remove_agent(struct room *room, int index)
{
    struct agent_task *gap = &room->agents.items[index];
    memmove(gap, gap + 1, (size_t)(--room->agents.count - index) * sizeof *gap);
}

bool room_add_stop(struct room *room, struct point cell, struct error *error)
{
    if (room->stop_count == ROOM_MOST_STOPS)
        return FAIL(error, "a room has at most %d stops", ROOM_MOST_STOPS);
    if (!grid_check_standing(&room->grid, USUAL_NOTATION, cell, "the stop", error))
        return false;
    room->stops[room->stop_count++] = cell;
    return true;
}

void room_remove_stop(struct room *room, int index)
{
    struct point *gap = &room->stops[index];
    memmove(gap, gap + 1, (size_t)(--room->stop_count - index) * sizeof *gap);
}

int room_stop_at(const struct room *room, struct point cell)
{
    int index = room->stop_count - 1;
    while (index >= 0 && !point_equal(room->stops[index], cell))
        index--;
    return index;
}

struct room room_without_agents(const struct room *room)
{
    struct room copy = *room;
    memset(&copy.agents, 0, sizeof copy.agents);
    return copy;
}

bool room_copy_details(struct room *copy, const struct room *room)
{
    *copy = room_without_agents(room);
    copy->grid = (struct grid){0};
    return ARRAY_COPY(&copy->agents, &room->agents);
}

struct point room_end(const struct room *room, int index)
{
    if (index < 2)
        return index == 0 ? room->start : room->goal;
    if (room_has_arm(room))
        return room->arm.base;
    if (index / 2 > room->agents.count)
        return room->stops[index - 2 - 2 * room->agents.count];
    const struct agent_task *task = &room->agents.items[index / 2 - 1];
    return index % 2 == 0 ? task->start : task->goal;
}

void room_set_end(struct room *room, int index, struct point cell)
{
    if (index < 2)
        *(index == 0 ? &room->start : &room->goal) = cell;
    else if (room_has_arm(room))
        room->arm.base = cell;
    else if (index / 2 > room->agents.count)
        room->stops[index - 2 - 2 * room->agents.count] = cell;
    else if (index % 2 == 0)
        room->agents.items[index / 2 - 1].start = cell;
    else
        room->agents.items[index / 2 - 1].goal = cell;
}

bool room_is_occupied(const struct room *room, struct rect cells)
{
    for (int i = 0; i < room_end_count(room); i++)
        if (rect_contains(cells, room_end(room, i)))
            return true;
    return false;
}
