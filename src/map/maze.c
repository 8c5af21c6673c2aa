#include "map/maze.h"

#include "base/progress.h"
#include "map/path.h"

bool grid_is_maze(const struct grid *grid, const struct rules *rules)
{
    bool is_maze = grid->width % 2 && grid->height % 2 && min(grid->width, grid->height) > 1;
    for (struct point at = {0, 0}; is_maze && at.y < grid->height; at.y++)
        for (at.x = at.y % 2; at.x < grid->width; at.x += 2)
            is_maze &= cell_blocks(grid_get(grid, at), rules) == (at.y % 2 == 0);
    return is_maze;
}

struct rect maze_goal(const struct grid *grid)
{
    struct point squares = maze_squares(grid);
    return rect_spanning(maze_cell(grid, (struct point){(squares.x - 1) / 2, (squares.y - 1) / 2}),
                         maze_cell(grid, (struct point){squares.x / 2, squares.y / 2}));
}

static struct point ahead(struct point at, int way, int cells)
{
    struct point step = direction_step((enum direction)(way % NORTH_EAST));
    return (struct point){at.x + cells * step.x, at.y + cells * step.y};
}

/* Connects all squares by a randomised depth-first search that is biased towards going straight. */
static bool carve(struct grid *grid, struct point first, struct rng *rng)
{
    path_t trail = {0};
    bool has_memory = ARRAY_PUSH(&trail, first);
    grid_set(grid, first, CELL_FLOOR);
    for (int heading = NORTH; has_memory && trail.count > 0;) {
        struct point at = ARRAY_LAST(&trail);
        int way = rng_percent(rng, 35) ? heading : rng_below(rng, NORTH_EAST);
        int last = way + NORTH_EAST;
        while (way < last && !(grid_contains(grid, ahead(at, way, 2)) &&
                               grid_get(grid, ahead(at, way, 2)) == CELL_WALL))
            way++;
        if (way == last) {
            trail.count--;
            continue;
        }
        heading = way % NORTH_EAST;
        grid_fill(grid, rect_spanning(at, ahead(at, way, 2)), CELL_FLOOR);
        has_memory = ARRAY_PUSH(&trail, ahead(at, way, 2));
    }
    ARRAY_FREE(&trail);
    return has_memory;
}

static int walls_at_post(const struct grid *grid, struct point post)
{
    int walls = 0;
    for (int way = NORTH; way < NORTH_EAST; way++)
        walls += grid_contains(grid, ahead(post, way, 1)) &&
                 grid_get(grid, ahead(post, way, 1)) == CELL_WALL;
    return walls;
}

/* Removes a wall, unless it borders the goal, start or outside, or is a post's last wall. */
static void open_wall(struct grid *grid, struct point wall)
{
    int along = wall.x % 2 ? EAST : NORTH;
    if ((wall.x + wall.y) % 2 == 1 && rect_contains(rect_inset(grid_bounds(grid), 1, 1), wall) &&
        !rect_contains(rect_inset(maze_goal(grid), -1, -1), wall) &&
        !point_equal(wall, (struct point){2, grid->height - 2}) &&
        walls_at_post(grid, ahead(wall, along, 1)) > 1 &&
        walls_at_post(grid, ahead(wall, along, -1)) > 1)
        grid_set(grid, wall, CELL_FLOOR);
}

/* Whether a wall follower reaches the goal. `side` is 1 for the right hand, and 3 for the left. */
static bool follower_arrives(const struct grid *grid, int side)
{
    struct point at = maze_cell(grid, (struct point){0, 0});
    int heading = NORTH;
    for (size_t moves = 0; moves < grid_size(grid) && !rect_contains(maze_goal(grid), at);
         moves++) {
        heading = (heading + side) % NORTH_EAST;
        while (grid_get(grid, ahead(at, heading, 1)) == CELL_WALL)
            heading = (heading + NORTH_EAST - side) % NORTH_EAST;
        at = ahead(at, heading, 2);
    }
    return rect_contains(maze_goal(grid), at);
}

static bool lay_out(struct grid *grid, struct rng *rng)
{
    struct rect goal = maze_goal(grid);
    struct point start = maze_cell(grid, (struct point){0, 0});
    grid_fill(grid, grid_bounds(grid), CELL_WALL);
    grid_fill(grid, goal, CELL_FLOOR);
    grid_fill(grid, rect_spanning(start, ahead(start, NORTH, 1)), CELL_FLOOR);
    if (!carve(grid, ahead(start, NORTH, 2), rng))
        return false;

    int way = rng_below(rng, NORTH_EAST);
    struct point door = {goal.x + rng_below(rng, 2) * (goal.width - 1),
                         goal.y + rng_below(rng, 2) * (goal.height - 1)};
    while (rect_contains(goal, door))
        door = ahead(door, way, 1);
    grid_set(grid, door, CELL_FLOOR);
    if (goal.width > 1 && goal.height > 1)
        grid_set(grid, (struct point){goal.x + 1, goal.y + 1}, CELL_WALL);

    /*
     * Removing walls adds loops, and so a choice of routes. Loops near the goal disconnect its
     * walls from the outer wall, which defeats a wall follower.
     */
    struct rect near = rect_inset(goal, -3, -3);
    for (size_t i = 0; i < grid_size(grid) / 10; i++)
        open_wall(grid, (struct point){rng_below(rng, grid->width), rng_below(rng, grid->height)});
    for (int i = 0; i < 200 && (follower_arrives(grid, 1) || follower_arrives(grid, 3)); i++)
        open_wall(grid, (struct point){near.x + rng_below(rng, near.width),
                                       near.y + rng_below(rng, near.height)});
    return true;
}

static bool keeps_the_rules(const struct grid *grid)
{
    for (struct point post = {0, 0}; post.y < grid->height; post.y += 2)
        for (post.x = 0; post.x < grid->width; post.x += 2)
            if (walls_at_post(grid, post) == 0 && !rect_contains(maze_goal(grid), post))
                return false;
    return !follower_arrives(grid, 1) && !follower_arrives(grid, 3);
}

bool maze_make_contest(struct grid *grid, struct point squares, struct rng *rng,
                       struct error *error)
{
    enum {
        FEWEST = 5,
        MOST = 256,
    };
    if (min(squares.x, squares.y) < FEWEST || max(squares.x, squares.y) > MOST)
        return FAIL(error, "a micromouse maze has from %d to %d squares along a side", FEWEST,
                    MOST);
    if (!grid_init(grid, 2 * squares.x + 1, 2 * squares.y + 1, error))
        return false;
    while (lay_out(grid, rng))
        if (keeps_the_rules(grid))
            return true;
    grid_free(grid);
    return FAIL_UNFINISHED(error);
}
