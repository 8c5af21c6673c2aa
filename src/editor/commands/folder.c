/* The commands that step through the list of files. */
#include "editor/commands/command.h"

static bool open_at(struct editor *editor, int index, struct error *error)
{
    struct file_list *list = &editor->files;
    const char *path = list->paths.items[index];
    struct room unmapped_room;
    list->tried_from = file_list_place(list, &editor->document);
    list->tried = index;
    bool opened =
        list->open
            ? list->open(editor, path, list->context, error)
            : editor_import(editor, path, &(struct import){.unmapped_room = &unmapped_room}, error);
    if (opened && editor->focus != FOCUS_SYMBOLS)
        list->tried_from = index;
    return opened;
}

bool editor_open_first(struct editor *editor, struct error *error)
{
    if (open_at(editor, 0, error))
        return true;
    for (int i = 1; i < editor->files.paths.count; i++) {
        if (open_at(editor, i, &(struct error){0})) {
            editor_complain(editor, error);
            *error = (struct error){0};
            return true;
        }
    }
    return false;
}

static bool has_file(struct editor *editor, const struct call *call)
{
    return *document_file(&editor->document) ||
           file_list_place(&editor->files, &editor->document) != NOT_LISTED ||
           FAIL(call->error, "this room is not in a folder yet");
}

/* Replaces the file list with the maps in the folder of the current file. */
static bool list_own_folder(struct editor *editor, struct error *error)
{
    const char *file = document_file(&editor->document);
    char folder[TEXT_PATH_SIZE];
    TEXT_FORMAT(folder, "%.*s", (int)(text_file_name(file) - file), file);
    file_list_free(&editor->files);
    return file_list_add(&editor->files, folder, error);
}

/* The variant is the direction. */
static bool go_on(struct editor *editor, const struct call *call)
{
    const struct file_list *list = &editor->files;
    if (file_list_place(list, &editor->document) == NOT_LISTED &&
        !list_own_folder(editor, call->error))
        return false;
    int place = file_list_place(list, &editor->document);
    int index = (place == list->tried_from ? list->tried : place) + call->variant;
    if (index >= 0 && index < list->paths.count)
        return call_must_ask(editor, call) || open_at(editor, index, call->error);
    editor_say(editor, "There is no %s file.", call->name);
    return true;
}

static const struct command commands[] = {
    {"next", NULL, "Open the next room in this room's folder", go_on, +1, .can_run = has_file,
     .reaches_outside = true, .label = "Next file"},
    {"previous", NULL, "Open the previous room in this room's folder", go_on, -1,
     .can_run = has_file, .reaches_outside = true, .label = "Previous file"},
    {0},
};

const struct command_group folder_commands = {NULL, .commands = commands};
