/* What lies under the pieces: the cells' colours, the grid and the contours. */
#include "paint/vector/plate.h"

#include <math.h>

/* Lines make the grid here, so the floor is not chequered. */
static int colour_of(const struct plate *plate, struct ink ink)
{
    if (ink.role == ROLE_FLOOR && ink.shade < SHADE_CLUTTERED)
        ink.shade = 0;
    return palette_colour(&plate->surface->theme, ink);
}

/* A run reaches a little under the next, or a viewer that smooths edges would show seams. */
static void fill_runs(const struct plate *plate, bool walls)
{
    struct rect view = plate->scene.cells;
    for (struct point at = {0, view.y}; at.y < view.y + view.height; at.y++) {
        for (at.x = view.x; at.x < view.x + view.width;) {
            struct rect run = {at.x, at.y, 0, 1};
            struct ink ink = plate_cell_at(plate, at)->fill;
            int colour = colour_of(plate, ink);
            for (const struct plate_cell *cell;
                 (cell = plate_cell_at(plate, at)) != NULL && cell->fill.role == ink.role &&
                 colour_of(plate, cell->fill) == colour;
                 at.x++)
                run.width++;
            const struct plate_cell *below = plate_cell_at(plate, (struct point){run.x, run.y + 1});
            struct box box = plate_area(plate, run);
            box.width += !walls && at.x < view.x + view.width;
            box.height += !walls && below;
            if (!walls || ink.role == ROLE_WALL)
                surface_fill(plate->surface, box, 0, colour);
        }
    }
}

static void draw_grid(const struct plate *plate)
{
    const struct theme *theme = &plate->surface->theme;
    struct surface *surface = plate->surface;
    struct rect view = plate->scene.cells;
    struct box all = plate_area(plate, view);
    double width = theme->print ? 0.6 : 1;
    for (int x = 1; x < view.width; x++)
        surface->api->rectangle(
            surface,
            (struct box){plate_area(plate, rect_at((struct point){view.x + x, view.y})).x - width,
                         all.y, width, all.height});
    for (int y = 1; y < view.height; y++)
        surface->api->rectangle(
            surface,
            (struct box){all.x,
                         plate_area(plate, rect_at((struct point){view.x, view.y + y})).y - width,
                         all.width, width});
    surface_fill_path(surface, palette_pencil(theme),
                      theme->print   ? 0.6
                      : theme->light ? 0.09
                                     : 0.07);
}

static bool parts_rings(const struct plate_cell *one, const struct plate_cell *other)
{
    return other && one->fill.role == ROLE_WAVE && other->fill.role == ROLE_WAVE &&
           (one->fill.shade ^ other->fill.shade) & 1;
}

static void draw_contours(const struct plate *plate)
{
    const struct theme *theme = &plate->surface->theme;
    struct rect view = plate->scene.cells;
    double width = fmax(1, round(plate->side / 24));
    double before = ceil(width / 2);
    int colour = theme->print ? palette_colour(theme, INK(ROLE_WALL))
                              : colour_mix(palette_paper(theme), colour_of(plate, wave_ink(128, 0)),
                                           theme->light ? 0 : 70);
    for (int i = 0; i < view.width * view.height; i++) {
        struct point at = {view.x + i % view.width, view.y + i / view.width};
        struct box box = plate_area(plate, rect_at(at));
        /* Each reaches over the corner, unless that is the board's edge. */
        double left = at.x > view.x ? before : 0;
        double top = at.y > view.y ? before : 0;
        if (parts_rings(&plate->cells[i], plate_cell_at(plate, (struct point){at.x + 1, at.y})))
            surface_fill(plate->surface,
                         (struct box){box.x + box.width - before, box.y - top, width,
                                      box.height + top +
                                          (at.y + 1 < view.y + view.height ? width - before : 0)},
                         0, colour);
        if (parts_rings(&plate->cells[i], plate_cell_at(plate, (struct point){at.x, at.y + 1})))
            surface_fill(
                plate->surface,
                (struct box){box.x - left, box.y + box.height - before, box.width + left, width}, 0,
                colour);
    }
}

