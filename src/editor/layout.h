/* How the screen is divided. */
#ifndef EDITOR_LAYOUT_H
#define EDITOR_LAYOUT_H

#include "editor/state.h"
#include "paint/cells/arrangement.h"

/* The parts of the screen, measured in characters. A part that is not shown is empty. */
struct layout {
    struct rect menu_bar;
    struct rect body;
    struct arrangement parts; /* the parts of the body */
    struct rect slide;        /* a lesson's caption */
    struct rect code;         /* beside the timeline: the highlighted line of pseudocode */
    struct rect timeline;
    struct rect track; /* the part of the timeline that can be clicked */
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

/* The window of the help or the room picker, and the picker's list. */
struct rect layout_window(const struct editor *editor);
struct rect layout_picker_list(const struct editor *editor);

/* A menu's title in the bar, and the menu whose title is at a place on the screen, or -1. */
struct rect layout_menu_title(int column);
int layout_menu_at(struct point at);

enum {
    MENU_INDENT = 3 /* the columns for an item's tick */
};

struct menu_layout {
    struct rect window, list;
    int help_column; /* where each item's explanation begins, after its label; 0 if not shown */
};

struct menu_layout layout_menu(const struct editor *editor);

/* A question, or a dialog that asks for a value. Everything is empty if neither is open. */
struct dialog_layout {
    struct rect window, text, field, buttons;
};

struct dialog_layout layout_dialog(const struct editor *editor);

struct symbol_layout {
    struct rect window, list, preview;
};

struct symbol_layout layout_symbols(const struct editor *editor);

#endif
