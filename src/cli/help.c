/* What --help prints: one screen for the program, one for a subcommand, or everything. */
#include "cli/cli.h"

#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

enum {
    HELP_COLUMN = 26,
    HELP_WIDTH = 80,
};

/* Prints wrapped text starting at `column`, with later lines indented. Returns the final column. */
static int print_wrapped(FILE *stream, const char *word, int column, int indent)
{
    for (bool is_spaced = true; *word;) {
        int length = (int)strcspn(word, " |");
        length += word[length] == '|'; /* a long list of values may break after any of them */
        if (column > indent && column + is_spaced + length > HELP_WIDTH) {
            putc('\n', stream);
            column = 0;
        }
        column +=
            fprintf(stream, "%*s%.*s", column < indent ? indent - column : column > 0 && is_spaced,
                    "", length, word);
        is_spaced = word[length] == ' ';
        word += length + is_spaced;
    }
    return column;
}

void cli_print_paragraph(FILE *stream, const char *text, int indent)
{
    print_wrapped(stream, text, 0, indent);
    putc('\n', stream);
}

static void print_option(const struct setting *setting)
{
    char usage[SETTING_VALUE_SIZE];
    setting_option_usage(setting, usage);
    int name_length = (int)strcspn(usage, " ");
    int column = printf("  %.*s", name_length, usage);
    if (usage[name_length])
        column = print_wrapped(stdout, usage + name_length + 1, column, column + 1);
    if (column >= HELP_COLUMN - 1 || strlen(usage) >= HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    print_wrapped(stdout, setting->help, column, HELP_COLUMN);
    putchar('\n');
}

static void print_options(const struct option_group *group)
{
    for (const struct setting *setting = group->settings; setting->name; setting++)
        print_option(setting);
}

static bool is_among(const struct option_group *const *groups, const struct option_group *group)
{
    while (*groups && *groups != group)
        groups++;
    return *groups != NULL;
}

static void print_usage(const struct subcommand *subcommand)
{
    printf("Usage: wavefront %s%s%s [OPTION]...%s\n", subcommand->name ? subcommand->name : "",
           subcommand->name ? " " : "", subcommand->operands,
           is_among(subcommand->options, &program_options) ? " -- COMMAND" : "");
    char sentence[256];
    TEXT_FORMAT(sentence, "%s.", subcommand->summary);
    cli_print_paragraph(stdout, sentence, 0);
    printf("\nExample:\n  wavefront %s\n", subcommand->example);
    if (subcommand->own[0])
        puts("\nOptions:");
    for (const struct option_group *const *group = subcommand->own; *group; group++)
        print_options(*group);
}

/* Explains the few shared options that matter most to the subcommand. */
static void explain_chosen_options(const struct subcommand *subcommand)
{
    char name[64];
    for (const char *at = subcommand->also; at && scan_word(&at, name, sizeof name);)
        for (const struct option_group *const *group = subcommand->options; *group; group++)
            if (setting_find((*group)->settings, name))
                print_option(setting_find((*group)->settings, name));
    for (const struct option_group *const *group = subcommand->options; *group; group++) {
        if (!is_among(subcommand->own, *group)) {
            printf("\n'wavefront %s --help all' explains its other options.", subcommand->name);
            return;
        }
    }
}

static void explain_shared_options(const struct subcommand *subcommand)
{
    const char *heading = "More options";
    for (const struct option_group *const *group = subcommand->options; *group; group++) {
        heading = (*group)->heading ? (*group)->heading : heading;
        if (is_among(subcommand->own, *group))
            continue;
        if (heading)
            printf("\n%s:\n", heading);
        heading = NULL;
        print_options(*group);
    }
}

static void print_overview(void)
{
    const struct subcommand *const *named = subcommands + 1;
    int count = 0;
    while (named[count])
        count++;
    puts("wavefront draws rooms, and shows how path planners find their way through them.\n\n"
         "Usage: wavefront [MAP... | FOLDER] [OPTION]...   open the editor; ? helps there\n"
         "       wavefront SUBCOMMAND ... [OPTION]...\n");
    for (int row = 0, rows = divide_up(count, 2); row < rows; row++) {
        const struct subcommand *right = row + rows < count ? named[row + rows] : NULL;
        printf("  %-9s %-*s", named[row]->name, right ? 28 : 0, named[row]->brief);
        if (right)
            printf("%-9s %s", right->name, right->brief);
        putchar('\n');
    }
    puts("\nExamples:\n"
         "  wavefront lesson tour                   take the guided tour\n"
         "  wavefront flat.room                     draw a room, and save it as flat.room\n"
         "  wavefront solve sample --moves 4        print the wave in a shipped room\n\n"
         "'wavefront SUBCOMMAND --help' tells more, and 'wavefront --help all' everything.\n"
         "The manual is 'man wavefront'.");
}

static void print_everything(void)
{
    print_usage(&editor_subcommand);
    explain_shared_options(&editor_subcommand);
    for (const struct subcommand *const *each = subcommands + 1; *each; each++) {
        puts("\n");
        print_usage(*each);
    }
}

void cli_print_help(const struct subcommand *subcommand, const struct arguments *arguments)
{
    bool wants_all = false;
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *word = arguments->operands.items[i];
        wants_all |= text_equal(word, "all");
        if (!subcommand->name && subcommand_find(word))
            subcommand = subcommand_find(word);
    }
    if (!subcommand->name && !wants_all) {
        print_overview();
        return;
    }
    if (subcommand->name) {
        print_usage(subcommand);
        (wants_all ? explain_shared_options : explain_chosen_options)(subcommand);
    } else {
        print_everything();
    }
    putchar('\n');
    if (strstr(subcommand->operands, "MAP"))
        puts("MAP is a file, '-' for standard input, or the name of a shipped room ('sample').");
    puts("Exit status: 0 success, 1 no path or a wrong result, 2 bad input.");
}