/* Hatching sets a margin and a soft claim apart by more than their colour. */
static void draw_hatching(const struct plate *plate)
{
    enum {
        STRIPES = 4
    };
    struct surface *surface = plate->surface;
    struct rect view = plate->scene.cells;
    for (int i = 0; i < view.width * view.height; i++) {
        enum role role = plate->cells[i].fill.role;
        struct box box = plate_area(
            plate, rect_at((struct point){view.x + i % view.width, view.y + i / view.width}));
        for (int stripe = 1;
             (role == ROLE_MARGIN || role == ROLE_SOFT_CLAIM) && stripe < 2 * STRIPES;
             stripe += 2) {
            double along = (double)stripe / STRIPES;
            surface->api->move_to(surface, box.x + box.width * fmin(1, along),
                                  box.y + box.height * fmax(0, along - 1));
            surface->api->line_to(surface, box.x + box.width * fmax(0, along - 1),
                                  box.y + box.height * fmin(1, along));
        }
    }
    surface_stroke_path(surface, palette_colour(&surface->theme, INK(ROLE_WALL)), 0.35,
                        fmax(0.7, plate->side / 40));
}

/* Terrain that a search has reached shows as a frame around the search's colour. */
static void frame_under(const struct plate *plate)
{
    struct rect view = plate->scene.cells;
    double width = fmax(1, round(plate->side / 10));
    for (int i = 0; i < view.width * view.height; i++) {
        const struct plate_cell *cell = &plate->cells[i];
        if (cell->under.role == ROLE_PLAIN)
            continue;
        struct box box = plate_area(
            plate, rect_at((struct point){view.x + i % view.width, view.y + i / view.width}));
        surface_fill(plate->surface, box, 0, colour_of(plate, cell->under));
        surface_fill(plate->surface, box_grown(box, -width), width, colour_of(plate, cell->fill));
    }
}

void plate_paint_ground(const struct plate *plate)
{
    fill_runs(plate, false);
    frame_under(plate);
    draw_grid(plate);
    draw_contours(plate);
    draw_hatching(plate);
    fill_runs(plate, true);
}

/* A block's colour is that of its open ground, darkened by its share of wall. */
static void shade_row(struct plate *plate, tile_source *source, const void *context, int y,
                      uint32_t *row)
{
    const struct scene *scene = &plate->scene;
    int wall = colour_of(plate, INK(ROLE_WALL));
    struct ink last = INK(ROLE_PLAIN);
    int colour = wall;
    for (struct point at = {scene->cells.x, y}; at.x < scene->cells.x + scene->cells.width;
         at.x += scene->stride) {
        struct point corner = {at.x - at.x % scene->stride, at.y - at.y % scene->stride};
        int cover =
            scene->stride > 1 ? overview_cover(plate->overview, corner, scene->stride).wall : 0;
        struct ink ink = cover == COVER_FULL  ? INK(ROLE_WALL)
                         : scene->stride == 1 ? tile_one_fill(source(context, at))
                                              : scene_open_fill(scene, &plate->overview->grid,
                                                                source, context, corner);
        if (ink.role != last.role || ink.shade != last.shade)
            colour = colour_of(plate, ink);
        last = ink;
        plate->seen |= ROLE_BIT(ink.role) | (cover > 0 ? ROLE_BIT(ROLE_WALL) : 0);
        *row++ = colour_rgb(cover > 0 ? colour_mix(colour, wall, cover) : colour);
    }
}

/* Its pixels are NULL when memory runs out. */
static struct bitmap shade_ground(struct plate *plate, tile_source *source, const void *context)
{
    struct rect view = plate->scene.cells;
    int stride = plate->scene.stride;
    struct bitmap ground = {NULL, divide_up(view.width, stride), divide_up(view.height, stride)};
    size_t width = (size_t)ground.width;
    ground.pixels = calloc(width * (size_t)ground.height + 1, sizeof *ground.pixels);
    for (int y = 0; ground.pixels && y < ground.height; y++)
        shade_row(plate, source, context, view.y + y * stride, &ground.pixels[width * (size_t)y]);
    return ground;
}

void plate_paint_far_ground(struct plate *plate, tile_source *source, const void *context)
{
    struct surface *surface = plate->surface;
    int stride = plate->scene.stride;
    bool is_at_hand = plate->ground_use == GROUND_IS_AS_KEPT && surface->ground.pixels;
    struct bitmap ground = is_at_hand ? surface->ground : shade_ground(plate, source, context);
    struct box first_pixel = {plate->box.x, plate->box.y, plate->scale.x * stride,
                              plate->scale.y * stride};
    surface->lacks_memory |= !ground.pixels;
    if (ground.pixels)
        surface->api->bitmap(surface, ground, first_pixel, plate_area(plate, plate->scene.cells));

    if (is_at_hand) {
        plate->seen |= surface->ground_roles;
    } else if (plate->ground_use == GROUND_IS_NEW) {
        free(ground.pixels);
    } else {
        free(surface->ground.pixels);
        surface->ground = ground;
        surface->ground_roles = plate->seen;
    }
}
