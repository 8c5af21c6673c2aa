/*
 * Everything the user can do is a command, declared once as a row in a table. Keys and mouse
 * gestures run commands, and the `:` prompt takes them by name. The completion, the help screen and
 * the manual are generated from the same tables, so they stay consistent.
 */
#ifndef EDITOR_COMMANDS_COMMAND_H
#define EDITOR_COMMANDS_COMMAND_H

#include "editor/editor.h"

struct call {
    const char *name;      /* the command's real name, even if an alias was typed */
    const char *arguments; /* the rest of the line, trimmed */
    bool forced;           /* the name was followed by "!": ask no questions */
    struct error *error;
    int variant; /* copied from the command's table entry */
};

/* What the prompt offers for a command's arguments. */
enum {
    COMPLETES_SETTING = 1 << 0,
    COMPLETES_ALGORITHM = 1 << 1,
    COMPLETES_FILE = 1 << 2,
    COMPLETES_SHIPPED = 1 << 3,
    COMPLETES_LESSON = 1 << 4,
};

struct command {
    const char *name;
    const char *usage; /* the syntax of the arguments; NULL if it takes none */
    const char *help;
    bool (*run)(struct editor *editor, const struct call *call);
    int variant;          /* distinguishes commands that share a handler */
    const char *keys[13]; /* each is a key name and any arguments, such as "z in" */
    const char *aliases[2];
    const char *synonyms; /* other words to search by, separated by spaces */
    /* Fails, saying why, if the command cannot run just now. It changes nothing. May be NULL. */
    bool (*can_run)(struct editor *editor, const struct call *call);
    bool repeats;         /* :repeat can run it again */
    bool asks;            /* without arguments, it opens the prompt for them */
    bool reaches_outside; /* its effect outlasts a slide, so lessons may not use it */
    unsigned completes;
    const char *const *words; /* first arguments to complete, ending with NULL */
};

struct command_group {
    const char *heading;            /* NULL to continue under the previous heading */
    const struct command *commands; /* ends with an entry that has no name */
    bool is_for_agents;
    bool needs_no_plan; /* if so, a lesson can run many of these and plan once */
};

extern const struct command_group playback_commands, cursor_commands, drawing_commands,
    selection_commands, reshaping_commands, robot_commands, room_commands, search_commands,
    agent_commands, fleet_commands, teaching_commands, file_commands, folder_commands,
    recovery_commands, setting_commands, program_commands;

/* The front end defines this group, for the commands that need more than the core. */
extern const struct command_group front_end_commands;

/* In the order of the manual. Ends with NULL. */
extern const struct command_group *const command_groups[];

/* Finds a command by name or alias. Returns NULL if there is none. */
const struct command *command_find(const char *name);

/* The command that a line begins with, or NULL. */
const struct command *command_of_line(const char *line);

bool command_needs_plan(const char *line);

/* Writes the command line that a key is bound to. False if there is none. */
bool command_for_key(const keymap_t *keymap, const char *key, char line[COMMAND_LINE_SIZE]);

/*
 * The reverse: writes a key that runs this command line. It prefers the first default key, then the
 * user's own keys, then the other defaults. Returns false if no key runs it.
 */
bool key_for_command(const keymap_t *keymap, const char *line, char key[KEY_NAME_SIZE]);

/* Runs one line. Unless a stroke is under way, its edits become one undo step. */
bool command_run(struct editor *editor, const char *line, struct error *error);

/* The same, but a failure becomes the editor's message. */
bool command_do(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

/* The handler and the `can_run` function for commands that a mode implements. */
bool call_mode(struct editor *editor, const struct call *call);
bool call_mode_can_run(struct editor *editor, const struct call *call);

/*
 * The handler for a tool, given by the variant. Without arguments, it activates the tool, or
 * finishes it if it is already active. With cells as arguments, it does the whole job at once.
 */
bool call_tool(struct editor *editor, const struct call *call);

/* For handlers: opens the prompt with the command's name, for its arguments. Always true. */
bool call_prompt(struct editor *editor, const struct call *call);

/*
 * For handlers: if the command would lose unsaved work, asks the user and returns true. The handler
 * should then stop; the command is run again after the user saves or discards.
 */
bool call_must_ask(struct editor *editor, const struct call *call);

/* For handlers: whether to preview the command first. False after a "!" or in a script. */
bool call_wants_preview(const struct editor *editor, const struct call *call);

/* For handlers: shows where `after` differs from the room, until Enter runs the command with "!".
 */
bool call_preview(struct editor *editor, const struct call *call, const struct grid *after,
                  const char *words);

/* For handlers: the file that the arguments name. A lesson looks in its own folder first. */
bool call_path(const struct editor *editor, const struct call *call, char path[TEXT_PATH_SIZE]);

/* The same for an output file. It must not be the map's own file, nor exist unless forced. */
bool call_output(const struct editor *editor, const struct call *call, char path[TEXT_PATH_SIZE]);

/* Finds the completions of a partly typed line. If memory runs out, some are omitted. */
void completion_find(struct completion *completion, const char *line);

/* Lists the commands and settings that match the palette's query, best first. */
bool palette_fill(struct editor *editor, struct error *error);

/*
 * Opens the first listed file that loads. If that is not the first file, it shows that one's error.
 */
bool editor_open_first(struct editor *editor, struct error *error);

/* At startup, offers to restore unsaved work on this map or, if none was named, on any map. */
void editor_offer_recovery(struct editor *editor, bool map_was_named);

#endif
