/* Reads text that is pasted into the terminal as a map. */
#include "editor/input/input.h"

#include "base/utf8.h"
#include "files/map_file.h"

enum {
    LONGEST_PASTE = 1 << 24
};

static void keep_key(struct editor *editor, const struct event *event)
{
    const char *text = event_is_key(event, "Enter")   ? "\n"
                       : event_is_key(event, "Tab")   ? "\t"
                       : event_is_key(event, "Space") ? " "
                                                      : event->key;
    /* A named key, such as a control character, is invalid in a map and becomes U+FFFD. */
    if (strlen(text) > (size_t)utf8_length((unsigned char)*text))
        text = "\uFFFD";
    for (; *text && editor->pasted.count < LONGEST_PASTE; text++)
        if (!ARRAY_PUSH(&editor->pasted, *text))
            editor->pasted.count = LONGEST_PASTE;
}

static bool read_paste(struct editor *editor, struct room *room, struct import *import,
                       struct error *error)
{
    if (editor->pasted.count == LONGEST_PASTE)
        return FAIL(error, "that is too much to paste; save it as a file, and open that");
    struct slice text = {editor->pasted.items, (size_t)editor->pasted.count};
    bool read = map_read(room, text, "the pasted room", import, error);
    /* Reject a one-row map, since a stray word such as "ab" can be read as one. */
    if ((read ? room : import->unmapped_room)->grid.height == 1) {
        room_free(read ? room : import->unmapped_room);
        return FAIL(
            error, "pasted text is not run as keys; paste a room here, or a command at the prompt");
    }
    return read;
}

void paste_handle(struct editor *editor, const struct event *event)
{
    struct room room;
    struct room unmapped_room = room_blank();
    struct import import = {.unmapped_room = &unmapped_room};
    struct error error;
    if (event->kind == EVENT_KEY)
        keep_key(editor, event);
    if (event->kind == EVENT_PASTE_CUT_OFF) {
        ARRAY_FREE(&editor->pasted);
        error_set(&error, "the paste broke off before its end, so none of it was used");
        editor_complain(editor, &error);
    }
    if (event->kind == EVENT_KEY || editor->pasted.count == 0)
        return;

    if (read_paste(editor, &room, &import, &error)
            ? !editor_take_paste(editor, &room, &import, &error)
            : !editor_ask_for_symbol_map(editor, "", &import, &error))
        editor_complain(editor, &error);
    ARRAY_FREE(&editor->pasted);
}
