/* How the screen is divided. */
#ifndef EDITOR_LAYOUT_H
#define EDITOR_LAYOUT_H

#include "editor/state.h"
#include "paint/cells/arrangement.h"

/* The parts of the screen, measured in characters. A part that is not shown is empty. */
struct layout {
    struct rect title;
    struct rect body;
    struct arrangement parts; /* the parts of the body */
    struct rect slide;        /* a lesson's caption, in place of the title and the timeline */
    struct rect code;         /* beside the timeline: the highlighted line of pseudocode */
    struct rect timeline;
    struct rect track;       /* the part of the timeline that can be clicked */
    bool has_short_timeline; /* if so, the title shows the speed instead */
    struct rect status;
    struct rect hints;
};

struct layout layout_of(const struct editor *editor);

/* Caches the height of the tallest caption, so that layout_of need not measure every slide. */
void layout_measure_captions(struct editor *editor);

/* The current mapping between the room's cells and the screen. */
struct projection layout_projection(const struct editor *editor);

/* Places the minimap, an overview of the room in a corner. Returns false if it is not shown. */
bool layout_minimap(const struct editor *editor, struct projection *minimap);

/* These convert between frame numbers and columns of the timeline's track. */
int layout_track_column(struct rect track, int frame, int last_frame);
int layout_track_frame(struct rect track, int column, int last_frame);

/* The window of the help or the room picker, the help's text area, and the picker's list. */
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
