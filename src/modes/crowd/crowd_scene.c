/* Draws the live crowd: either the current tick, or the reservations for a future tick. */
#include "modes/crowd/crowd_player.h"

#include "agents/whca/plans.h"
#include "agents/whca/run.h"
#include "scene/agents.h"

struct crowd_frame {
    const struct room *room;
    const struct crowd *crowd;
    int focus;               /* the agent whose reservations are shown, or NOBODY */
    const struct wave *wave; /* the wave from a shared exit, or NULL */
    int ahead;               /* show the reservations this many ticks ahead; 0 for off */
    int band;                /* how many rings of the wave share a shade */
    bool is_planning;        /* agents plan one by one, so show all plans so far */
};

static struct point place_of(const struct crowd *crowd, int index)
{
    return space_point(&crowd->space, pose_cell(&crowd_agent(crowd, index)->pose));
}

static struct tile ground_at(const void *context, struct point at)
{
    const struct crowd_frame *frame = context;
    const struct space *space = &frame->crowd->space;
    int cell = space_index(space, at);
    struct tile tile = tile_of_ground(at, CELL_FLOOR);
    if (!space_is_free(space, cell)) {
        tile = tile_of_obstacle(at, grid_get(&frame->room->grid, at), space->ground[cell]);
    } else if (frame->wave && frame->focus == NOBODY && frame->ahead == 0 &&
               wave_reached(frame->wave, cell)) {
        int number = wave_number(frame->wave, cell);
        tile = (struct tile){wave_ink(80, number / frame->band), PEN(ROLE_QUIET),
                             .number = notation_value(frame->room->notation, number)};
    }
    return tile;
}

static void add_plan(const struct crowd_frame *frame, const struct scene *scene, int index)
{
    const struct crowd *crowd = frame->crowd;
    const struct pose *plan = crowd_plan(crowd, index);
    struct point cells[(DEEPEST_WINDOW + 1) * POSE_MOST_CELLS] = {{0}};
    int ticks[COUNT_OF(cells)];
    int count = 0;
    for (int i = 0; i < crowd_agent(crowd, index)->planned; i++) {
        int first = i == 0 || plan[i].progress ? plan[i].count - 1 : 0;
        for (int j = first; j < plan[i].count; j++) {
            cells[count] = space_point(&crowd->space, plan[i].cells[j]);
            ticks[count] = crowd->state.tick + i;
            count += count == 0 || !point_equal(cells[count], cells[count - 1]);
        }
    }
    scene->path(scene, cells, count, agent_ink(ROLE_PLAN, index));
    /* Go backwards, so that a cell that is entered twice shows the earlier tick. */
    for (int i = count - 1; index == frame->focus && crowd->rules.cooperate && i > 0; i--)
        scene_add_tick(scene, cells[i], ticks[i], index);
}

static void add_plans(const struct crowd_frame *frame, const struct scene *scene)
{
    int count = crowd_size(frame->crowd);
    for (int i = 0; (frame->focus == NOBODY || frame->is_planning) && !frame->wave &&
                    count <= MOST_PLANS_SHOWN && i < count;
         i++)
        if (i != frame->focus && !crowd_agent(frame->crowd, i)->has_left)
            add_plan(frame, scene, i);
    if (frame->focus != NOBODY)
        add_plan(frame, scene, frame->focus);
}

/* When zoomed far out with many agents, draw only the focused agent's goal, to avoid clutter. */
static void add_goals(const struct crowd_frame *frame, const struct scene *scene)
{
    const struct crowd *crowd = frame->crowd;
    bool all = scene->detail >= DETAIL_NUMBERS || crowd_size(crowd) <= MOST_PLANS_SHOWN;
    for (int i = 0; i < crowd_size(crowd); i++)
        if (crowd->rules.leave)
            scene_add_exit(scene, space_point(&crowd->space, crowd_agent(crowd, i)->goal));
        else if (all || i == frame->focus)
            scene_add_goal(scene, space_point(&crowd->space, crowd_agent(crowd, i)->goal), i);
}

