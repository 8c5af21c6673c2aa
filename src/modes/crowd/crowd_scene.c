/* Draws the live crowd: either the current tick, or the reservations for a future tick. */
#include "modes/crowd/crowd_player.h"

#include "agents/whca/run.h"
#include "scene/agents.h"

struct crowd_frame {
    const struct room *room;
    const struct crowd *crowd;
    int focus;               /* the agent whose plan and wave are shown, or NOBODY */
    const struct wave *wave; /* that wave, or NULL */
    int ahead;               /* show the reservations this many ticks ahead; 0 for off */
    int band;                /* how many rings of the wave share a shade */
    bool is_planning;        /* agents plan one by one, so show all plans instead of the wave */
};

static struct tile ground_at(const void *context, struct point at)
{
    const struct crowd_frame *frame = context;
    const struct space *space = &frame->crowd->space;
    int cell = space_index(space, at);
    struct tile tile = tile_of_ground(at, CELL_FLOOR);
    if (!space_is_free(space, cell)) {
        tile = tile_of_obstacle(at, grid_get(&frame->room->grid, at), space->ground[cell]);
    } else if (frame->wave && !frame->is_planning && frame->ahead == 0 &&
               wave_reached(frame->wave, cell)) {
        /* Draw the wave in muted shades, avoiding the colours that identify agents. */
        int number = wave_number(frame->wave, cell);
        tile = (struct tile){SHADED_INK(ROLE_FLOOR, number / frame->band % 2 * SHADE_CLUTTERED),
                             PEN(ROLE_QUIET),
                             .number = numbering_value(frame->room->numbering, number)};
    }
    return tile;
}

static void add_plan(const struct crowd_frame *frame, const struct scene *scene, int index,
                     enum role role)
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
    scene->path(scene, cells, count, agent_ink(role, index));
    /* Go backwards, so that a cell that is entered twice shows the earlier tick. */
    for (int i = count - 1; role == ROLE_HARD_CLAIM && i > 0; i--)
        scene_add_tick(scene, cells[i], ticks[i]);
}

static void add_plans(const struct crowd_frame *frame, const struct scene *scene)
{
    int count = crowd_size(frame->crowd);
    for (int i = 0;
         (frame->focus == NOBODY || frame->is_planning) && count <= MOST_PLANS_SHOWN && i < count;
         i++)
        if (i != frame->focus && !crowd_agent(frame->crowd, i)->has_left)
            add_plan(frame, scene, i, ROLE_AGENT);
    if (frame->focus != NOBODY)
        add_plan(frame, scene, frame->focus,
                 scene->detail < DETAIL_NUMBERS ? ROLE_PATH : ROLE_HARD_CLAIM);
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

/* Draws the agents as plain numbers, so that the reservations for the future tick stand out. */
static void add_future(const struct crowd_frame *frame, const struct scene *scene)
{
    const struct crowd *crowd = frame->crowd;
    for (int i = 0; i < crowd_size(crowd); i++) {
        struct point at = space_point(&crowd->space, pose_cell(&crowd_agent(crowd, i)->pose));
        if (crowd_has_lost(crowd, i))
            continue;
        scene->fill(scene, rect_at(at), tile_of_ground(at, CELL_FLOOR).fill);
        scene->label(scene, at, (struct tile){.pen = agent_pen(i), .number = i + 1});
    }
    for (int i = 0; i < crowd_size(crowd); i++)
        add_claims(frame, scene, i);
}

static void add_present(const struct crowd_frame *frame, const struct scene *scene)
{
    /* Keep marking each start after the agent has left it, since a wall cannot go there. */
    for (int i = 0; !frame->wave && i < crowd_size(frame->crowd); i++)
        scene->label(scene, crowd_agent(frame->crowd, i)->task.start,
                     (struct tile){.pen = PEN(ROLE_QUIET), .symbol = "○", .number = NO_NUMBER});
    add_plans(frame, scene);
    add_goals(frame, scene);
    for (int i = 0; i < crowd_size(frame->crowd); i++)
        if (!crowd_has_lost(frame->crowd, i))
            add_agent(frame, scene, i);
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
