#include "modes/keymap.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "base/utf8.h"

/*
 * Only drawing, stepping and saving have keys, so that a stray key does little harm. VS Code and
 * Windows Terminal take some keys, and laptops lack others, so those are only ever second keys.
 */
const struct default_key default_keys[] = {
    {"Space", "play"},
    {".", "step"},
    {"PgDn", "step"},
    {",", "back"},
    {"PgUp", "back"},
    {"Home", "first"},
    {"End", "last"},
    {"+", "faster"},
    {"=", "faster"},
    {"-", "slower"},
    {"N", "choose algo"},
    {"m", "cycle moves"},

    {"Left", "move left"},
    {"Right", "move right"},
    {"Up", "move up"},
    {"Down", "move down"},
    {"Shift-Left", "jump left"},
    {"Shift-Right", "jump right"},
    {"Shift-Up", "jump up"},
    {"Shift-Down", "jump down"},
    {"z", "zoom in"},
    {"Z", "zoom out"},

    {"a", "start"},
    {"A", "start"},
    {"b", "goal"},
    {"B", "goal"},
    {"x", "wall"},
    {"d", "draw"},
    {"e", "erase"},
    {"l", "line"},
    {"r", "rectangle"},
    {"v", "select"},
    {"y", "copy"},
    {"p", "paste"},
    {"Del", "cut"},
    {"Backspace", "take-back"},
    {"u", "undo"},
    {"Ctrl-R", "redo"},
    {"Enter", "apply"},
    {"Esc", "cancel"},

    {"g", "agent"},
    {"Tab", "pick next"},
    {"t", "cycle table"},
    {"w", "cycle crowd"},

    {"n", "new"},
    {"o", "open"},
    {"s", "save"},
    {"Ctrl-S", "save"},
    {"q", "quit"},
    {"Ctrl-C", "quit"},
    {"Ctrl-Z", "suspend"},
    {"/", "menu"},
    {"F2", "menu"},
    {"F10", "menu"},
    {"?", "help"},
    {"I", "lesson"},
    {":", "prompt"},
    {"R", "rerun"},
    {0},
};

const char *key_plain_arrow(const char *key)
{
    static const char *const arrows[] = {"Up", "Down", "Left", "Right"};
    bool is_modified = text_starts_with(key, "Shift-") || text_starts_with(key, "Ctrl-");
    for (int i = 0; is_modified && i < COUNT_OF(arrows); i++)
        if (text_equal(strchr(key, '-') + 1, arrows[i]))
            return arrows[i];
    return NULL;
}

bool is_key_name(const char *key)
{
    static const char *const names[] = {"Up",    "Down", "Left", "Right",     "Home",
                                        "End",   "PgUp", "PgDn", "Del",       "Backspace",
                                        "Enter", "Esc",  "Tab",  "Shift-Tab", "Space"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (text_equal(names[i], key))
            return true;
    if (key_plain_arrow(key))
        return true;
    const char *rest = key;
    int number;
    if (text_starts_with(key, "Ctrl-"))
        return strlen(key) == strlen("Ctrl-A") && isupper((unsigned char)key[strlen("Ctrl-")]);
    return *key && !utf8_is_control(utf8_next(&rest)) &&
           (!*rest || (*key == 'F' && parse_number(rest, 1, 12, &number, &(struct error){0})));
}

static struct key_binding *find(const keymap_t *keymap, const char *key)
{
    for (int i = 0; i < keymap->count; i++)
        if (text_equal(keymap->items[i].key, key))
            return &keymap->items[i];
    return NULL;
}

bool keymap_bind(keymap_t *keymap, const char *key, const char *line, struct error *error)
{
    struct key_binding binding;
    if (!is_key_name(key) || !TEXT_FORMAT(binding.key, "%s", key))
        return FAIL(error, "'%s' is not a key; write it as in x, Space, PgDn, F2 or Ctrl-S", key);
    if (text_equal(key, ":"))
        return FAIL(error, "the key : stays as it is, since it leads to every command");
    if (!TEXT_FORMAT(binding.line, "%s", line))
        return FAIL(error, "a key's command is at most %zu bytes", sizeof binding.line - 1);
    struct key_binding *old = find(keymap, key);
    if (old)
        *old = binding;
    return old || ARRAY_PUSH(keymap, binding) || FAIL_NO_MEMORY(error);
}

const char *keymap_command(const keymap_t *keymap, const char *key)
{
    const struct key_binding *binding = find(keymap, key);
    if (binding)
        return binding->line[0] ? binding->line : NULL;
    const struct default_key *usual = default_keys;
    while (usual->key && !text_equal(usual->key, key))
        usual++;
    return usual->line;
}

const char *keymap_key(const keymap_t *keymap, const char *line)
{
    for (int i = 0; *line && i < keymap->count; i++)
        if (text_equal(keymap->items[i].line, line))
            return keymap->items[i].key;
    const struct default_key *usual = default_keys;
    while (usual->key && (!text_equal(usual->line, line) || find(keymap, usual->key)))
        usual++;
    return usual->key;
}

const char *keymap_name(const keymap_t *keymap, const char *command)
{
    const char *key = keymap_key(keymap, command + strlen(":"));
    return key ? key : command;
}
