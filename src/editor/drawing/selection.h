/* Moving, rotating and flipping a part of the room, along with the starts and goals on it. */
#ifndef EDITOR_DRAWING_SELECTION_H
#define EDITOR_DRAWING_SELECTION_H

#include "editor/drawing/tool.h"

/* Selects the area, with the cursor on its lower right corner. */
void selection_set(struct editor *editor, struct rect area);

/*
 * Picks up the area so that it follows the cursor. The room does not change until it is put down.
 */
bool selection_lift(struct editor *editor, struct rect area, struct error *error);

/* Rotates or flips the active clip: a lifted area about its centre, a paste about its corner. */
bool selection_turn(struct editor *editor, struct turn turn, struct error *error);

/* Puts the lifted area down where it is now. A failure changes nothing, and it stays lifted. */
bool selection_put_down(struct editor *editor, struct error *error);

/*
 * Where a start or goal on the lifted area has been carried to; NOWHERE if it is not on that area.
 */
struct point selection_carry(const struct editor *editor, struct point end);

#endif
