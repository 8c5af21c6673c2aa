/* Commands that open, save and create rooms, and quit. */
#include "editor/commands/command.h"

#include "base/folder.h"
#include "base/scan.h"
#include "editor/files/recent.h"
#include "files/map_file.h"
#include "host/files.h"
#include "map/measure.h"

/* If saving to `path` would destroy something, asks the user and returns true. */
static bool must_ask_to_replace(struct editor *editor, const char *path)
{
    enum overwrite overwrite = document_would_overwrite(&editor->document, path);
    const struct map_format *format = map_format_of(path);
    struct map_output output = map_output_for(&editor->document.room, path, 0);
    const struct map_format *target = output.format;
    const char *name = text_file_name(path);
    char why[512] = "";
    if (overwrite == OVERWRITES_OUTSIDE_EDIT)
        TEXT_FORMAT(why, "%s%s has been changed by another program", name,
                    output.companion[0] ? " or its image" : "");
    else if (overwrite == OVERWRITES_OTHER_FILE && format != target && !format->is_native)
        TEXT_FORMAT(why, "%s is a %s file, and would become a %s file", name, format->name,
                    target->name);
    else if (overwrite == OVERWRITES_OTHER_FILE)
        TEXT_FORMAT(why, "%s already exists%s", name,
                    format->is_native || format->saves_in_place
                        ? ""
                        : ", and may hold more than a room can");
    if (map_output_spoils_other(&output))
        TEXT_APPEND(why, "%sThe unrelated file %s would be lost", why[0] ? ". " : "",
                    text_file_name(output.companion));
    if (!why[0])
        return false;

    editor->question = (struct question){
        "Replace a file",
        .answers = {{"replace", ""}, {"choose another name", "saveas"}, {"cancel", ""}}};
    TEXT_FORMAT(editor->question.text, "%s. Replace it?", why);
    TEXT_FORMAT(editor->question.answers[ANSWER_YES].command, "saveas! %s", path);
    editor->focus = FOCUS_QUESTION;
    return true;
}

/* Saves, and then runs the command that was waiting for the save, if any. */
static bool save_to(struct editor *editor, const struct call *call, const char *path)
{
    if (!call->forced && must_ask_to_replace(editor, path))
        return true;

    if (editor->tool.kind == TOOL_PEN)
        tool_drop(editor);
    char losses[LOSSES_SIZE];
    char waiting[COMMAND_LINE_SIZE];
    TEXT_FORMAT(waiting, "%s", editor->waiting_command);
    editor->waiting_command[0] = '\0';
    if (!document_save(&editor->document, path, losses, call->error))
        return false;
    if (losses[0])
        return FAIL(call->error, "wrote %s as a copy, since it cannot hold %s; a .room file can",
                    path, losses);
    recent_note(path);
    editor_say(editor, "Saved %s%s%s.", editor->document.path,
               map_has_strange_ending(path) ? ", in the format of a .room file" : "",
               editor->tool.kind == TOOL_MOVE ? ", without the move that is not finished" : "");
    return command_run(editor, waiting, call->error);
}

static bool save_as(struct editor *editor, const struct call *call)
{
    char path[TEXT_PATH_SIZE];
    if (*call->arguments)
        return call_path(editor, call, path) && save_to(editor, call, path);
    /* Suggest a name that is free, so that accepting it never replaces a file. */
    TEXT_FORMAT(path, "my-room.room");
    for (int i = 2; file_status_of(path).kind == FILE_PLAIN; i++)
        TEXT_FORMAT(path, "my-room-%d.room", i);
    path[strlen(path) - strlen(".room")] = '\0';
    return call_ask(
        editor, call,
        (struct dialog){"Save the room", "Give the room's file a name", "saveas", path, ".room"});
}

static bool save(struct editor *editor, const struct call *call)
{
    if (*call->arguments || !editor->document.path[0])
        return save_as(editor, call);
    return save_to(editor, call, editor->document.path);
}

/* Reads an option's value, which may be quoted as in a shell. */
static void scan_value(const char **text, char *value, size_t size)
{
    const char *close = **text == '\'' || **text == '"' ? strchr(*text + 1, **text) : NULL;
    if (!close) {
        scan_word(text, value, size);
        return;
    }
    text_format(value, size, "%.*s", (int)(close - *text - 1), *text + 1);
    *text = close + 1 + strspn(close + 1, " \t");
}

