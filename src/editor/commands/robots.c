/* The commands that clean a robot's map, and that place the stops of its route. */
#include "editor/commands/arguments.h"

#include "agents/roster.h"
#include "base/progress.h"
#include "base/scan.h"
#include "map/cleaning.h"
#include "map/measure.h"

bool call_wants_preview(const struct editor *editor, const struct call *call)
{
    return !call->forced && !editor->is_scripted;
}

bool call_preview(struct editor *editor, const struct call *call, const struct grid *after,
                  const char *words)
{
    struct tool *tool = &editor->tool;
    tool_drop(editor);
    if (!stencil_difference(&tool->preview, &editor->document.room.grid, after)) {
        tool_drop(editor);
        return FAIL_UNFINISHED(call->error);
    }
    tool->kind = TOOL_PROPOSAL;
    TEXT_FORMAT(tool->proposal.command, "%s! %s", call->name, call->arguments);
    TEXT_FORMAT(tool->proposal.words, "%s", words);
    return true;
}

static bool paint_difference(struct editor *editor, const struct grid *after, struct error *error)
{
    stencil_t changes = {0};
    tool_drop(editor);
    bool painted = stencil_difference(&changes, &editor->document.room.grid, after)
                       ? document_paint(&editor->document, &changes, error)
                       : FAIL_UNFINISHED(error);
    ARRAY_FREE(&changes);
    return painted;
}

static void tell_specks(struct editor *editor, const path_t *specks)
{
    enum {
        MOST_NAMED = 5
    };
    char places[128] = "";
    for (int i = 0; i < min(specks->count, MOST_NAMED); i++) {
        struct point name = room_name(&editor->document.room, specks->items[i]);
        TEXT_APPEND(places, " " CELL_FORMAT, name.x, name.y);
    }
    editor_say(editor, "Removed %d speck%s, at%s%s.", specks->count, text_plural(specks->count),
               places, specks->count > MOST_NAMED ? " and elsewhere" : "");
}

/* Closes gaps if the variant is true, and removes specks otherwise. */
static bool clean(struct editor *editor, const struct call *call)
{
    struct room after = editor->document.room;
    const struct grid *grid = &editor->document.room.grid;
    int size;
    int count = 0;
    if (!(call->variant ? call_length(editor, call, &size) : call_count(call, &size)) ||
        !grid_init_from(&after.grid, grid, grid->width, grid->height, call->error))
        return false;
    path_t specks = {0};
    bool done = call->variant ? clean_gaps(&after, size, &count, call->error)
                              : clean_specks(&after, size, &specks, call->error);
    char words[128];
    count += specks.count;
    TEXT_FORMAT(words,
                call->variant ? "Closing gaps with %d cell%s of wall" : "Removing %d speck%s",
                count, text_plural(count));
    if (done && count == 0) {
        editor_say(editor, "There are no %s of up to %d cell%s.", call->variant ? "gaps" : "specks",
                   size, text_plural(size));
    } else if (done && call_wants_preview(editor, call)) {
        done = call_preview(editor, call, &after.grid, words);
    } else if (done) {
        editor_name_edit(editor, call->variant ? "closing the gaps" : "removing the specks");
        done = paint_difference(editor, &after.grid, call->error);
        if (done && specks.count > 0)
            tell_specks(editor, &specks);
    }
    ARRAY_FREE(&specks);
    grid_free(&after.grid);
    return done;
}

/* Previews, on the current grid, the cells that resampling would turn into walls. */
static bool preview_resampling(struct editor *editor, const struct call *call,
                               const struct room *resampled)
{
    const struct room *room = &editor->document.room;
    const struct grid *grid = &room->grid;
    struct grid after;
    char words[128] = "Resampling to ";
    if (!grid_init_from(&after, grid, grid->width, grid->height, call->error))
        return false;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (grid_get(&resampled->grid, resampled_cell(room, resampled, at)) == CELL_WALL)
                grid_set(&after, at, CELL_WALL);
    measure_describe_size(resampled, rect_size(grid_bounds(&resampled->grid)), words, sizeof words);
    bool is_shown = call_preview(editor, call, &after, words);
    grid_free(&after);
    return is_shown;
}

static bool resample(struct editor *editor, const struct call *call)
{
    struct room resampled;
    double metres;
    if (!measure_parse_metres(call->arguments, &metres, call->error) ||
        !clean_resample(&editor->document.room, metres, &resampled, call->error))
        return false;
    bool is_sound = roster_check_all(&resampled, call->error);
    if (!is_sound || call_wants_preview(editor, call)) {
        is_sound = is_sound && preview_resampling(editor, call, &resampled);
        room_free(&resampled);
        return is_sound;
    }
    editor_name_edit(editor, "the resampling");
    editor_say(editor, "Each cell is now %g m wide.", metres);
    return editor_replace_room(editor, &resampled, call->error);
}

static bool has_scale(struct editor *editor, const struct call *call)
{
    return measure_require_scale(&editor->document.room, call->error);
}

static bool move_stop(struct editor *editor, struct call call)
{
    struct room *room = &editor->document.room;
    struct point cell;
    int number;
    if (!scan_number(&call.arguments, &number) || number < 1 || number > room->stop_count)
        return FAIL(call.error, "expected the number of a stop; there %s %d",
                    room->stop_count == 1 ? "is" : "are", room->stop_count);
    if (!call_cell(editor, &call, &cell) ||
        !grid_check_standing(&room->grid, room->notation, cell, "the stop", call.error))
        return false;
    editor_name_edit(editor, "moving stop %d", number);
    if (!document_revise(&editor->document, call.error))
        return false;
    room->stops[number - 1] = cell;
    return true;
}

static bool via(struct editor *editor, const struct call *call)
{
    struct room *room = &editor->document.room;
    struct point cell = editor->cursor;
    bool clears = text_equal(call->arguments, "none");
    if (text_starts_with(call->arguments, "move "))
        return move_stop(editor, (struct call){call->name, call->arguments + strlen("move "),
                                               .error = call->error});
    if (!clears && !call_cell(editor, call, &cell))
        return false;
    int there = room_stop_at(room, cell);
    tool_drop(editor);
    editor_name_edit(editor, clears       ? "removing the stops"
                             : there >= 0 ? "removing a stop"
                                          : "adding a stop");
    if (!document_revise(&editor->document, call->error))
        return false;
    if (clears)
        room->stop_count = 0;
    else if (there >= 0)
        room_remove_stop(room, there);
    return clears || there >= 0 || room_add_stop(room, cell, call->error);
}

static const char *const via_words[] = {"move", "none", NULL};

static const struct command commands[] = {
    {"despeckle", "[N]", "Remove isolated bits of wall that have at most this many cells", clean,
     false, .synonyms = "clean noise specks", .label = "Remove specks"},
    {"close-gaps", "[WIDTH]", "Close the gaps in walls that are at most this many cells wide",
     clean, true, .synonyms = "clean holes mend", .label = "Close gaps"},
    {"resample", "METRES", "Redraw the room with cells of this width in metres, keeping every wall",
     .run = resample, .synonyms = "coarser downsample", .can_run = has_scale, .label = "Resample"},
    {"via", "[X,Y|move N X,Y|none]", "Make the robot pass through a cell on its way from A to B",
     via, .words = via_words, .synonyms = "stop through", .label = "Add or remove a stop",
     .aim = "the cell for the stop"},
    {0},
};

const struct command_group robot_commands = {"Real robots", .commands = commands};
