/*
 * Everything the user can do is a command. Keys and mouse gestures run commands, the `:` prompt
 * takes them by name, and the completion, the help screen and the manual are made from this table.
 */
#ifndef EDITOR_COMMANDS_COMMAND_H
#define EDITOR_COMMANDS_COMMAND_H

#include "editor/editor.h"

struct call {
    const char *name;      /* the command's own, though an alias was typed */
    const char *arguments; /* the rest of the line, trimmed */
    bool forced;           /* the name was followed by "!": ask no questions */
    struct error *error;
    int variant; /* from the command's row */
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
    const char *usage; /* of the arguments; NULL if it takes none */
    const char *help;
    bool (*run)(struct editor *editor, const struct call *call);
    int variant;          /* tells apart the rows that share their handler */
    const char *keys[13]; /* each with the arguments that it gives, if any: "z in" */
    const char *aliases[2];
    const char *synonyms; /* other words that people try, between spaces */
    /* Fails, saying why, if the command cannot run just now. It changes nothing. May be NULL. */
    bool (*can_run)(struct editor *editor, const struct call *call);
    bool repeats;         /* it becomes the last edit, which one key makes again */
    bool asks;            /* without arguments, it opens the prompt for them */
    bool reaches_outside; /* it writes files or outlasts a slide, so no lesson may use it */
    unsigned completes;
    const char *const *words; /* first arguments to complete, ending with NULL */
};

struct command_group {
    const char *heading;            /* NULL to go on under the one before */
    const struct command *commands; /* ends with an entry that has no name */
    bool is_for_agents;
    bool needs_no_plan; /* so a lesson can run many of them, and plan once */
};

extern const struct command_group playback_commands, cursor_commands, drawing_commands,
    selection_commands, reshaping_commands, robot_commands, room_commands, search_commands,
    agent_commands, fleet_commands, teaching_commands, file_commands, folder_commands,
    recovery_commands, setting_commands, program_commands;

/* The front end defines this group, for the commands that need more than the core. */
extern const struct command_group front_end_commands;

/* In the order of the manual. Ends with NULL. */
extern const struct command_group *const command_groups[];

/* By name or alias. */
const struct command *command_find(const char *name);

/* The one that a line begins with, or NULL. */
const struct command *command_of_line(const char *line);

bool command_needs_plan(const char *line);

/* Writes the command line that a key is bound to. False if there is none. */
bool command_for_key(const keymap_t *keymap, const char *key, char line[COMMAND_LINE_SIZE]);

/*
 * The reverse: writes a key that runs this command line. The first default key comes first, then
 * the user's own, then the other defaults. Returns false if no key runs it.
 */
bool key_for_command(const keymap_t *keymap, const char *line, char key[KEY_NAME_SIZE]);

/* Runs one line. Unless a stroke is under way, its edits become one undo step. */
bool command_run(struct editor *editor, const char *line, struct error *error);

/* The same, but a failure becomes the editor's message. */
bool command_do(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

/* The handler of a command that belongs to a mode, and its `can_run`. */
bool call_mode(struct editor *editor, const struct call *call);
bool call_mode_can_run(struct editor *editor, const struct call *call);

/*
 * The handler of a tool, which is the variant. Without arguments, it takes the tool up, or finishes
 * with it if it is in hand. With the cells that it needs, it does the whole job at once.
 */
bool call_tool(struct editor *editor, const struct call *call);

/* For handlers: opens the prompt with the command's name, for its arguments. Always true. */
bool call_prompt(struct editor *editor, const struct call *call);

/* For handlers: if the command would lose work, asks, and holds it until the answer comes. */
bool call_must_ask(struct editor *editor, const struct call *call);

/* For handlers: whether to show first what the command would do. A "!" or a lesson goes ahead. */
bool call_wants_preview(const struct editor *editor, const struct call *call);

/* For handlers: shows where `after` differs from the room, until Enter runs the command with "!".
 */
bool call_preview(struct editor *editor, const struct call *call, const struct grid *after,
                  const char *words);

/* For handlers: the file that the arguments name. A lesson looks beside itself first. */
bool call_path(const struct editor *editor, const struct call *call, char path[TEXT_PATH_SIZE]);

/* The same for a file to write, which must be new, unless forced, and never the map's own. */
bool call_output(const struct editor *editor, const struct call *call, char path[TEXT_PATH_SIZE]);

/* The ways in which a half-typed command can go on. When memory runs out there are fewer. */
void completion_find(struct completion *completion, const char *line);

/* Lists what answers the palette's query, best first. */
bool palette_fill(struct editor *editor, struct error *error);

/* Opens the first file of the list that can be opened, and complains of one that could not. */
bool editor_open_first(struct editor *editor, struct error *error);

/* At the start: asks about work that was left behind on this map or, if none was named, on any. */
void editor_offer_recovery(struct editor *editor, bool map_was_named);

#endif
