/* wavefront [MAP] and wavefront lesson: these set the editor up from the command line. */
#include <unistd.h>

#include "base/folder.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/event_loop.h"
#include "cli/web_page.h"
#include "editor/commands/command.h"
#include "editor/editor.h"
#include "export/offscreen.h"
#include "export/writers.h"
#include "files/map_file.h"
#include "formats/plans/plan_replay.h"
#include "host/safe_save.h"

/* Export of a lesson as a PDF, with one page for each slide. */

#ifdef HAVE_CAIRO

static const struct point slide_size = {1280, 720};

struct slide_export {
    struct editor *editor;
    struct export_job job;
    struct offscreen page;
    int next;
};

static bool turn_slide(void *context, struct offscreen **page, struct error *error)
{
    struct slide_export *show = context;
    struct editor *editor = show->editor;
    int slide = show->next++;
    offscreen_close(&show->page);
    show->page = (struct offscreen){0};
    *page = slide < editor->lesson.slides.count ? &show->page : NULL;
    if (!*page)
        return true;
    if (!lesson_show_in_turn(editor, slide, error))
        return false;

    /* If a slide plays an animation, show the frame at which it stops. */
    lesson_finish_playing(editor);
    struct mode *mode = editor_mode(editor);
    show->job.cursor = editor->hides_cursor ? NOWHERE : editor->cursor;
    show->job.style = (struct figure_style){slide_size.x, slide_size.y, .hides_title = true,
                                            .has_code = editor->modes.preferences.panel};
    show->page = offscreen_open(&show->job, mode, MEDIUM_CAIRO);
    struct mode_status status = mode_status(mode);
    int frame = status.is_ready && status.work != WORK_NONE ? status.wanted_frame : PRESENT_FRAME;
    if (!offscreen_seek(&show->page, status.is_endless ? min(frame, ROAMING_TICKS) : frame,
                        error) ||
        !offscreen_draw(&show->page, 1, error))
        return false;
    show->page.figure.caption = editor->lesson.caption;
    show->page.figure.is_text_alone = lesson_shows_text_alone(&editor->lesson);
    return true;
}

static bool write_slide_pages(const void *contents, FILE *stream, struct error *error)
{
    struct slide_export show = *(const struct slide_export *)contents;
    bool written = write_pages(turn_slide, &show, stream, error);
    offscreen_close(&show.page);
    return written;
}

/* The lesson must already be open. The caller sets only `path`, `warning` and `is_light`. */
static bool export_slides(struct editor *editor, const struct export_job *job, struct error *error)
{
    return safe_save(job->path, write_slide_pages, &(struct slide_export){editor, .job = *job},
                     NULL, error);
}

#else

static bool export_slides(struct editor *editor, const struct export_job *job, struct error *error)
{
    return FAIL(error, ".pdf needs cairo and Pango, which this wavefront was built without");
}

#endif

const struct option_group display_options = {"Display", preference_settings};

