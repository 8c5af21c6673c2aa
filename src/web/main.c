/*
 * The page's event loop, which has the shape of the terminal's: work a little, draw, wait, and
 * handle what has arrived. A browser cannot block, so Emscripten's Asyncify suspends the program
 * inside page_wait, and resumes it at the next event.
 */
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/progress.h"
#include "base/scan.h"
#include "editor/input/input.h"
#include "host/clock.h"
#include "web/web.h"

/* What a page cannot do, or has no use for. */
#define OMITTED                                                                                    \
    " quit wq suspend redraw movie next previous recover colors graphics ascii minimap threads "

enum {
    MOST_KEPT_CELLS = 1024 * 1024 /* a browser stores only about 5 MB for a page */
};

static const double work_seconds = 0.025;  /* the longest work between two pictures */
static const double silent_seconds = 0.08; /* a command that takes longer shows its progress */
static const double keeping_seconds =
    0.3; /* a room is kept when the editor has been idle so long */

struct loop {
    struct editor editor;
    struct web_board board;
    bool is_kept;
};

static void send(struct loop *loop, struct event event)
{
    editor_handle(&loop->editor, &event);
}

static void send_key(struct loop *loop, const char *key, bool is_click)
{
    struct event event = {EVENT_KEY, .is_click = is_click};
    TEXT_FORMAT(event.key, "%s", key);
    send(loop, event);
}

/* "KIND BUTTON X Y", where the kind is 0 for a press, 1 for a drag and 2 for a release. */
static void point(struct loop *loop, const char *text)
{
    int kind;
    int button;
    struct position place;
    if (!scan_number(&text, &kind) || !scan_number(&text, &button) || !scan_real(&text, &place.x) ||
        !scan_real(&text, &place.y))
        return;
    struct event event = {(enum event_kind)(EVENT_PRESS + kind), .button = (enum button)button};
    if (loop->editor.focus == FOCUS_BOARD && web_board_locate(&loop->board, place, &event))
        send(loop, event);
    else if (event.kind == EVENT_PRESS && loop->editor.focus != FOCUS_BOARD)
        send_key(loop, "Esc", false);
}

/* A click on a row of the open menu or dialog. */
static void pick(struct loop *loop, int row)
{
    struct editor *editor = &loop->editor;
    if (editor->focus == FOCUS_MENU)
        editor->menu.chosen = clamp(row, 0, editor->menu.items.count - 1);
    else if (editor->focus == FOCUS_PICKER)
        picker_choose(&editor->picker, row);
    else if (editor->focus == FOCUS_SYMBOLS)
        editor->symbol_dialog.chosen = clamp(row, 0, editor->symbol_dialog.count - 1);
    send_key(loop, editor->focus == FOCUS_SYMBOLS ? "Right" : "Enter", false);
}

/* The text of a dialog's field, or an answer in practice, followed by Enter. */
static void enter(struct loop *loop, const char *text)
{
    struct prompt *prompt = &loop->editor.prompt;
    if (loop->editor.focus == FOCUS_PROMPT)
        text_format(prompt->line + prompt->fixed, PROMPT_SIZE - (size_t)prompt->fixed, "%s", text);
    for (; loop->editor.focus == FOCUS_BOARD && *text && strchr("0123456789.,", *text); text++)
        send_key(loop, (char[]){*text, '\0'}, false);
    send_key(loop, "Enter", false);
}

/* Only a lesson has lines that are commands of the editor. */
static bool is_lesson(const char *path)
{
    bool has_command = text_ends_with(path, ".lesson");
    struct lines lines;
    if (has_command || !lines_open_file(&lines, path, &(struct error){0}))
        return has_command;
    while (!has_command && lines.number < 200 && lines_next(&lines))
        has_command = lines.text[0] == ':' && command_of_line(lines.text + 1);
    lines_close(&lines);
    return has_command;
}

/* Pasted text arrives as a file too. A room replaces the present one as an edit, as in a terminal.
 */
static void paste(struct loop *loop, const char *path)
{
    FILE *stream = fopen(path, "r");
    struct editor *editor = &loop->editor;
    for (int byte; stream && (byte = getc(stream)) != EOF;)
        if (!ARRAY_PUSH(&editor->pasted, (char)byte))
            break;
    if (stream)
        fclose(stream);
    send(loop, (struct event){.kind = EVENT_PASTE_END});
}

/* The outcome of something that the page has tried. */
static void report(struct editor *editor, const char *what)
{
    struct error error;
    if (text_equal(what, "copied")) {
        editor_say(editor, "Copied a link to this room and this step.");
        return;
    }
    error_set(&error, "%s",
              text_equal(what, "bad-link")
                  ? "this link is damaged, perhaps because it was cut short"
              : text_equal(what, "not-copied") ? "the browser did not let this page copy the link"
              : text_equal(what, "needs-terminal")
                  ? "this page reads no images or YAML; first run 'wavefront convert FILE map.room'"
              : text_equal(what, "not-kept")
                  ? "this browser cannot keep your work, so save it before you reload"
                  : "the browser could not read that file");
    editor_complain(editor, &error);
}

static bool needs_terminal(const char *path)
{
    static const char *const endings[] = {".yaml", ".yml", ".pgm",  ".pbm",
                                          ".png",  ".jpg", ".jpeg", ".bmp"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(path, endings[i]))
            return true;
    return false;
}

static void open_file(struct loop *loop, const char *path, bool is_pasted)
{
    if (is_lesson(path))
        command_do(&loop->editor, "lesson ./%s", path);
    else if (is_pasted)
        paste(loop, path);
    else if (needs_terminal(path))
        report(&loop->editor, "needs-terminal");
    else if (command_do(&loop->editor, "open ./%s", path) && loop->editor.focus == FOCUS_BOARD)
        lesson_end(&loop->editor);
}

