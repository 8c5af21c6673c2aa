#include "modes/crowd/crowd_player.h"

enum {
    ROAMING_HORIZON = 100
};

static void drop_wave(struct crowd_player *player)
{
    wave_free(&player->wave);
    player->wave_goal = NO_CELL;
}

static void drop_crowd(struct crowd_player *player)
{
    drop_wave(player);
    crowd_free(&player->crowd);
    player->has_crowd = false;
}

void crowd_player_free(struct mode *mode)
{
    struct crowd_player *player = crowd_player_of(mode);
    drop_crowd(player);
    history_free(&player->history);
    ARRAY_FREE(&player->departed);
    *player = (struct crowd_player){.mode = *mode};
}

static void require_memory(struct crowd_player *player, bool succeeded)
{
    if (!succeeded) {
        drop_crowd(player);
        error_no_memory(&player->failure);
    }
}

/* Builds a new crowd, resuming from `earlier` if given. That must not point into the old crowd. */
static void rebuild(struct crowd_player *player, const struct crowd_state *earlier)
{
    drop_crowd(player);
    player->revision = player->mode.context->changes->revision;
    player->has_crowd = crowd_init(&player->crowd, player->mode.context->room,
                                   earlier && earlier->tick > 0 ? earlier : NULL, &player->failure);
    if (player->has_crowd)
        history_record(&player->history, &player->crowd.state, player->revision);
    player->last_tick = player->crowd.state.tick;
}

/*
 * Returns true if a setting has changed that is meant for comparing whole runs. The crowd then
 * restarts from tick 0 and runs up to the same tick, instead of carrying on.
 */
static bool changes_the_past(const struct crowd *crowd, const struct room *room)
{
    return crowd->rules.cooperate != room->crowd.cooperate || crowd->seed != room->seed ||
           crowd->rules.leave != (room->crowd.leave && !room->crowd.roam) ||
           !text_equal(crowd->rules.order, room->crowd.order);
}

static bool is_in_room(const struct room *room, struct agent_task task)
{
    for (int i = 0; i < room->agents.count; i++)
        if (agent_task_is_same_agent(room->agents.items[i], task))
            return true;
    return false;
}

/*
 * Adds the agents that edits at this tick removed to `earlier`, so that an undo puts them back
 * where they stood, and updates that list. If memory runs out, they come back at their starts.
 */
static void recall_departed(struct crowd_player *player, struct crowd_state *earlier)
{
    const struct room *room = player->mode.context->room;
    if (player->departed_tick != earlier->tick || room->grid.width != player->crowd.space.width)
        player->departed.count = 0;
    player->departed_tick = earlier->tick;
    for (int i = 0;
         i < player->departed.count && ARRAY_PUSH(&earlier->agents, player->departed.items[i]);)
        i++;
    player->departed.count = 0;
    for (int i = 0; room->grid.width == player->crowd.space.width && i < earlier->agents.count; i++)
        if (!is_in_room(room, earlier->agents.items[i].task) &&
            !ARRAY_PUSH(&player->departed, earlier->agents.items[i]))
            return;
}

static void catch_up(struct crowd_player *player)
{
    bool carries_on =
        player->has_crowd && !changes_the_past(&player->crowd, player->mode.context->room);
    struct crowd_state earlier = {0};
    carries_on = carries_on && crowd_state_copy(&earlier, &player->crowd.state);
    if (carries_on)
        recall_departed(player, &earlier);
    rebuild(player, carries_on ? &earlier : NULL);
    crowd_state_free(&earlier);
}

/* Returns the goal that all agents share, if they leave on arrival; otherwise NO_CELL. */
static int shared_goal(const struct crowd *crowd)
{
    for (int i = 1; i < crowd_size(crowd); i++)
        if (crowd_agent(crowd, i)->goal != crowd_agent(crowd, 0)->goal)
            return NO_CELL;
    return crowd->rules.leave && crowd_size(crowd) > 0 ? crowd_agent(crowd, 0)->goal : NO_CELL;
}

/* Computes the wave from an exit that all agents share. If memory runs out, no numbers are shown.
 */
static void spread_exit_wave(struct crowd_player *player)
{
    const struct space *space = &player->crowd.space;
    int goal = shared_goal(&player->crowd);
    if (goal == player->wave_goal)
        return;
    drop_wave(player);
    if (space_is_free(space, goal) && wave_flood(&player->wave, space, goal, NO_CELL, KEEP_VALUES))
        player->wave_goal = goal;
    else
        drop_wave(player);
}

void crowd_player_follow(struct mode *mode)
{
    struct crowd_player *player = crowd_player_of(mode);
    struct preferences *preferences = &mode->context->preferences;
    bool fine = preferences->fine;
    bool is_new = player->revision == 0;
    preferences->ahead = min(preferences->ahead, mode->context->room->crowd.depth);
    if (player->revision != mode->context->changes->revision)
        catch_up(player);
    if (!player->has_crowd)
        return;
    if (is_new || player->fine != fine) {
        player->fine = fine;
        crowd_player_seek(player, player->wanted_tick, fine ? 0 : ALL_PLANS);
    }
    if (player->has_crowd)
        spread_exit_wave(player);
}

