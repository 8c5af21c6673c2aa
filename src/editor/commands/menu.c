#include "editor/commands/menu.h"

#include <stdlib.h>

#include "editor/layout.h"

static bool is_entry(const struct menu_entry *entry)
{
    return entry->line || entry->submenu;
}

static const struct setting *setting_of(const struct menu_entry *entry)
{
    return entry->line && text_starts_with(entry->line, "set ")
               ? editor_find_setting(entry->line + strlen("set "))
               : NULL;
}

/* The front end may lack a command that the table names, or have no use for it. */
/* NOLINTNEXTLINE(misc-no-recursion): menus are at most three deep. */
static bool is_omitted(const struct editor *editor, const struct menu_entry *entry)
{
    const struct setting *setting = setting_of(entry);
    char word[64];
    if (entry->submenu) {
        const struct menu_entry *inner = entry->submenu;
        while (is_entry(inner) &&
               (text_equal(inner->line ? inner->line : "", "-") || is_omitted(editor, inner)))
            inner++;
        return !is_entry(inner);
    }
    const struct command *command = command_of_line(entry->line);
    if (!command)
        return !text_equal(entry->line, "-");
    TEXT_FORMAT(word, " %s ", setting ? setting->name : command->name);
    return editor->omitted && strstr(editor->omitted, word);
}

static struct menu_item command_item(struct editor *editor, const struct menu_entry *entry)
{
    const struct command *command = command_of_line(entry->line);
    struct menu_item item = {.help = entry->help ? entry->help : command->help,
                             .name = command->name,
                             .synonyms = command->synonyms,
                             .suggestion = entry->suggestion};
    struct error why;
    const char *rest = strchr(entry->line, ' ');
    struct call call = {command->name, rest ? rest + 1 : "", .error = &why,
                        .variant = command->variant};
    bool asks = entry->suggestion || (command_needs_arguments(command) && !*call.arguments);
    TEXT_FORMAT(item.label, "%s%s", entry->label ? entry->label : command->label, asks ? "…" : "");
    TEXT_FORMAT(item.line, "%s", entry->line);
    item.is_ticked = command->is_on && command->is_on(editor, &call);
    if (!command_can_run(editor, command, &call))
        TEXT_FORMAT(item.objection, "%s", why.text);
    return item;
}

/* A setting with two states is ticked or not. Any other shows its value, and asks for a new one. */
static struct menu_item setting_item(struct editor *editor, const struct setting *setting)
{
    const void *owner = editor_owner_of(editor, setting);
    struct menu_item item = {
        .help = setting->help, .name = setting->name, .synonyms = setting->synonyms};
    char value[SETTING_VALUE_SIZE];
    struct error why;
    if (setting->kind == SETTING_SWITCH || setting->is_toggle) {
        item.is_ticked = setting_index(setting, owner) == !setting->is_toggle;
        TEXT_FORMAT(item.label, "%s", setting->label);
        TEXT_FORMAT(item.line, "cycle %s", setting->name);
    } else {
        item.setting = setting->kind == SETTING_CHOICE ? setting : NULL;
        setting_describe(setting, owner, value);
        TEXT_FORMAT(item.label, "%s: %s%s", setting->label, value, item.setting ? "" : "…");
        TEXT_FORMAT(item.line, "choose %s", setting->name);
    }
    /* A panel that is on may be hidden for lack of space. */
    if (text_equal(setting->name, "panel"))
        item.is_ticked = layout_of(editor).parts.panel.width > 0;
    if (mode_objection(editor_shown(editor), setting->name, &why) != OBJECTION_NONE)
        TEXT_FORMAT(item.objection, "%s", why.text);
    return item;
}

static struct menu_item value_item(struct editor *editor, const struct setting *setting, int index)
{
    const char *word = setting_word(setting, index);
    struct menu_item item = {
        .name = word,
        .help = setting->choice_help ? setting->choice_help(index)
                : setting->says      ? setting->says[index]
                                     : setting->help,
        .is_ticked = setting_index(setting, editor_owner_of(editor, setting)) == index,
    };
    if (editor->menu.query.text[0])
        TEXT_FORMAT(item.label, "%s: ", setting->label);
    TEXT_APPEND(item.label, "%s", setting->choice_label ? setting->choice_label(index) : word);
    TEXT_FORMAT(item.line, "set %s %s", setting->name, word);
    return item;
}

static struct menu_item item_of(struct editor *editor, const struct menu_entry *entry)
{
    struct menu_item item = {.help = entry->help, .name = "", .submenu = entry->submenu};
    if (entry->submenu)
        TEXT_FORMAT(item.label, "%s", entry->label);
    else if (setting_of(entry))
        item = setting_item(editor, setting_of(entry));
    else if (!text_equal(entry->line, "-"))
        item = command_item(editor, entry);
    return item;
}

/* Adds the item to the list, unless it does not match the query. False if memory runs out. */
static bool add(struct editor *editor, struct menu_item item)
{
    struct menu *menu = &editor->menu;
    item.key = item.suggestion ? NULL : keymap_key(&editor->modes.keymap, item.line);
    item.order = menu->items.count;
    if (!strchr(item.label, ':')) /* a value may be the user's own text */
        notation_rename_ends(editor->document.room.notation, item.label);
    item.rank = query_rank(&menu->query,
                           (struct findable){item.label, item.name, item.synonyms, item.help});
    return item.rank == NO_MATCH || ARRAY_PUSH(&menu->items, item);
}