static const struct setting config_setting[] = {
    {"config", "Take settings and keys from this file, not from the usual one", SETTING_TEXT,
     .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {0}};

const struct option_group config_option = {NULL, config_setting};

static const struct setting replay_setting[] = {
    {"replay", "Play a plan or a path, in any format that verify reads", SETTING_TEXT,
     .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {0}};

const struct option_group replay_option = {NULL, replay_setting};

bool cli_start_fleet(const struct arguments *arguments, struct mode_context *modes,
                     struct error *error)
{
    enum solver solver = SOLVER_LIVE;
    char plan[TEXT_PATH_SIZE] = "";
    if (!arguments_apply(arguments, &solver_option, &solver, error) ||
        !arguments_apply(arguments, &fleet_options, &modes->fleet_limits, error) ||
        !arguments_apply(arguments, &replay_option, plan, error))
        return false;
    if (plan[0])
        return plan_replay(modes, plan, error);
    return solver == SOLVER_LIVE || modes_command(modes, solver_settings->choices[solver],
                                                  &(struct mode_call){"", .error = error});
}

/*
 * Each edit frees a search and makes another. glibc would hand that memory back to the kernel and
 * fault it in again every time, unless it has once seen a larger block freed: see mallopt(3).
 */
static void keep_freed_memory(void)
{
    void *volatile never_touched = malloc((size_t)16 << 20);
    free(never_touched);
}

/* Configures an editor, lets `open` give it something to show, and runs it on the terminal. */
static enum exit_status run_editor(const struct arguments *arguments, struct home_mode home,
                                   bool (*open)(struct editor *, const struct arguments *,
                                                struct error *),
                                   struct error *error)
{
    struct editor editor;
    struct error config_fault;
    char config[TEXT_PATH_SIZE] = "";
    keep_freed_memory();
    bool ran =
        editor_init(&editor, error) && arguments_apply(arguments, &config_option, config, error);
    if (ran && home.kind)
        modes_set_home(&editor.modes, home.kind, home.argument);
    /* A mistake in the config file is reported, but must not stop the room from opening. */
    bool is_configured = !ran || config_load(&editor, config, &config_fault);
    editor.modes.preferences.insists_on_panel |= arguments_have(arguments, "panel");
    ran = ran && arguments_apply(arguments, &display_options, &editor.modes.preferences, error) &&
          open(&editor, arguments, error);
    /* The student's program was written for the assignment's rules, so a new room has them too. */
    if (ran && home.kind) {
        editor.new_room.rules = editor.document.room.rules;
        editor.new_room.notation = editor.document.room.notation;
    }
    if (!is_configured)
        editor_complain(&editor, &config_fault);
    ran = ran && event_loop_run(&editor, error);
    editor_free(&editor);
    return ran ? EXIT_OK : EXIT_BAD_INPUT;
}

/*
 * Returns true if the editor may ask the user what a file's symbols mean. It may not if there are
 * options that change the room, because they would be lost while it waits for the answer.
 */
static bool can_ask_for_symbol_map(const struct arguments *arguments)
{
    for (int i = 0; i < arguments->options.count; i++) {
        const struct option_group *group = arguments->options.items[i].group;
        if (group != &import_options && group != &display_options && group != &config_option)
            return false;
    }
    return isatty(STDOUT_FILENO);
}

/* Opens a map and applies the options. They do not count as edits, so they cannot be undone. */
static bool open_map(struct editor *editor, const char *name, const void *context,
                     struct error *error)
{
    const struct arguments *arguments = context;
    struct room unmapped_room;
    struct import import = {.unmapped_room =
                                can_ask_for_symbol_map(arguments) ? &unmapped_room : NULL};
    if (!cli_read_import_options(arguments, &import, error) ||
        !(name ? editor_import(editor, name, &import, error)
               : editor_open_shipped(editor, &shipped_rooms[0], error)))
        return false;
    if (editor->focus == FOCUS_SYMBOLS)
        return editor->document.room.grid.cells || editor_open_empty(editor, NOWHERE, "", error);
    return cli_adjust_room(arguments, &editor->document.room, error) &&
           cli_start_fleet(arguments, &editor->modes, error);
}

static bool open_several(struct editor *editor, const struct arguments *arguments,
                         struct error *error)
{
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *name = arguments->operands.items[i];
        enum map_origin origin = map_origin_of(name);
        if (i == 0 && cli_doubt_subcommand(name, error))
            return false;
        if (origin == MAP_ABSENT || origin == MAP_STANDARD_INPUT)
            return FAIL(error, "'%s' is not a %s; see --help", name,
                        i == 0 ? "subcommand or a file" : "file, and only one map can be new");
        if (!file_list_add(&editor->files, name, error))
            return false;
    }
    editor->files.open = open_map;
    editor->files.context = arguments;
    return editor_open_first(editor, error);
}

static bool open_room(struct editor *editor, const struct arguments *arguments, struct error *error)
{
    const char *name = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    bool is_list = arguments->operands.count > 1 || (name && is_folder(name));
    if (!(is_list ? open_several(editor, arguments, error)
                  : open_map(editor, name, arguments, error)))
        return false;
    /* A word like a subcommand may be the name of a new room, so fail only without a terminal. */
    struct error doubt;
    if (name && cli_doubt_subcommand(name, &doubt)) {
        if (!isatty(STDOUT_FILENO))
            return FAIL(error, "%s", doubt.text);
        editor_say(editor, "%s", doubt.text);
    }
    if (editor->focus != FOCUS_SYMBOLS)
        editor_offer_recovery(editor, name != NULL);
    return true;
}

static enum exit_status edit(const struct arguments *arguments, struct error *error)
{
    return run_editor(arguments, (struct home_mode){0}, open_room, error);
}

enum exit_status cli_watch(const struct arguments *arguments, struct home_mode home,
                           struct error *error)
{
    for (int i = 0; i < arguments->operands.count; i++)
        if (map_origin_of(arguments->operands.items[i]) == MAP_ABSENT)
            return REFUSE(error, "there is no map '%s'", arguments->operands.items[i]);
    return run_editor(arguments, home, open_room, error);
}

const struct subcommand editor_subcommand = {
    .operands = "[MAP... | FOLDER]",
    .summary = "Edit a map, a new room of that name, the maps of a folder, or the sample room",
    .example = "rooms/ --moves 4",
    .options = {ALL_ROOM_OPTIONS, &solver_option, &fleet_options, &replay_option, &display_options,
                &config_option},
    .run = edit,
};

static bool list_lessons(struct error *error)
{
    for (const struct shipped_file *file = shipped_lessons; file->name; file++) {
        struct lesson lesson = {0};
        bool loaded = lesson_load_shipped(&lesson, file, error);
        if (loaded)
            printf("%-10s %2d min  %s\n", file->name, lesson.parts.items[0].minutes,
                   lesson.parts.items[0].title);
        lesson_free(&lesson);
        if (!loaded)
            return false;
    }
    puts("\n'wavefront lesson NAME' plays one. Enter goes to the next slide.");
    return true;
}

static bool open_lesson(struct editor *editor, const struct arguments *arguments,
                        struct error *error)
{
    return (arguments->operands.count > 0 || FAIL(error, "name a lesson")) &&
           arguments_apply(arguments, &notation_options, &editor->new_room, error) &&
           lesson_begin(editor, arguments->operands.items, arguments->operands.count, error);
}

static const struct setting slides_setting[] = {
    {"o", "Write the lesson as slides to a .pdf, or as a live page to an .html file", SETTING_TEXT,
     .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE", .synonyms = "output out"},
    {0}};
static const struct option_group slides_option = {"Slides", slides_setting};

static bool save_lesson(struct editor *editor, const char *path, struct error *error)
{
    const char *ending = strrchr(path, '.');
    struct message warning = {0};
    if (web_page_is_named(path))
        return web_page_save_lesson(editor, path, error);
    if (!ending || text_casecmp(ending, ".pdf") != 0)
        return FAIL(error, "slides are written as .pdf or .html");
    if (!export_slides(editor,
                       &(struct export_job){.is_light = true, .path = path, .warning = &warning},
                       error))
        return false;
    if (warning.text[0])
        cli_note("%s", warning.text);
    return true;
}

static bool write_slides(const struct arguments *arguments, struct error *error)
{
    struct editor editor;
    char path[TEXT_PATH_SIZE] = "";
    bool written = editor_init(&editor, error);
    editor.screen_size = (struct point){80, 24};
    /* The config file gives the course's notation. Its settings for the terminal do not apply. */
    char config[TEXT_PATH_SIZE] = "";
    struct error config_fault;
    written = written && arguments_apply(arguments, &config_option, config, error);
    if (written && !config_load(&editor, config, &config_fault))
        cli_note("%s", config_fault.text);
    editor.modes.preferences = default_preferences;
    written = written && arguments_apply(arguments, &slides_option, path, error) &&
              cli_check_output(arguments, path, error) &&
              arguments_apply(arguments, &display_options, &editor.modes.preferences, error) &&
              open_lesson(&editor, arguments, error) && save_lesson(&editor, path, error);
    editor_free(&editor);
    return written;
}

static enum exit_status lesson(const struct arguments *arguments, struct error *error)
{
    if (arguments_have(arguments, "o"))
        return write_slides(arguments, error) ? EXIT_OK : EXIT_BAD_INPUT;
    if (arguments->operands.count == 0)
        return list_lessons(error) ? EXIT_OK : EXIT_BAD_INPUT;
    return run_editor(arguments, (struct home_mode){0}, open_lesson, error);
}

const struct subcommand lesson_subcommand = {
    .name = "lesson",
    .operands = "[NAME|FILE]...",
    .brief = "play a lesson",
    .summary =
        "List the lessons, play one or several in a row, or write them as slides or a web page",
    .example = "lesson walker wave astar",
    .options = {&slides_option, &notation_options, &display_options, &config_option},
    .own = {&slides_option},
    .also = "theme clicker goal-value row-first",
    .run = lesson,
};
