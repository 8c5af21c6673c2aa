#include "formats/mazes/mouse.h"

#include "map/maze.h"
#include "search/wave/flood.h"

/* Counts the gaps in the outer wall, and stores the first two in reading order in `doors`. */
static int find_doors(const struct grid *grid, struct point doors[2])
{
    int count = 0;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++) {
        int step = at.y == 0 || at.y == grid->height - 1 ? 1 : grid->width - 1;
        for (at.x = 0; at.x < grid->width; at.x += step) {
            if (grid_get(grid, at) == CELL_FLOOR && count < 2)
                doors[count] = at;
            count += grid_get(grid, at) == CELL_FLOOR;
        }
    }
    return count;
}

/* Uses gaps in the outer wall for a missing start or goal, as in a puzzle maze. */
static void use_doors(struct room *room, struct mouse_goals *goals, struct import *import)
{
    struct point doors[2];
    int count = find_doors(&room->grid, doors);
    int used = 0;
    if (count > 2 || (count == 1 && !point_is_placed(room->start) && goals->count == 0))
        return;
    if (count > 0 && !point_is_placed(room->start)) {
        room->start = doors[used++];
        import_note(import, "with no S, the start is the opening at %d,%d", room->start.x,
                    room->start.y);
    }
    if (used < count && goals->count == 0) {
        goals->cells[goals->count++] = doors[count - 1];
        import_note(import, "with no G, the goal is the opening at %d,%d", doors[count - 1].x,
                    doors[count - 1].y);
    }
}

/* Applies the contest defaults: start in the lower left corner, and end in the middle squares. */
static void use_custom(struct room *room, struct mouse_goals *goals, struct import *import)
{
    struct point squares = {room->grid.width / 2, room->grid.height / 2};
    if (!point_is_placed(room->start)) {
        room->start = (struct point){1, room->grid.height - 2};
        import_note(import, "with no S, the start is the lower left square, as in a contest");
    }
    if (goals->count > 0)
        return;
    for (int i = 0; i < 4; i++)
        goals->cells[goals->count++] =
            (struct point){2 * ((squares.x - i % 2) / 2) + 1, 2 * ((squares.y - i / 2) / 2) + 1};
    import_note(import, "with no G, the goal is the middle");
}

/* A room has only one B, so keep the goal nearest to the start. False if memory runs out. */
static bool choose_nearest_goal(struct room *room, const struct mouse_goals *goals)
{
    struct space space;
    struct wave wave = {0};
    bool spread = space_init(&space, &room->grid, &room->rules) &&
                  wave_flood(&wave, &space, space_index(&space, room->start), NO_CELL, KEEP_VALUES);
    room->goal = goals->cells[0];
    for (int i = 0, least = INT_MAX; spread && i < goals->count; i++) {
        int cell = space_index(&space, goals->cells[i]);
        if (wave_reached(&wave, cell) && wave_number(&wave, cell) < least) {
            least = wave_number(&wave, cell);
            room->goal = goals->cells[i];
        }
    }
    wave_free(&wave);
    space_free(&space);
    return spread;
}

bool mouse_conclude(struct room *room, struct mouse_goals *goals, struct lines *lines,
                    struct import *import)
{
    room->rules.moves = MOVES_4;
    room->compact = true;
    if (goals->count > 1)
        import_leave_out(import, "the goals other than the nearest");
    for (int i = 0; i < goals->count; i++)
        room->goal_area = rect_union(room->goal_area, rect_at(goals->cells[i]));
    /* Scattered goals make no area, and the nearest then stands alone. */
    if ((room->goal_area.width + 1) * (room->goal_area.height + 1) != 4 * goals->count)
        room->goal_area = (struct rect){0};
    use_doors(room, goals, import);
    use_custom(room, goals, import);
    if (grid_get(&room->grid, room->start) == CELL_WALL)
        return FAIL_IN(lines, "the maze has no S, and its lower left square is filled in");
    if (!choose_nearest_goal(room, goals))
        return FAIL_NO_MEMORY_IN(lines);
    return grid_get(&room->grid, room->goal) != CELL_WALL ||
           FAIL_IN(lines, "the maze has no G, and its middle is filled in");
}

static struct point square_of(const struct mouse_view *view, struct point at)
{
    if (!point_is_placed(at))
        return NOWHERE;
    if (!view->is_direct)
        return (struct point){2 * at.x + 1, 2 * at.y + 1};
    return at.x % 2 && at.y % 2 ? at : NOWHERE;
}

bool mouse_view_init(struct mouse_view *view, const struct room *room, struct error *error)
{
    struct point size = {room->grid.width, room->grid.height};
    *view = (struct mouse_view){room, grid_is_maze(&room->grid, &room->rules), .size = size};
    view->size = view->is_direct ? size : square_of(view, size);
    view->start = square_of(view, room->start);
    view->goal = point_equal(room->start, room->goal) ? NOWHERE : square_of(view, room->goal);
    return max(view->size.x, view->size.y) <= GRID_MAX_SIDE ||
           FAIL(error, "a maze has at most %d squares along a side", MOUSE_MOST_SQUARES);
}

bool mouse_view_has_wall(const struct mouse_view *view, struct point at)
{
    if (view->is_direct)
        return map_blocks(view->room, at);
    if (at.x == 0 || at.y == 0 || at.x == view->size.x - 1 || at.y == view->size.y - 1)
        return true;
    return map_blocks(view->room, (struct point){(at.x - 1) / 2, (at.y - 1) / 2}) ||
           map_blocks(view->room, (struct point){at.x / 2, at.y / 2});
}

void mouse_prepare(struct map_output *output)
{
    struct mouse_view view;
    mouse_view_init(&view, output->room, &(struct error){0});
    if (!point_is_placed(view.start))
        output->holds &= ~HAS_START;
    if (!point_is_placed(view.goal))
        output->holds &= ~HAS_GOAL;
    if (!view.is_direct)
        output->remark = "the map has no posts and thin walls, so each cell is written as a "
                         "square, and an obstacle as one that is walled in";
}