static bool add_values(struct editor *editor, const struct setting *setting)
{
    for (int i = 0; setting_word(setting, i); i++)
        if (!add(editor, value_item(editor, setting, i)))
            return false;
    return true;
}

/* Adds one menu's items. A search also goes into the submenus and the lists of values. */
/* NOLINTNEXTLINE(misc-no-recursion): menus are at most three deep. */
static bool add_entries(struct editor *editor, const struct menu_entry *entry)
{
    bool searches = editor->menu.query.text[0] != '\0';
    for (; is_entry(entry); entry++) {
        if (is_omitted(editor, entry))
            continue;
        struct menu_item item = item_of(editor, entry);
        if (searches && !item.label[0])
            continue; /* a separator */
        if (!add(editor, item) ||
            (searches && item.submenu && !add_entries(editor, item.submenu)) ||
            (searches && item.setting && (item.setting->says || item.setting->choice_help) &&
             !add_values(editor, item.setting)))
            return false;
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): menus are at most three deep. */
static bool is_in_menu(const struct menu_entry *entry, const struct command *command)
{
    for (; is_entry(entry); entry++)
        if (entry->submenu ? is_in_menu(entry->submenu, command)
                           : command_of_line(entry->line) == command)
            return true;
    return false;
}

/* A search also finds the commands that are in no menu, such as those that move the cursor. */
static bool add_everything(struct editor *editor)
{
    for (const struct menu_entry *menu = menu_bar; is_entry(menu); menu++)
        if (!add_entries(editor, menu->submenu))
            return false;
    for (const struct command_group *const *group = command_groups; *group; group++)
        for (const struct command *command = (*group)->commands; command->name; command++)
            if (!is_in_menu(menu_bar, command) &&
                !add_entries(editor, (struct menu_entry[]){{.line = command->name}, {0}}))
                return false;
    return true;
}

/* Of two equal matches, one that can run comes first, and then the one with the shorter label. */
static int by_rank(const void *a, const void *b)
{
    const struct menu_item *one = a;
    const struct menu_item *other = b;
    const int differences[] = {
        one->rank - other->rank, (one->objection[0] != '\0') - (other->objection[0] != '\0'),
        (int)strlen(one->label) - (int)strlen(other->label), one->order - other->order};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i];
    return 0;
}

bool menu_open(struct editor *editor, struct menu menu, struct error *error)
{
    struct menu *own = &editor->menu;
    ARRAY_FREE(&own->items);
    *own = (struct menu){menu.column, menu.submenu, menu.setting, .query = menu.query};
    editor_mode(editor);
    editor->focus = FOCUS_BOARD;
    if (!(menu.query.text[0] ? add_everything(editor)
          : menu.setting
              ? add_values(editor, menu.setting)
              : add_entries(editor, menu.submenu ? menu.submenu : menu_bar[menu.column].submenu)))
        return FAIL_NO_MEMORY(error);

    own->items.count -= own->items.count > 0 && !ARRAY_LAST(&own->items).label[0]; /* a separator */
    if (menu.query.text[0] && own->items.count > 1)
        qsort(own->items.items, (size_t)own->items.count, sizeof *own->items.items, by_rank);
    if (menu.setting && !menu.query.text[0])
        own->chosen = setting_index(menu.setting, editor_owner_of(editor, menu.setting));
    editor->focus = FOCUS_MENU;
    return true;
}

/* Finds the menu that lists a submenu or a setting, and sets `place` to open it. */
/* NOLINTNEXTLINE(misc-no-recursion): menus are at most three deep. */
static bool find_parent(const struct menu_entry *entries, const void *wanted, struct menu *place)
{
    for (int i = 0; is_entry(&entries[i]); i++) {
        const struct menu_entry *submenu = entries[i].submenu;
        if (wanted == submenu || wanted == setting_of(&entries[i])) {
            place->submenu = entries == menu_bar[place->column].submenu ? NULL : entries;
            return true;
        }
        if (submenu && find_parent(submenu, wanted, place))
            return true;
    }
    return false;
}

static struct menu parent_of(const void *wanted)
{
    struct menu parent = {0};
    while (is_entry(&menu_bar[parent.column + 1]) &&
           !find_parent(menu_bar[parent.column].submenu, wanted, &parent))
        parent.column++;
    return parent;
}

bool menu_open_values(struct editor *editor, const struct setting *setting, struct error *error)
{
    return menu_open(editor, (struct menu){parent_of(setting).column, .setting = setting}, error);
}

bool menu_go_back(struct editor *editor, struct error *error)
{
    const struct menu *menu = &editor->menu;
    const void *opened = menu->setting ? (const void *)menu->setting : menu->submenu;
    if (!menu_open(editor, parent_of(opened), error))
        return false;
    for (int i = 0; i < menu->items.count; i++)
        if (menu->items.items[i].submenu == opened || menu->items.items[i].setting == opened)
            editor->menu.chosen = i;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): menus are at most three deep. */
static const struct menu_entry *find_entry(const struct menu_entry *entry, const char *line)
{
    const struct menu_entry *found = NULL;
    for (; is_entry(entry) && !found; entry++)
        found = entry->submenu                  ? find_entry(entry->submenu, line)
                : text_equal(entry->line, line) ? entry
                                                : NULL;
    return found;
}

struct menu_item menu_item_for(struct editor *editor, const char *line)
{
    struct menu_item item = item_of(editor, find_entry(menu_bar, line));
    item.key = keymap_key(&editor->modes.keymap, item.line);
    notation_rename_ends(editor->document.room.notation, item.label);
    return item;
}
