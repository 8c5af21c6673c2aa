#include "editor/hints.h"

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
    [FOCUS_HELP] = {{{NULL, "search", 0, "/"},
                     {NULL, "scroll", 1, "Up Down"},
                     {NULL, "next page", 2, "Space"},
                     {NULL, "close", 0, "Esc"}}},
    [FOCUS_PALETTE] = {{{NULL, "choose", 1, "Up Down"},
                        {NULL, "run", 0, "Enter"},
                        {NULL, "cancel", 0, "Esc"}}},
    [FOCUS_PICKER] = {{{NULL, "choose", 1, "Up Down"},
                       {NULL, "open", 0, "Enter"},
                       {NULL, "filter", 1, "/"},
                       {NULL, "cancel", 0, "Esc"}}},
    [FOCUS_SYMBOLS] = {{{NULL, "symbol", 1, "Up Down"},
                        {NULL, "meaning", 0, "Left Right"},
                        {NULL, "open", 0, "Enter"},
                        {NULL, "cancel", 0, "Esc"}}},
};

static const struct hints naming_hints = {{{NULL, "save", 0, "Enter"},
                                           {NULL, "complete", 2, "Tab"},
                                           {NULL, "no ending", 1, "Del"},
                                           {NULL, "cancel", 0, "Esc"}}};
static const struct hints quick_help_hints = {{{NULL, "search", 0, "/"},
                                               {NULL, "all keys and commands", 1, "Space"},
                                               {NULL, "close", 0, "Esc"}}};
static const struct hints search_hints = {
    {{NULL, "scroll", 1, "Up Down"}, {NULL, "next page", 2, "PgDn"}, {NULL, "close", 0, "Esc"}}};

static const struct hints lesson_hints = {{{NULL, "next", 0, "PgDn"}, {NULL, "back", 1, "PgUp"}}};
static const struct hints what_if_hints = {{{NULL, "next", 0, "PgDn"},
                                            {NULL, "back", 1, "PgUp"},
                                            {"play", "play", .rank = 1},
                                            {"undo", "undo", .rank = 1}}};

/* clang-format off */
#define PEN_HINTS {"undo", "undo", .rank = 2}, {"cycle pen, cycle pen back", "size", .rank = 3}, {"cycle symmetry", "mirror", .rank = 4}
#define TURN_HINTS {"rotate right", "rotate", .rank = 2}, {"flip horizontal, flip vertical", "flip", .rank = 2}, {"cycle transparent", "walls only", .rank = 3}
/* clang-format on */

static const struct hints draw_hints = {{{ARROW_COMMANDS, "draw", 0, "arrows"},
                                         {"draw", "lift the pen", .rank = 0},
                                         {"erase", "erase", .rank = 1},
                                         PEN_HINTS}};
static const struct hints erase_hints = {{{ARROW_COMMANDS, "erase", 0, "arrows"},
                                          {"erase", "lift the pen", .rank = 0},
                                          {"draw", "draw", .rank = 1},
                                          PEN_HINTS}};
static const struct hints select_hints = {{
    {ARROW_COMMANDS, "stretch", 1, "arrows"},
    {"copy", "copy", .rank = 0},
    {"wall", "cut", .rank = 2},
    {"grab", "move", .rank = 2},
    {"stamp", "stamp", .rank = 3},
    {"tile", "tile", .rank = 5},
    {"rotate right", "rotate", .rank = 4},
    {"flip horizontal, flip vertical", "flip", .rank = 6},
    {"cancel", "cancel", .rank = 0},
    {"help", "more", .rank = 1},
}};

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
                           TURN_HINTS,
                           {"cancel", escape, .rank = 0}}};
}

