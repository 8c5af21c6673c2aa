#include "editor/editor.h"

#include "base/folder.h"
#include "editor/commands/command.h"
#include "files/lines.h"

static bool run_line(struct editor *editor, const char *line, struct error *error)
{
    const struct command *command = command_of_line(line);
    const struct command *allowed = setting_commands.commands;
    while (allowed->name && allowed != command)
        allowed++;
    if (command && !allowed->name)
        return FAIL(error, "a config file holds settings and keys, not :%s", command->name);
    return command_run(editor, line, error);
}

static bool run_lines(struct editor *editor, struct lines *lines, struct error *error)
{
    int faults = 0;
    while (lines_next_filled(lines)) {
        struct error fault;
        const char *line = text_trim(lines->text);
        if (*line == '#' || run_line(editor, line + (*line == ':'), &fault))
            continue;
        if (faults++ == 0)
            error_set(error, "%s:%d: %s", lines->name, lines->number, fault.text);
        else
            TEXT_APPEND(error->text, "%s%d", faults == 2 ? ". Also at fault: line " : ", ",
                        lines->number);
    }
    return faults == 0;
}

bool config_load(struct editor *editor, const char *path, struct error *error)
{
    char usual[TEXT_PATH_SIZE];
    struct lines lines;
    if (!*path && !(folder_of_user("XDG_CONFIG_HOME", ".config", usual) &&
                    TEXT_APPEND(usual, "/config") && has_contents(usual)))
        return true;
    /*
     * Room settings are applied to a scratch room, which then becomes the template for new rooms.
     */
    if (!editor_open_empty(editor, NOWHERE, "", error) ||
        !lines_open_file(&lines, *path ? path : usual, error))
        return false;
    editor->is_scripted = true;
    bool sound = run_lines(editor, &lines, error);
    editor->is_scripted = false;
    editor->new_room = room_without_agents(&editor->document.room);
    editor->new_room.grid = (struct grid){0};
    editor->message.text[0] = '\0';
    return lines_close(&lines) && sound;
}
