/* Reading a command's arguments. Places and lengths may be in cells or in metres. */
#ifndef EDITOR_COMMANDS_ARGUMENTS_H
#define EDITOR_COMMANDS_ARGUMENTS_H

#include "editor/commands/command.h"

/* In the order of enum direction. Ends with NULL. */
extern const char *const direction_words[];

/* These two consume the first argument, and leave the rest in `call->arguments`. */
bool call_take_word(struct call *call, const char *const *words, int *index);
bool call_take_cell(const struct editor *editor, struct call *call, struct point *cell);

/* Reads exactly `count` cells, with nothing after them. */
bool call_cells(const struct editor *editor, const struct call *call, struct point *cells,
                int count);

/* The cell that the arguments name, or the cursor's if they are empty. */
bool call_cell(const struct editor *editor, const struct call *call, struct point *cell);

/* The count, or the length in cells, that the arguments give; 1 if they are empty. */
bool call_count(const struct call *call, int *count);
bool call_length(const struct editor *editor, const struct call *call, int *cells);

/* "DIRECTION [N]", as a step of N cells. */
bool call_step(const struct editor *editor, const struct call *call, struct point *step);

#endif
