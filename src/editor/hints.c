#include "editor/hints.h"

#include <assert.h>

#include "base/scan.h"
#include "editor/commands/command.h"
#include "paint/cells/canvas.h"

enum {
    LAST_RANK = 12,
    GAP = 2,
};

static const struct hints focus_hints[] = {
    [FOCUS_PROMPT] = {{{NULL, "run", 0, "Enter"},
                       {NULL, "complete", 1, "Tab"},
                       {NULL, "history", 2, "Up"},
                       {NULL, "cancel", 0, "Esc"}}},
    [FOCUS_HELP] = {{{NULL, "close", 0, "Esc"}, {NULL, "does what it says", 1, "Any other key"}}},
    [FOCUS_MENU] = {{{NULL, "choose", 2, "↑↓"},
                     {NULL, "other menus", 3, "←→"},
                     {NULL, "do it", 0, "Enter"},
                     {NULL, "close", 0, "Esc"},
                     {NULL, "search everything", 1, "a-z"}}},
    [FOCUS_PICKER] = {{{NULL, "choose", 1, "↑↓"},
                       {NULL, "open", 0, "Enter"},
                       {NULL, "filter", 1, "a-z"},
                       {NULL, "cancel", 0, "Esc"}}},
    [FOCUS_SYMBOLS] = {{{NULL, "symbol", 1, "Up Down"},
                        {NULL, "meaning", 0, "Left Right"},
                        {NULL, "open", 0, "Enter"},
                        {NULL, "cancel", 0, "Esc"}}},
};

static const struct hints submenu_hints = {{{NULL, "choose", 2, "↑↓"},
                                            {NULL, "do it", 0, "Enter"},
                                            {NULL, "back", 1, "Left"},
                                            {NULL, "close", 0, "Esc"}}};

static const struct hints slide_hints = {
    {{NULL, "next", 0, "Enter"}, {NULL, "back", 1, "Backspace"}, {NULL, "leave", 1, "Esc"}}};

static const struct hints select_hints = {{
    {ARROW_COMMANDS, "stretch", 1, "arrows"},
    {"copy", "copy", .rank = 0},
    {"cut", "cut", .rank = 1},
    {"cancel", "cancel", .rank = 0},
    {"menu", "move, flip and more", .rank = 2},
}};

static struct hints pen_hints(const struct tool *tool)
{
    bool erases = tool->cell == CELL_FLOOR;
    return (struct hints){{{ARROW_COMMANDS, erases ? "erase" : "draw", 1, "arrows"},
                           {"take-back", "take back", .rank = 2},
                           {erases ? "erase, cancel" : "draw, cancel",
                            erases ? "lift the eraser" : "lift the pen", .rank = 0}}};
}

static struct hints aiming_hints(const char *arrows, const char *enter)
{
    return (struct hints){{{ARROW_COMMANDS, arrows, 1, "arrows"},
                           {"apply", enter, .rank = 0},
                           {"cancel", "cancel", .rank = 0}}};
}

static struct hints holding_hints(const char *enter, const char *escape)
{
    return (struct hints){{{ARROW_COMMANDS, "move", 1, "arrows"},
                           {"apply", enter, .rank = 0},
                           {"cancel", escape, .rank = 0},
                           {"menu", "flip, rotate and more", .rank = 2}}};
}

static struct hints tool_hints(const struct tool *tool)
{
    bool erasing = tool->cell == CELL_FLOOR;
    switch (tool->kind) {
    case TOOL_PEN:
        return pen_hints(tool);
    case TOOL_AIM:
        return aiming_hints("move", "here");
    case TOOL_AGENT:
        return aiming_hints("choose its goal", "add the agent");
    case TOOL_FILL:
        return aiming_hints("choose a region", "fill");
    case TOOL_PROPOSAL:
        return (struct hints){{{"apply", "do it", .rank = 0},
                               {"cancel", "cancel", .rank = 0},
                               {"zoom in, zoom out", "zoom", .rank = 1},
                               {ARROW_COMMANDS, "look around", 2, "arrows"}}};
    case TOOL_PASTE:
        return holding_hints("paste", "cancel");
    case TOOL_STAMP:
        return holding_hints("stamp", "done");
    case TOOL_MOVE:
        return holding_hints("put down", "cancel");
    case TOOL_SELECT:
        return select_hints;
    default:
        return (struct hints){{{ARROW_COMMANDS, "stretch", 1, "arrows"},
                               {"apply", erasing ? "erase" : "draw", .rank = 0},
                               {"wall", erasing ? "draw instead" : "erase instead", .rank = 2},
                               {"cancel", "cancel", .rank = 0}}};
    }
}

