/* Key and mouse handling for the prompt and the other dialogs. */
#include "editor/input/input.h"

#include "editor/commands/command.h"
#include "editor/layout.h"
#include "editor/screen/screen.h"

int list_travel(const struct event *event, int page)
{
    enum {
        ALL_THE_WAY = 1 << 20
    };
    const struct {
        const char *key;
        int rows;
    } moves[] = {
        {"Up", -1},           {"Down", 1}, {"PgUp", -page},  {"PgDn", page}, {"Home", -ALL_THE_WAY},
        {"End", ALL_THE_WAY}, {"Tab", 1},  {"Shift-Tab", -1}};
    for (int i = 0; i < COUNT_OF(moves); i++)
        if (event_is_key(event, moves[i].key))
            return moves[i].rows;
    return (event->kind == EVENT_WHEEL_DOWN) - (event->kind == EVENT_WHEEL_UP);
}

void handle_prompt(struct editor *editor, const struct event *event)
{
    enum prompt_result result = prompt_handle(&editor->prompt, event);
    if (result != PROMPT_EDITING)
        editor->focus = FOCUS_BOARD;
    /* A dialog stays open after a mistake, so that it can be corrected. */
    if (result == PROMPT_ENTERED && !command_do(editor, "%s", editor->prompt.line) &&
        editor->prompt.fixed > 0 && editor->message_is_error && editor->focus == FOCUS_BOARD)
        editor->focus = FOCUS_PROMPT;
}

int list_pressed_row(const struct event *event, struct rect list, int first_shown, int count)
{
    int row = first_shown + event->at.y - list.y;
    return event->kind == EVENT_PRESS && rect_contains(list, event->at) && row < count ? row : -1;
}

static void close_picker(struct editor *editor)
{
    picker_close(&editor->picker);
    editor->focus = FOCUS_BOARD;
}

static void open_choice(struct editor *editor)
{
    const struct picker_entry *entry = picker_choice(&editor->picker);
    const struct shipped_file *shipped = entry->shipped;
    char path[TEXT_PATH_SIZE];
    if (entry->kind == ENTRY_FOLDER) {
        picker_enter(&editor->picker);
    } else if (shipped) {
        close_picker(editor);
        command_do(editor, "example %s", shipped->name);
    } else if (picker_path(&editor->picker, path)) {
        close_picker(editor);
        command_do(editor, "open %s", path);
    }
}

void handle_picker(struct editor *editor, const struct event *event)
{
    struct picker *picker = &editor->picker;
    struct rect list = layout_picker_list(editor);
    int travel = list_travel(event, max(1, list.height - 1));
    int pressed = list_pressed_row(event, list, picker->first_shown, picker->entries.count);
    if (pressed >= 0)
        picker_choose(picker, pressed);
    if (query_edit(&picker->query, event))
        picker_filter(picker);
    else if (event_cancels(event))
        close_picker(editor);
    else if (picker_choice(picker) && (event_is_key(event, "Enter") || pressed == picker->chosen))
        open_choice(editor);
    else if (travel != 0)
        picker_choose(picker, picker->chosen + travel);
}

static void change_role(struct editor *editor, const struct event *event)
{
    struct symbol_dialog *dialog = &editor->symbol_dialog;
    const struct symbol *symbol = symbol_dialog_symbol(dialog, dialog->chosen);
    for (enum meaning role = MEANS_WALL; role < MEANINGS; role++) {
        if (!event_is_key(event, (char[]){role_words[role][0], '\0'}) ||
            symbol_dialog_give(dialog, role))
            continue;
        if (role == MEANS_COST)
            editor_say(editor, "Costs are whole numbers from 1 to %d.", CELL_COSTLIEST);
        else
            editor_say(editor, "The symbol %s is in %d cells, and only one can be the %s.",
                       symbol->text, symbol->count, role_words[role]);
    }
}

void handle_symbols(struct editor *editor, const struct event *event)
{
    struct symbol_dialog *dialog = &editor->symbol_dialog;
    struct rect list = layout_symbols(editor).list;
    struct error error;
    bool is_click = event->kind == EVENT_PRESS && rect_contains(list, event->at);
    if (event_is_key(event, "Enter") && !editor_accept_symbol_map(editor, &error))
        editor_complain(editor, &error);
    if (event_is_key(event, "Enter") || event_cancels(event) || event_is_key(event, "q")) {
        symbol_dialog_close(dialog);
        editor->focus = FOCUS_BOARD;
    } else if (event_is_key(event, "Right") || event_is_key(event, "Space") ||
               (is_click && event->at.y - list.y == dialog->chosen)) {
        symbol_dialog_cycle(dialog, 1);
    } else if (event_is_key(event, "Left")) {
        symbol_dialog_cycle(dialog, -1);
    } else {
        int row =
            is_click ? event->at.y - list.y : dialog->chosen + list_travel(event, dialog->count);
        dialog->chosen = clamp(row, 0, dialog->count - 1);
        change_role(editor, event);
    }
}

void handle_question(struct editor *editor, const struct event *event)
{
    bool yes = event_is_key(event, "y") || event_is_key(event, "Y") ||
               (event_is_key(event, "Enter") && editor->question.is_harmless);
    bool no = event_is_key(event, "n") || event_is_key(event, "N");
    if (!yes && !no && !event_cancels(event))
        return;
    int answer = yes ? ANSWER_YES : no ? ANSWER_NO : ANSWER_NEITHER;
    editor->focus = FOCUS_BOARD;
    command_do(editor, "%s", editor->question.answers[answer].command);
}
