#include "search/contender.h"

#include <string.h>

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

bool contender_apply(const char *text, struct room *room, struct error *error)
{
    char parts[CONTENDER_SIZE];
    char *rest = NULL;
    if (!TEXT_FORMAT(parts, "%s", text))
        return FAIL(error, "'%s' is too long", text);
    for (char *part = strtok_r(parts, ",", &rest); part; part = strtok_r(NULL, ",", &rest)) {
        if (!apply_part(part, room, error)) {
            error_prefix(error, "in '%s': ", text);
            return false;
        }
    }
    return true;
}

bool contender_run(const char *text, struct search *search, const struct room *room, enum keep keep)
{
    struct room variant = *room;
    struct error unused;
    contender_apply(text, &variant, &unused);
    return search_run(search, &variant, keep);
}
