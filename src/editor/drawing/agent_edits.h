/* Changes to a room's agents, for the commands that make them. All can be undone. */
#ifndef EDITOR_DRAWING_AGENT_EDITS_H
#define EDITOR_DRAWING_AGENT_EDITS_H

#include "editor/editor.h"

/* The selected agent's index. Fails, saying how to select, if there is none. */
bool agents_selected(struct editor *editor, int *index, struct error *error);

/* The agent that stands on the cell or, failing that, has its goal there; NOBODY if neither. */
int agents_at(struct editor *editor, struct point cell);

/* Adds an agent, and selects it. */
bool agents_add(struct editor *editor, struct agent_task task, struct error *error);

/* Gives an agent another task. With another start, it moves there at once. */
bool agents_change(struct editor *editor, int index, struct agent_task task, struct error *error);

#endif
