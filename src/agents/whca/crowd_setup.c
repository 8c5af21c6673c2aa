/*
 * Builds a crowd for a room. After an edit, the new crowd carries on from the old one's state: each
 * agent keeps its place and its goal unless the edit changed them, and every agent replans.
 */
#include "agents/whca/crowd.h"

#include "agents/roster.h"
#include "agents/whca/moves.h"
#include "agents/whca/plans.h"
#include "base/scan.h"
#include "base/text.h"

enum {
    MOST_MEGABYTES = 2048
};

static bool check_memory(const struct crowd *crowd, int agents, struct error *error)
{
    size_t bytes = reservations_bytes(crowd->space.size, crowd->window) +
                   (size_t)agents * (size_t)crowd->space.size;
    if (bytes >> 20 <= MOST_MEGABYTES)
        return true;
    return FAIL(error,
                "%d agent%s at depth %d in a room of %dx%d would need %zu MB; the limit is %d",
                agents, text_plural(agents), crowd->rules.depth, crowd->space.width,
                crowd->space.height, bytes >> 20, MOST_MEGABYTES);
}

static bool allocate(struct crowd *crowd, int agents)
{
    struct crowd_state *state = &crowd->state;
    int poses = agents * (crowd->window + 1);
    bool has_agents = ARRAY_RESERVE(&state->agents, agents);
    bool has_plans = ARRAY_RESERVE(&state->plans, poses);
    bool has_queue = ARRAY_RESERVE(&crowd->queue, agents);
    bool has_search = space_time_init(&crowd->search);
    bool has_table = reservations_init(&crowd->table, crowd->space.size, crowd->window);
    state->agents.count = agents;
    state->plans.count = poses;
    crowd->distance_maps = calloc((size_t)agents + 1, sizeof *crowd->distance_maps);
    crowd->moves = moves_new(crowd);
    return has_agents && has_plans && has_queue && has_search && has_table &&
           crowd->distance_maps && crowd->moves;
}

/* The room may have been resized, which renumbers its cells. */
static struct point earlier_point(const struct crowd_state *earlier, int cell)
{
    return space_point(&(struct space){.stride = earlier->stride}, cell);
}

/* An agent that has been given another start counts as a new one. */
static const struct agent *find_earlier(const struct crowd_state *earlier, struct agent_task task)
{
    for (int i = 0; earlier && i < earlier->agents.count; i++)
        if (agent_task_is_same_agent(earlier->agents.items[i].task, task))
            return &earlier->agents.items[i];
    return NULL;
}

static bool is_vacant(const struct crowd *crowd, struct point at)
{
    return space_can_stand(&crowd->space, at) &&
           reservations_query(&crowd->table, space_index(&crowd->space, at), crowd->state.tick)
                   .agent == NOBODY;
}

/* Searches diamonds of growing size. NO_CELL if the whole room is taken. */
static int nearest_vacancy(const struct crowd *crowd, struct point wanted)
{
    const struct space *space = &crowd->space;
    wanted = rect_nearest((struct rect){0, 0, space->width, space->height}, wanted);
    for (int reach = 0; reach < space->width + space->height; reach++) {
        for (int dx = -reach; dx <= reach; dx++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                struct point at = {wanted.x + dx, wanted.y + sign * (reach - abs(dx))};
                if (is_vacant(crowd, at))
                    return space_index(space, at);
            }
        }
    }
    return NO_CELL;
}

static void settle_on(struct crowd *crowd, int index, int cell)
{
    struct agent *agent = crowd_agent(crowd, index);
    agent->pose = agent->previous = pose_at(cell);
    /* Without cooperation, agents may well be on top of each other. */
    if (crowd->rules.cooperate)
        reservations_claim(&crowd->table, cell, crowd->state.tick,
                           (struct claim){index, CLAIM_HARD});
}

