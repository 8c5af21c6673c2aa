/* How the screen is divided. */
#ifndef EDITOR_LAYOUT_H
#define EDITOR_LAYOUT_H

#include "editor/state.h"
#include "paint/cells/arrangement.h"

/* In characters. A part that is not shown is empty. */
struct layout {
    struct rect title;
    struct rect body;
    struct arrangement parts; /* of the body */
    struct rect slide;        /* a lesson's caption, in place of the title and the timeline */
    struct rect code;         /* beside the timeline, for the line of pseudocode that is lit */
    struct rect timeline;
    struct rect track;       /* the part of the timeline that can be clicked */
    bool has_short_timeline; /* then the title tells the speed */
    struct rect status;
    struct rect hints;
};

struct layout layout_of(const struct editor *editor);

/* Spares every layout at this width from going through all the slides of the lesson. */
void layout_measure_captions(struct editor *editor);

/* Where the cells of the editor's room are now. */
struct projection layout_projection(const struct editor *editor);

/* The whole room in a corner of the board, if only a part is in view. False if it is not shown. */
bool layout_minimap(const struct editor *editor, struct projection *minimap);

/* Between frames and columns of the track. */
int layout_track_column(struct rect track, int frame, int last_frame);
int layout_track_frame(struct rect track, int column, int last_frame);

/* The box of the help or of the list of rooms, and the parts that hold the text and the names. */
struct rect layout_window(const struct editor *editor);
struct rect layout_help_text(const struct editor *editor);
struct rect layout_picker_list(const struct editor *editor);

struct palette_layout {
    struct rect window, list;
};

struct palette_layout layout_palette(const struct editor *editor);

struct symbol_layout {
    struct rect window, list, preview;
};

struct symbol_layout layout_symbols(const struct editor *editor);

#endif
