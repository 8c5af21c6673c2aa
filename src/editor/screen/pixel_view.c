#include "editor/screen/screen.h"

#include <math.h>

#include "editor/screen/parts.h"
#include "paint/vector/lettering.h"
#include "paint/vector/vector_board.h"

static const double ruler_size = 0.62; /* in rows */

/* A canvas's pixel is a column wide, and half a row tall. */
static struct box box_of(const struct pixel_view *pixel_view, struct rect pixels)
{
    struct position dot = {pixel_view->character.x, pixel_view->character.y / 2.0};
    return (struct box){pixels.x * dot.x, round(pixels.y * dot.y), pixels.width * dot.x,
                        round(pixels.height * dot.y)};
}

/* Reserves and clears `area` for a picture, and clips to it. The caller must unclip. */
static struct box begin_picture(const struct pixel_view *pixel_view, struct canvas *canvas,
                                struct rect area)
{
    struct surface *surface = pixel_view->surface;
    struct box box =
        box_of(pixel_view, (struct rect){area.x, 2 * area.y, area.width, 2 * area.height});
    canvas_leave_for_picture(canvas, area);
    surface->api->clip(surface, box);
    surface_fill(surface, box, 0, palette_paper(&surface->theme));
    return box;
}

static struct vector_board begin_board(const struct pixel_view *pixel_view, const struct view *view,
                                       const struct projection *projection)
{
    /* When zoomed out, the room only partly fills the last column and row of characters. */
    struct box box = box_of(pixel_view, projection->pixels);
    int stride = projection->scale.stride;
    if (projection->frame.stretches)
        return vector_board_begin(pixel_view->surface, NULL, projection->cells, box);
    box.width *=
        (double)projection->cells.width / (divide_up(projection->cells.width, stride) * stride);
    box.height *=
        (double)projection->cells.height / (divide_up(projection->cells.height, stride) * stride);
    return vector_board_begin(pixel_view->surface, view->overview, projection->cells, box);
}

/*
 * Decides whether to reuse the cached background. With a single search, the background does not
 * change while only the cursor or a tool moves.
 */
static enum ground_use choose_ground(const struct pixel_view *pixel_view, const struct view *view,
                                     const struct vector_board *board)
{
    const struct mode *mode = view->mode;
    struct mode_status status = mode_status(mode);
    struct rect cells = board->scene.cells;
    char key[PIXEL_VIEW_KEY_SIZE];
    if (mode->kind->shows_agents || mode_board_count(mode) > 1 || !status.is_ready ||
        status.work != WORK_NONE || board->scene.detail > DETAIL_COLOUR)
        return GROUND_IS_NEW;
    TEXT_FORMAT(key, "%p %lu %d/%d %d,%d %dx%d %g %d%d%d", (const void *)mode,
                mode->context->changes->revision, status.frame, status.last_frame, cells.x, cells.y,
                cells.width, cells.height, board->side, view->theme.light, view->theme.print,
                mode->context->preferences.fine);
    if (text_equal(key, pixel_view->ground_key))
        return GROUND_IS_AS_KEPT;
    memcpy(pixel_view->ground_key, key, sizeof key);
    return GROUND_IS_TO_BE_KEPT;
}

static roles_t draw_board(const struct pixel_view *pixel_view, const struct editor *editor,
                          const struct view *view, int pane)
{
    struct projection projection = view_project(view, pane);
    begin_picture(pixel_view, view->canvas, projection.frame.area);

    struct vector_board board = begin_board(pixel_view, view, &projection);
    board.ground_use = choose_ground(pixel_view, view, &board);
    board.scene.glide = view->glide;
    view_give_scene(view, pane, &board.scene);
    overlays_add_tool(editor, &board.scene, pane);
    vector_board_end(&board);
    if (projection.frame.border)
        vector_board_border(&board, true);
    if (point_is_placed(view_cursor(view, pane)))
        vector_board_cursor(&board, rect_at(view_cursor(view, pane)),
                            editor->tool.kind != TOOL_NONE);
    if (projection.frame.rulers)
        vector_board_rulers(&board, floor(ruler_size * pixel_view->character.y),
                            projection.frame.measures, view_cursor(view, pane));
    pixel_view->surface->api->unclip(pixel_view->surface);

    /* Draw the text arrows that show where the room continues out of view. */
    projection.frame.rulers = false;
    struct board rim = board_begin(view->canvas, &view->theme, &projection, view->overview);
    board_end(&rim);
    return board.seen;
}

roles_t pixel_view_draw_boards(const struct pixel_view *pixel_view, const struct editor *editor,
                               const struct view *view)
{
    roles_t seen = 0;
    for (int pane = 0; pane < view_board_count(view); pane++)
        seen |= draw_board(pixel_view, editor, view, pane);
    return seen;
}

void pixel_view_draw_minimap(const struct pixel_view *pixel_view, const struct view *view,
                             const struct projection *minimap)
{
    begin_picture(pixel_view, view->canvas, rect_inset(minimap->frame.area, 1, 0));
    struct vector_board board = begin_board(pixel_view, view, minimap);
    board.scene.is_minimap = true;
    view_give_scene(view, 0, &board.scene);
    vector_board_end(&board);
    vector_board_cursor(&board, view_project(view, 0).cells, false);
    pixel_view->surface->api->unclip(pixel_view->surface);
}

void pixel_view_draw_slide(const struct pixel_view *pixel_view, struct canvas *canvas,
                           struct rect area, const struct lesson *lesson)
{
    static const double lines = 2.5; /* the height of two lines, in font sizes */
    struct box box = begin_picture(pixel_view, canvas, area);
    if (lesson_shows_text_alone(lesson))
        lettering_draw_page(pixel_view->surface, box, lesson->caption);
    else
        lettering_draw_caption(pixel_view->surface, box, floor(box.height / lines),
                               lesson->caption);
    pixel_view->surface->api->unclip(pixel_view->surface);
}
