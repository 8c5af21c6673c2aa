/* Running a lesson: replaying its commands to show a slide. */
#include "editor/lesson.h"

#include "base/progress.h"
#include "editor/commands/command.h"
#include "search/room_settings.h"

/* Resets the editor for a lesson, keeping only the preferences that describe the terminal. */
static bool start_clean(struct editor *editor, struct error *error)
{
    struct preferences clean = default_preferences;
    clean.panel = !lesson_shows_slides(&editor->lesson);
    clean.ascii = editor->modes.preferences.ascii;
    clean.clicker = editor->modes.preferences.clicker;
    clean.colours = editor->modes.preferences.colours;
    clean.graphics = editor->modes.preferences.graphics;
    clean.background = editor->modes.preferences.background;
    editor->modes.preferences = clean;
    editor->tool.brush = CELL_WALL;
    editor->tool.options = DEFAULT_DRAWING_OPTIONS;
    editor->generated_seed = 0;
    if (!editor_open_shipped(editor, &shipped_rooms[0], error))
        return false;
    return command_run(editor, "compare off", error);
}

/* Finishes the mode's pending work, or fails at a limit, since a roaming crowd never ends. */
static bool finish_work(struct editor *editor, struct error *error)
{
    enum {
        MOST_PIECES = 20000 /* plans and ticks, or milliseconds of a search */
    };
    int pieces = 0;
    struct mode *mode = editor_mode(editor);
    while (pieces < MOST_PIECES && mode_work(mode) && progress_report(0, 0))
        pieces++;
    editor_mode(editor);
    if (progress_is_stopped())
        return FAIL_STOPPED(error);
    return pieces < MOST_PIECES || FAIL(error, "this takes too long to compute for a slide");
}

void lesson_finish_playing(struct editor *editor)
{
    if (editor->playback.is_playing)
        playback_seek(&editor->playback, editor_mode(editor), editor->playback.stop_frame);
}

/* Runs one command. Planning is skipped unless the result will be shown or a command needs it. */
static bool run_command(struct editor *editor, const char *line, bool is_seen, struct error *error)
{
    bool needs_plan = command_needs_plan(line);
    if ((needs_plan && !finish_work(editor, error)) || !command_run(editor, line, error) ||
        ((needs_plan || is_seen || editor->playback.is_playing) && !finish_work(editor, error)))
        return false;
    return editor->focus == FOCUS_BOARD ||
           FAIL(error, "in a lesson, this command needs its arguments");
}

static bool run_commands(struct editor *editor, int first, int slide, struct error *error)
{
    const struct lesson *lesson = &editor->lesson;
    const struct lesson_part *part = lesson_part_shown(lesson);
    int next = first > 0 ? lesson->slides.items[first - 1].commands_end : 0;
    int last = lesson->slides.items[slide].commands_end - 1;
    bool has_sought = false; /* skipped to the end of a playing slide, so work may be pending */
    for (int each = first; each <= slide; each++) {
        if (!progress_step(each - first, slide + 1 - first, "slide %d", each + 1))
            return FAIL_STOPPED(error);
        has_sought |= editor->playback.is_playing;
        lesson_finish_playing(editor);
        editor->modes.pointers.count = 0;
        editor->hides_cursor = true;
        for (; next < lesson->slides.items[each].commands_end; next++, has_sought = false) {
            const struct lesson_command *command = &lesson->commands.items[next];
            if ((has_sought && !finish_work(editor, error)) ||
                !run_command(editor, command->text, next == last, error)) {
                editor->focus = FOCUS_BOARD;
                return FAIL_WITHIN(error, "%s:%d:1: ", part->name, command->line);
            }
        }
    }
    return true;
}

/*
 * Applies the course's numbering, unless the room has its own. This is done last because the
 * lesson's commands name cells in the numbering that their author used.
 */
static bool take_notation(struct editor *editor, struct error *error)
{
    struct notation course = editor->new_room.notation;
    editor->lesson.authors = editor->document.room.notation;
    if (notation_is_usual(course) || !notation_is_usual(editor->document.room.notation))
        return true;
    struct room *room = document_revise(&editor->document, error);
    if (room)
        room->notation = course;
    return room && finish_work(editor, error);
}

void lesson_write_course(const struct editor *editor, FILE *stream)
{
    char value[SETTING_VALUE_SIZE];
    for (const struct setting *setting = notation_settings; setting->name; setting++) {
        setting_format(setting, &editor->new_room, value);
        if (*value)
            fprintf(stream, "course %s %s\n", setting->name, value);
    }
}

static void turn_to(struct editor *editor, int slide)
{
    editor->lesson.shown = slide;
    lesson_fill_in(editor->lesson.slides.items[slide].caption, &editor->modes,
                   editor->lesson.caption);
}

