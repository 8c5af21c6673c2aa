/* Undoable edits to a room's agents, shared by the commands. */
#ifndef EDITOR_DRAWING_AGENT_EDITS_H
#define EDITOR_DRAWING_AGENT_EDITS_H

#include "editor/editor.h"

/* Finds the selected agent's index. If there is none, the error explains how to select one. */
bool agents_selected(struct editor *editor, int *index, struct error *error);

/* The agent that stands on the cell or, failing that, has its goal there; NOBODY if neither. */
int agents_at(struct editor *editor, struct point cell);

/* Call it when agents have been added. If they were not in view before, it explains the change. */
void agents_show(struct editor *editor, int count_before);

/* Adds an agent, and selects it. */
bool agents_add(struct editor *editor, struct agent_task task, struct error *error);

/* Gives an agent a new task. If the start differs, the agent moves there at once. */
bool agents_change(struct editor *editor, int index, struct agent_task task, struct error *error);

#endif
