#include "agents/roster.h"

#include "base/progress.h"
#include "base/scan.h"
#include "base/text.h"
#include "search/generate/region.h"
#include "search/narration.h"

static bool check_end(const struct room *room, struct point at, const char *end, int index,
                      struct error *error)
{
    char what[64];
    TEXT_FORMAT(what, "the %s of agent %d", end, index + 1);
    return grid_check_standing(&room->grid, room->notation, at, what, error);
}

bool roster_check_task(const struct room *room, struct agent_task task, int index, int others,
                       struct error *error)
{
    if (!check_end(room, task.start, "start", index, error) ||
        !check_end(room, task.goal, "goal", index, error))
        return false;
    for (int i = 0; i < others; i++) {
        const struct agent_task *other = &room->agents.items[i];
        bool start = point_equal(other->start, task.start);
        struct point at = start ? task.start : task.goal;
        if (i != index && (start || (!room->crowd.leave && point_equal(other->goal, task.goal))))
            return FAIL(error, "agents %d and %d share the %s " CELL_FORMAT "%s", min(i, index) + 1,
                        max(i, index) + 1, start ? "start" : "goal", ROOM_NAME(room, at),
                        start ? "" : ", which only agents that leave on arrival may do (--leave)");
    }
    return true;
}

bool roster_check_all(const struct room *room, struct error *error)
{
    for (int i = 0; i < room->agents.count; i++)
        if (!roster_check_task(room, room->agents.items[i], i, i, error))
            return false;
    return true;
}

bool roster_check_reach(const struct space *space, struct notation notation, struct agent_task task,
                        int index, bool reached, struct error *error)
{
    bool start_covered = !space_can_stand(space, task.start);
    struct point at = start_covered ? task.start : task.goal;
    if (start_covered || !space_can_stand(space, task.goal))
        return FAIL(error, "%s covers the %s of agent %d at %s",
                    space->ground[space_index(space, at)] == GROUND_MARGIN ? "the margin"
                                                                           : "an obstacle",
                    start_covered ? "start" : "goal", index + 1,
                    notation_text(notation, space->height, at).text);
    return reached || FAIL(error, "the goal %s of agent %d is unreachable from its start %s",
                           notation_text(notation, space->height, at).text, index + 1,
                           notation_text(notation, space->height, task.start).text);
}

/* Moves `count` random cells that are no agent's start (or goal) to the front of the list. */
static int draw_cells(const struct room *room, const struct space *space, cells_t *cells, int count,
                      bool goals, struct rng *rng)
{
    /* In a huge room, shuffling only as many cells as are needed saves seconds. */
    enum {
        MOST_SHUFFLED = 1 << 22
    };
    int drawn = 0;
    if (cells->count <= MOST_SHUFFLED)
        rng_shuffle(rng, cells->items, cells->count);
    for (int i = 0; i < cells->count && drawn < count; i++) {
        if (cells->count > MOST_SHUFFLED) {
            int *chosen = &cells->items[rng_between(rng, i, cells->count - 1)];
            int cell = *chosen;
            *chosen = cells->items[i];
            cells->items[i] = cell;
        }
        struct point at = space_point(space, cells->items[i]);
        bool taken = false;
        for (int j = 0; j < room->agents.count; j++)
            taken |=
                point_equal(at, goals ? room->agents.items[j].goal : room->agents.items[j].start);
        if (!taken)
            cells->items[drawn++] = cells->items[i];
    }
    return drawn;
}

static bool add_agents(struct room *room, const struct space *space, cells_t *starts,
                       cells_t *goals, int count, struct rng *rng, struct error *error)
{
    int fitting = draw_cells(room, space, starts, count, false, rng);
    bool has_exit = room->crowd.leave && point_is_placed(room->goal);
    if (!has_exit)
        fitting = min(fitting, draw_cells(room, space, goals, count, true, rng));
    if (fitting < count)
        return FAIL(error, "there is space for only %d more agent%s, not %d", fitting,
                    text_plural(fitting), count);

    int before = room->agents.count;
    for (int i = 0; i < min(count, starts->count); i++) {
        struct agent_task task = {space_point(space, starts->items[i]),
                                  .goal =
                                      has_exit ? room->goal : space_point(space, goals->items[i])};
        if (!room_add_agent(room, task, error)) {
            room->agents.count = before;
            return false;
        }
    }
    return true;
}

/* Blocks every cell outside the area, so that each agent has a path that stays inside it. */
static void fence_in(struct space *space, struct rect area)
{
    for (struct point at = {0, 0}; at.y < space->height; at.y++)
        for (at.x = 0; at.x < space->width; at.x++)
            if (!rect_contains(area, at))
                space->ground[space_index(space, at)] = GROUND_WALL;
}

bool roster_scatter_in(struct room *room, struct rect area, int count, struct rng *rng,
                       struct error *error)
{
    struct space space;
    struct rules rules = room_agent_rules(room);
    cells_t starts = {0};
    cells_t goals = {0};
    bool listed = space_init(&space, &room->grid, &rules);
    if (listed && (area.width < space.width || area.height < space.height))
        fence_in(&space, area);
    listed = listed && region_largest(&space, &starts) && ARRAY_COPY(&goals, &starts);
    bool added = listed ? add_agents(room, &space, &starts, &goals, count, rng, error)
                        : FAIL_UNFINISHED(error);
    ARRAY_FREE(&starts);
    ARRAY_FREE(&goals);
    space_free(&space);
    return added;
}

void roster_list_order(const struct crowd_rules *rules, int agents, int *order)
{
    const char *at = rules->order;
    int count = 0;
    for (int number; scan_number(&at, &number); at += *at == ',')
        if (number <= agents)
            order[count++] = number - 1;
    for (int agent = 0, named = count; agent < agents; agent++) {
        bool is_named = false;
        for (int i = 0; i < named; i++)
            is_named |= order[i] == agent;
        if (!is_named)
            order[count++] = agent;
    }
}
