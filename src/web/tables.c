/* The page's modes, map formats and commands. Each front end defines its own tables. */
#include <stdlib.h>

#include "web/web.h"

const struct mode_kind *const mode_kinds[] = {CORE_MODES, NULL};

extern const struct map_format moving_ai_format, pacman_format;

const struct map_format *const map_formats[] = {
    &no_format,     &room_format,      &moving_ai_format, &maze_format, &pacman_format,
    &matrix_format, &occupancy_format, &bits_format,      NULL,
};

static bool browse(struct editor *editor, const struct call *call)
{
    page_choose_file();
    return true;
}

/* Longer addresses are cut by some mail programs and course pages. */
static bool copy_link(struct editor *editor, const struct call *call)
{
    enum {
        MOST_CELLS = 128 * 128
    };
    if (grid_size(&editor->document.room.grid) > MOST_CELLS)
        return FAIL(call->error, "a link holds a room of up to %d cells; save this one as a file",
                    MOST_CELLS);
    char *session = web_session_write(editor, true);
    if (!session)
        return FAIL_NO_MEMORY(call->error);
    page_copy_link(session);
    free(session);
    return true;
}

static bool restart(struct editor *editor, const struct call *call)
{
    if (!call_must_ask(editor, call))
        page_restart();
    return true;
}

static const struct command commands[] = {
    {"browse", NULL, "Open a room, a lesson or a text grid; you can also drop or paste one", browse,
     .reaches_outside = true, .label = "Open a file…", .synonyms = "upload import load"},
    {"link", NULL, "Copy an address that opens this room at this step", copy_link,
     .reaches_outside = true, .label = "Copy link", .synonyms = "share url"},
    {"restart", NULL, "Go back to the room or the lesson that this page began with", restart,
     .reaches_outside = true, .label = "Start again", .synonyms = "reset"},
    {0},
};

const struct command_group front_end_commands = {"The page", .commands = commands};
