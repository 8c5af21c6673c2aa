/* Writing and reading a session; see web.h. */
#include <stdlib.h>

#include "base/scan.h"
#include "files/room_format.h"
#include "search/room_settings.h"
#include "web/web.h"

#define ROOM_FILE "/tmp/room"

static void write_settings(const struct editor *editor, bool is_for_link, FILE *stream)
{
    const struct preferences *preferences = &editor->modes.preferences;
    char value[SETTING_VALUE_SIZE];
    for (const struct setting *setting = preference_settings; setting->name; setting++) {
        /* Whoever follows a link keeps their own theme. */
        if (setting_equal(setting, preferences, &default_preferences) ||
            (is_for_link && text_equal(setting->name, "theme")))
            continue;
        setting_format(setting, preferences, value);
        fprintf(stream, "set %s %s\n", setting->name, value);
    }
}

char *web_session_write(struct editor *editor, bool is_for_link)
{
    const struct lesson *lesson = &editor->lesson;
    const struct document *document = &editor->document;
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    if (lesson_shows_slides(lesson) && !is_for_link) {
        for (int i = 0; i < lesson->parts.count; i++)
            fprintf(stream, "part %s\n", lesson->parts.items[i].name);
        lesson_write_course(editor, stream);
        fprintf(stream, "slide %d\n", lesson->shown + 1);
    } else {
        fprintf(stream, "name %s\n", document->name);
        fputs(!is_for_link && document_has_unsaved_work(document) ? "unsaved\n" : "", stream);
        write_settings(editor, is_for_link, stream);
        if (editor->modes.chosen)
            fprintf(stream, "%s\n", editor->mode_command);
        fprintf(stream, "seek %d\n\n", mode_status(editor_shown(editor)).wanted_frame);
        room_write(&document->room, stream);
    }
    if (fclose(stream) == 0)
        return text;
    free(text);
    return NULL;
}

static bool open_room(struct editor *editor, const char *text, struct error *error)
{
    FILE *stream = fopen(ROOM_FILE, "w");
    if (!stream)
        return FAIL_NO_MEMORY(error);
    fputs(text, stream);
    bool opened =
        (fclose(stream) == 0 || FAIL_NO_MEMORY(error)) && editor_open(editor, ROOM_FILE, error);
    remove(ROOM_FILE);
    if (opened)
        editor->document.path[0] = editor->document.source[0] = '\0';
    return opened;
}

struct parts {
    char names[LESSON_MOST_PARTS_IN_PAGE][256];
    int count;
};

static bool begin_lesson(struct editor *editor, const struct parts *parts, struct error *error)
{
    const char *names[LESSON_MOST_PARTS_IN_PAGE];
    for (int i = 0; i < parts->count; i++)
        names[i] = parts->names[i];
    return parts->count > 0 ? lesson_begin(editor, names, parts->count, error)
                            : FAIL(error, "it names no lesson");
}

static bool read_course(struct editor *editor, const char *text, struct error *error)
{
    char name[32];
    scan_word(&text, name, sizeof name);
    const struct setting *setting = setting_find(notation_settings, name);
    return setting ? setting_parse(setting, &editor->new_room, text, error)
                   : FAIL(error, "unknown setting '%s'", name);
}

/* A link comes from a stranger, so it may run only the commands that a lesson may. */
static bool read_line(struct editor *editor, const char *line, struct parts *parts,
                      struct error *error)
{
    struct document *document = &editor->document;
    const struct command *command = command_of_line(line);
    if (text_starts_with(line, "name ")) {
        TEXT_FORMAT(document->name, "%s", text_file_name(line + strlen("name ")));
        TEXT_FORMAT(document->path, "%s", text_ends_with(line, ".room") ? document->name : "");
    } else if (text_equal(line, "unsaved")) {
        document->saved = -1;
    } else if (text_starts_with(line, "part ")) {
        if (parts->count == LESSON_MOST_PARTS_IN_PAGE)
            return FAIL(error, "a page holds at most %d lessons", LESSON_MOST_PARTS_IN_PAGE);
        TEXT_FORMAT(parts->names[parts->count], "%s", line + strlen("part "));
        parts->count++;
    } else if (text_starts_with(line, "course ")) {
        return read_course(editor, line + strlen("course "), error);
    } else if (text_starts_with(line, "slide ")) {
        return begin_lesson(editor, parts, error) && command_run(editor, line, error);
    } else if (!command || !command->reaches_outside) {
        editor->is_scripted = true;
        bool has_run = command_run(editor, line, error);
        editor->is_scripted = false;
        return has_run;
    }
    return true;
}

bool web_session_read(struct editor *editor, const char *session, struct error *error)
{
    const char *room = strstr(session, "\n\n");
    struct parts parts = {.count = 0};
    if (room && !open_room(editor, room + 2, error))
        return false;
    for (struct slice slice; (!room || session < room) && scan_token(&session, "\n", &slice);) {
        char line[COMMAND_LINE_SIZE];
        TEXT_FORMAT(line, "%.*s", (int)slice.length, slice.text);
        if (!read_line(editor, line, &parts, error))
            return false;
    }
    editor->message.text[0] = '\0';
    return true;
}
