#include "editor/editor.h"

#include "editor/files/recent.h"
#include "editor/layout.h"
#include "files/map_file.h"
#include "paint/cells/view.h"

enum {
    PLACES_IN_A_PICTURE = 64 /* positions at which a robot is drawn while crossing a cell */
};

/* The largest room that shows its numbers beside the panel at 80x24. */
static const struct point new_room_size = {16, 9};

bool editor_init(struct editor *editor, struct error *error)
{
    *editor = (struct editor){.document.reader = &editor->modes.reader,
                              .new_room = room_blank(),
                              .camera.zoom = ZOOM_FIT,
                              .tool = {.brush = CELL_WALL, .options = DEFAULT_DRAWING_OPTIONS}};
    return modes_init(&editor->modes, &editor->document.room, &editor->document.changes, error);
}

void editor_free(struct editor *editor)
{
    modes_free(&editor->modes);
    lesson_free(&editor->lesson);
    picker_close(&editor->picker);
    ARRAY_FREE(&editor->menu.items);
    file_list_free(&editor->files);
    symbol_dialog_close(&editor->symbol_dialog);
    prompt_free(&editor->prompt);
    tool_free(&editor->tool);
    recovery_end(&editor->recovery, true);
    ARRAY_FREE(&editor->pasted);
    overview_free(&editor->overview);
    document_free(&editor->document);
}

/* Picks a cell near the middle where the cursor does not hide a start, a goal or an arm. */
static struct point first_cursor(const struct room *room)
{
    struct point middle = {(room->grid.width - 1) / 2, (room->grid.height - 1) / 2};
    if (room_has_arm(room))
        middle.y = (room->grid.height - 1) * 3 / 4;
    for (struct point at = middle; at.x < room->grid.width; at.x++)
        if (!room_is_occupied(room, rect_at(at)))
            return at;
    return middle;
}

static void adopt(struct editor *editor, struct room *room, const char *name, const char *path)
{
    tool_drop(editor);
    editor->cursor = first_cursor(room);
    modes_tell(&editor->modes, MODE_NEW_ROOM);
    editor->camera = (struct camera){.zoom = ZOOM_FIT};
    editor->is_just_opened = true;
    editor->playback = (struct playback){0};
    document_reset(&editor->document, room, name, path);
}

bool editor_open_empty(struct editor *editor, struct point size, const char *path,
                       struct error *error)
{
    struct room room = editor->new_room;
    if (!point_is_placed(size))
        size = new_room_size;
    if (!grid_init(&room.grid, size.x, size.y, error))
        return false;
    adopt(editor, &room, *path ? text_file_name(path) : "new room", path);
    return true;
}

bool editor_open_shipped(struct editor *editor, const struct shipped_file *file,
                         struct error *error)
{
    struct room room;
    if (!map_load_shipped(&room, file, error))
        return false;
    adopt(editor, &room, file->name, "");
    return true;
}

static void adopt_import(struct editor *editor, struct room *room, const char *name,
                         const struct import *import)
{
    enum map_origin origin = map_origin_of(name);
    adopt(editor, room, origin == MAP_STANDARD_INPUT ? "standard input" : text_file_name(name),
          origin == MAP_FILE && import->format->is_native && map_target_of(name).format->is_native
              ? name
              : "");
    TEXT_FORMAT(editor->document.source, "%s", origin == MAP_FILE ? name : "");
    if (origin == MAP_FILE && !editor->is_scripted)
        recent_note(name);
    if (import->note[0])
        editor_say(editor, "Note: %s.", import->note);
}

bool editor_ask_for_symbol_map(struct editor *editor, const char *name, const struct import *import,
                               struct error *error)
{
    if (error->kind != ERROR_SYMBOLS || !import->unmapped_room)
        return false;
    *error = (struct error){0};
    if (!symbol_dialog_open(&editor->symbol_dialog, name, import, error))
        return false;
    editor->focus = FOCUS_SYMBOLS;
    return true;
}

bool editor_accept_symbol_map(struct editor *editor, struct error *error)
{
    struct symbol_dialog *dialog = &editor->symbol_dialog;
    char symbol_map[SYMBOL_MAP_SIZE];
    symbols_write_map(&dialog->import.symbols, symbol_map);
    import_note(&dialog->import, "read with --legend %s", symbol_map);
    if (!dialog->name[0])
        return editor_take_paste(editor, &dialog->room, &dialog->import, error);
    adopt_import(editor, &dialog->room, dialog->name, &dialog->import);
    return true;
}

