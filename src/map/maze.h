/*
 * Micromouse mazes: squares with thin walls between them, and posts at their corners. Each post,
 * wall and square is stored as one cell, so N squares take 2N + 1 cells. A square's coordinates are
 * both odd, and a post's are both even.
 */
#ifndef MAP_MAZE_H
#define MAP_MAZE_H

#include "base/rng.h"
#include "map/rules.h"

#define CONTEST_SIZE ((struct point){16, 16})

/* Whether the grid has that layout: every post is blocked and every square is free. */
bool grid_is_maze(const struct grid *grid, const struct rules *rules);

static inline struct point maze_squares(const struct grid *grid)
{
    return (struct point){grid->width / 2, grid->height / 2};
}

/* The grid cell of a square. Squares are numbered from the lower left, as in contests. */
static inline struct point maze_cell(const struct grid *grid, struct point square)
{
    return (struct point){2 * square.x + 1, grid->height - 2 - 2 * square.y};
}

/* The cells of the one, two or four squares in the middle. */
struct rect maze_goal(const struct grid *grid);

/*
 * Generates a random maze by contest rules: the goal is in the middle, every post outside it
 * touches a wall, and following a wall does not reach it. A failure leaves nothing to free.
 */
bool maze_make_contest(struct grid *grid, struct point squares, struct rng *rng,
                       struct error *error);

#endif
