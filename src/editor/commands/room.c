/* Commands that place A and B, undo and redo, and change the whole room. */
#include "editor/commands/arguments.h"

#include "base/scan.h"
#include "editor/drawing/agent_edits.h"
#include "map/measure.h"
#include "search/generate/challenge.h"
#include "search/generate/generate.h"

/* Moves A or B, as the variant says. If agents are shown, moves the selected agent or its goal. */
static bool place_end(struct editor *editor, const struct call *call)
{
    bool is_goal = call->variant == 'B';
    struct point cell;
    int agent = NOBODY;
    if (!call_cell(editor, call, &cell) ||
        (editor_shown(editor)->kind->shows_agents && !agents_selected(editor, &agent, call->error)))
        return false;
    if (editor->mouse.gesture == GESTURE_NONE)
        tool_drop(editor);
    editor_name_edit(editor, "placing %s", agent != NOBODY ? "an agent" : is_goal ? "B" : "A");
    if (grid_get(&editor->document.room.grid, cell) == CELL_WALL &&
        !tool_set_cells(editor, rect_at(cell), CELL_FLOOR, call->error))
        return false;

    if (agent != NOBODY) {
        struct agent_task task = editor->document.room.agents.items[agent];
        *(is_goal ? &task.goal : &task.start) = cell;
        return agents_change(editor, agent, task, call->error);
    }
    struct room *room = document_revise(&editor->document, call->error);
    if (room)
        *(is_goal ? &room->goal : &room->start) = cell;
    return room != NULL;
}

static bool clear(struct editor *editor, const struct call *call)
{
    editor_say(editor, "Erased all walls and terrain.");
    editor_offer_undo(editor);
    tool_drop(editor);
    editor_name_edit(editor, "clearing the room");
    return tool_set_cells(editor, grid_bounds(&editor->document.room.grid), CELL_FLOOR,
                          call->error);
}

/* Reads "KIND [WxH] [SEED]" and generates the room. Without a seed, it uses the next seed. */
static bool read_recipe(struct editor *editor, const struct call *call, struct room *made)
{
    const struct grid *grid = &editor->document.room.grid;
    const char *rest = call->arguments;
    struct point size = {grid->width, grid->height};
    int seed = editor->generated_seed % 999999999 + 1;
    char word[32];
    enum room_kind kind;
    scan_word(&rest, word, sizeof word);
    if (!room_kind_parse(word, &kind, call->error))
        return false;
    if (kind == KIND_MICROMOUSE)
        size = CONTEST_SIZE;
    const char *after_size = rest;
    scan_word(&after_size, word, sizeof word);
    if (!scan_size(&rest, &size) && strchr(word, 'x')) {
        if (!measure_parse_size(&editor->document.room, word, &size, call->error))
            return false;
        rest = after_size;
    }
    if ((!scan_end(rest) && !parse_number(rest, 0, 999999999, &seed, call->error)))
        return false;
    editor->generated_seed = seed;
    return generate_room(made, kind, size, seed, call->error);
}

static bool generate(struct editor *editor, const struct call *call)
{
    struct room made;
    if (!read_recipe(editor, call, &made))
        return false;
    /* Use the new layout, but keep the rules that the user has chosen. */
    struct room details = editor->document.room;
    details.grid = made.grid;
    details.agents = made.agents;
    details.start = made.start;
    details.goal = made.goal;
    details.stop_count = 0;
    details.arm = made.arm;
    details.note[0] = '\0';
    TEXT_FORMAT(details.title, "%s", made.title);
    editor_name_edit(editor, "generating a room");
    editor_say(editor, "Replaced the room with a random one.");
    editor_offer_undo(editor);
    return editor_replace_room(editor, &details, call->error);
}

static bool invert(struct editor *editor, const struct call *call)
{
    const struct room *room = &editor->document.room;
    struct grid grid;
    tool_drop(editor);
    if (!grid_init_from(&grid, &room->grid, room->grid.width, room->grid.height, call->error))
        return false;
    for (size_t i = 0; i < grid_size(&grid); i++)
        grid.cells[i] ^= grid.cells[i] == CELL_FLOOR || grid.cells[i] == CELL_WALL;
    for (int i = 0; i < room_end_count(room); i++)
        if (point_is_placed(room_end(room, i)))
            grid_set(&grid, room_end(room, i), CELL_FLOOR);
    editor_name_edit(editor, "swapping walls and floor");
    return document_replace_grid(&editor->document, &grid, call->error);
}

