/* Fills the palette from the table of commands and the tables of settings. */
#include "editor/commands/command.h"

#include <limits.h>

#include "base/scan.h"
#include "editor/hints.h"

enum fit {
    FIT_HINTED,
    FIT_IN_QUICK_HELP,
    FIT_FOR_THIS_MODE,
    FIT_ANYWHERE,
    FIT_FOR_ANOTHER_MODE,
    FIT_OBJECTED_TO,
};

static enum fit fit_of(const struct editor *editor, const struct palette_row *row,
                       bool is_for_agents)
{
    struct hints hints = hints_of_board(editor);
    const struct quick_help *quick_help[QUICK_HELP_PARTS];
    /* A hint for "cycle algo" or "cycle inflate" stands for that setting's row. */
    char cycle[sizeof row->name + sizeof "cycle "];
    TEXT_FORMAT(cycle, "cycle %s", row->name);
    const char *line =
        editor_find_setting(row->name) && !command_find(row->name) ? cycle : row->name;
    hints_quick_help(editor, quick_help);
    if (row->objection[0])
        return FIT_OBJECTED_TO;
    if (hints_name_command(hints.items, line))
        return FIT_HINTED;
    if (hints_name_command(quick_help[0]->items, line))
        return FIT_IN_QUICK_HELP;
    if (!is_for_agents)
        return FIT_ANYWHERE;
    return editor_shown(editor)->kind->shows_agents ? FIT_FOR_THIS_MODE : FIT_FOR_ANOTHER_MODE;
}

/* Adds a key to the row, which shows at most two. */
static void add_key(struct palette_row *row, const char *key)
{
    if (!strchr(row->keys, ' ') && strlen(row->keys) + strlen(key) + 1 < sizeof row->keys - 2)
        TEXT_APPEND(row->keys, "%s%s", row->keys[0] ? " " : "", key);
}

static void add_usual_key(const struct editor *editor, struct palette_row *row, const char *key)
{
    if (key && !keymap_find(&editor->keymap, key))
        add_key(row, key);
}

static void add_own_keys(const struct editor *editor, struct palette_row *row, const char *line)
{
    for (int i = 0; i < editor->keymap.count; i++)
        if (text_equal(editor->keymap.items[i].line, line))
            add_key(row, editor->keymap.items[i].key);
}

static bool push(struct editor *editor, struct palette_row *row, bool is_for_agents)
{
    row->fit = (int)fit_of(editor, row, is_for_agents);
    row->order = editor->palette.rows.count;
    return ARRAY_PUSH(&editor->palette.rows, *row);
}

/* Adds a command's row. With `word`, the row is for that argument only, such as "flip vertical". */
static bool add_command_row(struct editor *editor, const struct command *command, const char *word,
                            int rank, bool is_for_agents)
{
    struct palette_row row = {.help = command->help, .rank = rank};
    bool needs_more = !word && command->usage && *command->usage && *command->usage != '[';
    TEXT_FORMAT(row.name, "%s%s%s", command->name, word ? " " : "", word ? word : "");
    TEXT_FORMAT(row.line, "%s %s", command->name, word ? word : "");
    text_trim(row.line);
    row.needs_more = needs_more && !command->asks;
    TEXT_FORMAT(row.usage, ":%s %s", command->name, command->usage ? command->usage : "");
    add_own_keys(editor, &row, row.name);
    for (int i = 0; i < COUNT_OF(command->keys) && command->keys[i]; i++) {
        const char *arguments = command->keys[i];
        char key[KEY_NAME_SIZE];
        scan_word(&arguments, key, sizeof key);
        if (needs_more || text_equal(arguments, word ? word : ""))
            add_usual_key(editor, &row, key);
    }

    struct error why;
    struct call call = {command->name, word ? word : "", .error = &why,
                        .variant = command->variant};
    if (command->can_run && !command->can_run(editor, &call)) {
        struct message objection;
        message_set(&objection, "%s", why.text);
        TEXT_FORMAT(row.objection, "%s", objection.text);
    }
    return push(editor, &row, is_for_agents);
}

static bool add_command(struct editor *editor, const struct command *command, bool is_for_agents)
{
    const struct query *query = &editor->palette.query;
    const char *const *words = command->words;
    const char *arguments = query->text;
    char name[sizeof query->text];
    int rank = query_rank(
        query, (struct findable){command->name, command->synonyms, words, command->help});
    scan_word(&arguments, name, sizeof name);
    if (text_equal(command->name, "palette"))
        return true;
    /*
     * A whole command line, such as "goto 3 4", is offered as typed. It ranks last, so that the
     * query "save as" finds "saveas" first.
     */
    if (rank == NO_MATCH)
        return !text_equal(name, command->name) || !command->usage ||
               add_command_row(editor, command, arguments, INT_MAX, is_for_agents);

    /* If the command requires one of its words, list a row for each word. */
    const char *word = query_pick(query, command->name, words);
    if (word || !*name || !words || !text_starts_with(command->usage, words[0]))
        return add_command_row(editor, command, word, rank, is_for_agents);
    for (; *words; words++)
        if (!add_command_row(editor, command, *words, rank, is_for_agents))
            return false;
    return true;
}

