/* A page's contents are some files and a session, which src/web/web.h describes. */
#include "cli/web_page.h"

#include "base/folder.h"
#include "cli/cli.h"
#include "editor/commands/command.h"
#include "files/room_format.h"
#include "files/source.h"
#include "formats/text/html_template.h"
#include "host/safe_save.h"
#include "posix/paths.h"

#define PAGE_NAME "wavefront.html"

enum {
    MOST_CELLS = 2048 * 2048,
    MOST_PAGE_BYTES = 64 << 20,
};

bool web_page_is_named(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (text_casecmp(ending, ".html") == 0 || text_casecmp(ending, ".htm") == 0);
}

/* The caller frees the source. If the file cannot be read, the result is empty. */
static struct slice read_page(const char *path, struct source *source)
{
    *source = (struct source){.stream = has_contents(path) ? fopen(path, "rb") : NULL};
    if (!source->stream)
        return (struct slice){"", 0};
    source_fill(source, MOST_PAGE_BYTES);
    fclose(source->stream);
    return (struct slice){(const char *)source->buffer.items, (size_t)source->buffer.count};
}

bool web_page_would_replace(const char *path)
{
    static const char mark[] = TEMPLATE_ELEMENT "{\"files\":";
    struct source source;
    struct slice page = read_page(path, &source);
    bool is_other = page.length > 0 && !memmem(page.text, page.length, mark, strlen(mark));
    source_free(&source);
    return is_other;
}

/* In a build folder the page is beside the program. An installation may have been moved. */
static bool find_template(char path[TEXT_PATH_SIZE], struct error *error)
{
    static const char *const places[] = {PAGE_NAME, "../share/wavefront/" PAGE_NAME,
                                         PKGDATADIR "/" PAGE_NAME};
    char program[TEXT_PATH_SIZE];
    path_of_program(program);
    for (int i = 0; i < COUNT_OF(places); i++)
        if (text_path_beside(program, places[i], path) && has_contents(path))
            return true;
    return FAIL(error, "this wavefront was built without its web page; run './bootstrap web' in "
                       "the source folder, or build from a release's tarball, which has the page");
}

struct page {
    template_filler *fill;
    const void *context;
    struct slice template;
};

static bool write_page(const void *contents, FILE *stream, struct error *error)
{
    const struct page *page = contents;
    return template_write(page->template, page->fill, page->context, stream, error);
}

static bool save_page(struct page page, const char *path, struct error *error)
{
    char template[TEXT_PATH_SIZE];
    struct source source;
    struct save_mode save_mode = {.keeps_old = web_page_would_replace(path)};
    if (!find_template(template, error))
        return false;
    if (is_same_file(template, path))
        return FAIL(error, "%s is the page that all others are made from; choose another name",
                    path);
    page.template = read_page(template, &source);
    bool saved = safe_save(path, write_page, &page, &save_mode, error);
    source_free(&source);
    if (saved)
        cli_note_kept(&save_mode);
    return saved;
}

/* A text that is being written, to become a JSON string. */
struct draft {
    FILE *stream;
    char *text;
    size_t size;
};

static bool begin_draft(struct draft *draft, struct error *error)
{
    draft->text = NULL;
    draft->stream = open_memstream(&draft->text, &draft->size);
    return draft->stream || FAIL_NO_MEMORY(error);
}

static void put_draft(struct draft *draft, struct json *json, const char *key)
{
    if (fclose(draft->stream) == 0)
        json_put_text(json, key, draft->text);
    else
        json->failed = true;
    free(draft->text);
}

/* `before` is put in front of the room's file. */
static bool put_room(struct json *json, const char *key, const char *before,
                     const struct room *room, struct error *error)
{
    struct draft draft;
    if (grid_size(&room->grid) > MOST_CELLS)
        return FAIL(error, "a page holds rooms of up to %d cells, and this one has %dx%d",
                    MOST_CELLS, room->grid.width, room->grid.height);
    if (!begin_draft(&draft, error))
        return false;
    fputs(before, draft.stream);
    room_write(room, draft.stream);
    put_draft(&draft, json, key);
    return true;
}

