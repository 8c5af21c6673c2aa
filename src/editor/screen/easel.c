#include "editor/screen/easel.h"

#include <math.h>

#include "editor/screen/parts.h"
#include "paint/vector/lettering.h"
#include "paint/vector/plate.h"

static const double ruler_size = 0.62; /* in rows */

/* A canvas's pixel is a column wide, and half a row tall. */
static struct box box_of(const struct easel *easel, struct rect pixels)
{
    struct position dot = {easel->character.x, easel->character.y / 2.0};
    return (struct box){pixels.x * dot.x, round(pixels.y * dot.y), pixels.width * dot.x,
                        round(pixels.height * dot.y)};
}

/* Clips to those characters, until the caller unclips. */
static struct box begin_picture(const struct easel *easel, struct canvas *canvas, struct rect area)
{
    struct surface *surface = easel->surface;
    struct box box = box_of(easel, (struct rect){area.x, 2 * area.y, area.width, 2 * area.height});
    canvas_leave_for_picture(canvas, area);
    surface->api->clip(surface, box);
    surface_fill(surface, box, 0, palette_paper(&surface->theme));
    return box;
}

static struct plate begin_plate(const struct easel *easel, const struct view *view,
                                const struct projection *projection)
{
    /* Far out, the last column and row of characters are only partly the room's. */
    struct box box = box_of(easel, projection->pixels);
    int stride = projection->scale.stride;
    box.width *=
        (double)projection->cells.width / (divide_up(projection->cells.width, stride) * stride);
    box.height *=
        (double)projection->cells.height / (divide_up(projection->cells.height, stride) * stride);
    return plate_begin(easel->surface, view->overview, projection->cells, box);
}

/* A lone search's ground stays as it is while only the cursor or a tool moves. */
static enum ground_use choose_ground(const struct easel *easel, const struct view *view,
                                     const struct plate *plate)
{
    const struct mode *mode = view->mode;
    struct mode_status status = mode_status(mode);
    struct rect cells = plate->scene.cells;
    char key[EASEL_KEY_SIZE];
    if (mode->kind->shows_agents || mode_outline(mode).panes > 0 || !status.is_ready ||
        status.work != WORK_NONE || plate->scene.detail > DETAIL_COLOUR)
        return GROUND_IS_NEW;
    TEXT_FORMAT(key, "%p %lu %d/%d %d,%d %dx%d %g %d%d%d", (const void *)mode,
                mode->context->changes->revision, status.frame, status.last_frame, cells.x, cells.y,
                cells.width, cells.height, plate->side, view->theme.light, view->theme.print,
                mode->context->preferences.fine);
    if (text_equal(key, easel->ground_key))
        return GROUND_IS_AS_KEPT;
    memcpy(easel->ground_key, key, sizeof key);
    return GROUND_IS_TO_BE_KEPT;
}

static roles_t draw_board(const struct easel *easel, const struct editor *editor,
                          const struct view *view, int pane)
{
    struct projection projection = view_project(view, pane);
    begin_picture(easel, view->canvas, projection.frame.area);

    struct plate plate = begin_plate(easel, view, &projection);
    plate.ground_use = choose_ground(easel, view, &plate);
    plate.scene.glide = view->glide;
    view_give_scene(view, pane, &plate.scene);
    overlays_add_tool(editor, &plate.scene, pane);
    plate_end(&plate);
    if (projection.frame.border)
        plate_border(&plate, true);
    if (!view->hides_cursor)
        plate_cursor(&plate, rect_at(editor->cursor));
    if (projection.frame.rulers)
        plate_rulers(&plate, floor(ruler_size * easel->character.y), projection.frame.measures,
                     view->hides_cursor ? NOWHERE : editor->cursor);
    easel->surface->api->unclip(easel->surface);

    /* The arrows that say where the room goes on. */
    projection.frame.rulers = false;
    struct board rim = board_begin(view->canvas, &view->theme, &projection, view->overview);
    board_end(&rim);
    return plate.seen;
}

roles_t easel_draw_boards(const struct easel *easel, const struct editor *editor,
                          const struct view *view)
{
    roles_t seen = 0;
    for (int pane = 0; pane < view_board_count(view); pane++)
        seen |= draw_board(easel, editor, view, pane);
    return seen;
}

void easel_draw_minimap(const struct easel *easel, const struct view *view,
                        const struct projection *minimap)
{
    begin_picture(easel, view->canvas, rect_inset(minimap->frame.area, 1, 0));
    struct plate plate = begin_plate(easel, view, minimap);
    plate.scene.is_minimap = true;
    view_give_scene(view, 0, &plate.scene);
    plate_end(&plate);
    plate_cursor(&plate, view_project(view, 0).cells);
    easel->surface->api->unclip(easel->surface);
}

void easel_draw_slide(const struct easel *easel, struct canvas *canvas, struct rect area,
                      const struct lesson *lesson)
{
    static const double lines = 2.5; /* in sizes of the style, for two */
    struct box box = begin_picture(easel, canvas, area);
    if (lesson_shows_text_alone(lesson))
        lettering_draw_page(easel->surface, box, lesson->caption);
    else
        lettering_draw_caption(easel->surface, box, floor(box.height / lines), lesson->caption);
    easel->surface->api->unclip(easel->surface);
}
