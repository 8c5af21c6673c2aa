#include "editor/input/input.h"

#include "editor/commands/command.h"
#include "editor/hints.h"
#include "editor/layout.h"

static void run_key(struct editor *editor, const struct event *event, const char *line)
{
    unsigned long revision = editor->document.changes.revision;
    const struct command *command = command_find(line);
    bool is_placing = editor->tool.kind == TOOL_AIM || editor->tool.kind == TOOL_AGENT;
    if (event->is_click || (command && command->aims_by_key && !is_placing))
        command_choose(editor, line);
    else
        command_do(editor, "%s", line);
    /* Show the cursor once the user starts editing. */
    if (editor->document.changes.revision != revision || editor->tool.kind != TOOL_NONE)
        editor->hides_cursor = false;
}

/*
 * Returns true if the key turns a lesson's slides, or leaves it. One Esc only offers to leave,
 * because a presentation remote sends it. Enter belongs to practice once the student has moved.
 */
static bool offer_to_lesson(struct editor *editor, const struct event *event, bool offered_exit)
{
    const struct mode *mode = editor_shown(editor);
    bool is_idle = editor->tool.kind == TOOL_NONE && mode_status(mode).work == WORK_NONE;
    bool answers = mode->kind->hides_answers && !editor->hides_cursor && !offered_exit;
    bool is_free = editor->tool.kind == TOOL_NONE && !answers;
    if (event_is_key(event, "PgDn") || (is_free && event_is_key(event, "Enter"))) {
        command_do(editor, "slide next");
    } else if (event_is_key(event, "PgUp") || (is_free && event_is_key(event, "Backspace") &&
                                               lesson_shows_slides(&editor->lesson))) {
        command_do(editor, "slide previous");
    } else if (is_idle && event_is_key(event, "Esc") && offered_exit) {
        command_do(editor, "lesson off");
    } else if (is_idle && event_is_key(event, "Esc")) {
        editor->lesson.offers_exit = true;
        editor_say(editor, "Press Esc again to leave the lesson, or Enter to go on.");
    } else {
        return false;
    }
    return true;
}

/* Returns true if the mode consumed the key. */
static bool offer_to_mode(struct editor *editor, const struct event *event)
{
    if (!editor_shown(editor)->kind->take_key && !editor->modes.preferences.practice)
        return false;
    struct mode *mode = editor_mode(editor);
    bool is_used = mode->kind->take_key && mode->kind->take_key(mode, event, editor->cursor);
    editor_take_requests(editor);
    return is_used;
}

static void handle_board(struct editor *editor, const struct event *event)
{
    if (event->kind != EVENT_KEY) {
        mouse_handle(editor, event);
        return;
    }
    bool offered_exit = editor->lesson.offers_exit;
    editor->lesson.offers_exit = false;
    mouse_let_go(editor);
    if ((lesson_is_on(&editor->lesson) && offer_to_lesson(editor, event, offered_exit)) ||
        offer_to_mode(editor, event))
        return;
    const char *line = keymap_command(&editor->modes.keymap, event->key);
    if (editor->modes.preferences.clicker && event_is_key(event, "b"))
        command_do(editor, "blank");
    else if (line)
        run_key(editor, event, line);
    else if (!event_is_key(event, "F5")) /* a presentation remote sends F5 to start a show */
        editor_say(editor, "The key %s does nothing. Press %s for the keys, or %s for the menu.",
                   event->key, editor_key(editor, ":help"), editor_key(editor, ":menu"));
}

/* Any key closes the help, and then does what the help says it does. */
static void handle_help(struct editor *editor, const struct event *event)
{
    if (event->kind != EVENT_KEY && event->kind != EVENT_PRESS)
        return;
    const char *line = keymap_command(&editor->modes.keymap, event->key);
    editor->focus = FOCUS_BOARD;
    if (event->kind == EVENT_KEY && !event_cancels(event) && !event_is_key(event, "Enter") &&
        !(line && text_equal(line, "help")))
        handle_board(editor, event);
}

static void handle_blank(struct editor *editor, const struct event *event)
{
    if (event->kind == EVENT_KEY || event->kind == EVENT_PRESS)
        editor->focus = FOCUS_BOARD;
}

/* Ctrl-Z works in every dialog, but only while it suspends. It must not edit the room behind one.
 */
static bool works_everywhere(const struct editor *editor, const struct event *event)
{
    const char *line = keymap_command(&editor->modes.keymap, "Ctrl-Z");
    return event_is_key(event, "Ctrl-Z") && line && text_equal(line, "suspend");
}

/* Turns a click on a hint into its key. In a dialog, strips Shift and Ctrl from arrow keys. */
static struct event as_meant(const struct editor *editor, struct event event)
{
    struct event key = {.kind = EVENT_KEY, .is_click = true};
    const char *arrow = event.kind == EVENT_KEY ? key_plain_arrow(event.key) : NULL;
    if (event.kind == EVENT_PRESS && event.button == BUTTON_LEFT && editor->focus != FOCUS_BLANK &&
        (hints_key_at(editor, layout_of(editor).hints, event.at, key.key) ||
         hints_key_at(editor, layout_dialog(editor).buttons, event.at, key.key)))
        return key;
    if (arrow && editor->focus != FOCUS_BOARD && editor->focus != FOCUS_HELP)
        TEXT_FORMAT(event.key, "%s", arrow);
    return event;
}

static void dispatch(struct editor *editor, const struct event *event)
{
    static void (*const handlers[])(struct editor *, const struct event *) = {
        [FOCUS_BOARD] = handle_board,     [FOCUS_PROMPT] = handle_prompt,
        [FOCUS_HELP] = handle_help,       [FOCUS_PICKER] = handle_picker,
        [FOCUS_SYMBOLS] = handle_symbols, [FOCUS_QUESTION] = handle_question,
        [FOCUS_MENU] = handle_menu,       [FOCUS_BLANK] = handle_blank,
    };
    if (event->kind == EVENT_DARK_BACKGROUND || event->kind == EVENT_LIGHT_BACKGROUND) {
        editor->abilities.light = event->kind == EVENT_LIGHT_BACKGROUND;
        return;
    }
    if (event->kind == EVENT_KEY || event->kind == EVENT_PRESS)
        editor->message.text[0] = '\0';

    if ((event->pasted || event_ends_paste(event)) && editor->focus == FOCUS_BOARD)
        paste_handle(editor, event);
    else if (event_ends_paste(event) || (event->pasted && editor->focus != FOCUS_PROMPT))
        return;
    else if (event_is_key(event, "Ctrl-L") && !keymap_command(&editor->modes.keymap, "Ctrl-L"))
        editor->request = REQUEST_REDRAW;
    else if (works_everywhere(editor, event))
        handle_board(editor, event);
    else
        handlers[editor->focus](editor, event);

    if (editor->prompt.needs_candidates)
        completion_find(&editor->prompt.completion, editor->prompt.line);
    editor->prompt.needs_candidates = false;

    /* Back on the board, any requested save is done or cancelled, so nothing waits for it. */
    if (editor->focus == FOCUS_BOARD)
        editor->waiting_command[0] = '\0';
}

void editor_handle(struct editor *editor, const struct event *event)
{
    struct event meant = as_meant(editor, *event);
    dispatch(editor, &meant);
}
