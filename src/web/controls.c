/*
 * Describes everything around the board to the page. Buttons are menu items, so their labels,
 * explanations and keys come from the same tables as the terminal's.
 */
#include "editor/hints.h"
#include "editor/screen/parts.h"
#include "scene/legend.h"
#include "web/web.h"

enum {
    TABLE_ROWS = 11 /* with the heading; laying out more would slow each step */
};

static const char *const tool_lines[] = {"brush wall", "brush 5", "erase", "line", "rectangle",
                                         "start",      "goal",    "agent", "undo", "redo"};
static const char *const player_lines[] = {"first", "back", "play", "step", "last"};

static void show_item(const struct editor *editor, const char *list, const struct menu_item *item,
                      bool is_chosen)
{
    page_begin(list);
    page_text("label", item->label);
    page_text("help", editor_words(editor, item->objection[0] ? item->objection
                                           : item->help       ? item->help
                                                              : "")
                          .text);
    page_text("line", item->line);
    page_text("key", item->key ? item->key : "");
    page_number("ticked", item->is_ticked);
    page_number("disabled", item->objection[0] != '\0');
    page_number("opens", item->submenu || item->setting);
    page_number("chosen", is_chosen);
    page_end();
}

static void show_buttons(struct editor *editor, const char *list, const char *const *lines,
                         int count)
{
    for (int i = 0; i < count; i++) {
        struct menu_item item = menu_item_for(editor, lines[i]);
        if (editor->tool.kind != TOOL_NONE && editor->mouse.gesture != GESTURE_PAINT)
            item.is_ticked = text_equal(editor->tool.proposal.command, lines[i]);
        show_item(editor, list, &item, false);
    }
}

/* A row of a list or of a dialog, for which a menu item is the simplest description. */
static void show_row(const char *list, const char *label, const char *key, bool is_chosen)
{
    page_begin(list);
    page_text("label", label);
    page_text("key", key);
    page_number("chosen", is_chosen);
    page_end();
}

static void show_colour(const char *key, const struct theme *theme, struct ink ink)
{
    page_number(key, colour_rgb(palette_colour(theme, ink)));
}

static void show_legend(const struct narration *narration, const struct web_board *board)
{
    struct legend legend = legend_of(narration, board->seen, true);
    for (int i = 0; i < legend.count; i++) {
        page_begin("legend");
        page_text("label", legend.items[i].meaning);
        page_text("shape", legend.items[i].ink.role == ROLE_PLAN    ? "line"
                           : role_is_line(legend.items[i].ink.role) ? "ring"
                           : legend.items[i].ink.role >= ROLE_PATH  ? "disc"
                                                                    : "square");
        show_colour("colour", &board->surface.theme, legend.items[i].ink);
        page_end();
    }
}

/* Side by side, the sentence gives each pane's result, which is otherwise only on the canvas. */
static void tell_panes(const struct mode *mode, struct narration *narration)
{
    for (int pane = 0; pane < mode_outline(mode).panes; pane++) {
        struct narration own = {.room = narration->room};
        mode_narrate_pane(mode, pane, &own);
        NARRATE(narration, "%s: %s. ", own.heading, own.progress);
    }
}

static void show_narration(const struct editor *editor, const struct web_board *board)
{
    const struct mode *mode = editor_shown(editor);
    struct narration narration = {.room = &editor->document.room};
    if (mode_status(mode).is_ready) {
        mode_narrate(mode, &narration, editor->cursor);
        tell_panes(mode, &narration);
    }
    page_text("heading", narration.heading);
    page_text("sentence", narration.sentence);
    page_text("progress", narration.progress);
    page_text("cell", editor->hides_cursor ? "" : narration.cell);
    page_text("listHeading", narration.list_heading);
    page_text("list", narration.row_count > 0 ? "" : narration.list);
    for (int i = 0; narration.code[i][0]; i++)
        show_row("code", narration.code[i], "", narration.lit_lines >> i & 1);
    for (int i = 0; i < min(TABLE_ROWS, narration.row_count); i++) {
        page_begin("table");
        page_text("label", narration.rows[i].text);
        if (i > 0)
            show_colour("colour", &board->surface.theme, INK(narration.rows[i].role));
        page_end();
    }
    show_legend(&narration, board);
}

/* The label's runs are separated by newlines, and every second one is bold. */
static void show_paragraph(const struct paragraph *paragraph)
{
    char runs[2 * PROSE_SIZE] = "";
    for (int from = 0, end; paragraph->text[from]; from = end) {
        end = paragraph_run_end(paragraph, from);
        TEXT_APPEND(runs, "%s%.*s", from > 0 || paragraph->is_bold[0] ? "\n" : "", end - from,
                    paragraph->text + from);
    }
    page_begin("caption");
    page_text("label", runs);
    page_text("key", paragraph->marker);
    page_text("shape", paragraph->is_code ? "code" : "");
    page_number("level", paragraph->level);
    page_end();
}

static void show_lesson(const struct lesson *lesson)
{
    char place[256];
    const char *prose = lesson->caption;
    TEXT_FORMAT(place, "%s, %d of %d", lesson_part_shown(lesson)->title, lesson->shown + 1,
                lesson->slides.count);
    page_text("slide", lesson_shows_slides(lesson) ? place : "");
    page_number("isTextAlone", lesson_shows_text_alone(lesson));
    for (struct paragraph paragraph; prose_next(&prose, &paragraph);)
        show_paragraph(&paragraph);
}

static void show_help(const struct editor *editor)
{
    char keys[HINT_KEYS_SIZE];
    page_text("dialogTitle", "Keys");
    for (int column = 0; column < COUNT_OF(help_columns); column++)
        for (const struct hint *row = help_columns[column]; row->action; row++)
            if (hint_keys(editor, row, keys))
                show_row("dialogKeys", editor_words(editor, row->action).text, keys, false);
}

