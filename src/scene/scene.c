#include "scene/scene.h"

#include <math.h>

#include "base/text.h"

int scene_next_on_path(const struct scene *scene, const struct point *cells, int count, int index)
{
    enum {
        SAMPLES_FETCHED_AHEAD = 16
    };
    int next = index < 0 ? 0 : index + scene->stride;
    PREFETCH(&cells[max(0, min(count - 1, next + SAMPLES_FETCHED_AHEAD * scene->stride))]);
    /* If a cell is n steps from the view, the path needs at least n steps to get back into it. */
    for (int away; next < count &&
                   (away = line_length(cells[next], rect_nearest(scene->cells, cells[next]))) > 1;)
        next += away - 1;
    return next >= count && index < count - 1 ? count - 1 : next;
}

struct ink scene_open_fill(const struct scene *scene, const struct grid *grid, tile_source *source,
                           const void *context, struct point corner)
{
    int half = (scene->stride - 1) / 2;
    for (int i = 0; i < 4; i++) {
        struct point cell = rect_nearest(
            scene->cells, (struct point){corner.x + half + i % 2, corner.y + half + i / 2});
        if (grid_get(grid, cell) != CELL_WALL)
            return tile_one_fill(source(context, cell));
    }
    return INK(ROLE_FLOOR);
}

int scene_rings_in_band(const struct scene *scene)
{
    enum {
        DOTS_IN_BAND = 3
    };
    return scene->detail == DETAIL_COLOUR ? max(1, (int)lround(DOTS_IN_BAND * scene->cells_in_dot))
                                          : 1;
}

void tile_format_number(const struct tile *tile, int width, char text[TILE_TEXT_SIZE])
{
    static const float nothing = 0.001F;
    int decimals =
        fabsf(tile->rest) < nothing ? 0 : min(2, width - text_digit_count(tile->number) - 1);
    if (decimals > 0)
        text_format(text, TILE_TEXT_SIZE, "%.*f", decimals, tile->number + (double)tile->rest);
    else
        *text_put_number(text, tile->number) = '\0';
}

void tile_format_values(const struct tile *tile, int decimals,
                        char texts[MOST_VALUES][TILE_TEXT_SIZE])
{
    double unit = pow(10, decimals);
    double first = round(tile->values[0].value * unit);
    double sum = round(tile->values[2].value * unit);
    bool adds_up =
        fabs(tile->values[0].value + tile->values[1].value - tile->values[2].value) < 1e-9;
    const double shown[MOST_VALUES] = {
        first, adds_up ? sum - first : round(tile->values[1].value * unit), sum};
    for (int i = 0; i < MOST_VALUES; i++)
        text_format(texts[i], TILE_TEXT_SIZE, "%.*f", decimals, shown[i] / unit);
}

const char *scene_arrow(enum direction direction)
{
    static const char *const arrows[] = {"↑", "→", "↓", "←", "↗", "↘", "↙", "↖", NULL};
    return arrows[direction];
}

struct tile tile_of_ground(struct point at, enum cell cell)
{
    static const char *const costs[] = {"~2", "~3", "~4", "~5", "~6", "~7", "~8", "~9"};
    if (cell == CELL_WALL)
        return (struct tile){INK(ROLE_WALL), PEN(ROLE_QUIET), .number = NO_NUMBER};
    if (cell == CELL_UNKNOWN || cell == CELL_WATER)
        return (struct tile){INK(cell == CELL_WATER ? ROLE_WATER : ROLE_UNKNOWN), PEN(ROLE_QUIET),
                             cell == CELL_WATER ? "W" : "?", .number = NO_NUMBER};
    if (cell_is_terrain(cell))
        return (struct tile){SHADED_INK(ROLE_TERRAIN, cell), PEN(ROLE_QUIET),
                             costs[cell - CELL_CHEAPEST], .number = NO_NUMBER};
    return (struct tile){SHADED_INK(ROLE_FLOOR, (at.x + at.y) % 2), PEN(ROLE_FLOOR), "·",
                         .number = NO_NUMBER};
}

struct tile tile_of_obstacle(struct point at, enum cell cell, enum ground ground)
{
    if (ground == GROUND_MARGIN)
        return (struct tile){INK(ROLE_MARGIN), PEN(ROLE_QUIET), .number = NO_NUMBER};
    return tile_of_ground(at, cell == CELL_UNKNOWN || cell == CELL_WATER ? cell : CELL_WALL);
}

struct tile tile_of_text(enum role fill, const char *symbol, int number)
{
    return (struct tile){INK(fill), BOLD_PEN(ROLE_PLAIN), symbol, .number = number};
}

static struct tile bare_tile(const void *grid, struct point at)
{
    return tile_of_ground(at, grid_get(grid, at));
}

void scene_add_room(struct scene *scene, const struct room *room)
{
    scene->tiles(scene, bare_tile, &room->grid, 2);
    scene_add_ends(scene, room);
}

void scene_add_ends(const struct scene *scene, const struct room *room)
{
    for (int i = 0; i < room->stop_count; i++) {
        char number[12];
        TEXT_FORMAT(number, "%d", i + 1);
        scene->mark(scene, room->stops[i], tile_of_text(ROLE_STOP, number, NO_NUMBER));
    }
    if (point_is_placed(room->start))
        scene->mark(scene, room->start,
                    tile_of_text(ROLE_START, notation_start(room->notation), NO_NUMBER));
    if (point_is_placed(room->goal))
        scene->mark(scene, room->goal,
                    tile_of_text(ROLE_GOAL, notation_goal(room->notation), NO_NUMBER));
}
