/* The state of the active drawing tool, and the drawing options. */
#ifndef EDITOR_DRAWING_TOOL_STATE_H
#define EDITOR_DRAWING_TOOL_STATE_H

#include "editor/drawing/clip.h"

enum tool_kind {
    TOOL_NONE,
    TOOL_PEN,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_BLOCK,
    TOOL_FILL,
    TOOL_PROPOSAL, /* a preview of what a command would do to the whole room */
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

struct proposal {
    char command[128]; /* the command that applies it */
    char words[160];   /* for the status line */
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
    struct proposal proposal;
};

#endif