struct room_page {
    const struct room *room;
    char commands[TEXT_INERT_SIZE];
};

static bool fill_with_room(const void *context, struct json *json, struct error *error)
{
    const struct room_page *page = context;
    json_open(json, "files", JSON_BRACES);
    json_close(json);
    return put_room(json, "session", page->commands, page->room, error);
}

bool web_page_save_room(const struct room *room, const char *name, bool is_practice,
                        const char *path, struct error *error)
{
    struct room_page page = {room, "name "};
    text_append_inert(page.commands, sizeof page.commands, name);
    TEXT_APPEND(page.commands, "\n%s\n", is_practice ? "set practice on\n" : "");
    return save_page((struct page){fill_with_room, .context = &page}, path, error);
}

/* A room that the lesson opens, in whatever format, becomes one of the page's files. */
static bool put_opened_room(struct editor *editor, const char *command, const char *file,
                            struct json *json, struct error *error)
{
    editor->document.saved = editor->document.applied;
    return command_run(editor, command, error) &&
           put_room(json, file, "", &editor->document.room, error);
}

static bool copy_part(struct editor *editor, int index, FILE *stream, struct json *json,
                      struct error *error)
{
    struct lesson *lesson = &editor->lesson;
    const struct lesson_part *part = &lesson->parts.items[index];
    int copied = 0;
    lesson->shown = part->first_slide; /* so that rooms are looked for beside this part */
    fputs("title: ", stream);
    text_print_inert(stream, part->title);
    putc('\n', stream);
    for (int i = 0; i < lesson->commands.count; i++) {
        const struct lesson_command *command = &lesson->commands.items[i];
        const char *name = command->part == index ? command_of_line(command->text)->name : "";
        char file[32];
        TEXT_FORMAT(file, "room-%d.room", i + 1);
        if (text_equal(name, "replay"))
            return FAIL(error, "%s:%d:1: a page cannot play a plan from a file", part->name,
                        command->line);
        if (!text_equal(name, "open"))
            continue;
        if (!put_opened_room(editor, command->text, file, json, error))
            return FAIL_WITHIN(error, "%s:%d:1: ", part->name, command->line);
        fprintf(stream, "%.*sopen %s", command->offset - copied, part->text.items + copied, file);
        copied = command->offset + (int)strlen(command->text);
    }
    fprintf(stream, "%.*s", part->text.count - copied, part->text.items + copied);
    return true;
}

static bool put_lesson_session(const struct editor *editor, struct json *json, struct error *error)
{
    struct draft draft;
    if (!begin_draft(&draft, error))
        return false;
    for (int i = 0; i < editor->lesson.parts.count; i++)
        fprintf(draft.stream, "part ./part-%d.lesson\n", i + 1);
    lesson_write_course(editor, draft.stream);
    fputs("slide 1\n", draft.stream);
    put_draft(&draft, json, "session");
    return true;
}

static bool fill_with_lesson(const void *context, struct json *json, struct error *error)
{
    struct editor *editor = *(struct editor *const *)context;
    bool copied = true;
    editor->is_scripted = true;
    json_open(json, "files", JSON_BRACES);
    for (int i = 0; copied && i < editor->lesson.parts.count; i++) {
        struct draft draft;
        char file[32];
        if (!begin_draft(&draft, error))
            return false;
        copied = copy_part(editor, i, draft.stream, json, error);
        TEXT_FORMAT(file, "part-%d.lesson", i + 1);
        put_draft(&draft, json, file);
    }
    json_close(json);
    return copied && put_lesson_session(editor, json, error);
}

bool web_page_save_lesson(struct editor *editor, const char *path, struct error *error)
{
    if (editor->lesson.parts.count > LESSON_MOST_PARTS_IN_PAGE)
        return FAIL(error, "a page holds at most %d lessons", LESSON_MOST_PARTS_IN_PAGE);
    return save_page((struct page){fill_with_lesson, .context = &editor}, path, error);
}
