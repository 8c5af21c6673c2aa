#include "agents/problem.h"

#include "agents/roster.h"
#include "search/wave/flood.h"

static void link_vertices(struct problem *problem, const int *vertex_of)
{
    const struct space *space = &problem->space;
    for (int cell = 0; cell < space->size; cell++) {
        if (!space_is_free(space, cell))
            continue;
        struct vertex *vertex = &problem->vertices[vertex_of[cell]];
        for (enum direction way = NORTH; way < space->directions; way++)
            if (space_allows(space, cell, way))
                vertex->near[vertex->degree++] = vertex_of[space_neighbour(space, cell, way)];
        vertex->near[vertex->degree] = vertex_of[cell];
        problem->cells[vertex_of[cell]] = cell;
    }
}

static bool make_graph(struct problem *problem, const struct room *room, struct budget *budget)
{
    const struct space *space = &problem->space;
    int *vertex_of = budget_allocate(budget, space->size, sizeof(int));
    for (int cell = 0; vertex_of && cell < space->size; cell++)
        vertex_of[cell] = space_is_free(space, cell) ? problem->vertex_count++ : NO_VERTEX;

    problem->distances =
        budget_allocate(budget, problem->vertex_count, (size_t)problem->agents * sizeof(uint16_t));
    problem->vertices = budget_allocate(budget, problem->vertex_count, sizeof(struct vertex));
    problem->cells = budget_allocate(budget, problem->vertex_count, sizeof(int));
    problem->starts = budget_allocate(budget, problem->agents, sizeof(int));
    problem->goals = budget_allocate(budget, problem->agents, sizeof(int));
    bool made = vertex_of && !budget->lacks_memory;
    if (made)
        link_vertices(problem, vertex_of);
    for (int i = 0; made && i < problem->agents; i++) {
        problem->starts[i] = vertex_of[space_index(space, room->agents.items[i].start)];
        problem->goals[i] = vertex_of[space_index(space, room->agents.items[i].goal)];
    }
    free(vertex_of);
    return made;
}

static bool measure_distances(struct problem *problem, const struct room *room, int agent,
                              struct budget *budget)
{
    const struct space *space = &problem->space;
    struct agent_task task = room->agents.items[agent];
    uint16_t *distances = &problem->distances[(size_t)agent * (size_t)problem->vertex_count];
    struct wave wave;
    int goal = problem->goals[agent] == NO_VERTEX ? NO_CELL : problem->cells[problem->goals[agent]];
    bool spread = wave_flood_fast(&wave, space, goal, NO_CELL, KEEP_VALUES);
    for (int vertex = 0; spread && vertex < problem->vertex_count; vertex++) {
        int steps = wave_number(&wave, problem->cells[vertex]) - WAVE_GOAL;
        distances[vertex] = (uint16_t)(steps < 0 ? FAR : min(steps, FAR));
    }
    int start = space_index(space, task.start);
    int shortest = spread ? wave_number(&wave, start) - WAVE_GOAL : 0;
    wave_free(&wave);
    /* A path too long for a 16-bit distance is reported as a lack of memory. */
    if (!budget_got_memory(budget, spread && shortest < FAR))
        return false;
    if (!roster_check_reach(space, room->notation, task, agent, shortest >= 0,
                            &problem->unreachable))
        return false;
    problem->lower_bound += shortest;
    return budget_spend(budget, problem->vertex_count / 4);
}

bool problem_init(struct problem *problem, const struct room *room, struct budget *budget)
{
    struct rules rules = room_agent_rules(room);
    *problem = (struct problem){.agents = room->agents.count};
    if (!budget_got_memory(budget, space_init(&problem->space, &room->grid, &rules)))
        return false;
    bool made = make_graph(problem, room, budget);
    for (int agent = 0; made && agent < problem->agents; agent++)
        made = measure_distances(problem, room, agent, budget);
    return made;
}

void problem_free(struct problem *problem)
{
    space_free(&problem->space);
    free(problem->vertices);
    free(problem->cells);
    free(problem->starts);
    free(problem->goals);
    free(problem->distances);
}
