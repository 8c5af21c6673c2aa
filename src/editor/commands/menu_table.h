/* The arrangement of the commands and settings in the menus. */
#ifndef EDITOR_COMMANDS_MENU_TABLE_H
#define EDITOR_COMMANDS_MENU_TABLE_H

/* A list of entries ends with one that has neither a line nor a submenu. */
struct menu_entry {
    const char *line;  /* a command line; "set NAME" for a setting; or "-" for a separator */
    const char *label; /* this and `help` default to those of the command or setting */
    const char *help;
    const char *suggestion; /* if not NULL, a dialog asks for the arguments, and offers these */
    const struct menu_entry *submenu;
};

/* The menus of the bar. */
extern const struct menu_entry menu_bar[];

/* This submenu is a dialog: it stays open, and each choice steps to the setting's next value. */
extern const struct menu_entry notation_dialog[];

#endif
