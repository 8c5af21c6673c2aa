/*
 * Courses number cells and waves differently. A caption is written in the default numbering, with
 * placeholders in braces for the numbers that may change, and for keys. This file expands them.
 */
#include "editor/lesson.h"

#include <string.h>

#include "base/scan.h"
#include "map/room.h"

static bool take(const char **text, const char *expected)
{
    bool is_there = text_starts_with(*text, expected);
    *text += is_there ? strlen(expected) : 0;
    return is_there;
}

/* Expands one placeholder. Returns false for any other text, even if it is in braces. */
static bool fill_blank(const char **caption, const struct mode_context *modes,
                       char filled[PROSE_SIZE])
{
    const char *text = *caption;
    const struct room *room = modes->room;
    char value[64];
    struct point cell;
    int number;
    if (take(&text, "{wall")) {
        TEXT_FORMAT(value, "%s", notation_wall(room->notation));
    } else if (take(&text, "{A")) {
        TEXT_FORMAT(value, "%s", notation_start(room->notation));
    } else if (take(&text, "{B")) {
        TEXT_FORMAT(value, "%s", notation_goal(room->notation));
    } else if (take(&text, "{wave ") && scan_number(&text, &number)) {
        TEXT_FORMAT(value, "%d", notation_value(room->notation, number));
    } else if (take(&text, "{cell ") && scan_number(&text, &cell.x) && take(&text, ",") &&
               scan_number(&text, &cell.y)) {
        TEXT_FORMAT(value, "%d,%d", ROOM_NAME(room, cell));
    } else if (take(&text, "{key ")) {
        char command[sizeof value];
        int length = (int)strcspn(text, "}");
        TEXT_FORMAT(command, ":%.*s", length, text);
        TEXT_FORMAT(value, "%s", keymap_name(&modes->keymap, command));
        text += length;
    } else {
        return false;
    }
    if (!take(&text, "}"))
        return false;
    *caption = text;
    text_append(filled, PROSE_SIZE, "%s", value);
    return true;
}

void lesson_fill_in(const char *caption, const struct mode_context *modes, char filled[PROSE_SIZE])
{
    filled[0] = '\0';
    while (*caption) {
        if (fill_blank(&caption, modes, filled))
            continue;
        /* Code is taken as it is, braces and all. */
        bool is_code =
            text_starts_with(caption, PROSE_CODE) && (!filled[0] || text_ends_with(filled, "\n"));
        int length = 1 + (int)strcspn(caption + 1, is_code ? "\n" : "{" PROSE_CODE);
        text_append(filled, PROSE_SIZE, "%.*s", length, caption);
        caption += length;
    }
}
