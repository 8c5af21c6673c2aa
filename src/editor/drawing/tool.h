/* The drawing tool in hand: a pen that marks as the cursor moves, or a shape being previewed. */
#ifndef EDITOR_DRAWING_TOOL_H
#define EDITOR_DRAWING_TOOL_H

#include "editor/state.h"

/* Takes up a tool at the cursor. A pen marks that cell at once. */
bool tool_start(struct editor *editor, enum tool_kind kind, enum cell cell, struct error *error);

/* Brings the tool up to date after the cursor has come from `from`. */
bool tool_follow(struct editor *editor, struct point from, struct error *error);

/* Draws what the preview shows, and puts the tool down unless it is a stamp. */
bool tool_apply(struct editor *editor, struct error *error);

/* Puts the tool down. A preview is dropped; a pen's stroke stays. */
void tool_drop(struct editor *editor);

void tool_free(struct tool *tool);

/* Sets just these cells: without symmetry, and not to be repeated. */
bool tool_set_cells(struct editor *editor, struct rect area, enum cell cell, struct error *error);

/* Puts the tool down, and draws the block as a tool would, with the cursor at `at`. */
bool tool_dab(struct editor *editor, struct rect area, struct point at, enum cell cell,
              struct error *error);

/* Fills the area with the clipboard, from its corner on, with so many cells between the copies. */
bool tool_tile(struct editor *editor, struct rect area, struct point gap, struct error *error);

/* Makes the last drawing or fill again, at the cursor. */
bool tool_redraw(struct editor *editor, struct error *error);

/* The pen's tip as it is now, or as it would be at full size. */
struct pen_tip tool_pen_tip(const struct editor *editor);
struct pen_tip tool_fine_pen_tip(const struct editor *editor);

/* The cells between the anchor and the cursor, or those that what is in hand would cover. */
struct rect tool_area(const struct editor *editor);

/* The clip that is in hand, or NULL. */
struct clip *tool_clip(struct tool *tool);

/* Moves the cursor to the nearest cell of the room. The tool follows. */
bool editor_move_cursor(struct editor *editor, struct point to, struct error *error);

/* Floor if any of the cells already is what the brush paints, and otherwise that. */
enum cell editor_opposite_cell(const struct editor *editor, struct rect cells);

/* The cells that show as one with this cell. */
struct rect editor_cells_at(const struct editor *editor, struct point at);

/* Names the edit that is about to be made, for undo and redo: "the rectangle". */
void editor_name_edit(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
