#include "search/generate/generate.h"

#include <string.h>

#include "base/progress.h"
#include "base/text.h"
#include "map/layouts.h"
#include "search/generate/challenge.h"
#include "search/generate/region.h"

enum {
    RANDOM_WALL_PERCENT = 25
};

const char *const room_kind_words[] = {"random",    "maze",      "rooms",      "caves",
                                       "warehouse", "challenge", "micromouse", NULL};

bool room_kind_parse(const char *text, enum room_kind *kind, struct error *error)
{
    static const struct setting as_setting = {.kind = SETTING_CHOICE, .choices = room_kind_words};
    return setting_parse(&as_setting, kind, text, error);
}

static bool lay_out(struct grid *grid, enum room_kind kind, struct rng *rng)
{
    switch (kind) {
    case KIND_MAZE:
        return layout_maze(grid, rng);
    case KIND_ROOMS:
        return layout_rooms(grid, rng);
    case KIND_CAVES:
        return layout_caves(grid, rng);
    case KIND_WAREHOUSE:
        layout_warehouse(grid, rng);
        return true;
    default:
        layout_scatter(grid, RANDOM_WALL_PERCENT, rng);
        return true;
    }
}

/* Puts A and B far apart in the largest region. `fill_pockets` turns other regions into wall. */
static bool place_ends(struct room *room, bool fill_pockets)
{
    struct grid *grid = &room->grid;
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    if (!memchr(grid->cells, CELL_FLOOR, cells))
        memset(grid->cells, CELL_FLOOR, cells);

    struct space space;
    cells_t region = {0};
    bool found = space_init(&space, grid, &(struct rules){.moves = MOVES_4}) &&
                 region_largest(&space, &region) && region.count > 0;
    if (found) {
        room->start = space_point(&space, region.items[0]);
        room->goal = space_point(&space, ARRAY_LAST(&region));
    }
    if (found && fill_pockets) {
        memset(grid->cells, CELL_WALL, cells);
        for (int i = 0; i < region.count; i++)
            grid_set(grid, space_point(&space, region.items[i]), CELL_FLOOR);
    }
    ARRAY_FREE(&region);
    space_free(&space);
    return found;
}

/* B is the square of the goal area that is just inside its only entrance. */
static void place_contest_ends(struct room *room)
{
    struct rect goal = maze_goal(&room->grid);
    struct rect rim = rect_inset(goal, -1, -1);
    room->rules.moves = MOVES_4;
    room->compact = true;
    room->start = maze_cell(&room->grid, (struct point){0, 0});
    for (struct point at = rect_corner(rim); at.y < rim.y + rim.height; at.y++)
        for (at.x = rim.x; at.x < rim.x + rim.width; at.x++)
            if (!rect_contains(goal, at) && grid_get(&room->grid, at) == CELL_FLOOR)
                room->goal = rect_nearest(goal, at);
}

bool generate_room(struct room *room, enum room_kind kind, struct point size, int seed,
                   struct error *error)
{
    struct rng rng = {(uint64_t)seed};
    *room = room_blank();
    if (kind == KIND_CHALLENGE && size.x == 1)
        return FAIL(error,
                    "a challenge has A and B on opposite edges, so it is at least 2 cells wide");
    if (kind == KIND_MICROMOUSE ? !maze_make_contest(&room->grid, size, &rng, error)
                                : !grid_init(&room->grid, size.x, size.y, error))
        return false;
    TEXT_FORMAT(room->title, "%s %dx%d, seed %d", room_kind_words[kind], size.x, size.y, seed);
    room->compact = size.x > 40;

    if (kind == KIND_MICROMOUSE) {
        place_contest_ends(room);
        return true;
    }
    if (kind == KIND_CHALLENGE ? challenge_make(room, &rng)
                               : lay_out(&room->grid, kind, &rng) && !progress_is_stopped() &&
                                     place_ends(room, kind == KIND_CAVES))
        return true;
    room_free(room);
    return FAIL_UNFINISHED(error);
}
