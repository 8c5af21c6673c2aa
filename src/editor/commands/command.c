#include "editor/commands/command.h"

#include "base/scan.h"
#include "files/map_file.h"

const struct command_group *const command_groups[] = {
    &playback_commands,
    &cursor_commands,
    &drawing_commands,
    &selection_commands,
    &reshaping_commands,
    &room_commands,
    &robot_commands,
    &arm_commands,
    &search_commands,
    &agent_commands,
    &fleet_commands,
    &front_end_commands,
    &teaching_commands,
    &file_commands,
    &folder_commands,
    &recovery_commands,
    &setting_commands,
    &program_commands,
    NULL,
};

static bool is_called(const struct command *command, const char *name)
{
    for (int i = 0; i < COUNT_OF(command->aliases) && command->aliases[i]; i++)
        if (text_equal(command->aliases[i], name))
            return true;
    return text_equal(command->name, name);
}

const struct command *command_find(const char *name)
{
    for (const struct command_group *const *group = command_groups; *group; group++)
        for (const struct command *command = (*group)->commands; command->name; command++)
            if (is_called(command, name))
                return command;
    return NULL;
}

const struct command *command_of_line(const char *line)
{
    char name[64];
    scan_word(&line, name, sizeof name);
    name[strlen(name) - text_ends_with(name, "!")] = '\0';
    return command_find(name);
}

bool command_needs_plan(const char *line)
{
    const struct command *wanted = command_of_line(line);
    for (const struct command_group *const *group = command_groups; *group; group++)
        for (const struct command *command = (*group)->commands; command->name; command++)
            if (command == wanted)
                return !(*group)->needs_no_plan;
    return true;
}

static bool refuse_name(const char *name, struct error *error)
{
    struct guess guess = {.typed = name};
    if (editor_find_setting(name))
        return FAIL(error, "%s is a setting, not a command; write :set %s VALUE", name, name);
    for (const struct command_group *const *group = command_groups; *group; group++)
        for (const struct command *command = (*group)->commands; command->name; command++)
            guess_consider(&guess, command->name, command->synonyms);
    for (const struct setting_group *group = setting_groups; group->settings; group++)
        setting_guess(group->settings, &guess);
    if (!guess.name)
        return FAIL(error, "unknown command '%s'; type in the menu to search for one", name);
    return FAIL(error, "unknown command '%s'; did you mean :%s%s?", name,
                command_find(guess.name) ? "" : "set ", guess.name);
}

bool command_can_run(struct editor *editor, const struct command *command, const struct call *call)
{
    return !mode_refuses(editor_shown(editor), command->name, call->error) &&
           (!command->can_run || command->can_run(editor, call));
}

static bool run(struct editor *editor, const struct command *command, const struct call *call)
{
    unsigned long revision = editor->document.changes.revision;
    if (!command_can_run(editor, command, call))
        return false;
    if (command_needs_arguments(command) && !*call->arguments)
        return call_ask(
            editor, call,
            (struct dialog){command->label, command->help, command->name, .suggestion = ""});
    editor_name_edit(editor, ":%s", command->name);
    if (!command->run(editor, call))
        return false;
    if (command->repeats && editor->document.changes.revision != revision)
        TEXT_FORMAT(editor->tool.last.command, "%s %s", command->name, call->arguments);
    return true;
}

bool command_run(struct editor *editor, const char *line, struct error *error)
{
    char name[64];
    char arguments[COMMAND_LINE_SIZE];
    if (!scan_word(&line, name, sizeof name))
        return true;
    TEXT_FORMAT(arguments, "%s", line);
    struct call call = {name, text_trim(arguments), text_ends_with(name, "!"), .error = error};
    name[strlen(name) - call.forced] = '\0';

    const struct command *command = command_find(name);
    if (!command)
        return refuse_name(name, error);
    if (!command->usage && *call.arguments)
        return FAIL(error, ":%s takes no arguments", command->name);

    call.name = command->name;
    if (arm_command_for(editor, &call))
        command = arm_command_for(editor, &call);
    call.variant = command->variant;
    bool succeeded = run(editor, command, &call);
    if (editor->tool.kind != TOOL_PEN && editor->mouse.gesture == GESTURE_NONE)
        document_commit(&editor->document);
    return succeeded;
}

