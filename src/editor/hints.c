#include "editor/hints.h"

#include "base/scan.h"
#include "paint/cells/canvas.h"

enum {
    LAST_RANK = 12,
    GAP = 2,
};

static const struct hints focus_hints[] = {
    [FOCUS_PROMPT] =
        {{{"Enter", "run", 0}, {"Tab", "complete", 1}, {"Up", "history", 2}, {"Esc", "cancel", 0}}},
    [FOCUS_HELP] = {{{"/", "search", 0},
                     {"Up Down", "scroll", 1},
                     {"Space", "next page", 2},
                     {"Esc", "close", 0}}},
    [FOCUS_PALETTE] = {{{"Up Down", "choose", 1}, {"Enter", "run", 0}, {"Esc", "cancel", 0}}},
    [FOCUS_PICKER] = {{{"Up Down", "choose", 1},
                       {"Enter", "open", 0},
                       {"/", "filter", 1},
                       {"Esc", "cancel", 0}}},
    [FOCUS_LEGEND] = {{{"Up Down", "symbol", 1},
                       {"Left Right", "meaning", 0},
                       {"Enter", "open", 0},
                       {"Esc", "cancel", 0}}},
};

static const struct hints naming_hints = {
    {{"Enter", "save", 0}, {"Tab", "complete", 2}, {"Del", "no ending", 1}, {"Esc", "cancel", 0}}};
static const struct hints primer_hints = {
    {{"/", "search", 0}, {"Space", "all keys and commands", 1}, {"Esc", "close", 0}}};
static const struct hints search_hints = {
    {{"Up Down", "scroll", 1}, {"PgDn", "next page", 2}, {"Esc", "close", 0}}};

static const struct hints lesson_hints = {{{"PgDn", "next", 0}, {"PgUp", "back", 1}}};
static const struct hints what_if_hints = {
    {{"PgDn", "next", 0}, {"PgUp", "back", 1}, {"Space", "play", 1}, {"u", "undo", 1}}};

#define PEN_HINTS                                                                                  \
    {"u", "undo", 2}, {"Ctrl-U Ctrl-D", "size", 3},                                                \
    {                                                                                              \
        "%", "mirror", 4                                                                           \
    }
#define TURN_HINTS                                                                                 \
    {"@", "rotate", 2}, {"\\ _", "flip", 2},                                                       \
    {                                                                                              \
        "'", "walls only", 3                                                                       \
    }

static const struct hints draw_hints = {
    {{"arrows", "draw", 0}, {"d", "lift the pen", 0}, {"e", "erase", 1}, PEN_HINTS}};
static const struct hints erase_hints = {
    {{"arrows", "erase", 0}, {"e", "lift the pen", 0}, {"d", "draw", 1}, PEN_HINTS}};
static const struct hints select_hints = {{
    {"arrows", "stretch", 1},
    {"y", "copy", 0},
    {"x", "cut", 2},
    {"&", "move", 2},
    {"$", "stamp", 3},
    {"Ctrl-T", "tile", 5},
    {"@", "rotate", 4},
    {"\\ _", "flip", 6},
    {"Esc", "cancel", 0},
    {"?", "more", 1},
}};

static struct hints aiming_hints(const char *arrows, const char *enter)
{
    return (struct hints){{{"arrows", arrows, 1}, {"Enter", enter, 0}, {"Esc", "cancel", 0}}};
}

