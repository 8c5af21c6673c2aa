/*
 * Copies a manual page from standard input to standard output, and replaces the comments
 * @SUBCOMMANDS@, @SETTINGS@ and @COMMANDS@ with lists made from the program's tables.
 */
#include "base/text.h"
#include "cli/cli.h"
#include "editor/commands/command.h"
#include "editor/editor.h"
#include "editor/settings.h"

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
        if (*at == '|')
            fputs("\\:", stdout); /* a long list of values may break here */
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

static void print_item(const char *head, const char *sentence)
{
    fputs(".It Sy ", stdout);
    print_words(head);
    putchar('\n');
    print_sentence(sentence);
}

static void end_list(bool *in_list)
{
    if (*in_list)
        puts(".El");
    *in_list = false;
}

static void begin_list(bool *in_list)
{
    if (!*in_list)
        puts(".Bl -tag -width Ds -compact");
    *in_list = true;
}

/* A NULL heading continues the list. */
static void print_heading(const char *heading, bool *in_list)
{
    if (!heading)
        return;
    end_list(in_list);
    fputs(".Ss ", stdout);
    print_words(heading);
    putchar('\n');
}

/* Appends the default keys whose command line begins with these two words, or this one. */
static void append_keys(struct message *keys, const char *command, const char *operand)
{
    char start[64];
    TEXT_FORMAT(start, "%s %s%s", command, operand, *operand ? " " : "");
    for (const struct default_key *key = default_keys; key->key; key++) {
        char words[64];
        TEXT_FORMAT(words, "%s ", key->line);
        if (text_starts_with(words, start))
            TEXT_APPEND(keys->text, "%s ", key->key);
    }
}

static void print_commands(bool *in_list)
{
    for (const struct command_group *const *group = command_groups; *group; group++) {
        print_heading((*group)->heading, in_list);
        begin_list(in_list);
        for (const struct command *command = (*group)->commands; command->name; command++) {
            struct message head = {""};
            if (*group != &setting_commands) /* those keys are listed with their settings */
                append_keys(&head, command->name, "");
            TEXT_APPEND(head.text, ":%s", command->name);
            for (int i = 0; i < COUNT_OF(command->aliases) && command->aliases[i]; i++)
                TEXT_APPEND(head.text, " :%s", command->aliases[i]);
            TEXT_APPEND(head.text, " %s", command->usage ? command->usage : "");
            print_item(text_trim(head.text), command->help);
        }
    }
}

/* Returns the first place where a subcommand takes these settings as options, or NULL. */
static const struct option_group *const *first_use(const struct setting *settings)
{
    for (const struct subcommand *const *each = subcommands; *each; each++)
        for (const struct option_group *const *group = (*each)->options; *group; group++)
            if ((*group)->settings == settings)
                return group;
    return NULL;
}

static void print_setting(struct editor *editor, const struct setting *setting, bool is_option)
{
    char head[2 * SETTING_VALUE_SIZE];
    char value[SETTING_VALUE_SIZE];
    struct message keys = {""};
    setting_syntax(setting, value);
    TEXT_FORMAT(head, ":set %s %s", setting->name, value);
    if (is_option)
        setting_option_usage(setting, head);
    append_keys(&keys, "cycle", setting->name);
    append_keys(&keys, "choose", setting->name);
    if (keys.text[0])
        TEXT_APPEND(head, " (key %s)", text_trim(keys.text));

    char sentence[2 * SETTING_VALUE_SIZE];
    TEXT_FORMAT(sentence, "%s", setting->help);
    setting_format(setting, editor_owner_of(editor, setting), value);
    bool is_first_word = setting_word(setting, 0) && text_equal(setting_word(setting, 0), value);
    if (!is_first_word && value[strspn(value, "0,")] && !strstr(sentence, "default"))
        TEXT_APPEND(sentence, ". The default is %s", value);
    print_item(head, sentence);
}

static bool print_settings(bool *in_list)
{
    static struct editor editor;
    struct error error;
    if (!editor_init(&editor, &error) ||
        !editor_open_empty(&editor, (struct point){1, 1}, "", &error))
        return false;
    for (const struct setting_group *group = setting_groups; group->settings; group++) {
        print_heading(group->heading, in_list);
        begin_list(in_list);
        for (const struct setting *setting = group->settings; setting->name; setting++)
            print_setting(&editor, setting, first_use(group->settings) != NULL);
    }
    editor_free(&editor);
    return true;
}

static void print_subcommand(const struct subcommand *subcommand, bool *in_list)
{
    char usage[SETTING_VALUE_SIZE];
    TEXT_FORMAT(usage, "%s %s", subcommand->name ? subcommand->name : "wavefront",
                subcommand->operands);
    print_heading(usage, in_list);
    print_sentence(subcommand->summary);
    for (const struct option_group *const *group = subcommand->options; *group; group++) {
        const struct setting *settings = (*group)->settings;
        if (first_use(settings) != group || editor_find_setting(settings->name) == settings)
            continue;
        begin_list(in_list);
        for (const struct setting *setting = settings; setting->name; setting++) {
            setting_option_usage(setting, usage);
            print_item(usage, setting->help);
        }
    }
}

int main(void)
{
    char line[1024];
    bool ok = true;
    while (ok && fgets(line, sizeof line, stdin)) {
        bool in_list = false;
        if (text_equal(line, ".\\\" @COMMANDS@\n"))
            print_commands(&in_list);
        else if (text_equal(line, ".\\\" @SETTINGS@\n"))
            ok = print_settings(&in_list);
        else if (text_equal(line, ".\\\" @SUBCOMMANDS@\n"))
            for (const struct subcommand *const *each = subcommands; *each; each++)
                print_subcommand(*each, &in_list);
        else
            fputs(line, stdout);
        end_list(&in_list);
    }
    return ok && fflush(stdout) == 0 && !ferror(stdin) ? EXIT_SUCCESS : EXIT_FAILURE;
}