static void add_hint(struct hints *hints, struct hint hint)
{
    int count = 0;
    while (hints->items[count].action)
        count++;
    assert(count + 1 < MOST_HINTS);
    hints->items[count] = hint;
}

static struct hints board_hints(const struct editor *editor)
{
    const struct mode *mode = editor_shown(editor);
    if (editor_has_tool_in_hand(editor))
        return tool_hints(&editor->tool);
    if (lesson_shows_slides(&editor->lesson) &&
        (!mode->kind->hides_answers || editor->hides_cursor))
        return slide_hints;
    struct hints hints = mode_summary(mode).hints;
    if (!mode->kind->shows_agents && editor->document.room.agents.count > 0)
        add_hint(&hints, (struct hint){"cycle crowd", "agents", .rank = 1});
    add_hint(&hints, (struct hint){"menu", "menu", .rank = 0});
    add_hint(&hints, (struct hint){"help", "help", .rank = 2});
    return hints;
}

static struct hints choose_hints(const struct editor *editor)
{
    const struct question_answer *answers = editor->question.answers;
    if (editor->focus == FOCUS_QUESTION)
        return (struct hints){{{NULL, answers[ANSWER_YES].label, 0, "y"},
                               {NULL, answers[ANSWER_NO].label, 0, "n"},
                               {NULL, answers[ANSWER_NEITHER].label, 1, "Esc"}}};
    if (editor->focus == FOCUS_PROMPT && editor->prompt.fixed > 0)
        return (struct hints){{{NULL, editor->prompt.ending ? "save" : "OK", 0, "Enter"},
                               {NULL, "cancel", 0, "Esc"}}};
    if (editor->focus == FOCUS_MENU && (editor->menu.submenu || editor->menu.setting))
        return submenu_hints;
    return editor->focus == FOCUS_BOARD ? board_hints(editor) : focus_hints[editor->focus];
}

/* Names the active tool, or else a brush other than walls, or else the mode. */
static void write_badge(const struct editor *editor, char *badge, size_t size)
{
    static const char *const tools[] = {
        [TOOL_PEN] = "PEN",         [TOOL_LINE] = "LINE",     [TOOL_RECTANGLE] = "RECTANGLE",
        [TOOL_BLOCK] = "RECTANGLE", [TOOL_FILL] = "FILL",     [TOOL_PROPOSAL] = "PREVIEW",
        [TOOL_AIM] = "WHERE?",      [TOOL_SELECT] = "SELECT", [TOOL_PASTE] = "PASTE",
        [TOOL_STAMP] = "PASTE",     [TOOL_MOVE] = "MOVE",     [TOOL_AGENT] = "NEW AGENT"};
    const struct tool *tool = &editor->tool;
    bool erases = tool->kind == TOOL_PEN && tool->cell == CELL_FLOOR;
    const char *name = editor_has_tool_in_hand(editor) ? erases ? "ERASER" : tools[tool->kind]
                       : lesson_shows_slides(&editor->lesson)
                           ? NULL
                           : mode_summary(editor_shown(editor)).badge;
    text_format(badge, size, "%s", name ? name : "");
    if (tool->brush == CELL_WALL || erases || editor->hides_cursor)
        return;
    text_append(badge, size, "%s", name ? " · " : "");
    if (tool->brush == CELL_UNKNOWN)
        text_append(badge, size, "UNKNOWN");
    else
        text_append(badge, size, "TERRAIN %d", tool->brush);
}

/* Reads the next item of a hint's comma-separated commands. Returns false at the end. */
static bool next_command(const char **commands, char line[HINT_KEYS_SIZE])
{
    struct slice word;
    if (!*commands || !scan_token(commands, ",", &word))
        return false;
    size_t blank = word.text[0] == ' ';
    return text_format(line, HINT_KEYS_SIZE, "%.*s", (int)(word.length - blank), word.text + blank);
}

