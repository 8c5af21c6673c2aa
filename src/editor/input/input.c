#include "editor/input/input.h"

#include "editor/commands/command.h"
#include "editor/hints.h"
#include "editor/layout.h"

static void run_key(struct editor *editor, const char *line)
{
    unsigned long revision = editor->document.changes.revision;
    command_do(editor, "%s", line);
    /* Show the cursor once the user starts editing a slide. */
    if (editor->document.changes.revision != revision || editor->tool.kind != TOOL_NONE ||
        editor->modes.preferences.practice)
        editor->lesson.hides_cursor = false;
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
    char line[COMMAND_LINE_SIZE];
    if (event->kind != EVENT_KEY) {
        mouse_handle(editor, event);
        return;
    }
    mouse_let_go(editor);
    if (offer_to_mode(editor, event))
        return;
    if (lesson_is_on(&editor->lesson) &&
        (event_is_key(event, "PgDn") || event_is_key(event, "PgUp")))
        command_do(editor, "slide %s", event_is_key(event, "PgDn") ? "next" : "previous");
    else if (editor->modes.preferences.clicker && event_is_key(event, "b"))
        command_do(editor, "blank");
    else if (command_for_key(&editor->keymap, event->key, line))
        run_key(editor, line);
    else if (!event_is_key(event, "F5")) /* a presentation remote sends F5 to start a show */
        editor_say(editor, "the key %s does nothing here; ? lists the keys", event->key);
}

static void handle_blank(struct editor *editor, const struct event *event)
{
    if (event->kind == EVENT_KEY || event->kind == EVENT_PRESS)
        editor->focus = FOCUS_BOARD;
}

/*
 * Ctrl-Z and Ctrl-L work in every dialog, but only while they are bound to suspend or redraw. Any
 * other command could edit the room behind the dialog.
 */
static bool works_everywhere(const struct editor *editor, const struct event *event)
{
    char line[COMMAND_LINE_SIZE];
    if (!event_is_key(event, "Ctrl-Z") && !event_is_key(event, "Ctrl-L"))
        return false;
    if (!command_for_key(&editor->keymap, event->key, line))
        return false;
    const struct command *command = command_of_line(line);
    return command == command_find("suspend") || command == command_find("redraw");
}

/* Turns a click on a hint into its key. In a dialog, strips Shift and Ctrl from arrow keys. */
static struct event as_meant(const struct editor *editor, struct event event)
{
    struct event key = {.kind = EVENT_KEY};
    const char *arrow = event.kind == EVENT_KEY ? key_plain_arrow(event.key) : NULL;
    if (event.kind == EVENT_PRESS && event.button == BUTTON_LEFT && editor->focus != FOCUS_BLANK &&
        rect_contains(layout_of(editor).hints, event.at) &&
        hints_key_at(editor, event.at.x, key.key))
        return key;
    if (arrow && editor->focus != FOCUS_BOARD)
        TEXT_FORMAT(event.key, "%s", arrow);
    return event;
}

static void dispatch(struct editor *editor, const struct event *event)
{
    static void (*const handlers[])(struct editor *, const struct event *) = {
        [FOCUS_BOARD] = handle_board,     [FOCUS_PROMPT] = handle_prompt,
        [FOCUS_HELP] = handle_help,       [FOCUS_PICKER] = handle_picker,
        [FOCUS_SYMBOLS] = handle_symbols, [FOCUS_QUESTION] = handle_question,
        [FOCUS_PALETTE] = handle_palette, [FOCUS_BLANK] = handle_blank,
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