/* Sets the agent up, and puts it back where it was if it can stay there. */
static void carry_over(struct crowd *crowd, int index, struct agent_task task,
                       const struct crowd_state *earlier)
{
    const struct agent *old = find_earlier(earlier, task);
    struct point goal = task.goal;
    if (old && crowd->rules.roam && point_equal(old->task.goal, task.goal) &&
        space_can_stand(&crowd->space, earlier_point(earlier, old->goal)))
        goal = earlier_point(earlier, old->goal);

    *crowd_agent(crowd, index) = (struct agent){
        .task = task,
        .goal = space_index(&crowd->space, goal),
        .distance = -1,
        .away = old ? old->away : 0,
        .moved = old && old->moved,
        .settled_tick =
            old && point_equal(old->task.goal, task.goal) ? old->settled_tick : crowd->state.tick,
        .pushed_by = NOBODY,
    };
    if (old && old->has_left && crowd->rules.leave && point_equal(old->task.goal, task.goal)) {
        struct agent *agent = crowd_agent(crowd, index);
        agent->pose = agent->previous = pose_at(agent->goal);
        agent->has_left = true;
    } else if (old) {
        struct point at = earlier_point(earlier, pose_cell(&old->pose));
        if (is_vacant(crowd, at))
            settle_on(crowd, index, space_index(&crowd->space, at));
    }
}

/* Places an agent that is new, was moved, or is under a new wall, on the nearest vacant cell. */
static bool find_place(struct crowd *crowd, int index, const struct crowd_state *earlier,
                       struct error *error)
{
    struct agent_task task = crowd_agent(crowd, index)->task;
    const struct agent *old = find_earlier(earlier, task);
    int cell =
        nearest_vacancy(crowd, old ? earlier_point(earlier, pose_cell(&old->pose)) : task.start);
    if (cell == NO_CELL)
        return FAIL(error, "there is no free cell left for agent %d", index + 1);
    settle_on(crowd, index, cell);
    return true;
}

static bool place_agents(struct crowd *crowd, const struct room *room,
                         const struct crowd_state *earlier, struct error *error)
{
    reservations_reset(&crowd->table, crowd->state.tick);
    for (int i = 0; i < room->agents.count; i++)
        carry_over(crowd, i, room->agents.items[i], earlier);
    for (int i = 0; i < room->agents.count; i++)
        if (crowd_agent(crowd, i)->pose.count == 0)
            if (!find_place(crowd, i, earlier, error))
                return false;
    for (int i = 0; i < room->agents.count; i++) {
        plan_restart(crowd, i);
        plan_leave_if_home(crowd, i);
    }
    return crowd_restore(crowd, &crowd->state);
}

/* Unless the rules name some agents, the order stays empty, and is drawn anew at each tick. */
static bool rank_agents(struct crowd *crowd, int agents)
{
    if (!scan_number(&(const char *){crowd->rules.order}, &(int){0}))
        return true;
    if (!ARRAY_RESERVE(&crowd->order, agents))
        return false;
    roster_list_order(&crowd->rules, agents, crowd->order.items);
    crowd->order.count = agents;
    return true;
}

static bool build(struct crowd *crowd, const struct room *room, const struct crowd_state *earlier,
                  struct error *error)
{
    struct rules rules = room_agent_rules(room);
    if (!space_init(&crowd->space, &room->grid, &rules))
        return FAIL_NO_MEMORY(error);
    crowd->state.stride = crowd->space.stride;
    if (!check_memory(crowd, room->agents.count, error))
        return false;
    if (!allocate(crowd, room->agents.count) || !rank_agents(crowd, room->agents.count))
        return FAIL_NO_MEMORY(error);
    return place_agents(crowd, room, earlier, error);
}

bool crowd_init(struct crowd *crowd, const struct room *room, const struct crowd_state *earlier,
                struct error *error)
{
    *crowd = (struct crowd){
        .rules = room->crowd,
        .seed = room->seed,
        .window = max(room->crowd.depth, speed_ticks_per_cell(SPEED_THIRD)),
        .state = {.rng = {(uint64_t)room->seed}, .progress = {.least_distance = LONG_MAX}},
    };
    crowd->rules.leave &= !crowd->rules.roam; /* roaming agents never finish, so never leave */
    if (earlier) {
        crowd->state.tick = earlier->tick;
        crowd->state.rng = earlier->rng;
        crowd->state.counts = earlier->counts;
    }
    if (build(crowd, room, earlier, error))
        return true;
    crowd_free(crowd);
    return false;
}

void crowd_free(struct crowd *crowd)
{
    for (int i = 0; crowd->distance_maps && i < crowd_size(crowd); i++)
        distance_map_free(&crowd->distance_maps[i]);
    free(crowd->distance_maps);
    moves_free(crowd->moves);
    space_time_free(&crowd->search);
    ARRAY_FREE(&crowd->queue);
    ARRAY_FREE(&crowd->order);
    reservations_free(&crowd->table);
    crowd_state_free(&crowd->state);
    space_free(&crowd->space);
    *crowd = (struct crowd){0};
}
