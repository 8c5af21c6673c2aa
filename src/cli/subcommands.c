/* The table of subcommands, and the options and helpers that several of them share. */
#include "cli/cli.h"

#include "base/folder.h"
#include "base/text.h"
#include "cli/progress_bar.h"
#include "files/map_file.h"
#include "host/safe_save.h"
#include "posix/child/child.h"

const struct subcommand *const subcommands[] = {
    &editor_subcommand,   &solve_subcommand,  &compare_subcommand,
    &drive_subcommand,    &agents_subcommand, &verify_subcommand,
    &generate_subcommand, &lesson_subcommand, &picture_subcommand,
    &movie_subcommand,    &sheet_subcommand,  &mark_subcommand,
    &check_subcommand,    &mouse_subcommand,  &info_subcommand,
    &convert_subcommand,  &scen_subcommand,   NULL};

const struct subcommand *subcommand_find(const char *name)
{
    for (const struct subcommand *const *each = subcommands; name && *each; each++)
        if ((*each)->name && text_equal((*each)->name, name))
            return *each;
    return NULL;
}

bool cli_doubt_subcommand(const char *word, struct error *error)
{
    struct guess guess = {.typed = word};
    guess_consider(&guess, "--help", "help");
    guess_consider(&guess, "--version", "version");
    for (const struct subcommand *const *each = subcommands; *each; each++)
        if ((*each)->name)
            guess_consider(&guess, (*each)->name, NULL);
    if (!guess.name || map_origin_of(word) != MAP_ABSENT)
        return false;
    error_set(error, "'%s' is neither a subcommand nor a file; did you mean 'wavefront %s'?", word,
              guess.name);
    return true;
}

static const struct setting json_setting[] = {
    {"json", "Print one JSON object", .kind = SETTING_SWITCH}, {0}};

const struct option_group json_option = {"For programs", json_setting};

static const struct setting program_settings[] = {
    {"timeout", "Give the program so long for an answer; 2 by default", SETTING_REALS,
     offsetof(struct program, seconds), .high = 1, .placeholder = "SECONDS", .largest = 3600},
    {"max-memory", "Stop the program if it uses more than N megabytes; 512 by default",
     SETTING_NUMBER, offsetof(struct program, megabytes), .low = 1, .high = 1000000,
     .synonyms = "memory"},
    {0}};

const struct option_group program_options = {"Running a program", program_settings};

bool cli_take_limits(const struct arguments *arguments, char *const *command,
                     struct program *program, struct error *error)
{
    *program = (struct program){command, .seconds = 2, .megabytes = 512};
    return arguments_apply(arguments, &program_options, program, error) &&
           (program->seconds > 0 || FAIL(error, "--timeout: it must be more than 0"));
}

bool cli_take_program(const struct arguments *arguments, struct program *program,
                      struct arguments *own, struct error *error)
{
    *own = *arguments;
    if (!arguments->command || !arguments->command[0])
        return FAIL(error, "which program? End the line with -- and its command, as in: "
                           "-- python3 planner.py");
    for (char *const *word = arguments->command; *word; word++)
        own->operands.count--;
    return cli_take_limits(arguments, arguments->command, program, error);
}

bool cli_check_output(const struct arguments *arguments, const char *path, struct error *error)
{
    if (!*path)
        return FAIL(error, "where to? Give -o FILE");
    bool is_input = false;
    if (is_stream(path))
        return true;
    /* Only the first operand is ever a map to be read. */
    if (arguments->operands.count > 0)
        is_input = map_uses_file(arguments->operands.items[0], path);
    for (int i = 0; i < arguments->options.count; i++) {
        const struct given_option *option = &arguments->options.items[i];
        bool names_input =
            option->setting->placeholder && text_equal(option->setting->placeholder, "FILE") &&
            !text_equal(option->setting->name, "o") && !text_equal(option->setting->name, "plan");
        is_input |= names_input && is_same_file(option->value, path);
    }
    return !is_input || FAIL(error, "%s is an input, and will not be replaced", path);
}

void cli_complain(const struct error *error)
{
    progress_bar_wipe();
    fputs("wavefront: ", stderr);
    text_print_inert(stderr, error->text);
    putc('\n', stderr);
    if (error->kind == ERROR_NOT_A_MAP)
        fputs("As it stands, this is no map in a format that wavefront reads. Here is one:\n"
              "    A . X .\n"
              "    . . X B\n"
              "    . . . .\n"
              "'man wavefront-maps' describes the others.\n",
              stderr);
}

void cli_note(const char *format, ...)
{
    struct error note = {0};
    va_list values;
    va_start(values, format);
    text_vformat(note.text, sizeof note.text, format, values);
    va_end(values);
    error_prefix(&note, "note: ");
    cli_complain(&note);
}

void cli_note_kept(const struct save_mode *save_mode)
{
    for (int i = 0; i < SAVE_MOST_FILES; i++)
        if (save_mode->kept[i][0])
            cli_note("the file that was replaced is kept as %s", save_mode->kept[i]);
}