/*
 * Adds a setting's row. Enter sets the value that the query names, if any. Otherwise it toggles a
 * setting with two values, or lists the values if there are more.
 */
static bool add_setting(struct editor *editor, const struct setting *setting, bool is_for_agents)
{
    enum {
        MOST_WORDS = 32
    };
    const struct query *query = &editor->palette.query;
    const char *words[MOST_WORDS + 1] = {0};
    int count = 0;
    for (; count < MOST_WORDS && setting_word(setting, count); count++)
        words[count] = setting->kind == SETTING_CHOICE ? setting_word(setting, count) : NULL;
    struct palette_row row = {.help = setting->help};
    row.rank = query_rank(
        query, (struct findable){setting->name, setting->synonyms, words, setting->help});
    if (row.rank == NO_MATCH)
        return true;

    const char *word = query_pick(query, setting->name, words);
    char text[SETTING_VALUE_SIZE];
    TEXT_FORMAT(row.name, "%s", setting->name);
    setting_format(setting, editor_owner_of(editor, setting), text);
    TEXT_FORMAT(row.value, "%s", text);
    if (word && !text_equal(word, text))
        TEXT_APPEND(row.value, " → %s", word);
    if (word)
        TEXT_FORMAT(row.line, "set %s %s", setting->name, word);
    else
        TEXT_FORMAT(row.line, "%s %s",
                    count == 2  ? "cycle"
                    : count > 2 ? "choose"
                                : "set",
                    setting->name);
    row.needs_more = count == 0;
    setting_syntax(setting, text);
    TEXT_FORMAT(row.usage, ":set %s %s", setting->name, text);
    TEXT_FORMAT(text, "cycle %s", setting->name);
    add_own_keys(editor, &row, text);
    add_usual_key(editor, &row, setting->back_key);
    add_usual_key(editor, &row, setting->key);

    struct error why;
    if (mode_objection(editor_shown(editor), setting->name, &why) != OBJECTION_NONE)
        TEXT_FORMAT(row.objection, "%s", why.text);
    return push(editor, &row, is_for_agents);
}

static bool add_values(struct editor *editor, const struct setting *setting)
{
    struct command_palette *palette = &editor->palette;
    char present[SETTING_VALUE_SIZE];
    setting_format(setting, editor_owner_of(editor, setting), present);
    for (int i = 0; setting_word(setting, i); i++) {
        const char *word = setting_word(setting, i);
        struct palette_row row = {.help = setting->choice_help ? setting->choice_help(i) : "",
                                  .order = i};
        row.rank = query_rank(&palette->query, (struct findable){word, .help = row.help});
        TEXT_FORMAT(row.name, "%s", word);
        TEXT_FORMAT(row.value, "%s", text_equal(word, present) ? "●" : "");
        TEXT_FORMAT(row.line, "set %s %s", setting->name, word);
        TEXT_FORMAT(row.usage, ":%s", row.line);
        if (row.value[0] && !palette->query.text[0])
            palette->chosen = palette->rows.count;
        if (row.rank != NO_MATCH && !ARRAY_PUSH(&palette->rows, row))
            return false;
    }
    return true;
}

static bool add_everything(struct editor *editor)
{
    for (const struct command_group *const *group = command_groups; *group; group++)
        for (const struct command *command = (*group)->commands; command->name; command++)
            if (!add_command(editor, command, (*group)->is_for_agents))
                return false;
    for (const struct setting_group *group = setting_groups; group->settings; group++)
        for (const struct setting *setting = group->settings; setting->name; setting++)
            if (!add_setting(editor, setting, group->is_for_agents))
                return false;
    return true;
}

static int by_rank(const void *a, const void *b)
{
    const struct palette_row *one = a;
    const struct palette_row *other = b;
    if (one->rank != other->rank)
        return one->rank - other->rank;
    return one->fit != other->fit ? one->fit - other->fit : one->order - other->order;
}

bool palette_fill(struct editor *editor, struct error *error)
{
    struct command_palette *palette = &editor->palette;
    palette->rows.count = palette->chosen = palette->first_shown = 0;
    editor_mode(editor);
    bool filled =
        palette->choosing ? add_values(editor, palette->choosing) : add_everything(editor);
    if (palette->rows.count > 1)
        qsort(palette->rows.items, (size_t)palette->rows.count, sizeof *palette->rows.items,
              by_rank);
    return filled || FAIL_NO_MEMORY(error);
}
