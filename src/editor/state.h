/*
 * The whole state of the editor. It knows nothing of terminals: events come in through
 * editor_handle, commands change it, and screen_draw shows it without changing it.
 */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "base/array.h"
#include "base/setting.h"
#include "editor/dialogs/picker.h"
#include "editor/dialogs/query.h"
#include "editor/dialogs/symbol_dialog.h"
#include "editor/document.h"
#include "editor/drawing/stencil.h"
#include "editor/files/file_list.h"
#include "editor/files/recovery.h"
#include "editor/input/prompt.h"
#include "editor/lesson.h"
#include "editor/playback.h"
#include "modes/modes.h"
#include "paint/cells/projection.h"

/* The state of the active drawing tool, and the drawing options. */

enum tool_kind {
    TOOL_NONE,
    TOOL_PEN,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_BLOCK,
    TOOL_FILL,
    TOOL_PROPOSAL, /* a preview of what a command would do to the whole room */
    TOOL_AIM,      /* a command from the menu, which waits for the user to choose its cell */
    TOOL_SELECT,
    TOOL_PASTE,
    TOOL_STAMP, /* a paste that stays active after it is applied */
    TOOL_MOVE,  /* a selection that has been picked up; the room changes when it is put down */
    TOOL_AGENT, /* a new agent: the anchor is its start, and the cursor its goal */
};

enum {
    LARGEST_PEN = 64
};

struct drawing_options {
    int pen; /* its size, in cells */
    enum symmetry symmetry;
    bool transparent; /* floor cells in a pasted or moved clip leave the room unchanged */
};

#define DEFAULT_DRAWING_OPTIONS ((struct drawing_options){.pen = 1})

/* What :repeat does: the command if there is one, or else a fill, or else the drawing. */
struct last_edit {
    char command[128];
    bool is_fill;
    stencil_t drawing;   /* without its mirror images */
    struct point cursor; /* where the cursor was when the drawing was finished */
};

/* What TOOL_PROPOSAL or TOOL_AIM is waiting to do. */
struct proposal {
    char command[128]; /* the command that applies it */
    char words[160];   /* for the status line */
};

/* A cell that the pen has passed, and how many spans the stroke had after it. */
struct pen_step {
    struct point at;
    int spans;
};

struct tool {
    enum tool_kind kind;
    enum cell cell;      /* what it draws */
    enum cell brush;     /* what tools draw unless they erase: wall, terrain or unknown */
    struct point anchor; /* where it began; the cursor is the other end */
    struct drawing_options options;

    stencil_t preview;
    int own_spans; /* how many runs of the preview come before the mirror images */

    struct clip clipboard;
    struct clip lifted;
    struct point grip; /* the cursor's offset from the corner of `lifted` */
    struct last_edit last;
    ARRAY(struct pen_step) stroke;
    struct proposal proposal;
};

struct menu_entry;

/* A row of an open menu. A separator has no label. */
struct menu_item {
    char label[56];
    const char *help; /* it still says A and B */
    const char *key;  /* may be NULL */
    bool is_ticked;
    char objection[128]; /* why it cannot run now, or would do nothing; or empty */

    /* What choosing it does: open one of these two lists, or else run the line. */
    const struct menu_entry *submenu;
    const struct setting *setting;
    char line[64];
    const char *suggestion; /* see struct menu_entry */

    const char *name, *synonyms; /* more words to search by */
    int rank, order;
};

/* The open list: a search, or else a setting's values, a submenu, or the menu of `column`. */
struct menu {
    int column;
    const struct menu_entry *submenu;
    const struct setting *setting;
    struct query query;

    ARRAY(struct menu_item) items;
    int chosen, first_shown;
};

/* Which part of the screen receives the keys. */
enum focus {
    FOCUS_BOARD,
    FOCUS_PROMPT,
    FOCUS_HELP,
    FOCUS_MENU,
    FOCUS_PICKER,
    FOCUS_SYMBOLS,
    FOCUS_QUESTION,
    FOCUS_BLANK, /* the screen is blank until a key is pressed */
};

/* What the editor asks the front end to do. */
enum request {
    REQUEST_NONE,
    REQUEST_REDRAW,
    REQUEST_SUSPEND,
    REQUEST_PICTURE, /* this and the next are written to `export_path` */
    REQUEST_MOVIE,
    REQUEST_QUIT,
};

/* What the mouse is doing while a button is down. */
enum gesture {
    GESTURE_NONE,
    GESTURE_PAINT,
    GESTURE_DRAG,
    GESTURE_SHAPE,
    GESTURE_MOVE, /* a drag that began inside the selection */
    GESTURE_POSE, /* a drag on the side board */
    GESTURE_SEEK,
    GESTURE_PAN,
};

enum {
    COMMAND_LINE_SIZE = TEXT_PATH_SIZE + 64
};

enum {
    ANSWER_YES,
    ANSWER_NO,
    ANSWER_NEITHER,
    ANSWER_COUNT,
};

struct question {
    const char *title;
    struct question_answer {
        const char *label;
        char command[COMMAND_LINE_SIZE]; /* run for this answer; may be empty */
    } answers[ANSWER_COUNT];
    char text[1024];
    bool is_harmless; /* yes destroys nothing, so Enter may answer it too */
};

/* The members point to each other, so an editor must not be moved or copied. */
struct editor {
    struct document document;
    struct overview overview;
    struct recovery recovery;
    struct file_list files;
    char unsaved_name[TEXT_PATH_SIZE]; /* a requested file that did not exist */
    struct room new_room;              /* the settings that a new room starts with */

    struct mode_context modes;
    char mode_command[256]; /* the last command line that chose a mode */
    struct playback playback;

    struct point cursor;
    bool hides_cursor; /* while something plays or on a slide, until the user moves it */
    struct camera camera;
    bool is_just_opened; /* the camera has not yet chosen its first view */
    struct tool tool;
    int generated_seed; /* the seed of the last generated room */

    struct {
        enum gesture gesture;
        int pane;
        struct point pressed; /* the cell where the button went down */
        bool has_moved;       /* the mouse has left that cell since */
        bool removes;         /* a click without a move removes the wall there */
        bool has_begun_shape; /* the press began the shape, so only a drag finishes it */
        const char *mover;    /* the command that moves what is being dragged */
        int stop;             /* the index of the dragged stop, if any */
    } mouse;

    struct lesson lesson;
    bool is_scripted; /* a lesson or the config file is giving the commands */

    enum focus focus;
    struct prompt prompt;
    struct picker picker;
    struct symbol_dialog symbol_dialog;
    struct menu menu;
    char waiting_command[COMMAND_LINE_SIZE]; /* runs after the user saves or discards */
    struct question question;
    ARRAY(char) pasted; /* the pasted text received so far */

    struct message message; /* shown until the next key */
    bool message_is_error;

    struct point screen_size;
    bool is_board_only;  /* the front end shows everything but the board in its own way */
    const char *omitted; /* what it leaves out of the menus, as in " quit ascii "; or NULL */
    struct theme abilities;
    enum request request;
    char export_path[TEXT_PATH_SIZE];
};

/* The current mode, read-only. It may be out of date; editor_mode updates it first. */
static inline const struct mode *editor_shown(const struct editor *editor)
{
    return modes_current(&editor->modes);
}

static inline struct theme editor_theme(const struct editor *editor)
{
    return preferences_theme(&editor->modes.preferences, editor->abilities);
}

#endif
