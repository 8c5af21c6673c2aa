/*
 * The active drawing tool. A pen paints as the cursor moves. Other tools rebuild a preview stencil
 * at each move, and change the document only when they are applied.
 */
#ifndef EDITOR_DRAWING_TOOL_H
#define EDITOR_DRAWING_TOOL_H

#include "editor/state.h"

/* Activates a tool at the cursor. A pen paints that cell at once. */
bool tool_start(struct editor *editor, enum tool_kind kind, enum cell cell, struct error *error);

/* Updates the tool after the cursor has moved from `from`. */
bool tool_follow(struct editor *editor, struct point from, struct error *error);

/* Takes back the last step of a pen that is down. After the first cell, the pen is lifted. */
bool tool_take_back(struct editor *editor, struct error *error);

/* Draws what the preview shows, and deactivates the tool unless it is a stamp. */
bool tool_apply(struct editor *editor, struct error *error);

/* Deactivates the tool. A preview is discarded; a pen's stroke is kept. */
void tool_drop(struct editor *editor);

void tool_free(struct tool *tool);

/* Sets exactly these cells. It ignores symmetry, and is not recorded for :repeat. */
bool tool_set_cells(struct editor *editor, struct rect area, enum cell cell, struct error *error);

/* Deactivates the tool and fills `area`, with symmetry. :repeat copies it relative to `at`. */
bool tool_dab(struct editor *editor, struct rect area, struct point at, enum cell cell,
              struct error *error);

/* Tiles the area with the clipboard from its top left corner, with `gap` cells between copies. */
bool tool_tile(struct editor *editor, struct rect area, struct point gap, struct error *error);

/* Repeats the last drawing or fill at the cursor. */
bool tool_redraw(struct editor *editor, struct error *error);

/* The pen's tip at the current zoom, and the tip regardless of zoom. */
struct pen_tip tool_pen_tip(const struct editor *editor);
struct pen_tip tool_fine_pen_tip(const struct editor *editor);

/* The rectangle from the anchor to the cursor, or the one that the active clip would cover. */
struct rect tool_area(const struct editor *editor);

/* The clip that is being pasted, stamped or moved, or NULL. */
struct clip *tool_clip(struct tool *tool);

/* Moves the cursor to the cell of the room nearest to `to`, and updates the tool. */
bool editor_move_cursor(struct editor *editor, struct point to, struct error *error);

/* What a toggle paints: floor if any of the cells already matches the brush, or else the brush. */
enum cell editor_opposite_cell(const struct editor *editor, struct rect cells);

/* The cells that share a pixel with `at` at the current zoom. */
struct rect editor_cells_at(const struct editor *editor, struct point at);

/* Names the edit that is about to be made, for undo and redo: "the rectangle". */
void editor_name_edit(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
