#include "search/comparison_entry.h"

#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "search/room_settings.h"

static bool is_rule(const struct setting *setting)
{
    size_t first = offsetof(struct room, rules);
    return setting && setting->offset >= first && setting->offset < first + sizeof(struct rules);
}

static bool apply_part(char *part, struct room *room, struct error *error)
{
    char *equals = strchr(part, '=');
    if (equals)
        *equals = '\0';
    const struct setting *setting = setting_find(room_settings, part);
    setting = is_rule(setting) ? setting : setting_find(tuning_settings, part);
    if (setting)
        return setting_parse(setting, room, equals ? equals + 1 : "on", error);
    if (equals)
        return FAIL(error, "'%s' is not a rule", part);
    return setting_parse(setting_find(room_settings, "algo"), room, part, error);
}

bool comparison_entry_apply(const char *text, struct room *room, struct error *error)
{
    const char *rest = text;
    if (strlen(text) >= COMPARISON_ENTRY_SIZE)
        return FAIL(error, "'%s' is too long", text);
    for (struct slice word; scan_token(&rest, ",", &word);) {
        char part[COMPARISON_ENTRY_SIZE];
        TEXT_FORMAT(part, "%.*s", (int)word.length, word.text);
        if (!apply_part(part, room, error))
            return FAIL_WITHIN(error, "in '%s': ", text);
    }
    return true;
}

bool comparison_entry_run(const char *text, struct search *search, const struct room *room,
                          enum keep keep)
{
    struct room variant = *room;
    struct error unused;
    comparison_entry_apply(text, &variant, &unused);
    return search_run(search, &variant, keep);
}
