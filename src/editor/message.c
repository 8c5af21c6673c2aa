/* The editor's message line. */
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
    message_set(&editor->message, "%s", editor->message_is_error ? error->text : "cancelled");
    editor_reword(&editor->message);
}

/* Appends the editor command that corresponds to an option. Returns false if there is none. */
static bool append_command(struct message *words, const char *option)
{
    static const char *const commands[][2] = {
        {"from", ":start"}, {"to", ":goal"}, {"invert", ":invert"}};
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (text_equal(option, commands[i][0]))
            return TEXT_APPEND(words->text, "%s", commands[i][1]);
    if (setting_find(import_settings, option))
        return TEXT_APPEND(words->text, ":open --%s", option);
    return editor_find_setting(option) && TEXT_APPEND(words->text, ":set %s", option);
}

void editor_reword(struct message *words)
{
    struct message reworded = {""};
    const char *rest = words->text;
    for (const char *dashes; (dashes = strstr(rest, " --"));) {
        const char *name = dashes + strlen(" --");
        size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz-");
        char option[32];
        TEXT_FORMAT(option, "%.*s", (int)length, name);
        TEXT_APPEND(reworded.text, "%.*s ", (int)(dashes - rest), rest);
        bool stands_alone = strchr(" ,;", name[length]) && !text_ends_with(reworded.text, ":open ");
        if (!stands_alone || !append_command(&reworded, option))
            TEXT_APPEND(reworded.text, "--%.*s", (int)length, name);
        rest = name + length;
    }
    TEXT_APPEND(reworded.text, "%s", rest);
    *words = reworded;
}
