/* Creating the editor, opening rooms in it, and keeping what it shows up to date. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "editor/drawing/tool.h"
#include "editor/settings.h"

/* Call editor_free even if this fails. */
bool editor_init(struct editor *editor, struct error *error);
void editor_free(struct editor *editor);

/* The editor has no room until one of the next four succeeds. A failure changes nothing. */

/*
 * Opens a map as map_import does, or an empty room if the file does not exist yet. If
 * `import->unmapped_room` is set and the map's symbols need a symbol map, this opens the symbol
 * dialog instead, and the current room stays until the user answers.
 */
bool editor_import(struct editor *editor, const char *name, struct import *import,
                   struct error *error);
static inline bool editor_open(struct editor *editor, const char *name, struct error *error)
{
    return editor_import(editor, name, &(struct import){0}, error);
}

bool editor_open_shipped(struct editor *editor, const struct shipped_file *file,
                         struct error *error);
bool editor_open_empty(struct editor *editor, struct point size, const char *path,
                       struct error *error);

/*
 * After a failed import, opens the symbol dialog if a symbol map would help, and returns true if it
 * did. `name` is empty for a pasted map.
 */
bool editor_ask_for_symbol_map(struct editor *editor, const char *name, const struct import *import,
                               struct error *error);

/* Makes the symbol dialog's room the editor's room. */
bool editor_accept_symbol_map(struct editor *editor, struct error *error);

/* Like editor_replace_room, but also tells the user which format the pasted text was read as. */
bool editor_take_paste(struct editor *editor, struct room *room, const struct import *import,
                       struct error *error);

/* Replaces the room as an undoable edit. It takes ownership of `room` even if it fails. */
bool editor_replace_room(struct editor *editor, struct room *room, struct error *error);

/*
 * Returns the current mode, after bringing it, the playback and the camera up to date with all
 * edits. Always get the mode this way before changing it or asking about its frames.
 */
struct mode *editor_mode(struct editor *editor);

/* Scrolls so that the cursor is in the middle. */
void camera_centre(struct editor *editor);

/* Zooms to the mapped area of a newly opened room, and scrolls to keep the cursor in view. */
void camera_settle(struct editor *editor);

/* Like mode_objection, but never objects to a script, whose settings may apply only later. */
enum objection editor_objection(struct editor *editor, const char *name, struct error *why);

/* Seconds until the screen next changes: 0 while work is pending, and infinity when paused. */
double editor_seconds_to_change(const struct editor *editor);

void editor_say(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
void editor_complain(struct editor *editor, const struct error *error);

/* Adds to the message which key undoes the edit. */
void editor_offer_undo(struct editor *editor);

/* For a sentence: the key that runs a command such as ":undo". */
static inline const char *editor_key(const struct editor *editor, const char *command)
{
    return keymap_name(&editor->modes.keymap, command);
}

/* Opens a dialog that asks for a command's arguments. */
void editor_ask(struct editor *editor, struct dialog dialog);

/* Carries out the requests that a mode has made, such as showing a message or pausing. */
void editor_take_requests(struct editor *editor);

/* The user's config file: lines of :set, :bind and :unbind. */

/*
 * Runs a config file in an editor that has no room yet. An empty path means the default file, if it
 * exists. A bad line does not stop the others; the error describes the first bad line.
 */
bool config_load(struct editor *editor, const char *path, struct error *error);

/* Some of the program's own words, with the course's letters for the ends. */
static inline struct message editor_words(const struct editor *editor, const char *words)
{
    struct message renamed;
    message_set(&renamed, "%s", words);
    notation_rename_ends(editor->document.room.notation, renamed.text);
    return renamed;
}

#endif