static bool show(struct editor *editor, int slide, bool goes_on, struct error *error)
{
    struct lesson *lesson = &editor->lesson;
    slide = clamp(slide, 0, lesson->slides.count - 1);
    if (lesson_keeps_room(lesson, slide)) {
        turn_to(editor, slide);
        return true;
    }
    lesson->shown = slide;
    editor->is_scripted = true;
    int first = lesson_part_shown(lesson)->first_slide;
    goes_on &= slide > first;
    if (goes_on)
        editor->document.room.notation = lesson->authors;
    bool shown = (goes_on ? finish_work(editor, error) : start_clean(editor, error)) &&
                 run_commands(editor, goes_on ? slide : first, slide, error) &&
                 take_notation(editor, error);
    editor->is_scripted = false;
    lesson->has_begun = true;
    turn_to(editor, slide);

    /* The lesson's own edits do not count as unsaved work. */
    document_commit(&editor->document);
    editor->document.saved = editor->document.applied;
    editor->document.path[0] = '\0';
    editor->document.is_slide = lesson_shows_slides(lesson);
    editor->message.text[0] = '\0';
    return shown;
}

bool lesson_show(struct editor *editor, int slide, struct error *error)
{
    return show(editor, slide, false, error);
}

bool lesson_show_in_turn(struct editor *editor, int slide, struct error *error)
{
    editor->lesson.is_exported = true;
    return show(editor, slide, true, error);
}

static bool is_done(const struct editor *editor, const struct mode *mode, enum lesson_task task)
{
    enum {
        ENOUGH_STEPS = 4
    };
    const struct document *document = &editor->document;
    const struct search *search = mode_outline(mode).search;
    struct mode_status status = mode_status(mode);
    switch (task) {
    case UNTIL_WALL:
        return document_is_modified(document) &&
               overview_cover(&editor->overview, (struct point){0, 0}, GRID_MAX_SIDE).wall > 0;
    case UNTIL_ENDS:
        return document_is_modified(document) && point_is_placed(document->room.start) &&
               point_is_placed(document->room.goal);
    case UNTIL_STEP:
        return status.is_ready && status.frame >= min(ENOUGH_STEPS, max(1, status.last_frame));
    case UNTIL_PATH:
        return status.has_ended && search && search->outcome == OUTCOME_FOUND;
    case UNTIL_ALGORITHM:
        return document->room.rules.algorithm != ALGORITHM_WAVE;
    case UNTIL_SAVE:
        return document->path[0] && !document_is_modified(document);
    default:
        return false;
    }
}

void lesson_follow(struct editor *editor, const struct mode *mode)
{
    const struct lesson *lesson = &editor->lesson;
    /* Wait until the tool is put away, since the next task will need the arrow keys. */
    while (!editor->is_scripted && !lesson->is_exported && editor->tool.kind == TOOL_NONE &&
           lesson->shown + 1 < lesson->slides.count &&
           lesson_keeps_room(lesson, lesson->shown + 1) &&
           is_done(editor, mode, lesson->slides.items[lesson->shown].task))
        turn_to(editor, lesson->shown + 1);
}

/* Runs every slide in a scratch editor, so that errors appear at the start and not in class. */
static bool rehearse(const struct editor *editor, const struct lesson *lesson, struct error *error)
{
    struct editor *stand_in = malloc(sizeof *stand_in);
    if (!stand_in)
        return FAIL_NO_MEMORY(error);
    bool sound = editor_init(stand_in, error);
    stand_in->screen_size = editor->screen_size;
    stand_in->lesson = *lesson;
    for (int i = 1; sound && i <= lesson->parts.count; i++)
        sound = lesson_show(
            stand_in, i < lesson->parts.count ? lesson->parts.items[i].first_slide - 1 : INT_MAX,
            error);
    stand_in->lesson = (struct lesson){0};
    editor_free(stand_in);
    free(stand_in);
    return sound;
}

bool lesson_begin(struct editor *editor, const char *const *names, int count, struct error *error)
{
    struct lesson lesson = {0};
    bool loaded = lesson_load(&lesson, names[0], error);
    for (int i = 1; loaded && i < count; i++)
        loaded = lesson_load(&lesson, names[i], error);
    if (!loaded || !rehearse(editor, &lesson, error)) {
        lesson_free(&lesson);
        return false;
    }
    lesson_end(editor);
    editor->lesson = lesson;
    editor->lesson.outside = editor->modes.preferences;
    return lesson_show(editor, 0, error);
}

void lesson_end(struct editor *editor)
{
    if (!lesson_is_on(&editor->lesson))
        return;
    editor->modes.preferences = editor->lesson.outside;
    editor->modes.pointers.count = 0;
    /* From here on, edits are the user's own work. */
    if (editor->document.is_slide)
        editor->document.saved = editor->document.applied;
    editor->document.is_slide = false;
    lesson_free(&editor->lesson);
    editor->lesson = (struct lesson){0};
}
