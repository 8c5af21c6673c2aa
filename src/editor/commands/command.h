/*
 * Everything the user can do is a command, declared once as a row in a table. Keys, menus and
 * mouse gestures run commands, and the `:` prompt takes them by name. The menus' items, the
 * completion and the manual are generated from the same tables, so they stay consistent.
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
    int variant;       /* distinguishes commands that share a handler */
    const char *label; /* for the menu, and the title of its dialog */
    const char *aim;   /* if it acts at the cursor, the cell that the menu asks the user for */
    bool aims_by_key;  /* its key asks for that cell too */
    const char *aliases[2];
    const char *synonyms; /* other words to search by, separated by spaces */
    /* Fails, saying why, if the command cannot run just now. It changes nothing. May be NULL. */
    bool (*can_run)(struct editor *editor, const struct call *call);
    bool (*is_on)(struct editor *editor, const struct call *call); /* ticks its item; may be NULL */
    bool repeats;                                                  /* :repeat can run it again */
    bool reaches_outside; /* its effect outlasts a slide, so lessons may not use it */
    unsigned completes;
    const char *const *words; /* first arguments to complete, ending with NULL */
};

struct command_group {
    const char *heading;            /* NULL to continue under the previous heading */
    const struct command *commands; /* ends with an entry that has no name */
    bool needs_no_plan;             /* if so, a lesson can run many of these and plan once */
};

extern const struct command_group playback_commands, cursor_commands, drawing_commands,
    selection_commands, reshaping_commands, robot_commands, arm_commands, room_commands,
    search_commands, agent_commands, fleet_commands, teaching_commands, file_commands,
    folder_commands, recovery_commands, setting_commands, program_commands;

/* The front end defines this group, for the commands that need more than the core. */
extern const struct command_group front_end_commands;

/* The command that takes the place of this call in a room with an arm, or NULL if none does. */
const struct command *arm_command_for(const struct editor *editor, const struct call *call);

/* In the order of the manual. Ends with NULL. */
extern const struct command_group *const command_groups[];

/* Finds a command by name or alias. Returns NULL if there is none. */
const struct command *command_find(const char *name);

/* The command that a line begins with, or NULL. */
const struct command *command_of_line(const char *line);

bool command_needs_plan(const char *line);

/* Without its arguments, such a command opens a dialog that asks for them. */
static inline bool command_needs_arguments(const struct command *command)
{
    return command->usage && *command->usage && *command->usage != '[';
}

/* Fails, saying why, if the command or the current mode objects to the call. */
bool command_can_run(struct editor *editor, const struct command *command, const struct call *call);

/* Runs one line. Unless a stroke is under way, its edits become one undo step. */
bool command_run(struct editor *editor, const char *line, struct error *error);

/* The same, but a failure becomes the editor's message. */
bool command_do(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

/* Like command_do, for a menu or a button: a command that acts at the cursor first asks where. */
void command_choose(struct editor *editor, const char *line);

/* The handler, and the `can_run` and `is_on` functions, for commands that a mode implements. */
bool call_mode(struct editor *editor, const struct call *call);
bool call_mode_can_run(struct editor *editor, const struct call *call);
bool call_mode_is_on(struct editor *editor, const struct call *call);

/*
 * The handler for a tool, given by the variant. Without arguments, it activates the tool, or
 * finishes it if it is already active. With cells as arguments, it does the whole job at once.
 */
bool call_tool(struct editor *editor, const struct call *call);

/* For handlers: opens a dialog, or fails in a script, where nobody could answer. */
bool call_ask(struct editor *editor, const struct call *call, struct dialog dialog);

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

/*
 * Opens the first listed file that loads. If that is not the first file, it shows that one's error.
 */
bool editor_open_first(struct editor *editor, struct error *error);

/* At startup, offers to restore unsaved work on this map or, if none was named, on any map. */
void editor_offer_recovery(struct editor *editor, bool map_was_named);

#endif
