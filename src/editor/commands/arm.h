/*
 * In a room with an arm, A and B are poses, and the cursor can be in the grid of angles. A few
 * commands therefore mean something else there.
 */
#ifndef EDITOR_COMMANDS_ARM_H
#define EDITOR_COMMANDS_ARM_H

#include "editor/editor.h"

/* The command that moves the hand or the base on a cell of the room, or NULL. */
const char *arm_mover_at(const struct editor *editor, struct point cell);

/* The command for a drag from a cell of the grid of angles. It moves A, B or the cursor. */
const char *arm_side_mover_at(const struct editor *editor, struct point cell);

/* Runs such a command with the pose of a cell. A pose that it refuses is passed over. */
void arm_move_to(struct editor *editor, const char *mover, struct point cell);

#endif
