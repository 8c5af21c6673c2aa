#include "cli/options.h"

#include <string.h>

#include "base/text.h"

static struct given_option find_option(const struct option_group *const *groups, const char *name)
{
    for (const struct option_group *const *group = groups; *group; group++) {
        const struct setting *setting = setting_find((*group)->settings, name);
        if (setting)
            return (struct given_option){*group, setting, NULL};
    }
    return (struct given_option){0};
}

static bool refuse_option(const struct option_group *const *groups, const char *word,
                          const char *name, bool negated, struct error *error)
{
    struct guess guess = {.typed = negated ? name + strlen("no-") : name};
    guess_consider(&guess, "help", NULL);
    guess_consider(&guess, "version", NULL);
    for (const struct option_group *const *group = groups; *group; group++)
        setting_guess((*group)->settings, &guess);
    const struct setting *meant = guess.name ? find_option(groups, guess.name).setting : NULL;
    if (!guess.name || (negated && (!meant || meant->kind != SETTING_SWITCH)))
        return FAIL(error, "unknown option '%s'; --help lists the options", word);
    return FAIL(error, "unknown option '%s'; did you mean %s%s?", word,
                negated         ? "--no-"
                : guess.name[1] ? "--"
                                : "-",
                guess.name);
}

/* Reads the option at `**words`, and advances `*words` if the value is a separate word. */
static bool parse_option(struct arguments *arguments, char ***words,
                         const struct option_group *const *groups, struct error *error)
{
    const char *word = **words;
    const char *equals = strchr(word, '=');
    const char *start = word + (word[1] == '-' ? 2 : 1);
    char name[64];
    TEXT_FORMAT(name, "%.*s", (int)strcspn(start, "="), start);

    /* An option such as --no-title exists under that name, and is not a negated switch. */
    bool negated = text_starts_with(name, "no-") && !equals && !find_option(groups, name).setting;
    struct given_option option = find_option(groups, negated ? name + strlen("no-") : name);
    if (!option.setting || (negated && option.setting->kind != SETTING_SWITCH))
        return refuse_option(groups, word, name, negated, error);

    if (equals)
        option.value = equals + 1;
    else if (option.setting->kind == SETTING_SWITCH)
        option.value = negated ? "off" : "on";
    else if ((*words)[1])
        option.value = *++*words;
    else
        return FAIL(error, "%s needs a value", word);
    return ARRAY_PUSH(&arguments->options, option) || FAIL_NO_MEMORY(error);
}

bool arguments_parse(struct arguments *arguments, char **words,
                     const struct option_group *const *groups, struct error *error)
{
    *arguments = (struct arguments){0};
    for (bool options_ended = false; *words; words++) {
        const char *word = *words;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            if (!ARRAY_PUSH(&arguments->operands, word))
                return FAIL_NO_MEMORY(error);
        } else if (text_equal(word, "--")) {
            options_ended = true;
            arguments->command = words + 1;
        } else if (text_equal(word, "--help") || text_equal(word, "-h")) {
            arguments->help = true;
        } else if (text_equal(word, "--version")) {
            arguments->version = true;
        } else if (!parse_option(arguments, &words, groups, error)) {
            return false;
        }
    }
    return true;
}

void arguments_free(struct arguments *arguments)
{
    ARRAY_FREE(&arguments->operands);
    ARRAY_FREE(&arguments->options);
}

bool arguments_have(const struct arguments *arguments, const char *name)
{
    for (int i = 0; i < arguments->options.count; i++)
        if (text_equal(arguments->options.items[i].setting->name, name))
            return true;
    return false;
}

bool arguments_apply(const struct arguments *arguments, const struct option_group *group,
                     void *owner, struct error *error)
{
    for (int i = 0; i < arguments->options.count; i++) {
        const struct given_option *option = &arguments->options.items[i];
        const struct setting *setting = option->setting;
        if (option->group == group && !setting_parse(setting, owner, option->value, error))
            return FAIL_WITHIN(error, "%s%s: ", setting->name[1] ? "--" : "-", setting->name);
    }
    return true;
}
