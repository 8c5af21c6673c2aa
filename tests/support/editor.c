#include "support/editor.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "editor/commands/command.h"
#include "editor/input/input.h"
#include "editor/layout.h"
#include "editor/screen/screen.h"
#include "paint/cells/theme_paint.h"
#include "support/files.h"
#include "support/rooms.h"
#include "support/test.h"

struct editor editor;
static struct canvas canvas;

void open_map(const char *map)
{
    struct error error;
    editor_free(&editor);
    REQUIRE(editor_init(&editor, &error));
    editor.screen_size = (struct point){80, 24};
    editor.abilities = (struct theme){.colours = 256, .unicode = true};
    editor.modes.preferences.insists_on_panel = true;
    if (!editor_open(&editor, map, &error))
        STOP("%s", error.text);
    editor_mode(&editor);
}

void open_text(const char *text)
{
    write_file("test.room", text);
    open_map("test.room");
}

int editor_leave(void **state)
{
    editor_free(&editor);
    editor = (struct editor){0};
    canvas_free(&canvas);
    return scratch_leave(state);
}

struct mode_status status(void)
{
    return mode_status(editor_shown(&editor));
}

struct mode_outline outline(void)
{
    return mode_outline(editor_shown(&editor));
}

bool work_a_little(void)
{
    struct mode *mode = modes_current(&editor.modes);
    return mode_work(mode);
}

void finish_work(void)
{
    editor_mode(&editor);
    modes_finish_work(&editor.modes);
    editor_mode(&editor);
}

void pass_time(double seconds)
{
    playback_pass_time(&editor.playback, editor_mode(&editor), seconds);
}

void press(const char *keys)
{
    struct event event = {.kind = EVENT_KEY};
    while (!scan_end(keys)) {
        keys += strspn(keys, " ");
        const char *end = *keys == '<' ? strchr(keys, '>') : NULL;
        if (end) {
            editor.message.text[0] = '\0';
            command_do(&editor, "%.*s", (int)(end - keys - 1), keys + 1);
            keys = end + 1;
        } else if (scan_word(&keys, event.key, sizeof event.key)) {
            editor_handle(&editor, &event);
        }
    }
}

void type(const char *text)
{
    while (*text) {
        char key[UTF8_SIZE];
        utf8_encode(utf8_next(&text), key);
        press(text_equal(key, " ") ? "Space" : key);
    }
}

void enter(const char *command)
{
    press(":");
    type(command);
    press("Enter");
}

void mouse(enum event_kind kind, enum button button, struct point at)
{
    editor_handle(&editor, &(struct event){.kind = kind, .button = button, .at = at});
}

void click_on(const char *text)
{
    const char *shown = screen();
    const char *found = strstr(shown, text);
    struct point at = {0, 0};
    if (!found)
        STOP("no \"%s\" to click on in:\n%s", text, shown);
    for (; shown < found; shown++)
        at = *shown == '\n' ? (struct point){0, at.y + 1}
                            : (struct point){at.x + ((*shown & 0xC0) != 0x80), at.y};
    mouse(EVENT_PRESS, BUTTON_LEFT, at);
    mouse(EVENT_RELEASE, BUTTON_LEFT, at);
}

struct point place_of(int x, int y)
{
    editor_mode(&editor);
    struct projection projection = layout_projection(&editor);
    struct rect box = projection_cell(&projection, (struct point){x, y});
    return (struct point){box.x + box.width / 2, (box.y + box.height / 2) / 2};
}

void drag_through(enum button button, const struct point *cells, int count)
{
    for (int i = 0; i < count; i++)
        mouse(i ? EVENT_DRAG : EVENT_PRESS, button, place_of(cells[i].x, cells[i].y));
    mouse(EVENT_RELEASE, button, place_of(cells[count - 1].x, cells[count - 1].y));
}

static void draw(void)
{
    REQUIRE(canvas_reset(&canvas, editor.screen_size.x, editor.screen_size.y));
    screen_draw(&editor, &canvas, NULL);
}

const struct canvas *screen_canvas(void)
{
    finish_work();
    draw();
    return &canvas;
}

/* In running text, rows are joined and each run of spaces becomes one. */
static const char *read_area(struct rect area, bool running)
{
    static char text[1 << 17];
    struct theme theme = editor_theme(&editor);
    char *end = text;
    draw();
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x <= area.x + area.width; at.x++) {
            uint32_t glyph = running ? ' ' : '\n';
            if (at.x < area.x + area.width)
                glyph = theme_paint(&theme, canvas_at(&canvas, at)).glyph;
            if (glyph != GLYPH_CONTINUED &&
                !(running && glyph == ' ' && end > text && end[-1] == ' '))
                end += utf8_encode(glyph, end);
        }
    }
    *end = '\0';
    return text;
}

const char *screen(void)
{
    finish_work();
    return screen_at_once();
}

const char *screen_at_once(void)
{
    return read_area((struct rect){0, 0, editor.screen_size.x, editor.screen_size.y}, false);
}

const char *panel(void)
{
    struct rect area = layout_of(&editor).parts.panel;
    finish_work();
    return read_area(area, true);
}

enum role role_at(int x, int y)
{
    struct point at = place_of(x, y);
    return canvas_at(screen_canvas(), at)->upper.role;
}

const char *rows(void)
{
    return room_text(&editor.document.room);
}
