#include "teach/check/assignment.h"

#include "agents/lacam/fleet.h"
#include "agents/roster.h"
#include "search/algorithm.h"

enum {
    LARGEST_SIDE = 1024
};

const char *const task_words[] = {"wave", "path", "cheapest", "agents", NULL};

void rooms_free(rooms_t *rooms)
{
    for (int i = 0; i < rooms->count; i++)
        room_free(&rooms->items[i]);
    ARRAY_FREE(rooms);
}

struct rules assignment_rules(const struct assignment *assignment, const struct room *room)
{
    return assignment->task == TASK_AGENTS ? room_agent_rules(room) : room->rules;
}

bool assignment_takes_any_path(const struct assignment *assignment, const struct room *room)
{
    const char *name = algorithm_name(assignment->algorithm);
    enum heuristic heuristic = room->tuning.heuristic;
    bool overestimates = room->tuning.weight > 1 ||
                         (room->rules.moves == MOVES_8 &&
                          (heuristic == HEURISTIC_MANHATTAN ||
                           (heuristic == HEURISTIC_EUCLIDEAN && assignment->task == TASK_PATH)));
    return text_equal(name, "dfs") || text_equal(name, "greedy") ||
           (text_equal(name, "astar") && overestimates);
}

static bool check_ends(const struct assignment *assignment, const struct room *room,
                       struct error *error)
{
    struct rules rules = assignment_rules(assignment, room);
    struct space space;
    if (assignment->task == TASK_AGENTS
            ? !fleet_check_room(room, error) || !roster_check_all(room, error)
            : !room_check_ends(&room->grid, rules.unknown, room->start, room->goal, error))
        return false;
    if (!space_init(&space, &room->grid, &rules))
        return FAIL_NO_MEMORY(error);
    bool stand = true;
    for (int i = 0; stand && i < room_end_count(room); i++) {
        struct point end = room_end(room, i);
        stand = !point_is_placed(end) || space_can_stand(&space, end) ||
                FAIL(error, "the margin covers %d,%d, where a robot starts or ends",
                     ROOM_NAME(room, end));
    }
    space_free(&space);
    return stand;
}

static void simplify(const struct assignment *assignment, struct room *room)
{
    enum task task = assignment->task;
    for (size_t i = 0; i < grid_size(&room->grid); i++) {
        enum cell cell = room->grid.cells[i];
        if (cell_blocks(cell, &room->rules))
            room->grid.cells[i] = CELL_WALL;
        else if (task != TASK_CHEAPEST || !cell_is_terrain(cell))
            room->grid.cells[i] = CELL_FLOOR;
    }
    room->rules.algorithm = task == TASK_CHEAPEST ? algorithm_row("dijkstra") : ALGORITHM_WAVE;
    if (task == TASK_PATH && assignment->algorithm != ANY_ALGORITHM)
        TEXT_FORMAT(room->tuning.step_costs, "%s", room->rules.moves == MOVES_8 ? "1,1" : "");
    if (task == TASK_AGENTS)
        room->start = room->goal = NOWHERE;
    else
        room->agents.count = 0;
}

bool assignment_set_in(const struct assignment *assignment, const struct room *room,
                       struct room *copy, struct error *error)
{
    const struct grid *grid = &room->grid;
    *copy = room_blank();
    if (max(grid->width, grid->height) > LARGEST_SIDE)
        return FAIL(error, "a program is checked in at most %dx%d cells, not %dx%d", LARGEST_SIDE,
                    LARGEST_SIDE, grid->width, grid->height);
    if (room->stop_count > 0 || room->rules.radius > 0 || room->rules.smooth)
        return FAIL(error, "a program is not told of stops, a radius or smoothing");
    if (!room_copy_details(copy, room))
        return FAIL_NO_MEMORY(error);
    if (grid_init_from(&copy->grid, grid, grid->width, grid->height, error)) {
        simplify(assignment, copy);
        if (check_ends(assignment, copy, error))
            return true;
    }
    room_free(copy);
    return false;
}

static void write_ends(const struct room *room, struct point start, struct point goal, FILE *stream)
{
    fprintf(stream, "%d %d %d %d\n", ROOM_NAME(room, start), ROOM_NAME(room, goal));
}

char *assignment_input(const struct assignment *assignment, const struct room *room)
{
    const struct grid *grid = &room->grid;
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    fprintf(stream, "%d %d\n", grid->width, grid->height);
    if (assignment->task == TASK_AGENTS)
        fprintf(stream, "%d\n", room->agents.count);
    else
        write_ends(room, room->start, room->goal, stream);
    for (int i = 0; i < room->agents.count; i++)
        write_ends(room, room->agents.items[i].start, room->agents.items[i].goal, stream);
    for (int i = 0; i < grid->width * grid->height; i++) {
        putc('0' + grid->cells[i], stream);
        putc((i + 1) % grid->width == 0 ? '\n' : ' ', stream);
    }
    bool failed = ferror(stream);
    if (fclose(stream) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}
