#include "export/offscreen.h"

#include "base/progress.h"
#include "paint/cells/view.h"

enum {
    PANEL_COLUMNS = 30,
    PANEL_ROWS = 17,
    CHART_ROWS = 14,
    SIDE_COLUMNS = 186, /* at the usual step, each pose of an arm then gets a pixel */
    SIDE_ROWS = 38,
    NARROWEST = 60,
    WIDEST = 240,
    TALLEST = 90,
};

struct offscreen offscreen_open(const struct export_job *job, struct mode *mode, enum medium medium)
{
    /* An exported file is not limited by the terminal's capabilities. */
    struct preferences unlimited = {.background = mode->context->preferences.background};
    static const int colours[] = {
        [MEDIUM_ASCII] = 0, [MEDIUM_TERMINAL] = 256, [MEDIUM_CAIRO] = ALL_COLOURS};
    struct theme abilities = {colours[medium], job->is_light, .unicode = medium != MEDIUM_ASCII};
    struct offscreen offscreen = {job, mode, .theme = preferences_theme(&unlimited, abilities),
                                  .is_figure = medium == MEDIUM_CAIRO && !job->shows_screen};
    const struct grid *grid = &mode->context->room->grid;
    overview_update(&offscreen.overview, grid);
    return offscreen;
}

void offscreen_close(struct offscreen *offscreen)
{
    canvas_free(&offscreen->canvas);
    overview_free(&offscreen->overview);
}

/* Waits for the mode's background work to finish. Returns false if it failed or was stopped. */
static bool finish_work(struct offscreen *offscreen, struct error *error)
{
    struct mode *mode = offscreen->mode = modes_finish_work(offscreen->mode->context);
    if (progress_is_stopped())
        return FAIL_STOPPED(error);
    struct mode_status status = mode_status(mode);
    if (status.is_ready)
        return true;
    return status.failure ? FAIL(error, "%s", status.failure->text) : FAIL_NO_MEMORY(error);
}

bool offscreen_seek(struct offscreen *offscreen, int frame, struct error *error)
{
    modes_tell(offscreen->mode->context, MODE_RESUME);
    if (!mode_status(offscreen->mode).is_ready && !finish_work(offscreen, error))
        return false;
    if (frame == PRESENT_FRAME)
        return true;
    offscreen->mode->kind->seek(offscreen->mode, frame);
    return finish_work(offscreen, error);
}

/* Sizes the canvas for 4x2 characters per cell, or 5x2 for long numbers, up to a limit. */
static struct point choose_size(const struct mode *mode)
{
    const struct grid *grid = &mode->context->room->grid;
    struct mode_outline outline = mode_outline(mode);
    int cell_width = text_digit_count(outline.largest_number) > 2 ? 5 : 4;
    struct point size = {grid->width * cell_width + text_digit_count(grid->height) + 4,
                         grid->height * 2 + 2};
    if (mode_has_side(mode))
        size = (struct point){SIDE_COLUMNS, SIDE_ROWS};
    else if (outline.panes > 0)
        size = (struct point){2 * size.x, divide_up(outline.panes, 2) * (size.y + CAPTION_ROWS)};
    else if (mode->context->preferences.panel)
        size = (struct point){size.x + PANEL_COLUMNS, max(size.y, PANEL_ROWS)};
    else
        size.y += CAPTION_ROWS;
    if (outline.has_chart)
        size.y = max(size.y + CHART_ROWS, size.y * 5 / 3 + 1);
    return (struct point){clamp(size.x, NARROWEST, WIDEST), min(size.y + 1, TALLEST)};
}

static void draw_title(struct canvas *canvas, const char *name, const char *title,
                       const char *rules)
{
    enum {
        SHORTEST_NAME = 17
    };
    int column = max(SHORTEST_NAME, canvas->width - 1 - canvas_text_width(rules));
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, INK(ROLE_BAR));
    struct point at =
        canvas_text_within(canvas, (struct point){1, 0}, BOLD_PEN(ROLE_PLAIN), name, column - 3);
    canvas_text_within(canvas, (struct point){at.x + 2, 0}, PEN(ROLE_PLAIN), title,
                       column - 4 - at.x);
    canvas_text_within(canvas, (struct point){column, 0}, PEN(ROLE_PLAIN), rules,
                       canvas->width - column);
}

bool offscreen_draw(struct offscreen *offscreen, double glide, struct error *error)
{
    const struct mode *mode = offscreen->mode;
    const struct grid *grid = &mode->context->room->grid;
    struct point middle = {grid->width / 2, grid->height / 2};
    struct point cursor = point_is_placed(offscreen->job->cursor) ? offscreen->job->cursor : middle;
    offscreen->figure = (struct figure){
        mode,           &offscreen->overview, offscreen->job->style, offscreen->job->name,
        .glide = glide, .cursor = cursor};
    if (offscreen->is_figure)
        return true;
    struct point size = choose_size(mode);
    if (!canvas_reset(&offscreen->canvas, size.x, size.y))
        return FAIL_NO_MEMORY(error);

    struct view view = {
        .mode = mode,
        .canvas = &offscreen->canvas,
        .theme = offscreen->theme,
        .parts = arrange(mode, (struct rect){0, 1, size.x, size.y - 1}, &offscreen->theme, true),
        .camera.zoom = ZOOM_FIT,
        .overview = &offscreen->overview,
        .glide = glide,
        .cursor = cursor,
        .hides_cursor = true,
        .is_for_file = true,
    };
    for (int pane = 0; pane < view_board_count(&view); pane++) {
        struct board board = view_begin_board(&view, pane);
        board_end(&board);
    }
    /* An export has no timeline bar, so the title shows the progress. */
    char rules[128] = "";
    view_draw_words(&view);
    mode_describe_frame(mode, rules, sizeof rules);
    view_describe_rules(mode, rules, sizeof rules);
    draw_title(&offscreen->canvas, offscreen->job->name, mode->context->room->title, rules);
    return true;
}
