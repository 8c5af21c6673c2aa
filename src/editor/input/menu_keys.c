/* Key and mouse handling for the menus. */
#include "editor/commands/menu.h"
#include "editor/input/input.h"
#include "editor/layout.h"

static void show(struct editor *editor, struct menu menu)
{
    struct error error;
    if (!menu_open(editor, menu, &error))
        editor_complain(editor, &error);
}

static void activate(struct editor *editor, struct menu_item item)
{
    struct menu menu = editor->menu;
    if (menu.submenu == notation_dialog && editor_find_setting(item.name)->kind != SETTING_TEXT) {
        command_do(editor, "cycle %s", item.name);
        show(editor, menu);
        editor->menu.chosen = item.order;
        return;
    }
    if (item.submenu || item.setting) {
        show(editor, (struct menu){editor->menu.column, item.submenu, .setting = item.setting});
        return;
    }
    editor->focus = FOCUS_BOARD;
    if (!item.suggestion || item.objection[0]) {
        command_choose(editor, item.line);
        return;
    }
    item.label[strlen(item.label) - strlen("…")] = '\0';
    editor_ask(editor,
               (struct dialog){item.label, item.help, item.line, .suggestion = item.suggestion});
}

/* Moves the choice by some rows, past separators. A single step wraps around at either end. */
static void move_choice(struct menu *menu, int rows)
{
    int count = menu->items.count;
    if (count == 0)
        return;
    menu->chosen = abs(rows) == 1 ? (menu->chosen + rows + count) % count
                                  : clamp(menu->chosen + rows, 0, count - 1);
    if (!menu->items.items[menu->chosen].label[0])
        menu->chosen += rows > 0 ? 1 : -1;
}

static void move_sideways(struct editor *editor, int by)
{
    const struct menu *menu = &editor->menu;
    struct error error;
    int count = 1;
    while (menu_bar[count].label)
        count++;
    if (!menu->submenu && !menu->setting)
        show(editor, (struct menu){.column = (menu->column + by + count) % count});
    else if (by < 0 && !menu_go_back(editor, &error))
        editor_complain(editor, &error);
}

static void press(struct editor *editor, const struct event *event)
{
    struct menu *menu = &editor->menu;
    struct menu_layout layout = layout_menu(editor);
    int column = layout_menu_at(event->at);
    int row = list_pressed_row(event, layout.list, menu->first_shown, menu->items.count);
    if (row >= 0 && menu->items.items[row].label[0])
        activate(editor, menu->items.items[row]);
    else if (column >= 0 && (column != menu->column || menu->submenu || menu->setting))
        show(editor, (struct menu){.column = column});
    else if (!rect_contains(layout.window, event->at))
        editor->focus = FOCUS_BOARD;
}

/* The key that opens the menu also closes it. */
static bool closes(const struct editor *editor, const struct event *event)
{
    const char *line =
        event->kind == EVENT_KEY ? keymap_command(&editor->modes.keymap, event->key) : NULL;
    return event_cancels(event) || (line && text_equal(line, "menu"));
}

void handle_menu(struct editor *editor, const struct event *event)
{
    struct menu *menu = &editor->menu;
    struct query query = menu->query;
    int sideways = event_is_key(event, "Right") - event_is_key(event, "Left");
    bool enters = event_is_key(event, "Enter") || (event_is_key(event, "Space") && !query.text[0]);
    if (closes(editor, event))
        editor->focus = FOCUS_BOARD;
    else if (event->kind == EVENT_PRESS)
        press(editor, event);
    else if (enters && menu->items.count > 0)
        activate(editor, menu->items.items[menu->chosen]);
    else if (query_edit(&query, event))
        show(editor, (struct menu){menu->column, .query = query});
    else if (sideways != 0)
        move_sideways(editor, sideways);
    else
        move_choice(menu, list_travel(event, max(2, layout_menu(editor).list.height - 1)));
}
