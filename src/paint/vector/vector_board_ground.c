/* Draws the board's background: the cells' colours, the grid lines and the wave's contours. */
#include "paint/vector/vector_board.h"

#include <math.h>

/* Lines make the grid here, so the floor is not chequered. */
static int colour_of(const struct vector_board *board, struct ink ink)
{
    if (ink.role == ROLE_FLOOR && ink.shade < SHADE_CLUTTERED)
        ink.shade = 0;
    return palette_colour(&board->surface->theme, ink);
}

/* Runs of one colour overlap slightly, or viewers that smooth edges would show seams. */
static void fill_runs(const struct vector_board *board, bool walls)
{
    struct rect view = board->scene.cells;
    for (struct point at = {0, view.y}; at.y < view.y + view.height; at.y++) {
        for (at.x = view.x; at.x < view.x + view.width;) {
            struct rect run = {at.x, at.y, 0, 1};
            struct ink ink = vector_board_cell_at(board, at)->fill;
            int colour = colour_of(board, ink);
            for (const struct vector_board_cell *cell;
                 (cell = vector_board_cell_at(board, at)) != NULL && cell->fill.role == ink.role &&
                 colour_of(board, cell->fill) == colour;
                 at.x++)
                run.width++;
            const struct vector_board_cell *below =
                vector_board_cell_at(board, (struct point){run.x, run.y + 1});
            struct box box = vector_board_area(board, run);
            box.width += !walls && at.x < view.x + view.width;
            box.height += !walls && below;
            if (!walls || ink.role == ROLE_WALL)
                surface_fill(board->surface, box, 0, colour);
        }
    }
}

static void draw_grid(const struct vector_board *board)
{
    const struct theme *theme = &board->surface->theme;
    struct surface *surface = board->surface;
    struct rect view = board->scene.cells;
    struct box all = vector_board_area(board, view);
    double width = theme->print ? 0.6 : 1;
    for (int x = 1; x < view.width; x++)
        surface->api->rectangle(
            surface,
            (struct box){vector_board_area(board, rect_at((struct point){view.x + x, view.y})).x -
                             width,
                         all.y, width, all.height});
    for (int y = 1; y < view.height; y++)
        surface->api->rectangle(
            surface,
            (struct box){all.x,
                         vector_board_area(board, rect_at((struct point){view.x, view.y + y})).y -
                             width,
                         all.width, width});
    surface_fill_path(surface, palette_pencil(theme),
                      theme->print   ? 0.6
                      : theme->light ? 0.09
                                     : 0.07);
}

static bool parts_rings(const struct vector_board_cell *one, const struct vector_board_cell *other)
{
    return other && one->fill.role == ROLE_WAVE && other->fill.role == ROLE_WAVE &&
           (one->fill.shade ^ other->fill.shade) & 1;
}

static void draw_contours(const struct vector_board *board)
{
    const struct theme *theme = &board->surface->theme;
    struct rect view = board->scene.cells;
    double width = fmax(1, round(board->side / 24));
    double before = ceil(width / 2);
    int colour = theme->print ? palette_colour(theme, INK(ROLE_WALL))
                              : colour_mix(palette_paper(theme), colour_of(board, wave_ink(128, 0)),
                                           theme->light ? 0 : 70);
    for (int i = 0; i < view.width * view.height; i++) {
        struct point at = {view.x + i % view.width, view.y + i / view.width};
        struct box box = vector_board_area(board, rect_at(at));
        /* Extend each segment over the corner, except at the board's edge. */
        double left = at.x > view.x ? before : 0;
        double top = at.y > view.y ? before : 0;
        if (parts_rings(&board->cells[i],
                        vector_board_cell_at(board, (struct point){at.x + 1, at.y})))
            surface_fill(board->surface,
                         (struct box){box.x + box.width - before, box.y - top, width,
                                      box.height + top +
                                          (at.y + 1 < view.y + view.height ? width - before : 0)},
                         0, colour);
        if (parts_rings(&board->cells[i],
                        vector_board_cell_at(board, (struct point){at.x, at.y + 1})))
            surface_fill(
                board->surface,
                (struct box){box.x - left, box.y + box.height - before, box.width + left, width}, 0,
                colour);
    }
}

/* Hatching sets a margin and a soft claim apart by more than their colour. */
static void draw_hatching(const struct vector_board *board)
{
    enum {
        STRIPES = 4
    };
    struct surface *surface = board->surface;
    struct rect view = board->scene.cells;
    for (int i = 0; i < view.width * view.height; i++) {
        enum role role = board->cells[i].fill.role;
        struct box box = vector_board_area(
            board, rect_at((struct point){view.x + i % view.width, view.y + i / view.width}));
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
                        fmax(0.7, board->side / 40));
}

