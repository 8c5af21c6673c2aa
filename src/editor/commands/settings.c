/* Commands that change settings and key bindings. */
#include "agents/roster.h"

#include "base/scan.h"
#include "editor/commands/menu.h"
#include "editor/layout.h"
#include "map/measure.h"
#include "map/tuning.h"
#include <ctype.h>

/* Reads the name that the arguments begin with, and leaves `rest` at what follows it. */
static const struct setting *read_name(const struct editor *editor, const struct call *call,
                                       const char **rest)
{
    char name[64];
    size_t length = strcspn(call->arguments, " =");
    TEXT_FORMAT(name, "%.*s", (int)length, call->arguments);
    *rest = call->arguments + length;
    *rest += strspn(*rest, " ");
    *rest += **rest == '=';
    *rest += strspn(*rest, " ");

    /* While agents are shown, "moves" means the setting for agents. */
    bool for_agents = editor_shown(editor)->kind->shows_agents && text_equal(name, "moves");
    const struct setting *setting = editor_find_setting(for_agents ? "agent-moves" : name);
    struct guess guess = {.typed = name};
    for (const struct setting_group *group = setting_groups; !setting && group->settings; group++)
        setting_guess(group->settings, &guess);
    if (guess.name)
        error_set(call->error, "unknown setting '%s'; did you mean %s?", name, guess.name);
    else if (!setting && *name)
        error_set(call->error, "unknown setting '%s'; type in the menu to search for one", name);
    else if (!setting)
        error_set(call->error, "which setting? For example, :set moves 4");
    return setting;
}

/*
 * Starts an undoable edit if the setting is the room's. That restarts planning, so call it only for
 * a real change. A pen is lifted first, so that its stroke is drawn under one set of settings.
 */
static bool begin_change(struct editor *editor, const struct setting *setting, struct error *error)
{
    if (editor->tool.kind == TOOL_PEN)
        tool_drop(editor);
    if (editor_owner_of(editor, setting) != &editor->document.room)
        return true;
    if (text_equal(setting->name, "algo"))
        modes_tell(&editor->modes, MODE_NEW_ALGORITHM);
    editor_name_edit(editor, "the change of %s", setting->name);
    return document_revise(&editor->document, error) != NULL;
}

/* Says what the setting's value means, in a sentence without its full stop. */
static void announce(struct editor *editor, const struct setting *setting, const char *verb)
{
    const void *owner = editor_owner_of(editor, setting);
    char value[SETTING_VALUE_SIZE];
    setting_describe(setting, owner, value);
    if (setting->says)
        editor_say(editor, "%s", setting->says[setting_index(setting, owner)]);
    else
        editor_say(editor, setting->kind == SETTING_TEXT ? "The %c%s %s \"%s\"" : "The %c%s %s %s",
                   tolower((unsigned char)setting->label[0]), setting->label + 1, verb, value);
}

/* Sets the setting to `value` or, if that is NULL, cycles it by `by` steps. */
static bool apply(const struct setting *setting, void *owner, const char *value, int by,
                  struct error *error)
{
    if (!value) {
        setting_cycle(setting, owner, by);
    } else if (!setting_parse(setting, owner, value, error)) {
        error_prefix(error, "%s: ", setting->name);
        return false;
    }
    return true;
}

/* Tries the change on a copy first. A preference can always be set back to its default. */
static bool change(struct editor *editor, const struct call *call, const struct setting *setting,
                   const char *value, int by)
{
    struct room room = room_without_agents(&editor->document.room);
    struct mode_context *modes = &editor->modes;
    struct preferences preferences = modes->preferences;
    void *owner = editor_owner_of(editor, setting);
    void *trial = owner == &modes->preferences      ? (void *)&preferences
                  : owner == &editor->document.room ? &room
                                                    : NULL;
    if (trial && !apply(setting, trial, value, by, call->error))
        return false;

    /* Agents may share a goal only if they leave it; otherwise the saved room would not load. */
    room.agents = editor->document.room.agents;
    if (editor->document.room.crowd.leave && !room.crowd.leave &&
        !roster_check_all(&room, call->error))
        return false;

    struct error why;
    enum objection objection = OBJECTION_NONE;
    if (trial == &room && (mode_refuses(editor_shown(editor), setting->name, call->error) ||
                           !room_settle_arm(&room, call->error)))
        return false;
    if (trial == &preferences && !setting_equal(setting, trial, &default_preferences))
        objection = editor_objection(editor, setting->name, &why);
    if (objection == OBJECTION_REFUSED)
        return FAIL(call->error, "%s", why.text);

    double resolution = editor->document.room.world.resolution;
    if (!world_is_known(&room.world) && room.rules.radius > 0)
        return FAIL(call->error, "the robot's radius needs a scale; :radius 0 takes it away");
    if (!begin_change(editor, setting, call->error) ||
        !apply(setting, owner, value, by, call->error))
        return false;
    if (trial == &room && !room_settle_arm(&editor->document.room, call->error))
        return false;
    if (text_equal(setting->name, "angle-step"))
        arm_round_poses(&editor->document.room.arm);
    if (text_equal(setting->name, "neighbours"))
        tuning_imply_moves(&room.tuning, &editor->document.room.rules);
    modes->preferences.insists_on_panel |= text_equal(setting->name, "panel");
    announce(editor, setting, "is now");
    if (objection == OBJECTION_NO_EFFECT)
        TEXT_APPEND(editor->message.text, ", but %s", why.text);
    if (resolution > 0 && resolution != room.world.resolution && world_is_known(&room.world))
        TEXT_APPEND(editor->message.text,
                    ", which stretches the room; Resample would keep its size");
    if (text_equal(setting->name, "rulers") && !world_is_known(&room.world))
        TEXT_APPEND(editor->message.text, ", but this room has no scale yet");
    TEXT_APPEND(editor->message.text, ".");
    return owner != &editor->tool.options || tool_follow(editor, editor->cursor, call->error);
}

