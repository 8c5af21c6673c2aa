/*
 * Copies a manual page from standard input to standard output, and replaces the comments @OPTIONS@,
 * @KEYS@ and @ALGORITHMS@ with lists made from the program's tables, so that the manual stays up to
 * date. @OPTIONS@ is followed by the subcommands that the page is about.
 */
#include "base/text.h"
#include "cli/cli.h"
#include "editor/commands/command.h"
#include "search/algorithm.h"

#include <string.h>

/* Each word gets a zero-width prefix, or mdoc would read "." as punctuation and "No" as a macro. */
static void print_words(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (*at != ' ' && (at == text || at[-1] == ' '))
            fputs("\\&", stdout);
        if (*at == '\\' || *at == '-')
            fputs(*at == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*at);
    }
}

static void print_sentence(const char *text)
{
    enum {
        LINE_WIDTH = 60
    };
    for (int column = 0; *text; text++, column++) {
        bool may_break = *text == ' ' && text[1] != '.' && text[1] != '\'';
        bool breaks = may_break && (column > LINE_WIDTH || (column > 0 && text[-1] == '.'));
        putchar(breaks ? '\n' : *text);
        column = breaks ? 0 : column;
    }
    puts(".");
}

static void begin_list(const char *heading, bool *in_list)
{
    printf("%s.Ss %s\n.Bl -tag -width Ds -compact\n", *in_list ? ".El\n" : "", heading);
    *in_list = true;
}

/* Prints an item's head: the default keys whose line begins with these words, and the command. */
static void print_head(const char *line, const char *other_line, const char *command)
{
    const char *before = ".It Sy ";
    for (const struct default_key *key = default_keys; key->key; key++) {
        char words[64];
        TEXT_FORMAT(words, "%s ", key->line);
        if (!text_starts_with(words, line) && !text_equal(words, other_line))
            continue;
        fputs(before, stdout);
        print_words(key->key);
        before = " ";
    }
    fputs(*before == ' ' ? " No or Li " : ".It Li ", stdout);
    print_words(command);
    putchar('\n');
}

static void print_command(const struct command *command, bool has_keys)
{
    char name[64];
    char text[256];
    TEXT_FORMAT(name, "%s ", has_keys ? command->name : "");
    TEXT_FORMAT(text, ":%s %s", command->name, command->usage ? command->usage : "");
    print_head(name, "", text_trim(text));
    TEXT_FORMAT(text, "%s", command->help);
    for (int i = 0; i < COUNT_OF(command->aliases) && command->aliases[i]; i++)
        TEXT_APPEND(text, "%s:%s", i ? " or " : ". It is also called ", command->aliases[i]);
    print_sentence(text);
}

static void print_setting(const struct setting *setting)
{
    char lines[2][64];
    char syntax[SETTING_VALUE_SIZE];
    char usage[2 * SETTING_VALUE_SIZE];
    setting_syntax(setting, syntax);
    TEXT_FORMAT(lines[0], "cycle %s ", setting->name);
    TEXT_FORMAT(lines[1], "choose %s ", setting->name);
    TEXT_FORMAT(usage, ":set %s %s", setting->name, syntax);
    print_head(lines[0], lines[1], usage);
    print_sentence(setting->help);
}

static void print_commands_and_settings(bool *in_list)
{
    for (const struct command_group *const *group = command_groups; *group; group++) {
        if ((*group)->heading)
            begin_list((*group)->heading, in_list);
        /* The keys that change a setting are listed with that setting. */
        for (const struct command *command = (*group)->commands; command->name; command++)
            print_command(command, *group != &setting_commands);
    }
    for (const struct setting_group *group = setting_groups; group->settings; group++) {
        if (group->heading)
            begin_list(group->heading, in_list);
        for (const struct setting *setting = group->settings; setting->name; setting++)
            print_setting(setting);
    }
}

static bool takes_group(const struct subcommand *subcommand, const struct option_group *group)
{
    for (const struct option_group *const *its = subcommand->options; *its; its++)
        if (*its == group)
            return true;
    return false;
}

static bool is_named(const struct subcommand *subcommand, const char *names)
{
    return strstr(names, subcommand->name ? subcommand->name : "editor") != NULL;
}

/* Returns true if the group is already on this page, or on the main page as the editor's. */
static bool is_listed_before(const struct subcommand *const *subcommand, const char *names,
                             const struct option_group *group)
{
    for (const struct subcommand *const *earlier = subcommands; earlier < subcommand; earlier++)
        if ((*earlier == &editor_subcommand || is_named(*earlier, names)) &&
            takes_group(*earlier, group))
            return true;
    return false;
}

static void print_group(const struct option_group *group, bool *in_list)
{
    if (group->heading)
        begin_list(group->heading, in_list);
    for (const struct setting *setting = group->settings; setting->name; setting++) {
        char usage[SETTING_VALUE_SIZE];
        setting_option_usage(setting, usage);
        fputs(".It Sy ", stdout);
        print_words(usage);
        putchar('\n');
        print_sentence(setting->help);
    }
}

static void print_options(const char *names, bool *in_list)
{
    for (const struct subcommand *const *each = subcommands; *each; each++)
        for (const struct option_group *const *group = (*each)->options; *group; group++)
            if (is_named(*each, names) && !is_listed_before(each, names, *group))
                print_group(*group, in_list);
}

static void print_algorithms(bool *in_list)
{
    puts(".Bl -tag -width dijkstra");
    *in_list = true;
    for (int row = 0; algorithm_at(row); row++) {
        printf(".It Cm %s\n", algorithm_at(row)->name);
        print_sentence(algorithm_at(row)->help);
    }
}

int main(void)
{
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        bool in_list = false;
        if (text_equal(line, ".\\\" @KEYS@\n"))
            print_commands_and_settings(&in_list);
        else if (text_starts_with(line, ".\\\" @OPTIONS@ "))
            print_options(line, &in_list);
        else if (text_equal(line, ".\\\" @ALGORITHMS@\n"))
            print_algorithms(&in_list);
        fputs(in_list ? ".El\n" : line, stdout);
    }
    return fflush(stdout) == 0 && !ferror(stdin) ? EXIT_SUCCESS : EXIT_FAILURE;
}