/* Draws an agent's claims as the reservation table has them. Its plan says which cells to query. */
static void add_claims(const struct crowd_frame *frame, const struct scene *scene, int index)
{
    const struct crowd *crowd = frame->crowd;
    if (frame->ahead >= crowd_agent(crowd, index)->planned)
        return;
    const struct pose *pose = &crowd_plan(crowd, index)[frame->ahead];
    for (int i = 0; i < pose->count; i++) {
        struct point at = space_point(&crowd->space, pose->cells[i]);
        struct claim claim =
            reservations_query(&crowd->table, pose->cells[i], crowd->state.tick + frame->ahead);
        bool hard = claim.strength == CLAIM_HARD;
        if (claim.agent != index)
            continue;
        scene->fill(scene, rect_at(at), agent_ink(hard ? ROLE_HARD_CLAIM : ROLE_SOFT_CLAIM, index));
        scene->label(scene, at,
                     (struct tile){.pen = BOLD_PEN(ROLE_PLAIN),
                                   .symbol = hard ? "■" : "□",
                                   .number = index + 1,
                                   .is_prefix = true});
    }
}

static void add_agent(const struct crowd_frame *frame, const struct scene *scene, int index)
{
    const struct agent *agent = crowd_agent(frame->crowd, index);
    struct stride stride = run_stride(frame->crowd, index);
    int legs = stride.count - 1;
    double travelled =
        legs * (agent->previous.progress + scene->glide) / speed_ticks_per_cell(agent->task.speed);
    int leg = clamp((int)travelled, 0, legs - 1);

    scene_add_agent(scene, stride.route[leg], stride.route[min(leg + 1, legs)], travelled - leg,
                    index, agent->collided && scene->glide >= 0.5);
}

/* Draws the agents where they are now, and over them what is reserved for the future tick. */
static void add_future(const struct crowd_frame *frame, const struct scene *scene)
{
    const struct crowd *crowd = frame->crowd;
    for (int i = 0; i < crowd_size(crowd); i++) {
        if (!crowd_has_lost(crowd, i))
            scene_add_agent(scene, place_of(crowd, i), place_of(crowd, i), 1, i, false);
    }
    for (int i = 0; i < crowd_size(crowd); i++)
        add_claims(frame, scene, i);
}

static void add_waiting(const struct crowd *crowd, const struct scene *scene, int index)
{
    int blocker = plan_obstruction(crowd, index).agent;
    scene_add_waiting(scene, place_of(crowd, index), index,
                      place_of(crowd, blocker != NOBODY ? blocker : index));
}

static void add_present(const struct crowd_frame *frame, const struct scene *scene)
{
    add_plans(frame, scene);
    add_goals(frame, scene);
    for (int i = 0; i < crowd_size(frame->crowd); i++)
        if (!crowd_has_lost(frame->crowd, i))
            add_agent(frame, scene, i);
    /* These come last, so that no agent is drawn over the word beside them. */
    for (int i = 0; i < crowd_size(frame->crowd); i++)
        if (rect_contains(scene->cells, place_of(frame->crowd, i)) &&
            plan_is_to_wait(frame->crowd, i) &&
            (scene->glide >= 1 || !crowd_agent(frame->crowd, i)->moved))
            add_waiting(frame->crowd, scene, i);
}

void crowd_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct crowd_player *player = crowd_player_of(mode);
    struct crowd_frame frame = {mode->context->room,
                                &player->crowd,
                                crowd_player_focus(player),
                                player->wave_goal != NO_CELL ? &player->wave : NULL,
                                mode->context->preferences.ahead,
                                scene_rings_in_band(scene),
                                mode->context->preferences.fine};
    scene->tiles(scene, ground_at, &frame, text_digit_count(crowd_size(frame.crowd)));
    (frame.ahead > 0 ? add_future : add_present)(&frame, scene);
}