static bool change_length(struct editor *editor, const struct call *call,
                          const struct setting *setting, const char *value)
{
    int cells;
    char text[16];
    if (!measure_parse_length(&editor->document.room, value, setting->low, setting->high, &cells,
                              call->error))
        return FAIL_WITHIN(call->error, "%s: ", setting->name);
    TEXT_FORMAT(text, "%d", cells);
    return change(editor, call, setting, text, 0);
}

static bool set(struct editor *editor, const struct call *call)
{
    const char *value;
    const struct setting *setting = read_name(editor, call, &value);
    if (!setting)
        return false;
    if (!*value && setting->kind == SETTING_SWITCH)
        value = "on";
    if (*value && setting->is_length)
        return change_length(editor, call, setting, value);
    if (*value || strchr(call->arguments, '='))
        return change(editor, call, setting, value, 0);
    announce(editor, setting, "is");
    TEXT_APPEND(editor->message.text, ".");
    return true;
}

static bool cycle(struct editor *editor, const struct call *call)
{
    const char *way;
    const struct setting *setting = read_name(editor, call, &way);
    if (!setting)
        return false;
    if (*way && !text_equal(way, "back"))
        return FAIL(call->error, "expected 'back' or nothing, not '%s'", way);
    /* A panel that is on may be hidden for lack of space. Its key should then show it. */
    if (text_equal(setting->name, "panel") && !editor->modes.preferences.insists_on_panel &&
        layout_of(editor).parts.panel.width == 0)
        return change(editor, call, setting, "on", 0);
    return change(editor, call, setting, NULL, *way ? -1 : 1);
}

static bool choose(struct editor *editor, const struct call *call)
{
    const char *rest;
    const struct setting *setting = read_name(editor, call, &rest);
    if (!setting)
        return false;
    if (*rest)
        return FAIL(call->error, ":choose asks for the value; to give it, write :set %s %s",
                    setting->name, rest);
    if (setting_word(setting, 0) && !editor->is_scripted)
        return menu_open_values(editor, setting, call->error);
    char command[64];
    char value[SETTING_VALUE_SIZE];
    TEXT_FORMAT(command, "set %s =", setting->name);
    setting_format(setting, editor_owner_of(editor, setting), value);
    return call_ask(editor, call,
                    (struct dialog){setting->label, setting->help, command, .suggestion = value});
}

static bool bind(struct editor *editor, const struct call *call)
{
    char key[32];
    const char *command = call->arguments;
    if (!scan_word(&command, key, sizeof key))
        return FAIL(call->error, "which key? For example, :bind F3 step 10");
    command += *command == ':';
    if (*command && !command_of_line(command))
        return FAIL(call->error, "unknown command in '%s'; type in the menu to search for one",
                    command);
    if (*command && !keymap_bind(&editor->modes.keymap, key, command, call->error))
        return false;
    const char *line = keymap_command(&editor->modes.keymap, key);
    editor_say(editor, "The key %s %s%s.", key, line ? "runs :" : "does nothing", line ? line : "");
    return true;
}

static bool unbind(struct editor *editor, const struct call *call)
{
    return keymap_bind(&editor->modes.keymap, call->arguments, "", call->error);
}

static const struct command commands[] = {
    {"set", "NAME [VALUE]", "Change a setting, or show its value", set,
     .completes = COMPLETES_SETTING, .synonyms = "option preference", .label = "Change a setting"},
    {"cycle", "NAME [back]", "Give a setting its next value", cycle, .completes = COMPLETES_SETTING,
     .label = "Cycle a setting"},
    {"choose", "NAME", "Ask for a setting's value, in a list or a dialog", choose,
     .completes = COMPLETES_SETTING, .label = "Choose a setting"},
    {"bind", "KEY [COMMAND]", "Let a key run a command, such as: F3 step 10", bind,
     .reaches_outside = true, .synonyms = "key shortcut map", .label = "Bind a key"},
    {"unbind", "KEY", "Make a key do nothing", unbind, .reaches_outside = true,
     .label = "Unbind a key"},
    {0},
};

const struct command_group setting_commands = {"Settings", commands, .needs_no_plan = true};
