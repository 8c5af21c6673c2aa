#include "editor/commands/command.h"

#include "formats/plans/plan_file.h"
#include "formats/plans/plan_replay.h"

static const char *const off_word[] = {"off", NULL};
static const char *const fault_words[] = {"next", "previous", NULL};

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
    editor_say(editor, "wrote %s", path);
    return true;
}

static const struct command commands[] = {
    {"best", "[off]", "Plan all agents to the end; again to stop, and to leave", call_mode,
     .keys = {"X"}, .words = off_word, .reaches_outside = true, .synonyms = "solve lacam optimise",
     .can_run = call_mode_can_run},
    {"cbs", "[off]", "Step through conflict-based search, for a cheapest plan", call_mode,
     .keys = {"Q"}, .words = off_word, .can_run = call_mode_can_run,
     .synonyms = "optimal tree solve"},
    {"replay", "FILE", "Play a plan that a solver wrote", replay, .asks = true,
     .completes = COMPLETES_FILE, .synonyms = "import"},
    {"conflict", "[next|previous]", "Jump to where a plan or a program's answer is at fault",
     call_mode, .keys = {"} next", "{ previous"}, .words = fault_words,
     .synonyms = "collision crash", .can_run = call_mode_can_run},
    {"rerun", "", "Run the program that is watched again", call_mode, .keys = {"F5"},
     .reaches_outside = true, .synonyms = "again reload check", .can_run = call_mode_can_run},
    {"reset", "", "Tell the mouse that is watched to go back to the start", call_mode,
     .keys = {"F6"}, .reaches_outside = true, .can_run = call_mode_can_run},
    {"plan", "FILE", "Write the plan, for mapf-visualizer", write_plan, .completes = COMPLETES_FILE,
     .reaches_outside = true, .synonyms = "export", .asks = true, .can_run = has_plan},
    {0},
};

const struct command_group fleet_commands = {"Whole plans", commands, .is_for_agents = true};
