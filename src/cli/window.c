#include "cli/window.h"

#include <math.h>

#include "cli/pixel_output.h"

bool window_open(struct window *window, struct editor *editor, struct error *error)
{
    struct preferences *preferences = &editor->modes.preferences;
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour && *no_colour && preferences->colours == COLOURS_AUTO)
        preferences->colours = COLOURS_NONE;
    *window = (struct window){.has_asked_for_rgb = preferences->colours == COLOURS_RGB,
                              .protocol = GRAPHICS_OFF};
    window->display = display_open(window->has_asked_for_rgb, error);
    if (!window->display)
        return false;
    editor->abilities = display_abilities(window->display);
    editor->screen_size = display_measure(window->display);
    if (editor->abilities.colours >= 256)
        probe_ask_background(&window->probe);
    return true;
}

void window_invalidate(struct window *window)
{
    pixel_output_close(window->output);
    window->output = NULL;
    window->protocol = GRAPHICS_OFF;
    if (window->display)
        display_invalidate(window->display);
}

void window_close(struct window *window)
{
    window_invalidate(window);
    canvas_free(&window->canvas);
    if (window->display)
        display_close(window->display);
}

void window_measure(struct window *window, struct editor *editor)
{
    editor->screen_size = display_measure(window->display);
    probe_ask_size(&window->probe);
}

static enum graphics choose_protocol(struct window *window, const struct editor *editor)
{
    const struct preferences *preferences = &editor->modes.preferences;
    struct theme hoped = editor->abilities;
    hoped.graphics = HAS_PIXEL_OUTPUT && hoped.unicode && hoped.colours >= 256;
    if (!preferences_theme(preferences, hoped).graphics)
        return GRAPHICS_OFF;
    if (!window->probe.has_asked && probe_is_worth_it(preferences->graphics)) {
        probe_ask(&window->probe, preferences->graphics);
        display_invalidate(window->display);
    }
    return probe_choose(&window->probe, preferences->graphics);
}

static void follow_graphics(struct window *window, struct editor *editor)
{
    enum graphics protocol = choose_protocol(window, editor);
    struct point character =
        protocol == GRAPHICS_OFF ? window->character : probe_character(&window->probe);
    if (protocol != window->protocol ||
        (window->output && (!point_equal(window->size, editor->screen_size) ||
                            !point_equal(window->character, character)))) {
        window_invalidate(window);
        window->protocol = protocol;
        window->size = editor->screen_size;
        window->character = character;
        window->output =
            protocol == GRAPHICS_OFF ? NULL : pixel_output_open(protocol, window->size, character);
    }
    if (editor->abilities.graphics != (window->output != NULL)) {
        editor->abilities.graphics = window->output != NULL;
        editor_mode(editor); /* the cursor must stay in view */
    }
}

/*
 * Reopens the display when 24-bit colour is first needed, because curses detects it only at
 * startup. Pixel graphics need it, so that the colours of the text match those of the picture.
 */
static bool follow_colours(struct window *window, struct editor *editor, struct error *error)
{
    bool wants_rgb = editor->modes.preferences.colours == COLOURS_RGB || window->output;
    if (!wants_rgb || window->has_asked_for_rgb || editor->abilities.colours == ALL_COLOURS)
        return true;
    window->has_asked_for_rgb = true;
    display_close(window->display);
    window->display = display_open(true, error);
    if (window->display)
        editor->abilities.colours = display_abilities(window->display).colours;
    return window->display;
}

/* If the user asked for a specific graphics protocol, explains once why there are no pictures. */
static void explain_absence(struct window *window, struct editor *editor)
{
    enum graphics wanted = editor->modes.preferences.graphics;
    bool is_missed = (wanted == GRAPHICS_KITTY || wanted == GRAPHICS_SIXEL) && !window->output &&
                     probe_patience(&window->probe) == 0;
    if (is_missed && !window->has_explained)
        editor_say(editor, "there are no pictures, since %s",
                   !HAS_PIXEL_OUTPUT ? "this wavefront was built without cairo"
                   : window->protocol == GRAPHICS_SIXEL
                       ? "this wavefront was built without libsixel"
                   : window->probe.has_asked && probe_character(&window->probe).x == 0
                       ? "the terminal does not tell its size in pixels"
                       : "they need UTF-8 and all colours");
    window->has_explained = is_missed;
}

static void show_canvas(struct window *window)
{
    bool has_cleared = display_show(window->display, &window->canvas, &window->theme);
    if (has_cleared && window->output)
        pixel_output_forget(window->output);
}

bool window_draw_editor(struct window *window, struct editor *editor, struct error *error)
{
    follow_graphics(window, editor);
    if (!follow_colours(window, editor, error))
        return false;
    explain_absence(window, editor);
    if (!canvas_reset(&window->canvas, editor->screen_size.x, editor->screen_size.y))
        return true;
    struct theme theme = editor_theme(editor);
    theme.opaque = theme.light != editor->abilities.light || theme.graphics;
    screen_draw(editor, &window->canvas,
                window->output ? pixel_output_view(window->output, theme) : NULL);
    window->theme = theme;
    show_canvas(window);
    window->is_behind =
        window->output && !pixel_output_show(window->output, &window->canvas, &window->probe);
    return true;
}

void window_draw_progress(struct window *window, struct point size, const char *words, double done)
{
    struct canvas *canvas = &window->canvas;
    if (!point_equal(size, (struct point){canvas->width, canvas->height}) &&
        !canvas_reset(canvas, size.x, size.y))
        return;
    screen_draw_progress(canvas, words, done);
    show_canvas(window);
}

double window_seconds_to_wait(const struct window *window)
{
    if (!window->output || !window->is_behind)
        return INFINITY;
    return window->probe.acknowledges ? probe_patience(&window->probe) : 0;
}