static void show_choices(const struct editor *editor)
{
    const struct picker *picker = &editor->picker;
    const struct symbol_dialog *symbols = &editor->symbol_dialog;
    if (editor->focus == FOCUS_SYMBOLS) {
        page_text("dialogTitle", "What do the symbols mean?");
        for (int row = 0; row < symbols->count; row++)
            show_row("dialogItems", symbol_dialog_symbol(symbols, row)->text,
                     role_words[symbol_dialog_symbol(symbols, row)->role], row == symbols->chosen);
        return;
    }
    page_text("dialogTitle", "Open a room");
    page_text("dialogText", picker->has_preview ? picker->room.note : picker->failure.text);
    for (int i = 0; i < picker->entries.count; i++)
        show_row("dialogItems",
                 picker->entries.items[i].kind == ENTRY_HEADING ||
                         picker->entries.items[i].kind == ENTRY_FOLDER
                     ? ""
                     : picker->entries.items[i].name,
                 "", i == picker->chosen);
}

static void show_dialog(const struct editor *editor)
{
    const struct prompt *prompt = &editor->prompt;
    if (editor->focus == FOCUS_MENU) {
        page_text("query", editor->menu.query.text);
        page_number("explains", editor->menu.setting && (editor->menu.setting->says ||
                                                         editor->menu.setting->choice_help));
        for (int i = 0; i < editor->menu.items.count; i++)
            show_item(editor, "menu", &editor->menu.items.items[i], i == editor->menu.chosen);
    } else if (editor->focus == FOCUS_PROMPT) {
        page_text("dialogTitle", prompt->fixed ? prompt->title : command_find("prompt")->label);
        page_text("dialogText", prompt->fixed ? prompt->help : command_find("prompt")->help);
        page_text("field", prompt->line + prompt->fixed);
    } else if (editor->focus == FOCUS_QUESTION) {
        page_text("dialogTitle", editor->question.title);
        page_text("dialogText", editor->question.text);
    } else if (editor->focus == FOCUS_HELP) {
        show_help(editor);
    } else if (editor->focus == FOCUS_PICKER || editor->focus == FOCUS_SYMBOLS) {
        show_choices(editor);
    }
    page_number("isBlank", editor->focus == FOCUS_BLANK);
    page_number("takesKeys", editor->focus != FOCUS_BOARD);
}

static void show_status(const struct editor *editor)
{
    struct notice notice = status_describe(editor, "");
    struct hint_line line = hints_on_line(editor, (struct rect){.width = 100});
    page_text("notice", notice.words.text);
    page_number("noticeWarns", notice.role == ROLE_WARNING);
    page_text("message", editor_words(editor, editor->message.text).text);
    page_number("messageWarns", editor->message_is_error);
    page_text("badge", line.badge);
    page_number("isModal", editor_has_tool_in_hand(editor) || lesson_shows_slides(&editor->lesson));
    for (int i = 0; i < line.count; i++)
        show_row("hints", line.items[i].action, line.items[i].keys, false);
}

static void show_room(const struct editor *editor, const struct web_board *board)
{
    const struct mode *mode = editor_shown(editor);
    struct mode_status status = mode_status(mode);
    struct mode_agents agents = mode_agents(mode);
    struct projection projection = layout_projection(editor);
    char rules[256] = "";
    view_describe_rules(mode, rules, sizeof rules);
    page_text("name",
              editor->document.room.title[0] ? editor->document.room.title : editor->document.name);
    page_text("rules", rules);
    page_text("unsaved", document_has_unsaved_work(&editor->document) ? "(unsaved)" : "");
    page_number("frame", status.frame);
    page_number("lastFrame", status.last_frame);
    page_number("isPlaying", editor->playback.is_playing);
    page_number("isLight", board->surface.theme.light);
    page_number("hasPanel", editor->modes.preferences.panel);
    page_number("isZoomed", !projection_shows_whole_room(&projection));
    page_number("takesAnswer", mode->kind->hides_answers);
    /* Tab selects agents or the side board, but after the last it must leave the board. */
    page_number("takesTab", (mode->kind->shows_agents && agents.selected + 1 < agents.count) ||
                                (mode_has_side(mode) && !editor->modes.side.has_focus));
    page_number("aspect", (double)editor->document.room.grid.height /
                              editor->document.room.grid.width * mode_board_count(mode) *
                              (mode_outline(mode).has_chart ? 1.8 : 1));
}

void web_show_controls(struct editor *editor, const struct web_board *board)
{
    const struct setting *algorithm = editor_find_setting("algo");
    for (int i = 0; menu_bar[i].label; i++)
        show_row("bar", menu_bar[i].label, "",
                 editor->focus == FOCUS_MENU && i == editor->menu.column);
    page_text("start", notation_start(editor->document.room.notation));
    page_text("goal", notation_goal(editor->document.room.notation));
    page_text("algorithmLabel", algorithm->label);
    for (int i = 0; setting_word(algorithm, i); i++)
        show_row("algorithms", algorithm->choice_label(i), setting_word(algorithm, i),
                 i == editor->document.room.rules.algorithm);
    show_buttons(editor, "tools", tool_lines, COUNT_OF(tool_lines));
    show_buttons(editor, "player", player_lines, COUNT_OF(player_lines));
    show_room(editor, board);
    show_narration(editor, board);
    if (lesson_is_on(&editor->lesson))
        show_lesson(&editor->lesson);
    show_status(editor);
    show_dialog(editor);
    page_show();
}