static bool has_scale(struct editor *editor, const struct call *call)
{
    return measure_require_scale(&editor->document.room, call->error);
}

static bool radius(struct editor *editor, const struct call *call)
{
    editor_name_edit(editor, "the change of margin");
    struct room *room = document_revise(&editor->document, call->error);
    if (!room || !measure_set_radius(room, call->arguments, call->error))
        return false;
    editor_say(editor, "The margin now suits a round robot that is %g m across.",
               2 * room->rules.radius);
    return true;
}

static bool challenge(struct editor *editor, const struct call *call)
{
    if (!challenge_check(&editor->document.room, call->error))
        return false;
    editor_say(editor, "This room meets all four conditions of a challenge.");
    return true;
}

static void tell_travel(struct editor *editor, const char *verb, const struct change *change,
                        int steps, struct point place)
{
    const struct room *room = &editor->document.room;
    if (steps > 1)
        editor_say(editor, "%s %d steps, as far as %s", verb, steps, change->label.what);
    else
        editor_say(editor, "%s %s", verb, change->label.what);
    if (point_is_placed(place) && !(change->other && change->other->grid.cells))
        TEXT_APPEND(editor->message.text, " at " CELL_FORMAT, ROOM_NAME(room, place));
    TEXT_APPEND(editor->message.text, ".");
}

/* Undoes (variant -1) or redoes (variant 1). A stamp stays active, so the user can try again. */
static bool travel(struct editor *editor, const struct call *call)
{
    const struct change *(*go)(struct document *) =
        call->variant < 0 ? document_undo : document_redo;
    const struct change *last = NULL;
    int count;
    int done = 0;
    if (!call_count(call, &count))
        return false;
    if (editor->tool.kind == TOOL_MOVE && call->variant < 0) {
        tool_drop(editor);
        editor_say(editor, "Put the selection back.");
        return true;
    }
    if (editor->tool.kind != TOOL_STAMP)
        tool_drop(editor);
    for (const struct change *change; done < count && (change = go(&editor->document)); done++)
        last = change;
    if (!last) {
        editor_say(editor, "There is nothing to %s.", call->name);
        return true;
    }
    struct point place = document_place_of(&editor->document, last);
    tell_travel(editor, call->variant < 0 ? "Undid" : "Redid", last, done, place);
    return editor_move_cursor(editor, point_is_placed(place) ? place : editor->cursor, call->error);
}

static const struct command commands[] = {
    {"start", "[X,Y]", "Place A, where the robot starts; or move the selected agent", place_end,
     'A', .synonyms = "source from", .label = "Place A", .aim = "where the start goes"},
    {"goal", "[X,Y]", "Place B, the robot's goal; or move the selected agent's goal", place_end,
     'B', .synonyms = "target destination end", .label = "Place B", .aim = "where the goal goes"},
    {"undo", "[N]", "Undo the last edit", travel, -1, .synonyms = "revert oops", .label = "Undo"},
    {"redo", "[N]", "Redo the edit that was undone", travel, +1, .label = "Redo"},
    {"clear", NULL, "Remove all walls and terrain from the room", clear,
     .synonyms = "empty wipe erase", .label = "Erase all walls"},
    {"invert", NULL, "Turn every wall into floor, and all floor into wall", .run = invert,
     .synonyms = "negative", .label = "Swap walls and floor"},
    {"radius", "METRES", "Keep a round robot with this radius, in metres, clear of the walls",
     .run = radius, .synonyms = "clearance size", .can_run = has_scale, .label = "Robot's radius"},
    {"generate", "KIND [WxH] [SEED]", "Replace the room with a random one of this kind", generate,
     .words = room_kind_words, .synonyms = "maze random caves", .label = "Generate a room"},
    {"challenge", NULL, "Check the room against the four conditions for a challenge room",
     .run = challenge, .label = "Check a challenge room"},
    {0},
};

const struct command_group room_commands = {"The room", commands, .needs_no_plan = true};