static struct hints holding_hints(const char *enter, const char *escape)
{
    return (struct hints){
        {{"arrows", "move", 1}, {"Enter", enter, 0}, TURN_HINTS, {"Esc", escape, 0}}};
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
        return (struct hints){{{"Enter", "do it", 0},
                               {"Esc", "cancel", 0},
                               {"z Z", "zoom", 1},
                               {"arrows", "look around", 2}}};
    case TOOL_PASTE:
        return holding_hints("paste", "cancel");
    case TOOL_STAMP:
        return holding_hints("stamp", "done");
    case TOOL_MOVE:
        return holding_hints("put down", "cancel");
    case TOOL_SELECT:
        return select_hints;
    default:
        return (struct hints){{{"arrows", "stretch", 1},
                               {"Enter", erasing ? "erase" : "draw", 0},
                               {"x", erasing ? "draw instead" : "erase instead", 2},
                               {"Esc", "cancel", 0}}};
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
        return (struct hints){{{"y", answers[ANSWER_YES].hint, 0},
                               {"n", answers[ANSWER_NO].hint, 0},
                               {"Esc", answers[ANSWER_NEITHER].hint, 1}}};
    if (editor->focus == FOCUS_PROMPT && *prompt_ending(&editor->prompt))
        return naming_hints;
    if (editor->focus == FOCUS_HELP && editor->help.page != HELP_REFERENCE)
        return editor->help.page == HELP_PRIMER ? primer_hints : search_hints;
    return editor->focus == FOCUS_BOARD ? hints_of_board(editor) : focus_hints[editor->focus];
}

static int width_of(struct hint hint)
{
    return canvas_text_width(hint.keys) + 1 + canvas_text_width(hint.action);
}

static int width_up_to_rank(const struct hint *hints, int rank)
{
    int width = -GAP;
    for (; hints->keys; hints++)
        if (hints->rank <= rank)
            width += GAP + width_of(*hints);
    return width;
}

static struct hint in_context(const struct editor *editor, struct hint hint)
{
    if (text_equal(hint.keys, "Space") && editor->playback.is_playing)
        hint.action = "stop";
    if (text_equal(hint.keys, "Ctrl-T") && editor->tool.clipboard.grid.cells)
        hint.rank = 2;
    bool leaves_room = text_equal(hint.keys, "o") || text_equal(hint.keys, "I");
    if (leaves_room && document_is_modified(&editor->document))
        return (struct hint){"u", "undo", hint.rank};
    if (leaves_room && file_list_place(&editor->files, &editor->document) != NOT_LISTED)
        return (struct hint){"Ctrl-N", "next file", 3};
    return hint;
}

struct hint_line hints_on_line(const struct editor *editor)
{
    struct hints all = choose_hints(editor);
    for (struct hint *hint = all.items; hint->keys && editor->focus == FOCUS_BOARD; hint++) {
        *hint = in_context(editor, *hint);
        if (keymap_find(&editor->keymap, hint->keys))
            hint->rank = LAST_RANK + 1;
    }
    int rank = LAST_RANK;
    while (rank > 0 && width_up_to_rank(all.items, rank) > editor->screen_size.x - 1)
        rank--;

    struct hint_line line = {.end = 1};
    int count = 0;
    for (const struct hint *hint = all.items; hint->keys; hint++) {
        if (hint->rank > rank)
            continue;
        line.hints.items[count] = *hint;
        line.columns[count++] = line.end;
        line.end += width_of(*hint) + GAP;
    }
    return line;
}

/* A click on one of two keys means that one, and a click on their words the first. */
static bool key_within(struct hint hint, int column, char key[KEY_NAME_SIZE])
{
    const char *rest = hint.keys;
    column = column < canvas_text_width(hint.keys) ? column : 0;
    while (column >= 0 && scan_word(&rest, key, KEY_NAME_SIZE))
        column -= canvas_text_width(key) + 1;
    return is_key_name(key);
}

bool hints_key_at(const struct editor *editor, int column, char key[KEY_NAME_SIZE])
{
    struct hint_line line = hints_on_line(editor);
    for (int i = 0; line.hints.items[i].keys; i++) {
        int within = column - line.columns[i];
        if (within >= 0 && within < width_of(line.hints.items[i]))
            return key_within(line.hints.items[i], within, key);
    }
    return false;
}

bool hints_name_key(const struct hint *hints, const char *key)
{
    char word[KEY_NAME_SIZE];
    for (; hints->keys; hints++)
        for (const char *rest = hints->keys; scan_word(&rest, word, sizeof word);)
            if (text_equal(word, key))
                return true;
    return false;
}
