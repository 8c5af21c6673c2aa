#include "base/setting.h"

#include <string.h>

#include "base/scan.h"
#include "base/text.h"

_Static_assert(sizeof(enum setting_kind) == sizeof(int), "choices are stored as ints");

static const char *const switch_words[] = {"off", "on", NULL};

static const char *const placeholders[] = {
    [SETTING_SWITCH] = "", [SETTING_CHOICE] = "",   [SETTING_NUMBER] = "N",
    [SETTING_REALS] = "X", [SETTING_TEXT] = "TEXT",
};

const struct setting *setting_find(const struct setting *table, const char *name)
{
    for (; table->name; table++)
        if (text_casecmp(table->name, name) == 0)
            return table;
    return NULL;
}

const struct setting *setting_find_among(const struct setting *const *tables, const char *name)
{
    const struct setting *found = NULL;
    for (; *tables && !found; tables++)
        found = setting_find(*tables, name);
    return found;
}

void setting_guess(const struct setting *table, struct guess *guess)
{
    for (; table->name; table++)
        guess_consider(guess, table->name, table->synonyms);
}

const char *setting_word(const struct setting *setting, int index)
{
    if (setting->kind != SETTING_CHOICE)
        return setting->kind == SETTING_SWITCH ? switch_words[index] : NULL;
    return setting->choice ? setting->choice(index) : setting->choices[index];
}

int setting_index(const struct setting *setting, const void *owner)
{
    const char *field = (const char *)owner + setting->offset;
    if (setting->kind == SETTING_SWITCH)
        return *(const bool *)field;
    int value;
    memcpy(&value, field, sizeof value);
    return value;
}

static void store(const struct setting *setting, void *owner, int value)
{
    char *field = (char *)owner + setting->offset;
    if (setting->kind == SETTING_SWITCH)
        *(bool *)field = value;
    else
        memcpy(field, &value, sizeof value);
}

static int word_index(const struct setting *setting, const char *text)
{
    for (int i = 0; setting_word(setting, i); i++)
        if (text_casecmp(setting_word(setting, i), text) == 0)
            return i;
    return -1;
}

void setting_syntax(const struct setting *setting, char syntax[SETTING_VALUE_SIZE])
{
    text_format(syntax, SETTING_VALUE_SIZE, "%s",
                setting->placeholder ? setting->placeholder : placeholders[setting->kind]);
    for (int i = 0; setting_word(setting, i); i++)
        text_append(syntax, SETTING_VALUE_SIZE, "%s%s", i ? "|" : "", setting_word(setting, i));
}

void setting_option_usage(const struct setting *setting, char usage[SETTING_VALUE_SIZE])
{
    char syntax[SETTING_VALUE_SIZE];
    setting_syntax(setting, syntax);
    text_format(usage, SETTING_VALUE_SIZE, "%s%s", setting->name[1] ? "--" : "-", setting->name);
    if (setting->kind != SETTING_SWITCH)
        text_append(usage, SETTING_VALUE_SIZE, " %s", syntax);
}

static bool parse_word(const struct setting *setting, const char *text, int *value,
                       struct error *error)
{
    static const char *const synonyms[] = {"no", "yes", "false", "true", "0", "1", NULL};
    *value = word_index(setting, text);
    if (*value < 0 && setting->kind == SETTING_SWITCH)
        *value =
            word_index(&(struct setting){.kind = SETTING_CHOICE, .choices = synonyms}, text) % 2;
    if (*value >= 0)
        return true;

    char list[SETTING_VALUE_SIZE] = "";
    for (int i = 0; setting_word(setting, i); i++)
        text_add_item(list, sizeof list, setting_word(setting, i));
    text_end_list(list, sizeof list, "or");
    return FAIL(error, "expected %s, not '%s'", list, text);
}

static bool parse_text(const struct setting *setting, char *field, const char *text,
                       struct error *error)
{
    if (strlen(text) > (size_t)setting->high)
        return FAIL(error, "the text is longer than %d bytes", setting->high);
    if (strpbrk(text, "\r\n"))
        return FAIL(error, "the text must be one line");
    text_format(field, (size_t)setting->high + 1, "%s", text);
    return true;
}