static bool look_up_keys(const keymap_t *keymap, const char *commands, char keys[HINT_KEYS_SIZE])
{
    char line[HINT_KEYS_SIZE];
    keys[0] = '\0';
    while (next_command(&commands, line)) {
        const char *key = keymap_key(keymap, line);
        if (!key)
            return false;
        text_append(keys, HINT_KEYS_SIZE, "%s%s", keys[0] ? " " : "", key);
    }
    return true;
}

bool hint_keys(const struct editor *editor, const struct hint *hint, char keys[HINT_KEYS_SIZE])
{
    char defaults[HINT_KEYS_SIZE];
    if (!look_up_keys(&editor->modes.keymap, hint->commands, keys))
        return false;
    if (hint->keys && look_up_keys(&(keymap_t){0}, hint->commands, defaults) &&
        text_equal(keys, defaults))
        text_format(keys, HINT_KEYS_SIZE, "%s", hint->keys);
    return true;
}

static int width_of(const struct shown_hint *hint)
{
    return canvas_text_width(hint->keys) + 1 + canvas_text_width(hint->action);
}

/* Saving matters only when there is something to save, and the tour only until then. */
static struct hint in_context(const struct editor *editor, struct hint hint)
{
    bool has_work = document_has_unsaved_work(&editor->document);
    if (!hint.commands)
        return hint;
    if (text_equal(hint.commands, "play") && editor->playback.is_playing)
        hint.action = "pause";
    if (text_equal(hint.commands, has_work || lesson_is_on(&editor->lesson) ? "lesson" : "save"))
        hint.rank = LAST_RANK;
    return hint;
}

/* Takes the hints in order of rank until one does not fit, and keeps them in their own order. */
struct hint_line hints_on_line(const struct editor *editor, struct rect row)
{
    struct hints hints = choose_hints(editor);
    struct shown_hint all[MOST_HINTS] = {0};
    struct hint_line line = {.end = row.x + 1};
    if (editor->focus == FOCUS_BOARD)
        write_badge(editor, line.badge, sizeof line.badge);
    line.end += line.badge[0] ? canvas_text_width(line.badge) + GAP : 0;

    int spare = row.x + row.width + GAP - line.end;
    for (int rank = 0; rank <= LAST_RANK && spare > 0; rank++) {
        for (int i = 0; hints.items[i].action && (spare > 0 || rank == 0); i++) {
            struct hint hint = in_context(editor, hints.items[i]);
            struct shown_hint shown = {0};
            TEXT_FORMAT(shown.action, "%s", hint.action);
            notation_rename_ends(editor->document.room.notation, shown.action);
            if (hint.rank != rank || !hint_keys(editor, &hint, shown.keys))
                continue;
            spare -= width_of(&shown) + GAP;
            if (spare >= 0 || rank == 0)
                all[i] = shown;
        }
    }
    for (int i = 0; i < MOST_HINTS; i++) {
        if (!all[i].action[0])
            continue;
        all[i].column = line.end;
        line.items[line.count++] = all[i];
        line.end += width_of(&all[i]) + GAP;
    }
    return line;
}

/* Finds the key under a click. A click on the hint's description counts as its first key. */
static bool key_within(const struct shown_hint *hint, int column, char key[KEY_NAME_SIZE])
{
    const char *rest = hint->keys;
    column = column < canvas_text_width(hint->keys) ? column : 0;
    while (column >= 0 && scan_word(&rest, key, KEY_NAME_SIZE))
        column -= canvas_text_width(key) + 1;
    return is_key_name(key);
}

bool hints_key_at(const struct editor *editor, struct rect row, struct point at,
                  char key[KEY_NAME_SIZE])
{
    if (!rect_contains(row, at))
        return false;
    struct hint_line line = hints_on_line(editor, row);
    for (int i = 0; i < line.count; i++) {
        int within = at.x - line.items[i].column;
        if (within >= -GAP / 2 && within < width_of(&line.items[i]) + GAP / 2)
            return key_within(&line.items[i], max(0, within), key);
    }
    return false;
}