static struct hints tool_hints(const struct tool *tool)
{
    bool erasing = tool->cell == CELL_FLOOR;
    switch (tool->kind) {
    case TOOL_PEN:
        return erasing ? erase_hints : draw_hints;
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

struct hints hints_of_board(const struct editor *editor)
{
    if (editor_has_tool_in_hand(editor))
        return tool_hints(&editor->tool);
    if (lesson_is_on(&editor->lesson))
        return document_is_modified(&editor->document) ? what_if_hints : lesson_hints;
    return mode_summary(editor_shown(editor)).hints;
}

static struct hints choose_hints(const struct editor *editor)
{
    const struct question_answer *answers = editor->question.answers;
    if (editor->focus == FOCUS_QUESTION)
        return (struct hints){{{NULL, answers[ANSWER_YES].hint, 0, "y"},
                               {NULL, answers[ANSWER_NO].hint, 0, "n"},
                               {NULL, answers[ANSWER_NEITHER].hint, 1, "Esc"}}};
    if (editor->focus == FOCUS_PROMPT && *prompt_ending(&editor->prompt))
        return naming_hints;
    if (editor->focus == FOCUS_HELP && editor->help.page != HELP_REFERENCE)
        return editor->help.page == HELP_QUICK ? quick_help_hints : search_hints;
    return editor->focus == FOCUS_BOARD ? hints_of_board(editor) : focus_hints[editor->focus];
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

static void look_up_keys(const keymap_t *keymap, const char *commands, char keys[HINT_KEYS_SIZE])
{
    char line[HINT_KEYS_SIZE];
    char key[KEY_NAME_SIZE];
    keys[0] = '\0';
    while (next_command(&commands, line)) {
        bool has_key = key_for_command(keymap, line, key);
        text_append(keys, HINT_KEYS_SIZE, "%s%s%s", keys[0] ? " " : "", has_key ? "" : ":",
                    has_key ? key : line);
    }
}

void hint_keys(const struct editor *editor, const struct hint *hint, char keys[HINT_KEYS_SIZE])
{
    char defaults[HINT_KEYS_SIZE];
    look_up_keys(&editor->keymap, hint->commands, keys);
    if (!hint->keys)
        return;
    look_up_keys(&(keymap_t){0}, hint->commands, defaults);
    if (text_equal(keys, defaults))
        text_format(keys, HINT_KEYS_SIZE, "%s", hint->keys);
}

static int width_of(const struct shown_hint *hint)
{
    return canvas_text_width(hint->keys) + 1 + canvas_text_width(hint->action);
}

static int width_up_to_rank(const struct hint_line *line, int rank)
{
    int width = -GAP;
    for (int i = 0; i < line->count; i++)
        if (line->items[i].rank <= rank)
            width += GAP + width_of(&line->items[i]);
    return width;
}

static struct hint in_context(const struct editor *editor, struct hint hint)
{
    if (!hint.commands)
        return hint;
    if (text_equal(hint.commands, "play") && editor->playback.is_playing)
        hint.action = "stop";
    if (text_equal(hint.commands, "tile") && editor->tool.clipboard.grid.cells)
        hint.rank = 2;
    bool leaves_room = text_equal(hint.commands, "open") || text_equal(hint.commands, "lesson");
    if (leaves_room && document_is_modified(&editor->document))
        return (struct hint){"undo", "undo", .rank = hint.rank};
    if (leaves_room && file_list_place(&editor->files, &editor->document) != NOT_LISTED)
        return (struct hint){"next", "next file", .rank = 3};
    return hint;
}

struct hint_line hints_on_line(const struct editor *editor)
{
    struct hints hints = choose_hints(editor);
    struct hint_line all = {0};
    for (; hints.items[all.count].action; all.count++) {
        struct hint hint = in_context(editor, hints.items[all.count]);
        all.items[all.count] = (struct shown_hint){.action = hint.action, .rank = hint.rank};
        hint_keys(editor, &hint, all.items[all.count].keys);
    }
    int rank = LAST_RANK;
    while (rank > 0 && width_up_to_rank(&all, rank) > editor->screen_size.x - 1)
        rank--;

    struct hint_line line = {.end = 1};
    for (int i = 0; i < all.count; i++) {
        if (all.items[i].rank > rank)
            continue;
        all.items[i].column = line.end;
        line.items[line.count++] = all.items[i];
        line.end += width_of(&all.items[i]) + GAP;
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

bool hints_key_at(const struct editor *editor, int column, char key[KEY_NAME_SIZE])
{
    struct hint_line line = hints_on_line(editor);
    for (int i = 0; i < line.count; i++) {
        int within = column - line.items[i].column;
        if (within >= 0 && within < width_of(&line.items[i]))
            return key_within(&line.items[i], within, key);
    }
    return false;
}

bool hints_name_command(const struct hint *hints, const char *line)
{
    char named[HINT_KEYS_SIZE];
    for (; hints->action; hints++)
        for (const char *rest = hints->keys ? NULL : hints->commands; next_command(&rest, named);)
            if (text_equal(named, line))
                return true;
    return false;
}