static void go_to_snapshot(struct crowd_player *player, const struct snapshot *snapshot)
{
    if (snapshot->revision == player->revision)
        require_memory(player, crowd_restore(&player->crowd, &snapshot->state));
    else
        rebuild(player, &snapshot->state);
}

void crowd_player_seek(struct crowd_player *player, int tick, int plans)
{
    const struct crowd *crowd = &player->crowd;
    tick = max(0, tick);
    const struct snapshot *nearest = history_nearest(&player->history, tick);
    bool behind =
        tick < crowd->state.tick || (tick == crowd->state.tick && plans < crowd->queue_done);

    if (behind && (!nearest || (tick == 0 && nearest->state.tick > 0)))
        rebuild(player, NULL);
    else if (nearest && (behind || nearest->state.tick > crowd->state.tick))
        go_to_snapshot(player, nearest);
    player->wanted_tick = max(tick, crowd->state.tick);
    player->wanted_plans = plans;
}

/* Takes one fine step. It finishes pending work first, to learn how many plans the tick has. */
static void step_finely(struct crowd_player *player, int sign)
{
    enum {
        MOST_PIECES = 20000
    };
    const struct crowd *crowd = &player->crowd;
    /* A roaming crowd may be seeking a tick that would take days to reach, so limit the work. */
    for (int pieces = 1; crowd_player_work(&player->mode); pieces++)
        if (pieces == MOST_PIECES)
            player->wanted_tick = min(player->wanted_tick, crowd->state.tick + 1);
    int plans = crowd->queue_done + sign;
    int tick = crowd->state.tick;
    if (player->has_crowd && plans >= 0 && plans <= crowd->queue.count)
        crowd_player_seek(player, tick, plans);
    else if (player->has_crowd && tick + sign >= 0 && !(sign > 0 && crowd_player_has_ended(player)))
        crowd_player_seek(player, tick + sign, sign > 0 ? 0 : ALL_PLANS);
}

void crowd_player_step(struct mode *mode, int steps)
{
    enum {
        MOST_FINE_STEPS = 1000
    };
    struct crowd_player *player = crowd_player_of(mode);
    if (player->fine) {
        for (int i = 0; i < min(abs(steps), MOST_FINE_STEPS); i++)
            step_finely(player, steps > 0 ? 1 : -1);
        return;
    }
    int from = steps > 0 ? player->wanted_tick : player->crowd.state.tick;
    crowd_player_seek(player, min(from, INT_MAX - abs(steps)) + steps, ALL_PLANS);
}

bool crowd_player_is_busy(const struct crowd_player *player)
{
    const struct crowd *crowd = &player->crowd;
    return player->has_crowd &&
           (!crowd_is_guided(crowd) || crowd->state.tick < player->wanted_tick ||
            crowd->queue_done < min(player->wanted_plans, crowd->queue.count));
}

bool crowd_player_work(struct mode *mode)
{
    struct crowd_player *player = crowd_player_of(mode);
    struct crowd *crowd = &player->crowd;
    if (!crowd_player_is_busy(player))
        return false;
    if (!crowd_is_planned(crowd)) {
        require_memory(player, crowd_plan_one(crowd));
    } else if (crowd_status(crowd) != CROWD_RUNNING) {
        player->wanted_tick = crowd->state.tick;
    } else {
        require_memory(player, crowd_tick(crowd));
        if (player->has_crowd && crowd->state.tick > player->last_tick) {
            player->last_tick = crowd->state.tick;
            history_record(&player->history, &crowd->state, player->revision);
        }
    }
    return true;
}

bool crowd_player_has_ended(const struct crowd_player *player)
{
    return crowd_is_guided(&player->crowd) && crowd_status(&player->crowd) != CROWD_RUNNING;
}

int crowd_player_horizon(const struct crowd_player *player)
{
    const struct crowd *crowd = &player->crowd;
    if (crowd_player_has_ended(player))
        return crowd->state.tick;
    if (crowd->rules.roam)
        return (player->last_tick / ROAMING_HORIZON + 1) * ROAMING_HORIZON;

    int ticks_to_go = 1;
    for (int i = 0; i < crowd_size(crowd); i++)
        ticks_to_go = max(ticks_to_go, speed_ticks(crowd_agent(crowd, i)->task.speed,
                                                   crowd_agent(crowd, i)->distance));
    return max(player->last_tick, crowd->state.tick + ticks_to_go);
}

int crowd_player_selected(const struct crowd_player *player)
{
    for (int i = 0; i < crowd_size(&player->crowd); i++)
        if (crowd_agent(&player->crowd, i)->task.id == player->mode.context->selected_id)
            return i;
    return NOBODY;
}

int crowd_player_focus(const struct crowd_player *player)
{
    const struct crowd *crowd = &player->crowd;
    if (player->fine && crowd->queue_done > 0)
        return crowd->queue.items[crowd->queue_done - 1];
    return crowd_player_selected(player);
}