bool command_do(struct editor *editor, const char *format, ...)
{
    char line[COMMAND_LINE_SIZE];
    va_list values;
    va_start(values, format);
    text_vformat(line, sizeof line, format, values);
    va_end(values);

    struct error error;
    if (command_run(editor, line, &error))
        return true;
    editor_complain(editor, &error);
    return false;
}

void command_choose(struct editor *editor, const char *line)
{
    const struct command *command = command_find(line);
    struct tool *tool = &editor->tool;
    struct call call = {line, "", .error = &(struct error){0},
                        .variant = command ? command->variant : 0};
    if (!command || !command->aim || (command->is_on && command->is_on(editor, &call)) ||
        !command_can_run(editor, command, &call)) {
        command_do(editor, "%s", line);
        return;
    }
    tool_drop(editor);
    tool->kind = TOOL_AIM;
    TEXT_FORMAT(tool->proposal.command, "%s", line);
    TEXT_FORMAT(tool->proposal.words, "Click %s, or move there and press %s", command->aim,
                editor_key(editor, ":apply"));
    editor->hides_cursor = false;
}

bool call_ask(struct editor *editor, const struct call *call, struct dialog dialog)
{
    if (editor->is_scripted)
        return FAIL(call->error, "in a lesson or a config file, :%s needs its arguments",
                    call->name);
    editor_ask(editor, dialog);
    return true;
}

bool call_mode_is_on(struct editor *editor, const struct call *call)
{
    return modes_command_is_on(&editor->modes, call->name);
}

bool call_mode_can_run(struct editor *editor, const struct call *call)
{
    editor_mode(editor);
    return editor_objection(editor, call->name, call->error) != OBJECTION_REFUSED &&
           modes_can_run(&editor->modes, call->name,
                         &(struct mode_call){call->arguments, editor->cursor, call->error});
}

bool call_mode(struct editor *editor, const struct call *call)
{
    bool succeeded =
        modes_command(&editor->modes, call->name,
                      &(struct mode_call){call->arguments, editor->cursor, call->error});
    if (succeeded && editor->modes.chosen && call_mode_is_on(editor, call))
        TEXT_FORMAT(editor->mode_command, "%s %s", call->name, call->arguments);
    editor_take_requests(editor);
    return succeeded;
}

bool call_must_ask(struct editor *editor, const struct call *call)
{
    if (call->forced || editor->is_scripted || !document_has_unsaved_work(&editor->document))
        return false;
    TEXT_FORMAT(editor->waiting_command, "%s! %s", call->name, call->arguments);
    editor->question = (struct question){
        "Unsaved work", .answers = {{"save", "save"}, {"discard", ""}, {"cancel", ""}},
        .is_harmless = true};
    TEXT_FORMAT(editor->question.text, "Save the changes to %s?", editor->document.name);
    TEXT_FORMAT(editor->question.answers[ANSWER_NO].command, "%s", editor->waiting_command);
    editor->focus = FOCUS_QUESTION;
    return true;
}

bool call_path(const struct editor *editor, const struct call *call, char path[TEXT_PATH_SIZE])
{
    char beside[TEXT_PATH_SIZE];
    if (text_equal(call->arguments, "-"))
        return FAIL(call->error, "'-' is not a file here; write ./- for a file of that name");
    if (!folder_expand_home(call->arguments, path))
        return FAIL(call->error, "the name is too long");
    if (editor->is_scripted && lesson_is_on(&editor->lesson) &&
        text_path_beside(lesson_part_shown(&editor->lesson)->name, path, beside) &&
        map_origin_of(beside) == MAP_FILE)
        memcpy(path, beside, sizeof beside);
    return true;
}

bool call_output(const struct editor *editor, const struct call *call, char path[TEXT_PATH_SIZE])
{
    if (!call_path(editor, call, path))
        return false;
    if (map_uses_file(editor->document.path, path) || map_uses_file(editor->document.source, path))
        return FAIL(call->error, "%s is the room's own file", path);
    return call->forced ||
           document_would_overwrite(&editor->document, path) == OVERWRITES_NOTHING ||
           FAIL(call->error, "%s already exists; a ! after the command's name replaces it", path);
}