static void restore(struct editor *editor, const char *session)
{
    struct error error;
    if (web_session_read(editor, session, &error))
        return;
    error_prefix(&error, "this page or link cannot be opened: ");
    editor_complain(editor, &error);
}

/* Events from the page's own controls. They act on the board, so they close any menu first. */
static void handle_control(struct loop *loop, const char *verb, const char *rest)
{
    struct editor *editor = &loop->editor;
    int column = (int)strtol(rest, NULL, 10);
    bool closes = editor->focus == FOCUS_MENU && editor->menu.column == column;
    if (editor->focus != FOCUS_BOARD)
        send_key(loop, "Esc", false);
    editor->message.text[0] = '\0';
    if (text_equal(verb, "run"))
        command_choose(editor, rest);
    else if (text_equal(verb, "bar") && !closes)
        menu_open(editor, (struct menu){.column = column}, &(struct error){0});
    else if (text_equal(verb, "open") || text_equal(verb, "paste"))
        open_file(loop, rest, text_equal(verb, "paste"));
    else if (text_equal(verb, "restore"))
        restore(editor, rest);
}

static void handle(struct loop *loop, const char *event)
{
    char verb[16];
    size_t length = strcspn(event, " ");
    const char *rest = event + length + (event[length] != '\0');
    struct point size;
    TEXT_FORMAT(verb, "%.*s", (int)length, event);
    if (text_equal(verb, "key") || text_equal(verb, "hint"))
        send_key(loop, rest, text_equal(verb, "hint"));
    else if (text_equal(verb, "point"))
        point(loop, rest);
    else if (text_equal(verb, "pick"))
        pick(loop, (int)strtol(rest, NULL, 10));
    else if (text_equal(verb, "enter"))
        enter(loop, rest);
    else if (text_equal(verb, "size") && scan_size(&rest, &size))
        web_board_resize(&loop->board, &loop->editor, size);
    else if (text_equal(verb, "light"))
        loop->editor.abilities.light = text_equal(rest, "true");
    else if (text_equal(verb, "report"))
        report(&loop->editor, rest);
    else
        handle_control(loop, verb, rest);
}

static bool show_progress(void *context, const char *words, double done)
{
    page_show_progress(words, "Stop", done);
    page_wait(0);
    return !page_wants_stop();
}

/* Returns whether there was any event. */
static bool handle_events(struct loop *loop)
{
    struct editor *editor = &loop->editor;
    bool has_handled = false;
    for (char *event; (event = page_next_event()) != NULL; has_handled = true) {
        struct progress progress;
        struct error error;
        progress_begin(&progress,
                       (struct watcher){silent_seconds, work_seconds, .show = show_progress});
        handle(loop, event);
        progress_end(&progress);
        free(event);
        if (editor->request == REQUEST_PICTURE && !web_save_picture(editor, &error))
            editor_complain(editor, &error);
        editor->request = REQUEST_NONE;
    }
    return has_handled;
}

static void keep(struct loop *loop)
{
    struct editor *editor = &loop->editor;
    bool fits = grid_size(&editor->document.room.grid) <= MOST_KEPT_CELLS;
    char *session = fits ? web_session_write(editor, false) : NULL;
    /* Without a session, the page asks before it is closed with unsaved work. */
    page_keep(session ? session : "");
    free(session);
    loop->is_kept = true;
}

static void work_and_draw(struct loop *loop)
{
    struct mode *mode = editor_mode(&loop->editor);
    for (double end = clock_seconds() + work_seconds; mode_work(mode) && clock_seconds() < end;)
        continue;
    editor_mode(&loop->editor);
    web_board_draw(&loop->board, &loop->editor);
    web_show_controls(&loop->editor, &loop->board);
}

static bool begin(struct loop *loop, struct error *error)
{
    struct editor *editor = &loop->editor;
    setlocale(LC_CTYPE, "C.UTF-8");
    unsetenv("HOME"); /* so that no list of recent files is kept */
    loop->board.surface.api = &canvas2d_api;
    if (mkdir("/rooms", 0777) != 0 || chdir("/rooms") != 0 || !editor_init(editor, error))
        return false;
    editor->is_board_only = true;
    editor->omitted = OMITTED;
    editor->abilities = (struct theme){ALL_COLOURS, .unicode = true, .graphics = true};
    web_board_resize(&loop->board, editor, (struct point){640, 400});
    return editor_open_shipped(editor, &shipped_rooms[0], error) &&
           keymap_bind(&editor->modes.keymap, "q", "", error) &&
           keymap_bind(&editor->modes.keymap, "Ctrl-C", "", error) &&
           keymap_bind(&editor->modes.keymap, "Ctrl-Z", "undo 1", error);
}

int main(void)
{
    enum {
        QUICK_CELLS = 128 * 128 /* so small a room is kept after every event */
    };
    static struct loop loop = {.is_kept = true};
    struct editor *editor = &loop.editor;
    if (!begin(&loop, &(struct error){0}))
        return EXIT_FAILURE;
    for (double last_time = clock_seconds(), seconds = INFINITY;;) {
        page_wait(seconds);
        double time = clock_seconds();
        bool was_playing = editor->playback.is_playing;
        playback_pass_time(&editor->playback, editor_mode(editor), time - last_time);
        last_time = time;
        bool is_busy = handle_events(&loop);
        work_and_draw(&loop);

        loop.is_kept &= !is_busy && was_playing == editor->playback.is_playing;
        if (!loop.is_kept && (!is_busy || grid_size(&editor->document.room.grid) <= QUICK_CELLS))
            keep(&loop);
        seconds = fmin(editor_seconds_to_change(editor), loop.is_kept ? INFINITY : keeping_seconds);
    }
}
