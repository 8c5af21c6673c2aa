/* The editor's life: opening a room in it, and keeping what it shows up to date. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "editor/drawing/tool.h"
#include "editor/settings.h"

/* It must be freed even after a failure. */
bool editor_init(struct editor *editor, struct error *error);
void editor_free(struct editor *editor);

/* The editor has no room until one of the next four succeeds. A failure changes nothing. */

/*
 * Opens what map_import would, or an empty room if there is no such file yet. If the import has a
 * puzzle, symbols that need a symbol map are asked about, and the room stays until the answer.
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

/* After a failed import, opens the dialog if a symbol map would help. `name` is empty for a paste.
 */
bool editor_ask_for_symbol_map(struct editor *editor, const char *name, const struct import *import,
                               struct error *error);

/* Takes the dialog's room. */
bool editor_accept_symbol_map(struct editor *editor, struct error *error);

/* As editor_replace_room, and says what the text was read as. */
bool editor_take_paste(struct editor *editor, struct room *room, const struct import *import,
                       struct error *error);

/* Puts another room in the place of this one, as an edit. It owns `room` even if it fails. */
bool editor_replace_room(struct editor *editor, struct room *room, struct error *error);

/*
 * The mode that is on, brought up to date with all edits, and the playback and the camera with it.
 * This is the one way to a mode that is to be asked about its frames, or changed.
 */
struct mode *editor_mode(struct editor *editor);

/* Scrolls so that the cursor is in the middle. */
void camera_centre(struct editor *editor);

/* Turns to what is worth seeing in a room that has just been opened, and follows the cursor. */
void camera_settle(struct editor *editor);

/* As mode_objection. A script meets none, since it may ask for what will apply only later. */
enum objection editor_objection(struct editor *editor, const char *name, struct error *why);

/* How long the screen will stay as it is: 0 while there is work, and infinity when paused. */
double editor_seconds_to_change(const struct editor *editor);

void editor_say(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
void editor_complain(struct editor *editor, const struct error *error);
/*
 * The rest of the program names options in its advice. This puts the editor's commands in their
 * place.
 */
void editor_reword(struct message *words);

/* Acts on what a mode has asked for. */
void editor_take_requests(struct editor *editor);

#endif
