/* Commands that add, select, change and remove agents. */
#include "editor/commands/arguments.h"

#include "agents/roster.h"
#include "base/scan.h"
#include "editor/drawing/agent_edits.h"

static const char *const pick_words[] = {"next", "previous", "none", NULL};
static const char *const remove_words[] = {"all", NULL};

static bool add_named(struct editor *editor, const struct call *call)
{
    struct agent_task task = {.speed = SPEED_1};
    struct call rest = *call;
    if (!call_take_cell(editor, &rest, &task.start))
        return false;
    if (!*rest.arguments)
        return FAIL(call->error, "expected a start and a goal, such as 0,4 9,4, not '%s'",
                    call->arguments);
    if (!call_take_cell(editor, &rest, &task.goal))
        return false;
    if (*rest.arguments && !speed_parse(rest.arguments, &task.speed, call->error))
        return FAIL_WITHIN(call->error, "speed: ");
    tool_drop(editor);
    return agents_add(editor, task, call->error);
}

static bool agent(struct editor *editor, const struct call *call)
{
    if (*call->arguments)
        return add_named(editor, call);
    if (editor->tool.kind == TOOL_AGENT)
        return command_run(editor, "apply", call->error);
    const struct room *room = &editor->document.room;
    return grid_check_standing(&room->grid, room->notation, editor->cursor, "the agent",
                               call->error) &&
           tool_start(editor, TOOL_AGENT, CELL_FLOOR, call->error);
}

/* A replayed solution has its own agents. "pick none" and "remove all" need no agents. */
static bool has_agents(struct editor *editor, const struct call *call)
{
    bool is_pick = text_equal(call->name, "pick");
    return editor->document.room.agents.count > 0 ||
           (is_pick && mode_outline(editor_mode(editor)).solution) ||
           text_equal(call->arguments, is_pick ? "none" : "all") ||
           FAIL(call->error, "the room has no agents; press %s to add one",
                editor_key(editor, ":agent"));
}

static bool has_selected(struct editor *editor, const struct call *call)
{
    return agents_selected(editor, &(int){0}, call->error);
}

static bool read_number(const struct call *call, int count, int *index)
{
    if (!parse_number(call->arguments, 1, count, index, call->error))
        return false;
    --*index;
    return true;
}

/* Parses which of `count` agents is meant. On entry, `*index` is the selected agent. */
static bool read_pick(const struct call *call, int count, int *index)
{
    int step = text_equal(call->arguments, "next") - text_equal(call->arguments, "previous");
    if (text_equal(call->arguments, "none"))
        *index = NOBODY;
    else if (step != 0 && count > 0)
        *index = *index != NOBODY ? (*index + step + count) % count : step > 0 ? 0 : count - 1;
    else
        return read_number(call, count, index);
    return true;
}

static bool pick(struct editor *editor, const struct call *call)
{
    const struct mode *mode = editor_mode(editor);
    bool has_places = mode->kind->shows_agents && mode_status(mode).is_ready;
    struct mode_agents agents = mode_agents(mode);
    if (!read_pick(call, agents.count, &agents.selected))
        return false;
    mode_select_agent(mode, agents.selected);
    if (agents.selected == NOBODY || !has_places || editor->mouse.gesture != GESTURE_NONE)
        return true;

    /* Move the cursor to the agent, which also scrolls it into view. */
    tool_drop(editor);
    return editor_move_cursor(editor, mode_agent_place(mode, agents.selected, false), call->error);
}

static bool remove_agent(struct editor *editor, const struct call *call)
{
    bool all = text_equal(call->arguments, "all");
    int index = agents_at(editor, editor->cursor);
    if (!all && *call->arguments && !read_number(call, editor->document.room.agents.count, &index))
        return false;
    if (!all && index == NOBODY && !agents_selected(editor, &index, call->error))
        return false;

    tool_drop(editor);
    editor_name_edit(editor, all ? "removing the agents" : "removing an agent");
    struct room *room = document_revise(&editor->document, call->error);
    if (!room)
        return false;
    if (all)
        room->agents.count = 0;
    else
        room_remove_agent(room, index);
    if (all)
        editor_say(editor, "Removed all agents.");
    else
        editor_say(editor, "Removed agent %d%s.", index + 1,
                   index < room->agents.count ? ", and renumbered those after it" : "");
    editor_offer_undo(editor);
    return true;
}

static bool pace(struct editor *editor, const struct call *call)
{
    int index;
    if (!agents_selected(editor, &index, call->error))
        return false;
    struct agent_task task = editor->document.room.agents.items[index];
    task.speed = speed_words[task.speed + 1] ? task.speed + 1 : SPEED_1;
    if ((*call->arguments && !speed_parse(call->arguments, &task.speed, call->error)) ||
        !agents_change(editor, index, task, call->error))
        return false;
    editor_say(editor, "Agent %d now moves %s cell%s a tick.", index + 1, speed_words[task.speed],
               text_plural(speed_cells_per_tick(task.speed)));
    return true;
}

static bool scatter(struct editor *editor, const struct call *call)
{
    int count;
    if (!parse_number(call->arguments, 1, ROOM_MOST_AGENTS, &count, call->error))
        return false;
    struct rect area = editor->tool.kind == TOOL_SELECT ? tool_area(editor)
                                                        : grid_bounds(&editor->document.room.grid);
    tool_drop(editor);
    editor_name_edit(editor, "scattering %d agent%s", count, text_plural(count));
    struct room *room = document_revise(&editor->document, call->error);
    if (!room)
        return false;
    struct rng rng = {(uint64_t)room->seed + ((uint64_t)room->last_agent_id << 32)};
    agents_show(editor, room->agents.count);
    return roster_scatter_in(room, area, count, &rng, call->error);
}

static const struct command commands[] = {
    {"agent", "[X,Y X,Y [SPEED]]", "Add an agent: choose where it starts, and then its goal", agent,
     .label = "Add an agent", .aim = "where the agent starts", .aims_by_key = true,
     .synonyms = "robot new multi"},
    {"pick", "N|next|previous|none", "Select an agent, to see its reservations or to change it",
     pick, .words = pick_words, .can_run = has_agents, .label = "Select an agent"},
    {"pace", "[SPEED]", "Set the selected agent's speed to 1, 2, 3, 1/2 or 1/3 cells a tick", pace,
     .words = speed_words, .can_run = has_selected, .label = "Agent's speed"},
    {"remove", "[N|all]", "Remove the agent at the cursor, or the selected agent", remove_agent,
     .words = remove_words, .synonyms = "delete", .can_run = has_agents, .label = "Remove an agent",
     .aim = "the agent to remove"},
    {"scatter", "N", "Add this many agents at random places, within the selection if there is one",
     scatter, .synonyms = "crowd robots populate", .repeats = true,
     .label = "Add agents at random"},
    {0},
};

const struct command_group agent_commands = {"Agents", .commands = commands};
