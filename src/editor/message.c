/* What the editor says to the user, and asks. */
#include "editor/editor.h"

#include "files/import.h"

void editor_say(struct editor *editor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vformat(editor->message.text, sizeof editor->message.text, format, values);
    va_end(values);
    editor->message_is_error = false;
}

void editor_complain(struct editor *editor, const struct error *error)
{
    editor->message_is_error = error->kind != ERROR_STOPPED;
    message_set(&editor->message, "%s", editor->message_is_error ? error->text : "Cancelled.");
}
void editor_offer_undo(struct editor *editor)
{
    TEXT_APPEND(editor->message.text, " Press %s to undo that.", editor_key(editor, ":undo"));
}

void editor_ask(struct editor *editor, struct dialog dialog)
{
    prompt_begin_dialog(&editor->prompt, dialog);
    editor->focus = FOCUS_PROMPT;
}
