#include "editor/drawing/agent_edits.h"

#include "agents/roster.h"

bool agents_selected(struct editor *editor, int *index, struct error *error)
{
    const struct room *room = &editor->document.room;
    for (*index = 0; *index < room->agents.count; ++*index)
        if (room->agents.items[*index].id == editor->modes.selected_id)
            return true;
    if (room->agents.count == 0)
        return FAIL(error, "the room has no agents; press %s to add one",
                    editor_key(editor, ":agent"));
    return FAIL(error, "no agent is selected; press %s to select one, or %s to go back to A and B",
                editor_key(editor, ":pick next"), editor_key(editor, ":cycle crowd"));
}

/* Finds an agent only in a mode that allows edits; a precomputed plan is dropped at any edit. */
static int live_agent_at(struct editor *editor, struct point cell, bool of_goal)
{
    const struct mode *mode = editor_mode(editor);
    return mode->kind->click == CLICK_EDITS ? mode_agent_at(mode, cell, of_goal) : NOBODY;
}

int agents_at(struct editor *editor, struct point cell)
{
    int standing = live_agent_at(editor, cell, false);
    return standing != NOBODY ? standing : live_agent_at(editor, cell, true);
}

/* Fails if another agent is on the cell now. The room knows only the starts, so ask the mode. */
static bool check_vacant(struct editor *editor, struct point cell, int index, struct error *error)
{
    int other = live_agent_at(editor, cell, false);
    return other == NOBODY || other == index ||
           FAIL(error, "agent %d stands on " CELL_FORMAT, other + 1,
                ROOM_NAME(&editor->document.room, cell));
}

void agents_show(struct editor *editor, int count_before)
{
    if (count_before == 0 || !editor->modes.preferences.crowd)
        editor_say(editor,
                   "The room now shows agents in place of A and B. Press %s to switch back.",
                   editor_key(editor, ":cycle crowd"));
    editor->modes.preferences.crowd = true;
}

bool agents_add(struct editor *editor, struct agent_task task, struct error *error)
{
    int count = editor->document.room.agents.count;
    if (!check_vacant(editor, task.start, count, error) ||
        !roster_check_task(&editor->document.room, task, count, count, error))
        return false;
    editor_name_edit(editor, "adding agent %d", count + 1);
    struct room *room = document_revise(&editor->document, error);
    if (!room || !room_add_agent(room, task, error))
        return false;
    agents_show(editor, count);
    editor->modes.selected_id = room->agents.items[count].id;
    return true;
}

bool agents_change(struct editor *editor, int index, struct agent_task task, struct error *error)
{
    const struct room *before = &editor->document.room;
    bool moves = !point_equal(task.start, before->agents.items[index].start);
    if ((moves && !check_vacant(editor, task.start, index, error)) ||
        !roster_check_task(before, task, index, before->agents.count, error))
        return false;
    editor_name_edit(editor, "the change to agent %d", index + 1);
    struct room *room = document_revise(&editor->document, error);
    if (room)
        room->agents.items[index] = task;
    return room != NULL;
}