static bool parse_reals(const struct setting *setting, void *field, const char *text,
                        struct error *error)
{
    enum {
        MOST_REALS = 3
    };
    double values[MOST_REALS] = {0};
    const char *at = text;
    bool read = true;
    for (int i = 0; read && i < min(setting->high, MOST_REALS); i++)
        read = (i == 0 || *at++ == ',') && scan_real(&at, &values[i]) &&
               (setting->low < 0 || values[i] >= 0);
    if (!read || !scan_end(at))
        return FAIL(error, "expected %s as %s, not '%s'", setting->placeholder,
                    setting->high > 1 ? "numbers" : "a number from 0 up", text);
    if (setting->largest > 0 && values[0] > setting->largest)
        return FAIL(error, "expected a number from 0 to %g, not '%s'", setting->largest, text);
    memcpy(field, values, (size_t)setting->high * sizeof *values);
    return true;
}

static void format_reals(const struct setting *setting, const double *values,
                         char text[SETTING_VALUE_SIZE])
{
    text[0] = '\0';
    for (int i = 0; i < setting->high; i++)
        text_append(text, SETTING_VALUE_SIZE, "%s%.15g", i ? "," : "", values[i]);
}

bool setting_parse(const struct setting *setting, void *owner, const char *text,
                   struct error *error)
{
    if (setting->check && !setting->check(text, error))
        return false;
    if (setting->kind == SETTING_TEXT)
        return parse_text(setting, (char *)owner + setting->offset, text, error);
    if (setting->kind == SETTING_REALS)
        return parse_reals(setting, (char *)owner + setting->offset, text, error);

    int value;
    bool parsed = setting->kind == SETTING_NUMBER
                      ? parse_number(text, setting->low, setting->high, &value, error)
                      : parse_word(setting, text, &value, error);
    if (parsed)
        store(setting, owner, value);
    return parsed;
}

void setting_format(const struct setting *setting, const void *owner,
                    char value[SETTING_VALUE_SIZE])
{
    const void *field = (const char *)owner + setting->offset;
    if (setting->kind == SETTING_REALS)
        format_reals(setting, field, value);
    else if (setting->kind == SETTING_TEXT)
        text_format(value, SETTING_VALUE_SIZE, "%s", (const char *)field);
    else if (setting->kind == SETTING_NUMBER)
        text_format(value, SETTING_VALUE_SIZE, "%d", setting_index(setting, owner));
    else
        text_format(value, SETTING_VALUE_SIZE, "%s",
                    setting_word(setting, setting_index(setting, owner)));
}

void setting_describe(const struct setting *setting, const void *owner,
                      char value[SETTING_VALUE_SIZE])
{
    setting_format(setting, owner, value);
    if (setting->choice_label)
        text_format(value, SETTING_VALUE_SIZE, "%s",
                    setting->choice_label(setting_index(setting, owner)));
    else if (setting->unit)
        text_append(value, SETTING_VALUE_SIZE, " %s%s", setting->unit,
                    text_plural(setting_index(setting, owner)));
    else if (!*value)
        text_format(value, SETTING_VALUE_SIZE, "empty");
}

void setting_cycle(const struct setting *setting, void *owner, int by)
{
    if (setting->kind == SETTING_NUMBER) {
        store(setting, owner,
              clamp(setting_index(setting, owner) + by, setting->low, setting->high));
    } else if (setting_word(setting, 0)) {
        int count = 1;
        while (setting_word(setting, count))
            count++;
        count = setting->cycled > 0 ? setting->cycled : count;
        int from = setting_index(setting, owner) < count ? setting_index(setting, owner)
                   : by > 0                              ? -1
                                                         : 0;
        store(setting, owner, (from + by % count + count) % count);
    }
}

bool setting_equal(const struct setting *setting, const void *owner, const void *other)
{
    const void *field = (const char *)owner + setting->offset;
    const void *other_field = (const char *)other + setting->offset;
    if (setting->kind == SETTING_TEXT)
        return text_equal(field, other_field);
    if (setting->kind != SETTING_REALS)
        return setting_index(setting, owner) == setting_index(setting, other);
    for (int i = 0; i < setting->high; i++)
        if (((const double *)field)[i] != ((const double *)other_field)[i])
            return false;
    return true;
}
