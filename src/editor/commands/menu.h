/*
 * The menus. menu_table.c only arranges the commands and settings, by name. An item's label,
 * explanation, state and key come from the tables of commands, settings and keys.
 *
 * Whatever the user opens is one list of items: a menu of the bar, a submenu, the values of a
 * setting, or the results of a search. So there is one way to draw it, and one way to choose.
 */
#ifndef EDITOR_COMMANDS_MENU_H
#define EDITOR_COMMANDS_MENU_H

#include "editor/commands/command.h"
#include "editor/commands/menu_table.h"

/* Opens the list that `menu` describes: its `column`, `submenu`, `setting` and `query`. */
bool menu_open(struct editor *editor, struct menu menu, struct error *error);

/* Opens the list of a setting's values, under the menu that has the setting. */
bool menu_open_values(struct editor *editor, const struct setting *setting, struct error *error);

/* The item of a command line that is in a menu, for a front end that shows it as a button too. */
struct menu_item menu_item_for(struct editor *editor, const char *line);

/* From a submenu or a list of values, returns to the item that opened it. */
bool menu_go_back(struct editor *editor, struct error *error);

#endif
