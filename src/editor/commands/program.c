/* Commands that open the help, the menu and the prompt, or control the terminal. */
#include "editor/commands/menu.h"

static bool menu(struct editor *editor, const struct call *call)
{
    struct menu first = {0};
    TEXT_FORMAT(first.query.text, "%s", call->arguments);
    return menu_open(editor, first, call->error);
}

static bool help(struct editor *editor, const struct call *call)
{
    editor->focus = FOCUS_HELP;
    return !*call->arguments || menu(editor, call);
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
    {"menu", "[WORD]", "Open the menu; with a word, search it", menu, .reaches_outside = true,
     .aliases = {"palette"}, .label = "Menu"},
    {"help", "[WORD]", "Show the keys on one screen; with a word, search the menu for it", help,
     .synonyms = "manual", .reaches_outside = true, .label = "Keys"},
    {"prompt", "[TEXT]", "Type a command by its name, such as: goto 7,4", prompt,
     .reaches_outside = true, .label = "Type a command"},
    {"redraw", NULL, "Repaint the screen, if another program has written over it", request,
     REQUEST_REDRAW, .reaches_outside = true, .label = "Repaint the screen"},
    {"suspend", NULL, "Return to the shell; fg comes back", request, REQUEST_SUSPEND,
     .reaches_outside = true, .label = "Suspend"},
    {0},
};

const struct command_group program_commands = {"The program", .commands = commands};