/* Terrain that a search has reached shows as a frame around the search's colour. */
static void frame_under(const struct vector_board *board)
{
    struct rect view = board->scene.cells;
    double width = fmax(1, round(board->side / 10));
    for (int i = 0; i < view.width * view.height; i++) {
        const struct vector_board_cell *cell = &board->cells[i];
        if (cell->under.role == ROLE_PLAIN)
            continue;
        struct box box = vector_board_area(
            board, rect_at((struct point){view.x + i % view.width, view.y + i / view.width}));
        surface_fill(board->surface, box, 0, colour_of(board, cell->under));
        surface_fill(board->surface, box_grown(box, -width), width, colour_of(board, cell->fill));
    }
}

/* Printed greys are hard to tell apart, so there terrain has a dot in each corner as well. */
static void draw_terrain_dots(const struct vector_board *board)
{
    struct rect view = board->scene.cells;
    double dot = fmax(1, board->side / 16);
    for (int i = 0; board->surface->theme.print && i < view.width * view.height; i++) {
        const struct vector_board_cell *cell = &board->cells[i];
        struct box box =
            box_grown(vector_board_area(board, rect_at((struct point){view.x + i % view.width,
                                                                      view.y + i / view.width})),
                      -1.5 * dot);
        for (int corner = 0;
             corner < 4 && (cell->fill.role == ROLE_TERRAIN || cell->under.role == ROLE_TERRAIN);
             corner++)
            board->surface->api->rectangle(
                board->surface, (struct box){box.x + (corner & 1) * (box.width - dot),
                                             box.y + (corner >> 1) * (box.height - dot), dot, dot});
    }
    surface_fill_path(board->surface, palette_pencil(&board->surface->theme), 1);
}

void vector_board_paint_ground(const struct vector_board *board)
{
    fill_runs(board, false);
    frame_under(board);
    draw_grid(board);
    draw_contours(board);
    draw_hatching(board);
    draw_terrain_dots(board);
    fill_runs(board, true);
}

/* A block's colour is that of its open ground, darkened by its share of wall. */
static void shade_row(struct vector_board *board, tile_source *source, const void *context, int y,
                      uint32_t *row)
{
    const struct scene *scene = &board->scene;
    int wall = colour_of(board, INK(ROLE_WALL));
    struct ink last = INK(ROLE_PLAIN);
    int colour = wall;
    for (struct point at = {scene->cells.x, y}; at.x < scene->cells.x + scene->cells.width;
         at.x += scene->stride) {
        struct point corner = {at.x - at.x % scene->stride, at.y - at.y % scene->stride};
        bool is_block = scene->stride > 1 && board->overview;
        int cover = is_block ? overview_cover(board->overview, corner, scene->stride).wall : 0;
        struct ink ink =
            cover == COVER_FULL ? INK(ROLE_WALL)
            : !is_block         ? tile_one_fill(source(context, at))
                        : scene_open_fill(scene, &board->overview->grid, source, context, corner);
        if (ink.role != last.role || ink.shade != last.shade)
            colour = colour_of(board, ink);
        last = ink;
        board->seen |= ROLE_BIT(ink.role) | (cover > 0 ? ROLE_BIT(ROLE_WALL) : 0);
        *row++ = colour_rgb(cover > 0 ? colour_mix(colour, wall, cover) : colour);
    }
}

/* Renders the zoomed-out background. The bitmap's pixels are NULL if memory runs out. */
static struct bitmap shade_ground(struct vector_board *board, tile_source *source,
                                  const void *context)
{
    struct rect view = board->scene.cells;
    int stride = board->scene.stride;
    struct bitmap ground = {NULL, divide_up(view.width, stride), divide_up(view.height, stride)};
    size_t width = (size_t)ground.width;
    ground.pixels = calloc(width * (size_t)ground.height + 1, sizeof *ground.pixels);
    for (int y = 0; ground.pixels && y < ground.height; y++)
        shade_row(board, source, context, view.y + y * stride, &ground.pixels[width * (size_t)y]);
    return ground;
}

void vector_board_paint_far_ground(struct vector_board *board, tile_source *source,
                                   const void *context)
{
    struct surface *surface = board->surface;
    int stride = board->scene.stride;
    bool is_at_hand = board->ground_use == GROUND_IS_AS_KEPT && surface->ground.pixels;
    struct bitmap ground = is_at_hand ? surface->ground : shade_ground(board, source, context);
    struct box first_pixel = {board->box.x, board->box.y, board->scale.x * stride,
                              board->scale.y * stride};
    surface->lacks_memory |= !ground.pixels;
    if (ground.pixels)
        surface->api->bitmap(surface, ground, first_pixel,
                             vector_board_area(board, board->scene.cells));

    if (is_at_hand) {
        board->seen |= surface->ground_roles;
    } else if (board->ground_use == GROUND_IS_NEW) {
        free(ground.pixels);
    } else {
        free(surface->ground.pixels);
        surface->ground = ground;
        surface->ground_roles = board->seen;
    }
}