/* Reads the options that may come before a map's name. */
static bool read_import_options(struct call *call, struct import *import)
{
    while (text_starts_with(call->arguments, "--")) {
        char name[32];
        char value[SETTING_VALUE_SIZE] = "on";
        size_t length = strcspn(call->arguments, " \t=");
        bool has_value = call->arguments[length] == '=';
        TEXT_FORMAT(name, "%.*s", (int)length, call->arguments);
        call->arguments += length + (has_value ? 1 : strspn(call->arguments + length, " \t"));
        const struct setting *setting = setting_find(import_settings, name + strlen("--"));
        if (!setting)
            return FAIL(call->error, ":open takes '--invert', '--format' and '--legend', not '%s'",
                        name);
        if (has_value || setting->kind != SETTING_SWITCH)
            scan_value(&call->arguments, value, sizeof value);
        if (!setting_parse(setting, import, value, call->error))
            return false;
    }
    return *call->arguments || FAIL(call->error, "the room's name comes after the options");
}

static bool open_map(struct editor *editor, const struct call *call)
{
    char path[TEXT_PATH_SIZE];
    struct room unmapped_room;
    struct import import = {.unmapped_room = editor->is_scripted ? NULL : &unmapped_room};
    struct call rest = *call;
    if (!*call->arguments) {
        if (!picker_open(&editor->picker, &editor->document, call->error))
            return false;
        editor->focus = FOCUS_PICKER;
        return true;
    }
    if (!read_import_options(&rest, &import) || !call_path(editor, &rest, path))
        return false;
    if (editor->is_scripted && map_origin_of(path) == MAP_ABSENT)
        return FAIL(call->error, "there is no room called %s", path);
    if (call_must_ask(editor, call))
        return true;
    if (!is_folder(path) || editor->is_scripted)
        return editor_import(editor, path, &import, call->error);
    file_list_free(&editor->files);
    return file_list_add(&editor->files, path, call->error) &&
           editor_open_first(editor, call->error);
}

static bool example(struct editor *editor, const struct call *call)
{
    const struct shipped_file *file = shipped_find(shipped_rooms, call->arguments);
    if (!file)
        return FAIL(call->error, "no shipped room is called '%s'", call->arguments);
    return call_must_ask(editor, call) || editor_open_shipped(editor, file, call->error);
}

/* A size in metres keeps the current scale. A requested file name that is still unused is kept. */
static bool new_room(struct editor *editor, const struct call *call)
{
    struct room *room = &editor->document.room;
    double scale = room->world.resolution;
    struct point size = NOWHERE;
    if (*call->arguments && !measure_parse_size(room, call->arguments, &size, call->error))
        return false;
    if (call_must_ask(editor, call))
        return true;
    bool keeps_name = !editor->is_scripted && map_origin_of(editor->unsaved_name) == MAP_ABSENT;
    if (!editor_open_empty(editor, size, keeps_name ? editor->unsaved_name : "", call->error))
        return false;
    if (strchr(call->arguments, 'm'))
        room->world.resolution = scale;
    return true;
}

static bool quit(struct editor *editor, const struct call *call)
{
    if (!call_must_ask(editor, call))
        editor->request = REQUEST_QUIT;
    return true;
}

static bool save_and_quit(struct editor *editor, const struct call *call)
{
    TEXT_FORMAT(editor->waiting_command, "quit");
    return save(editor, call);
}

static const struct command commands[] = {
    {"save", "[FILE]", "Save the room in its file; a new room asks for a name", save,
     .reaches_outside = true, .aliases = {"w", "write"}, .completes = COMPLETES_FILE,
     .label = "Save"},
    {"saveas", "[FILE]", "Save under a new name; .map, .yaml, .csv and .h give other formats",
     save_as, .reaches_outside = true, .completes = COMPLETES_FILE,
     .synonyms = "as export convert rename", .label = "Save as"},
    {"open", "[MAP]", "Open one of your rooms, or one of the examples", open_map,
     .aliases = {"e", "edit"}, .completes = COMPLETES_FILE | COMPLETES_SHIPPED,
     .synonyms = "load import browse recent", .label = "Open…"},
    {"example", "NAME", "Open one of the shipped rooms by its name, such as doorway", example,
     .completes = COMPLETES_SHIPPED, .synonyms = "sample demo", .label = "Open an example"},
    {"new", "[WxH]", "Start an empty room, of 16x9 cells unless you give a size", new_room,
     .label = "New room", .synonyms = "blank create empty"},
    {"quit", NULL, "Leave the program; it asks first if your work is not saved", quit,
     .reaches_outside = true, .aliases = {"q"}, .synonyms = "exit close", .label = "Quit"},
    {"wq", "[FILE]", "Save the room, and leave the program", save_and_quit, .reaches_outside = true,
     .completes = COMPLETES_FILE, .label = "Save and quit"},
    {0},
};

const struct command_group file_commands = {"Files", .commands = commands};
