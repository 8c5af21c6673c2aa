/* Private declarations, shared by the files that implement the board. */
#ifndef PAINT_CELLS_BOARD_PARTS_H
#define PAINT_CELLS_BOARD_PARTS_H

#include "paint/cells/board.h"

/* The character in the middle of a box of pixels. */
static inline struct point box_middle(struct rect box)
{
    return (struct point){box.x + box.width / 2, (box.y + box.height / 2) / 2};
}

/* Whether a cell has rows above and below its label. */
static inline bool board_is_tall(const struct board *board)
{
    return board->projection.scale.height >= 4;
}

static inline struct ink board_ink(const struct board *board, struct ink ink)
{
    return zoom_shows_numbers(board->projection.zoom) ? ink : ink_toned(ink, TONE_BARE);
}

/* A thin line or a goal that is too small for characters fills its cell with a muted colour. */
static inline bool board_has_text(const struct board *board)
{
    return board->projection.scale.width > 1;
}

/* The cast is valid because the scene is the first member of its board. */
static inline const struct board *board_of(const struct scene *scene)
{
    return (const struct board *)scene;
}

void board_fill_tiles(const struct board *board, tile_source *source, const void *context);
void board_mark(const struct scene *scene, struct point cell, struct tile tile);
void board_goal(const struct scene *scene, struct point cell, struct ink ink, int number);
void board_line(const struct board *board, const struct point *cells, int count, struct pen pen);
void board_ribbon(const struct scene *scene, const struct point *cells, int count, struct ink ink);
void board_token(const struct scene *scene, struct point from, struct point to, double fraction,
                 struct tile tile);
void board_wall(const struct scene *scene, struct point from, struct point to, struct ink ink);
void board_square(const struct scene *scene, struct point middle, struct tile tile);
void board_track(const struct scene *scene, const struct position *places, int count,
                 struct ink ink, struct tile end);
void board_linkage(const struct scene *scene, const struct position *joints, int count,
                   struct tile hand);
void board_label(const struct board *board, struct rect box, struct tile tile);
void board_rulers(const struct board *board);
void board_mark_rulers(const struct board *board, struct point cell);

#endif
