/* Commands that open the help, the palette and the prompt, or control the terminal. */
#include "editor/commands/command.h"

static bool help(struct editor *editor, const struct call *call)
{
    editor->help = (struct help){.page = *call->arguments ? HELP_SEARCH : HELP_QUICK};
    TEXT_FORMAT(editor->help.query.text, "%s", call->arguments);
    editor->focus = FOCUS_HELP;
    return true;
}

static bool palette(struct editor *editor, const struct call *call)
{
    TEXT_FORMAT(editor->palette.query.text, "%s", call->arguments);
    editor->palette.choosing = NULL;
    if (!palette_fill(editor, call->error))
        return false;
    editor->focus = FOCUS_PALETTE;
    return true;
}

static bool prompt(struct editor *editor, const struct call *call)
{
    prompt_begin(&editor->prompt, call->arguments);
    editor->focus = FOCUS_PROMPT;
    return true;
}

static bool request(struct editor *editor, const struct call *call)
{
    editor->request = (enum request)call->variant;
    return true;
}

static const struct command commands[] = {
    {"palette", "[WORD]", "Find a command or a setting, and run it", palette,
     .reaches_outside = true, .keys = {"Ctrl-P"}, .synonyms = "find search"},
    {"help", "[WORD]", "Show the keys that matter now, or search them all", help,
     .synonyms = "manual", .reaches_outside = true, .keys = {"?", "F1"}},
    {"prompt", "[TEXT]", "Type a command", prompt, .reaches_outside = true, .keys = {":"}},
    {"redraw", NULL, "Repaint the screen", request, REQUEST_REDRAW, .reaches_outside = true,
     .keys = {"Ctrl-L"}},
    {"suspend", NULL, "Return to the shell until fg", request, REQUEST_SUSPEND,
     .reaches_outside = true, .keys = {"Ctrl-Z"}},
    {0},
};

const struct command_group program_commands = {"The program", .commands = commands};