bool editor_import(struct editor *editor, const char *name, struct import *import,
                   struct error *error)
{
    if (map_origin_of(name) == MAP_ABSENT) {
        if (!editor_open_empty(editor, NOWHERE, name, error))
            return false;
        TEXT_FORMAT(editor->unsaved_name, "%s", name);
        editor_say(editor, "%s is a new file. Press %s to save it.", name,
                   editor_key(editor, ":save"));
        return true;
    }
    struct room room;
    import->is_for_saving = true;
    if (!map_import(&room, name, import, error))
        return editor_ask_for_symbol_map(editor, name, import, error);
    adopt_import(editor, &room, name, import);
    return true;
}

bool editor_take_paste(struct editor *editor, struct room *room, const struct import *import,
                       struct error *error)
{
    editor_name_edit(editor, "the pasted room");
    if (!editor_replace_room(editor, room, error))
        return false;
    document_commit(&editor->document);
    const char *hint = import->note[0] ? import->note : import->format->hint;
    editor_say(editor, "Pasted a %dx%d %s%s%s.", editor->document.room.grid.width,
               editor->document.room.grid.height, import->format->name, hint ? "; " : "",
               hint ? hint : "");
    editor_offer_undo(editor);
    return true;
}

bool editor_replace_room(struct editor *editor, struct room *room, struct error *error)
{
    struct room *own = &editor->document.room;
    tool_drop(editor);
    bool replaced = document_replace_grid(&editor->document, &room->grid, error);
    if (replaced) {
        room->grid = own->grid;
        ARRAY_FREE(&own->agents);
        *own = *room;
        *room = room_blank();
        modes_tell(&editor->modes, MODE_NEW_LAYOUT);
        editor->camera.zoom = ZOOM_FIT;
    }
    room_free(room);
    return replaced && editor_move_cursor(editor, editor->cursor, error);
}

void editor_take_requests(struct editor *editor)
{
    struct mode_requests requests = editor->modes.requests;
    editor->modes.requests = (struct mode_requests){0};
    if (requests.message.text[0]) {
        editor->message = requests.message;
        editor->message_is_error = requests.is_complaint;
    }
    if (requests.drops_tool)
        tool_drop(editor);
    if (requests.moves_cursor) {
        editor->cursor = rect_nearest(grid_bounds(&editor->document.room.grid), requests.cursor);
        editor->hides_cursor = false;
    }
    playback_take_requests(&editor->playback, &editor->modes, &requests);
}

struct mode *editor_mode(struct editor *editor)
{
    overview_follow(&editor->overview, &editor->document.room.grid, &editor->document.changes);

    struct mode *mode = modes_follow(&editor->modes);
    playback_catch_up(&editor->playback, mode);
    editor_take_requests(editor);
    lesson_follow(editor, mode);
    layout_measure_captions(editor);
    editor->hides_cursor &= editor->playback.is_playing || lesson_shows_slides(&editor->lesson);
    camera_settle(editor);
    if (editor->focus == FOCUS_PICKER)
        picker_scroll(&editor->picker, layout_picker_list(editor).height);
    if (editor->focus == FOCUS_MENU)
        editor->menu.first_shown = clamp(
            editor->menu.first_shown,
            editor->menu.chosen + 1 - max(1, layout_menu(editor).list.height), editor->menu.chosen);
    return mode;
}

enum objection editor_objection(struct editor *editor, const char *name, struct error *why)
{
    return editor->is_scripted ? OBJECTION_NONE : mode_objection(editor_mode(editor), name, why);
}

double editor_seconds_to_change(const struct editor *editor)
{
    struct projection projection = layout_projection(editor);
    int pixels = max(projection.scale.width, projection.scale.height);
    if (projection.frame.is_picture)
        return playback_seconds_to_change(&editor->playback, editor_shown(editor),
                                          PLACES_IN_A_PICTURE);
    return playback_seconds_to_change(
        &editor->playback, editor_shown(editor),
        view_glides(editor_shown(editor), projection.zoom) ? 2 * pixels : 1);
}
