/* Draws the menu bar, and the list that is open under it. */
#include "editor/commands/menu.h"
#include "editor/commands/menu_table.h"
#include "editor/editor.h"
#include "editor/screen/parts.h"

/* Draws as many of the " · " separated items of `rules` as fit, so that they end at `right`. */
static void draw_rules(struct canvas *canvas, char *rules, int left, int right)
{
    while (*rules && canvas_text_width(rules) > right - left) {
        char *last = rules;
        for (char *next = rules; (next = strstr(next + 1, " · ")) != NULL;)
            last = next;
        *last = '\0';
    }
    canvas_text(canvas, (struct point){right - canvas_text_width(rules), 0}, PEN(ROLE_ACCENT),
                rules);
}

/* The right end of the bar has the room's name and, where there is space, its rules and title. */
static void draw_room_name(const struct editor *editor, struct canvas *canvas, int left)
{
    char name[sizeof editor->document.name + 32] = "";
    char rules[256] = "";
    const char *warning = document_has_unsaved_work(&editor->document) ? " (unsaved)" : "";
    int place = file_list_place(&editor->files, &editor->document);
    if (place != NOT_LISTED)
        TEXT_FORMAT(name, "%d/%d ", place + 1, editor->files.paths.count);
    TEXT_APPEND(name, "%s", editor->document.name);
    int right = canvas->width - (int)strlen(warning);
    struct point at = {max(left, right - canvas_text_width(name) - 1), 0};
    view_describe_rules(editor_shown(editor), rules, sizeof rules);
    int spare = at.x - left - canvas_text_width(rules) - 6;
    if (spare > 0 && canvas_text_width(editor->document.room.title) <= spare)
        canvas_text(canvas, (struct point){left + 2, 0}, BOLD_PEN(ROLE_PLAIN),
                    editor->document.room.title);
    draw_rules(canvas, rules, left, at.x - 2);
    at = canvas_text_within(canvas, at, BOLD_PEN(ROLE_PLAIN), name, right - at.x);
    canvas_text(canvas, at, PEN(ROLE_WARNING), warning);
}

void menu_bar_draw(const struct editor *editor, struct canvas *canvas)
{
    struct rect title = {0};
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, INK(ROLE_BAR));
    for (int i = 0; menu_bar[i].label; i++) {
        title = layout_menu_title(i);
        if (editor->focus == FOCUS_MENU && i == editor->menu.column && !editor->menu.query.text[0])
            canvas_fill(canvas, title, INK(ROLE_ACCENT));
        canvas_text(canvas, (struct point){title.x + 1, 0}, PEN(ROLE_PLAIN), menu_bar[i].label);
    }
    draw_room_name(editor, canvas, title.x + title.width);
}

static void draw_item(const struct editor *editor, const struct menu_item *item,
                      struct canvas *canvas, const struct menu_layout *layout, struct rect row,
                      bool is_chosen)
{
    enum role role = item->objection[0] && !is_chosen ? ROLE_QUIET : ROLE_PLAIN;
    char end[KEY_NAME_SIZE + 8];
    bool opens = item->submenu || (item->setting && editor->menu.submenu != notation_dialog);
    TEXT_FORMAT(end, "%s%s", item->key ? item->key : "", opens ? " ▶" : "");
    int end_column = row.x + row.width - 1 - canvas_text_width(end);
    if (is_chosen)
        canvas_fill(canvas, row, INK(ROLE_ACCENT));
    canvas_text(canvas, (struct point){row.x + 1, row.y}, PEN(role), item->is_ticked ? "✓" : "");
    struct point at = {row.x + MENU_INDENT, row.y};
    canvas_text_within(canvas, at, PEN_IF(role, layout->help_column > 0), item->label,
                       end_column - at.x);
    at.x += layout->help_column;
    if (layout->help_column > 0)
        canvas_text_within(canvas, at, PEN(role), editor_words(editor, item->help).text,
                           end_column - at.x);
    canvas_text(canvas, (struct point){end_column, row.y},
                BOLD_PEN(is_chosen || role == ROLE_QUIET ? role : ROLE_ACCENT), end);
}

void menu_draw(const struct editor *editor, struct canvas *canvas)
{
    const struct menu *menu = &editor->menu;
    struct menu_layout layout = layout_menu(editor);
    struct rect list = layout.list;
    int shown = min(list.height, menu->items.count - menu->first_shown);
    int hidden = menu->items.count - menu->first_shown - shown;
    window_draw(canvas, layout.window,
                menu->query.text[0] ? "Search"
                : menu->setting     ? menu->setting->label
                                    : NULL);
    if (menu->query.text[0])
        window_draw_query(canvas, (struct rect){list.x + 1, list.y - 1, list.width - 2, 1},
                          &menu->query, "");
    if (menu->items.count == 0)
        canvas_text(canvas, (struct point){list.x + MENU_INDENT, list.y}, PEN(ROLE_QUIET),
                    "Nothing matches that.");
    for (int i = 0; i < shown; i++) {
        const struct menu_item *item = &menu->items.items[menu->first_shown + i];
        struct rect row = {list.x, list.y + i, list.width, 1};
        if (item->label[0])
            draw_item(editor, item, canvas, &layout, row, menu->first_shown + i == menu->chosen);
        for (int x = row.x; !item->label[0] && x < row.x + row.width; x++)
            canvas_text(canvas, (struct point){x, row.y}, PEN(ROLE_QUIET), "─");
    }
    if (hidden > 0)
        canvas_format(canvas, (struct point){list.x + 2, list.y + list.height}, PEN(ROLE_ACCENT),
                      " ▼ %d more ", hidden);
}
