/* What every subcommand shares. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "agents/comparison_entry.h"
#include "cli/options.h"
#include "files/map_format.h"

struct mode_context;
struct program;

struct save_mode;

enum exit_status {
    EXIT_OK = 0,
    EXIT_NO_PATH = 1,
    EXIT_BAD_INPUT = 2,
};

/* Like FAIL and FAIL_NO_MEMORY, for functions that return an exit status. */
#define REFUSE(error, ...) (error_set(error, __VA_ARGS__), EXIT_BAD_INPUT)
#define REFUSE_NO_MEMORY(error) (error_no_memory(error), EXIT_BAD_INPUT)

struct subcommand {
    const char *name; /* NULL for the editor */
    const char *operands;
    const char *brief; /* a few words for the list of subcommands */
    const char *summary;
    const char *example;                    /* what follows "wavefront" */
    const struct option_group *options[28]; /* ends with NULL */
    const struct option_group *own[8];      /* the groups that its help explains; ends with NULL */
    const char *also; /* names of other options that its help explains; may be NULL */
    /* Any message left in `error` is printed on standard error. */
    enum exit_status (*run)(const struct arguments *arguments, struct error *error);
};

extern const struct subcommand editor_subcommand, solve_subcommand, compare_subcommand,
    drive_subcommand, agents_subcommand, generate_subcommand, lesson_subcommand, picture_subcommand,
    movie_subcommand, sheet_subcommand, mark_subcommand, info_subcommand, convert_subcommand,
    scen_subcommand, verify_subcommand, check_subcommand, mouse_subcommand;

/* All subcommands, starting with the editor. The list ends with NULL. */
extern const struct subcommand *const subcommands[];

/* Returns NULL if no subcommand has that name. */
const struct subcommand *subcommand_find(const char *name);

/* Returns true, with a suggestion in `error`, if the word is no map but resembles a subcommand. */
bool cli_doubt_subcommand(const char *word, struct error *error);

/* Prints what --help asks for. Its operand may be a subcommand, or "all". */
void cli_print_help(const struct subcommand *subcommand, const struct arguments *arguments);

/* Prints the text wrapped to 80 columns. */
void cli_print_paragraph(FILE *stream, const char *text, int indent);

/* The options that change a room after it is loaded. */
extern const struct option_group import_options, room_options, tuning_options, world_options,
    end_options, arm_options, base_option, notation_options, scheme_options, drift_options,
    seed_option, roster_options, crowd_options;

#define MAP_OPTIONS &import_options, &room_options, &tuning_options, &world_options

#define ALL_ROOM_OPTIONS                                                                           \
    MAP_OPTIONS, &end_options, &arm_options, &base_option, &notation_options, &drift_options,      \
        &seed_option, &roster_options, &crowd_options

/* A group's "owner" is the variable that arguments_apply fills; here, a struct preferences. */
extern const struct option_group display_options;

/* Their owners are an enum solver and a struct fleet_limits. */
extern const struct option_group solver_option, fleet_options;

/* Their owners are char arrays of TEXT_PATH_SIZE. */
extern const struct option_group replay_option, config_option;

/* Its owner is a bool. */
extern const struct option_group json_option;

/* For a subcommand that runs a program. Its owner is a struct program. */
extern const struct option_group program_options;

/* For cli_write_map. */
extern const struct option_group map_output_options;

/* Applies the options that change a room. */
bool cli_adjust_room(const struct arguments *arguments, struct room *room, struct error *error);

/* Applies the options that must be known while a map is being read. */
bool cli_read_import_options(const struct arguments *arguments, struct import *import,
                             struct error *error);

/*
 * Loads and adjusts a map, and prints any note on it. `import` is as for map_import. On failure
 * there is nothing to free.
 */
bool cli_import(const struct arguments *arguments, const char *name, struct room *room,
                struct import *import, struct error *error);

/* Prints a note if the scenario was made for a different map. `room` was loaded from `map`. */
void cli_doubt_scenario(const char *scenario, const struct room *room, const char *map);

/* Makes the scenario's first `count` rows the room's agents, after calling cli_doubt_scenario. */
bool cli_take_scenario(const struct arguments *arguments, struct room *room, const char *scenario,
                       int count, struct error *error);

/* If the room has no agents and its file is itself a scenario, loads `count` agents from it. */
bool cli_take_own_agents(const struct arguments *arguments, struct room *room, int count,
                         struct error *error);

/* Starts the fleet solver or a replay, if the options ask for one. */
bool cli_start_fleet(const struct arguments *arguments, struct mode_context *modes,
                     struct error *error);

/* Gives a command the limits that the options set. */
bool cli_take_limits(const struct arguments *arguments, char *const *command,
                     struct program *program, struct error *error);

/* Reads the command after "--" and its limits. `own` gets a shallow copy of the other arguments. */
bool cli_take_program(const struct arguments *arguments, struct program *program,
                      struct arguments *own, struct error *error);

/* The arguments of modes_set_home. */
struct home_mode {
    const struct mode_kind *kind;
    const void *argument;
};

/* Opens the operands in the editor, with `home` (a user's program) as the default mode. */
enum exit_status cli_watch(const struct arguments *arguments, struct home_mode home,
                           struct error *error);

/* The part of compare that is for agents. */
enum exit_status cli_compare_crowds(const struct arguments *arguments, const struct room *room,
                                    const char *const *entries, int count, struct error *error);

bool cli_check_one_map(const struct arguments *arguments, struct error *error);

/* Imports the map that is the only operand. */
bool cli_load_room(const struct arguments *arguments, struct room *room, struct error *error);

/* For a subcommand that plans for robots that drive. */
bool cli_refuse_arm(const struct room *room, struct error *error);

/* These fail unless the room has a usable A and B. */
bool cli_check_route(const struct room *room, struct error *error);
bool cli_load_route(const struct arguments *arguments, struct room *room, struct error *error);

/* Like cli_load_route, but prints a note that the room's stops and smoothing are ignored. */
bool cli_load_single_leg(const struct arguments *arguments, struct room *room, struct error *error);

/* Fails if no output is named, or if it would replace one of the inputs. */
bool cli_check_output(const struct arguments *arguments, const char *path, struct error *error);

/* Writes a map and notes any losses. Without --force, it replaces only a map of the same format. */
bool cli_write_map(const struct arguments *arguments, const struct room *room, const char *path,
                   struct error *error);

/* Prints a note with the backup name of each file that a save has replaced. */
void cli_note_kept(const struct save_mode *save_mode);

/* These print on standard error. */
void cli_complain(const struct error *error);
void cli_note(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
