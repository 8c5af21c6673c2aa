/* The editor's commands that need more than the core: files of routes and plans, and programs. */
#include "editor/commands/command.h"

#include "formats/plans/plan_file.h"
#include "formats/plans/plan_replay.h"
#include "formats/reports/route_files.h"
#include "host/safe_save.h"

static bool write_waypoints(const void *file, FILE *stream, struct error *error)
{
    report_waypoints(((const struct route_file *)file)->search, stream);
    return true;
}

static bool has_route(struct editor *editor, const struct call *call)
{
    const struct search *search = mode_outline(editor_mode(editor)).search;
    if (!search && mode_status(editor_shown(editor)).work != WORK_NONE)
        return FAIL(call->error, "the path is still being planned; try again when it is there");
    return (search && search->outcome == OUTCOME_FOUND) ||
           FAIL(call->error, "no path from A to B is on the screen");
}

static bool has_waypoints(struct editor *editor, const struct call *call)
{
    if (!world_is_known(&editor->document.room.world))
        return FAIL(call->error, "waypoints are in metres; :set resolution gives the room a scale");
    return has_route(editor, call);
}

/* Writes only the waypoints if `call->variant` is set, and otherwise the route file. */
static bool write_route(struct editor *editor, const struct call *call)
{
    char path[TEXT_PATH_SIZE];
    if (!call_output(editor, call, path))
        return false;
    struct route_file file = {mode_outline(editor_mode(editor)).search, route_format_of(path)};
    if (!safe_save(path, call->variant ? write_waypoints : route_file_write, &file, NULL,
                   call->error))
        return false;
    editor_say(editor, "Wrote %s.", path);
    return true;
}

static bool replay(struct editor *editor, const struct call *call)
{
    char path[TEXT_PATH_SIZE];
    if (!call_path(editor, call, path) || !plan_replay(&editor->modes, path, call->error))
        return false;
    editor_take_requests(editor);
    return true;
}

static bool has_plan(struct editor *editor, const struct call *call)
{
    return mode_outline(editor_mode(editor)).solution || FAIL(call->error, NO_WHOLE_PLAN);
}

static bool write_plan(struct editor *editor, const struct call *call)
{
    char path[TEXT_PATH_SIZE];
    const struct solution *solution = mode_outline(editor_mode(editor)).solution;
    if (!call_output(editor, call, path) || !plan_save(solution, path, NULL, call->error))
        return false;
    editor_say(editor, "Wrote %s.", path);
    return true;
}

static const struct command commands[] = {
    {"route", "FILE", "Write directions for a robot as text, or the route as .h, .csv or .yaml",
     write_route, false, .completes = COMPLETES_FILE, .reaches_outside = true,
     .synonyms = "export directions nav2", .can_run = has_route, .label = "Save the route"},
    {"waypoints", "FILE", "Write the places where the path turns, in metres", write_route, true,
     .completes = COMPLETES_FILE, .reaches_outside = true, .synonyms = "export",
     .can_run = has_waypoints, .label = "Save the waypoints"},
    {"plan", "FILE", "Write the plan of all agents to a file, for mapf-visualizer", write_plan,
     .completes = COMPLETES_FILE, .reaches_outside = true, .synonyms = "export",
     .can_run = has_plan, .label = "Save the plan"},
    {"replay", "FILE", "Play a plan from a file that a solver wrote", replay,
     .completes = COMPLETES_FILE, .synonyms = "import", .label = "Replay a plan"},
    {"rerun", "", "Run the program that you are watching again", call_mode, .reaches_outside = true,
     .synonyms = "again reload check", .can_run = call_mode_can_run,
     .label = "Run the program again"},
    {"reset", "", "Tell the micromouse that you are watching to go back to its start", call_mode,
     .reaches_outside = true, .can_run = call_mode_can_run, .label = "Reset the micromouse"},
    {0},
};

const struct command_group front_end_commands = {"Routes, plans and programs",
                                                 .commands = commands};
