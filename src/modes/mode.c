#include "modes/mode.h"

#include "base/progress.h"

double mode_step_seconds(const struct mode *mode)
{
    const struct preferences *preferences = &mode->context->preferences;
    return mode->kind->shows_agents ? preferences->tick_length / 1000.0 : 1.0 / preferences->speed;
}

/* Runs with no progress watcher, because the mode would treat an interruption as a failure. */
bool mode_work(struct mode *mode)
{
    struct progress unwatched;
    progress_begin(&unwatched, (struct watcher){0});
    bool has_worked = mode->kind->work(mode);
    progress_end(&unwatched);
    return has_worked;
}

struct mode_summary mode_summary(const struct mode *mode)
{
    struct mode_summary summary = {0};
    mode->kind->summarise(mode, &summary);
    return summary;
}

void mode_narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    struct notation notation = mode->context->room->notation;
    mode->kind->narrate(mode, narration, cursor);
    for (int line = 0; narration->code[line][0]; line++)
        notation_rename_ends(notation, narration->code[line]);
    if (!narration->is_note)
        notation_rename_ends(notation, narration->sentence);
    notation_rename_ends(notation, narration->list);
    notation_rename_ends(notation, narration->cell);
}

void mode_narrate_pane(const struct mode *mode, int pane, struct narration *narration)
{
    narration->is_for_pane = true;
    narration->pane = pane;
    mode_narrate(mode, narration, NOWHERE);
}

struct rulers mode_rulers(const struct mode *mode, int pane)
{
    return mode_is_side(mode, pane)
               ? mode_outline(mode).side
               : rulers_of(mode->context->room,
                           mode->context->preferences.rulers == RULERS_IN_METRES);
}

struct point mode_side_cursor(const struct mode *mode)
{
    return rect_nearest(rulers_bounds(mode_outline(mode).side), mode->context->side.cell);
}

struct point mode_board_cursor(const struct mode *mode, int pane, struct point cursor)
{
    if (mode_is_side(mode, pane) != mode->context->side.has_focus)
        return NOWHERE;
    return mode->context->side.has_focus ? mode_side_cursor(mode) : cursor;
}

void mode_describe_frame(const struct mode *mode, char *text, size_t size)
{
    struct mode_status status = mode_status(mode);
    bool counts_ticks = mode_outline(mode).counts_ticks;
    if (counts_ticks || !status.has_ended)
        text_append(text, size, "%s %d · ", counts_ticks ? "tick" : "step", status.frame);
}

struct frame_style mode_frame_style(const struct mode *mode, int frame)
{
    return mode->kind->frame_style ? mode->kind->frame_style(mode, frame)
                                   : (struct frame_style){ROLE_ACCENT, false};
}

/* Returns the mode's own agents if it has any, and otherwise the room's. */
static const struct agent_task *agents_of(const struct mode *mode, int *count)
{
    const struct room *room = mode->context->room;
    struct mode_outline outline = mode_outline(mode);
    *count = outline.agents ? outline.agent_count : room->agents.count;
    return outline.agents ? outline.agents : room->agents.items;
}

struct mode_agents mode_agents(const struct mode *mode)
{
    struct mode_agents agents = {.selected = NOBODY};
    const struct agent_task *items = agents_of(mode, &agents.count);
    for (int i = 0; i < agents.count; i++)
        if (items[i].id == mode->context->selected_id)
            agents.selected = i;
    return agents;
}

void mode_select_agent(const struct mode *mode, int agent)
{
    int count;
    const struct agent_task *items = agents_of(mode, &count);
    mode->context->selected_id = agent != NOBODY && agent < count ? items[agent].id : NO_SELECTION;
}

struct point mode_agent_place(const struct mode *mode, int agent, bool of_goal)
{
    if (mode->kind->agent_place)
        return mode->kind->agent_place(mode, agent, of_goal);
    const struct agent_task *task = &mode->context->room->agents.items[agent];
    return of_goal ? task->goal : task->start;
}

int mode_agent_at(const struct mode *mode, struct point cell, bool of_goal)
{
    int count = mode->kind->shows_agents ? mode_agents(mode).count : 0;
    for (int agent = 0; agent < count; agent++)
        if (point_equal(mode_agent_place(mode, agent, of_goal), cell))
            return agent;
    return NOBODY;
}

void mode_complain(const struct mode *mode, const struct error *error)
{
    message_set(&mode->context->requests.message, "%s", error->text);
    mode->context->requests.is_complaint = true;
}

void mode_summary_add_moves(struct mode_summary *summary, struct rules rules)
{
    static const char *const corners[] = {[CORNERS_CUT] = "",
                                          [CORNERS_SQUEEZE] = " · between corners",
                                          [CORNERS_AVOID] = " · clear of corners"};
    if (rules.moves == MOVES_4)
        TEXT_APPEND(summary->rules, "no diagonals");
    else
        TEXT_APPEND(summary->rules, "diagonals%s", corners[rules.corners]);
    if (rules.inflate > 0)
        TEXT_APPEND(summary->rules, " · margin %d", rules.inflate);
    if (rules.radius > 0)
        TEXT_APPEND(summary->rules, " · radius %g m", rules.radius);
    if (rules.border)
        TEXT_APPEND(summary->rules, " · border");
}

/* Words go above their cell, unless it is in the top row, or the words before are in the way. */
static void add_callouts(const struct pointers *pointers, const struct scene *scene)
{
    int taken_row = -1;
    for (int i = 0; i < pointers->count; i++) {
        struct point cell = pointers->items[i].cell;
        if (!pointers->items[i].is_beside || !rect_contains(scene->cells, cell))
            continue;
        bool is_below =
            cell.y == scene->cells.y ||
            (cell.y - 1 == taken_row && cell.y + 1 < scene->cells.y + scene->cells.height);
        taken_row = cell.y + (is_below ? 1 : -1);
        scene->callout(scene, cell, is_below, pointers->items[i].label);
    }
}

void mode_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct pointers *pointers = &mode->context->pointers;
    mode->kind->give_scene(mode, pane, scene);
    if (mode_is_side(mode, pane))
        return;
    for (int i = 0; i < pointers->count; i++) {
        const struct pointer *pointer = &pointers->items[i];
        if (!rect_contains(scene->cells, pointer->cell))
            continue;
        const char *label = pointer->is_beside ? "" : pointer->label;
        if (*label || scene->detail == DETAIL_COLOUR)
            scene->mark(scene, pointer->cell, tile_of_text(ROLE_CURSOR, label, NO_NUMBER));
        else
            scene->tint(scene, rect_at(pointer->cell), INK(ROLE_CURSOR));
    }
    if (!scene->is_minimap)
        add_callouts(pointers, scene);
}
