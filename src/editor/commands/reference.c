#include "editor/commands/reference.h"

#include "base/scan.h"
#include "editor/commands/command.h"

static const char *const gestures[][2] = {
    {"Left button", "Paint walls; from a wall, erase; drag A, B, an agent, its goal or the "
                    "selection; draw the shape or agent in hand"},
    {"Right button", "Erase, or remove an agent"},
    {"Middle button",
     "Move the cursor; drag the view of a large room, or in a small one, drag out a new agent"},
    {"Wheel", "Scroll a large room; over the timeline, step"},
    {"Minimap", "Click to go there"},
    {"Timeline", "Click or drag to seek; its button plays and pauses"},
    {"Hints", "Click one on the bottom line to press its key"},
};

/* Adds the first word of `key` to the list, unless the user has rebound that key. */
static void add_key(char *keys, size_t size, const keymap_t *keymap, const char *key)
{
    char name[KEY_NAME_SIZE];
    if (key && scan_word(&key, name, sizeof name) && !keymap_find(keymap, name))
        text_append(keys, size, "%s%s", keys[0] ? " " : "", name);
}

static void visit_commands(const keymap_t *keymap, const struct command_group *group,
                           reference_visitor *visitor, void *context)
{
    for (const struct command *command = group->commands; command->name; command++) {
        char keys[128] = "";
        char usage[128];
        char help[256];
        for (int i = 0; i < COUNT_OF(command->keys) && command->keys[i]; i++)
            add_key(keys, sizeof keys, keymap, command->keys[i]);
        TEXT_FORMAT(usage, ":%s%s%s", command->name, command->usage && *command->usage ? " " : "",
                    command->usage ? command->usage : "");
        TEXT_FORMAT(help, "%s", command->help);
        for (int i = 0; i < COUNT_OF(command->aliases) && command->aliases[i]; i++) {
            bool last = i + 1 == COUNT_OF(command->aliases) || !command->aliases[i + 1];
            TEXT_APPEND(help, "%s:%s%s", i ? ", " : " (", command->aliases[i], last ? ")" : "");
        }
        const char *heading = command == group->commands ? group->heading : NULL;
        visitor(context, &(struct reference_row){heading, keys, usage, help, command->name,
                                                 command->synonyms});
    }
}

static void visit_settings(const keymap_t *keymap, const char *heading,
                           const struct setting *setting, reference_visitor *visitor, void *context)
{
    for (; setting->name; setting++, heading = NULL) {
        char keys[32] = "";
        char syntax[SETTING_VALUE_SIZE];
        char usage[SETTING_VALUE_SIZE];
        add_key(keys, sizeof keys, keymap, setting->back_key);
        add_key(keys, sizeof keys, keymap, setting->key);
        setting_syntax(setting, syntax);
        TEXT_FORMAT(usage, ":set %s %s", setting->name, syntax);
        visitor(context, &(struct reference_row){heading, keys, usage, setting->help, setting->name,
                                                 setting->synonyms});
    }
}

void reference_visit(const keymap_t *keymap, reference_visitor *visitor, void *context)
{
    for (const struct command_group *const *group = command_groups; *group; group++) {
        visit_commands(keymap, *group, visitor, context);
        for (const struct setting_group *settings = setting_groups;
             *group == &setting_commands && settings->settings; settings++)
            visit_settings(keymap, settings->heading, settings->settings, visitor, context);
    }
    for (int i = 0; i < COUNT_OF(gestures); i++)
        visitor(context, &(struct reference_row){i == 0 ? "Mouse" : NULL, gestures[i][0], "",
                                                 gestures[i][1], gestures[i][0], "mouse"});
}
