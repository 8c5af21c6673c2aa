/* Offering and restoring unsaved work from an earlier run. */
#include "editor/commands/command.h"

static void ask(struct editor *editor)
{
    const struct recovery_files *found = &editor->recovery.found;
    char when[32] = "";
    const struct tm *time = localtime(&found->written);
    if (time)
        strftime(when, sizeof when, " on %Y-%m-%d at %H:%M", time);
    editor->question = (struct question){"Unsaved work from last time",
                                         .answers = {{"restore", "recover yes"},
                                                     {"delete", "recover delete"},
                                                     {"decide later", "recover later"}}};
    TEXT_FORMAT(editor->question.text,
                "The editor ended%s with unsaved changes to %s. Restore them?", when,
                found->map[0] ? text_file_name(found->map) : "a room without a file");
    editor->focus = FOCUS_QUESTION;
}

/* Confirms before deleting, since n is also the key for a new room and may have been a mistake. */
static void ask_to_delete(struct editor *editor)
{
    editor->question =
        (struct question){"Delete the work",
                          .answers = {{"delete for good", "recover no"},
                                      {"keep", "recover later"},
                                      {"decide later", "recover later"}},
                          .text = "There is no other copy of these changes. Delete them for good?"};
    editor->focus = FOCUS_QUESTION;
}

void editor_offer_recovery(struct editor *editor, bool map_was_named)
{
    const char *map = document_file(&editor->document);
    if (recovery_find(&editor->recovery, map_was_named ? map : NULL)) {
        ask(editor);
    } else if (map_was_named && recovery_find(&editor->recovery, NULL)) {
        recovery_release(&editor->recovery.found, false);
        if (!editor->message.text[0])
            editor_say(
                editor,
                "There is unsaved work on another room. See Room, Other files, in the menu.");
    }
}

static bool offer(struct editor *editor, const struct call *call)
{
    const char *map = document_file(&editor->document);
    if (!recovery_find(&editor->recovery, map) && !recovery_find(&editor->recovery, NULL))
        return FAIL(call->error, "no unsaved work was left behind");
    if (call_must_ask(editor, call))
        recovery_release(&editor->recovery.found, false);
    else
        ask(editor);
    return true;
}

/* Restores the work as an edit of the map, so that undo returns to the saved version. */
static bool restore(struct editor *editor, struct error *error)
{
    struct recovery *recovery = &editor->recovery;
    const char *map = recovery->found.map;
    struct room room;
    if (!recovery_load_found(recovery, &room, error))
        return false;
    if (!(*map && editor_open(editor, map, error)) &&
        !editor_open_empty(editor, NOWHERE, "", error)) {
        room_free(&room);
        return false;
    }
    editor_name_edit(editor, "the restored work");
    if (!editor_replace_room(editor, &room, error))
        return false;
    document_commit(&editor->document);
    /* If somebody has saved the map since it was read, saving must ask first. */
    TEXT_FORMAT(editor->document.stamp.version, "%s", recovery->found.version);

    /* Delete the old copy only if a new one has been written. */
    recovery_release(&recovery->found,
                     recovery_flush(recovery, &editor->document, &(struct error){0}));
    editor_say(editor, "Your work is restored. Press %s to save it.", editor_key(editor, ":save"));
    return true;
}

static bool recover(struct editor *editor, const struct call *call)
{
    if (!*call->arguments)
        return offer(editor, call);
    if (!editor->recovery.found.is_held)
        return FAIL(call->error, ":recover takes no arguments");
    if (text_equal(call->arguments, "delete")) {
        ask_to_delete(editor);
        return true;
    }
    if (text_equal(call->arguments, "later"))
        editor_say(editor, "The work is kept. To recover it, see Room, Other files, in the menu.");
    bool answered = !text_equal(call->arguments, "yes") || restore(editor, call->error);
    recovery_release(&editor->recovery.found, text_equal(call->arguments, "no"));
    return answered;
}

static const struct command commands[] = {
    {"recover", "", "Bring back unsaved work after a crash or a closed terminal", recover,
     .reaches_outside = true, .label = "Recover unsaved work"},
    {0},
};

const struct command_group recovery_commands = {NULL, .commands = commands};
